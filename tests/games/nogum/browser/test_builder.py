"""Making characters in the builder, by thumb and by keyboard."""

import pytest
from playwright.sync_api import expect

from helpers.awkward_texts import TYPED
from helpers.builder_page import Builder, faults
from helpers.chromium import DESKTOP, scrolls_sideways
from helpers.commands import write
from rulebook.book.workspace import Workspace
from rulebook.games.accelerated.data import CASES as CHARACTERS
from rulebook.games.accelerated.data import ITEMS as EQUIPMENT
from rulebook.games.nogum.data import CASES
from rulebook.games.nogum.data import ITEMS as BAZAAR


def checked(copy, game, dataset, text):
    """What a book makes of an export that `check` has passed."""
    write(copy / f"data/{game}/cases/exported.yml", text)
    assert faults(copy) == []
    return Workspace(copy).shelf.values(dataset)["exported"]


def test_remache_is_rebuilt_from_her_recipe_and_passes_the_check(visit, copy, shelf):
    rivet = shelf.values(CASES)["rivet"]
    recipe = next(
        it
        for it in (copy / "data/nogum/recipes").iterdir()
        if "number: 15\n" in it.read_text("utf-8")
    )
    page = visit(f"es/nogum/recipes/{recipe.stem}/")
    page.get_by_role("link", name="Abrir en el creador de personajes").tap()
    builder = Builder(page).settle()
    builder.name("Remache")
    builder.step("table").get_by_label("Tarjeta").select_option("black-comedy")
    builder.step("table").get_by_label("Zoom de vida").select_option("tactical")
    builder.buy_skills("Sigilo", "Ciencias", "Jerarquía", "Mecánica", "Seguridad")
    signature = builder.add("Añadir Firma", builder.step("signatures"))
    signature.get_by_label("Disciplina").select_option(label="Mecánica")
    signature.get_by_label("Nombre").fill("Todo tiene un tornillo flojo")
    assert builder.purses() == ["11 de 12", "0 de 5"]

    builder.step("gear").get_by_role("searchbox").fill("rifle tesla")
    offer = builder.tool.locator(".builder-picker li").first
    expect(offer.locator(".tags .badge")).to_have_text(["2 Llaves", "Acceso 2", "Con esfuerzo"])
    items = {key: it.name["es"] for key, it in shelf.values(BAZAAR).items()}
    for gear in rivet.kit:
        builder.buy_item(items[gear.item].upper(), items[gear.item], "Añadir")
    assert builder.purses() == ["12 de 12", "5 de 5"]
    assert builder.codes() == []
    expect(builder.tool.locator("[data-purse=keys]")).to_be_in_viewport()
    assert not scrolls_sideways(page)

    file, text = builder.export()
    made = checked(copy, "nogum", CASES, text)
    assert file == "remache.yml"
    assert dict(made.name) == {"es": "Remache"}
    assert sorted(made.skills) == sorted(rivet.skills)
    assert [it.item for it in made.kit] == [it.item for it in rivet.kit]
    assert [it.discipline for it in made.signatures] == ["mechanics"]
    for field in ("recipe", "card", "zoom", "effort"):
        assert getattr(made, field) == getattr(rivet, field)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ralgun", "Railgun"),
        ("the kerosene flame thrower", "Kerosene Flamethrower"),
        ("cañón de riel", "Railgun"),
    ],
)
def test_the_gear_list_reads_a_query_as_the_search_does(visit, typed, name):
    builder = Builder(visit("en/nogum/builder/"))
    builder.name("Rivet")
    builder.step("gear").get_by_role("searchbox").fill(typed)
    expect(builder.tool.locator(".builder-picker li b").first).to_have_text(name)


def test_the_terms_for_gear_follow_what_was_changed_far_from_them(visit):
    builder = Builder(visit("en/nogum/builder/"))
    builder.name("Rivet")
    search = builder.step("gear").get_by_role("searchbox")
    search.fill("tesla rifle")
    terms = builder.tool.locator(".builder-picker li .tags").first
    builder.settle()
    expect(terms).to_contain_text("Out of reach")
    builder.buy_skills("Resources")
    builder.settle()
    search.scroll_into_view_if_needed()
    expect(terms).to_contain_text("Within reach")


def test_kira_is_rebuilt_in_the_chapter_on_characters_and_passes_the_check(visit, copy, shelf):
    kira = shelf.values(CHARACTERS)["kira"]
    page = visit("en/accelerated/characters/")
    page.get_by_text("Do it in the character builder").tap()
    builder = Builder(page)
    builder.name("Kira")
    builder.settle().step("table").get_by_label("This world has Arcane").uncheck()
    builder.buy_skills(
        "Weapons", "Fortitude", "Acrobatics", "Alertness", "Intimidation", "Contacts"
    )
    signature = builder.add("Add a Signature", builder.step("signatures"))
    signature.get_by_label("Specific skill").select_option(label="Weapons")
    signature.get_by_label("Name").fill("Firearms")
    for skill in ("Weapons", "Intimidation"):
        key = builder.add("Add a Key", builder.step("pot"))
        key.get_by_label("Specific skill").select_option(label=skill)
    for _ in range(3):
        builder.button("More: Blank Keys").tap()
    items = shelf.values(EQUIPMENT)
    for carried in kira.kit:
        row = builder.buy_item(items[carried.item].name["es"], items[carried.item].name["en"])
        row.get_by_text("More options").tap()
        row.get_by_label("What you call it").fill(carried.name["en"])
    assert builder.purses() == ["12 of 12", "5 of 5"]
    expect(builder.sheet).to_contain_text("+2 (Fortitude); +3 in armour")
    expect(builder.sheet).not_to_contain_text("Arcane")

    builder.buy_item("sword", items["sword"].name["en"])
    assert builder.codes() == ["too-many-items"]
    builder.button("Undo").tap()
    made = checked(copy, "accelerated", CHARACTERS, builder.export()[1])
    assert sorted(made.skills) == sorted(kira.skills)
    assert (made.keys, made.blank_keys, made.arcane_in_world) == (kira.keys, 3, False)
    assert [(it.item, dict(it.name)) for it in made.kit] == [
        (it.item, {"en": it.name["en"]}) for it in kira.kit
    ]
    assert "/en/accelerated/builder/#sheet=1." in builder.share()
    assert [key.split(":")[2] for key in builder.stored()] == ["accelerated"]


def test_every_other_purchase_is_priced_as_the_rules_say(visit, copy):
    builder = Builder(visit("en/nogum/builder/"))
    builder.step("table").get_by_label("Experience Keys", exact=True).fill("20")
    builder.buy_skills("Gift", "Vigour")
    assert builder.purses() == ["2 of 14", "0 of 25"]

    # 5.4's frost lance: 2 points and 1 Key.
    spell = builder.add("Add a spell", builder.step("powers"))
    spell.get_by_label("Name").fill("Frost lance")
    spell.get_by_label("Attack").select_option(label="Damage 2")
    spell.get_by_label("Dodge").first.select_option("hard")
    expect(spell.locator(".price")).to_have_text("2 points and 1 Key")

    # The Transformation module: a Limited level of a whole Sphere costs 3 Keys.
    form = builder.add("Add a transformation", builder.step("powers"))
    form.get_by_label("Name").fill("Granite")
    form.get_by_label("Adjustment").select_option("limited")
    expect(form.locator(".price")).to_have_text("3 Keys")
    expect(builder.sheet).to_contain_text("Granite: Physical at level 2")

    builder.step("pot").get_by_role("combobox", name="Mental").select_option("2")
    key = builder.add("Add a Key", builder.step("pot"))
    key.get_by_label("Levels").select_option("2")
    expect(key.locator(".price")).to_have_text("4 Keys")

    # 5.6: what a companion uses for actions of its own is Enhanced.
    wolf = builder.add("Add a companion", builder.step("companions"))
    wolf.get_by_label("Takes actions of its own").check()
    wolf.get_by_text("Its own skills").click()
    for skill in ("Vigour", "Brawling"):
        wolf.get_by_role("checkbox", name=skill).check()
    expect(wolf.locator(".price").first).to_have_text("4 points")

    advantage = builder.add("Add an advantage", builder.step("traits"))
    advantage.get_by_label("Kind").select_option("bonus")
    builder.button("More: Bonus").click()
    flaw = builder.add("Add a flaw", builder.step("traits"))
    flaw.get_by_label("Points that it gives", exact=True).fill("1")
    assert builder.purses() == ["10 of 15", "13 of 25"]
    builder.add("Add a note", builder.step("notes")).get_by_role("textbox").fill("Owes Ana.")
    expect(builder.sheet).to_contain_text("Owes Ana.")
    builder.tool.get_by_text("The sums").click()
    expect(builder.tool.locator("table.tally")).to_contain_text("5 Keys × 1/2 (Limited)")
    assert not scrolls_sideways(builder.page)
    assert checked(copy, "nogum", CASES, builder.export()[1]).grid == {"mental": 2}


def test_the_keyboard_keeps_its_place_and_each_result_is_announced(visit):
    page = visit("en/nogum/builder/", DESKTOP)
    builder, keys = Builder(page), page.keyboard
    said = builder.tool.locator("[aria-live=polite]")
    builder.tool.get_by_label("Name", exact=True).focus()
    keys.type("Ana Ruiz")
    builder.settle()
    for _ in "Ruiz":
        keys.press("ArrowLeft")
    keys.type("de ", delay=150)
    assert builder.settle().saved()[0]["name"]["en"] == "Ana de Ruiz"

    for key in ("Tab",) * 5 + ("Space",):
        keys.press(key)
    expect(said).to_have_text("Points: 2 of 12. Keys: 0 of 5. Legal.")
    expect(page.get_by_role("checkbox", name="Athletics +2")).to_be_focused()
    keys.press("Shift+Tab")
    keys.press("Space")
    expect(said).to_contain_text("1 problem. “Athletics” cannot be bought without Dexterity")
    expect(page.get_by_role("checkbox", name="Dexterity")).to_be_focused()

    builder.button("1 problem").press("Enter")
    keys.press("Tab")
    keys.press("Enter")
    expect(builder.step("skills").locator(".fault")).to_be_focused()

    builder.button("Add a Key", builder.step("pot")).press("Enter")
    builder.settle()
    expect(builder.step("pot").get_by_label("Discipline")).to_be_focused()
    keys.press("Shift+Tab")
    keys.press("Enter")
    builder.settle()
    expect(builder.button("Add a Key")).to_be_focused()
    assert builder.saved()[0]["keys"] == []


def test_text_stays_text(visit, copy):
    builder = Builder(visit("en/nogum/builder/"))
    builder.step("table").get_by_label("Experience points", exact=True).fill("30")
    builder.buy_skills("Stealth")
    for text in TYPED:
        builder.name(text)
        builder.add("Add a Signature", builder.step("signatures")).get_by_label("Name").fill(text)
        assert builder.settle().sheet.locator(".panel-title").text_content() == text
        assert builder.listed() == [text]
    made = checked(copy, "nogum", CASES, builder.export()[1])
    assert tuple(each.name["es"] for each in made.signatures) == tuple(TYPED)

    friend = Builder(visit(builder.share().replace("/en/", "/es/"))).settle()
    assert friend.saved() == builder.saved()
    for text in TYPED:
        assert f"«{text}»" in friend.sheet.text_content()
        assert f"«{text}»" in friend.tool.locator("table.tally").text_content()


@pytest.mark.parametrize("path", ["en/nogum/builder/", "en/nogum/sheets/"])
def test_python_is_not_loaded_until_the_builder_is_touched(visit, path):
    page = visit("en/")
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(page.url.removesuffix("en/") + path, wait_until="networkidle")
    if "sheets" in path:
        assert not [url for url in asked if "builder" in url or "/tools/" in url]
        page.get_by_text("Do it in the character builder").tap()
    expect(page.locator("[data-purse=points]")).to_contain_text("0 of 12")
    assert not [url for url in asked if "pyodide" in url or "worker" in url]
