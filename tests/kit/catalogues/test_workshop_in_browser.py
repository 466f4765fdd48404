"""A declared catalogue's workshop, in Chromium and with real Pyodide."""

from urllib.parse import parse_qs, urlsplit

import pytest
import yaml
from playwright.sync_api import expect

from helpers.awkward_texts import TYPED
from helpers.catalogues.translation_boxes import unfolded
from helpers.catalogues.workshop_book import built, workshop_book
from helpers.chromium import DESKTOP, scrolls_sideways
from helpers.commands import findings, write

AWKWARD = " ".join(each for each in TYPED if "javascript" not in each)
REPO = "https://github.com/example/duel"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    rod = "name: <Vara {0}|Rod {0}>\nkind: weapon\nprice: {{coins: 2}}\n"
    more = {f"gear__rod-{n}": rod.format(n) for n in range(12)}
    more["gear__tag"] = 'name: {es: "<script>", en: "<b>x</b>"}\nkind: weapon\nprice: {coins: 2}\n'
    root = workshop_book(tmp_path_factory.mktemp("workshop"), **more)
    return built(root, more=f"repo_url: {REPO}\nedit_uri: edit/trunk/content/\n")


@pytest.fixture
def workshop(site, serve, visit):
    server = serve(site)

    def open_workshop(kind, lang="en", query=""):
        page = visit(f"{server.url}{lang}/duel/catalogues/{kind}/workshop/{query}")
        return page, page.locator("[data-tool=workshop]")

    open_workshop.requests = server.requests
    return open_workshop


def fill(tool, values):
    for name, value in values.items():
        unfolded(tool.locator(f'[name="{name}"]')).fill(value)


def beside(tool, path):
    return tool.locator(f'[data-field="{path}"] > .field-notes [data-code]')


def passes_check(tool, root):
    """Saves the file that is shown in a fresh book, and gives what it holds."""
    expect(tool).not_to_have_attribute("data-working", "")
    text = tool.locator("[data-yaml]").text_content()
    write(workshop_book(root) / tool.locator("[data-path] code").text_content(), text)
    assert findings(root) == []
    return yaml.safe_load(text)


def test_a_new_entry_is_priced_checked_and_handed_over(workshop, tmp_path):
    page, tool = workshop("gear", "es")
    verdict = tool.locator("[data-verdict]")
    expect(tool.locator("[name=bulk]")).to_have_value("1")
    assert not [each for each in workshop.requests if "pyodide" in each or "engine.zip" in each]
    tool.get_by_label("Clase").select_option(label="Coraza")
    expect(verdict).to_have_text("7 monedas · 1 dato por rellenar")
    expect(tool.locator("[aria-invalid], [data-severity]")).to_have_count(0)
    expect(tool.locator("[data-tally] td")).to_have_text(["2", "5", "7"])
    expect(tool.locator("[data-tally] th small").first).to_contain_text("(1 × 3 ÷ 2)")
    tool.locator("[data-needed] button").click()
    expect(tool.locator('[name="name.es"]')).to_be_focused()
    fill(tool, {"bulk": "2"})
    expect(beside(tool, "name.es")).to_have_text("Falta este dato. Rellénalo.")

    fill(tool, {"name.es": "Hacha", "name.en": "Axe", "bulk": "dos", "damage": "2d"})
    expect(beside(tool, "bulk")).to_contain_text("dos")
    expect(tool.locator("[name=damage]")).to_have_attribute("aria-invalid", "true")
    expect(beside(tool, "id")).to_contain_text("ya se usa en data/duel/gear/arms/axe.yml")
    expect(tool.locator("[data-file]")).to_be_hidden()
    fill(tool, {"name.en": "Hatchet", "bulk": "2", "damage": "", "notes.es": "Corta."})
    fill(tool, {"notes.en": "It cuts.", "folder": "arm"})
    tool.get_by_role("option", name="Armas").click()
    expect(beside(tool, "name.es")).to_have_attribute("data-code", "likely-duplicate")
    tool.locator("[data-action=excuse]").click()
    expect(verdict).to_have_text("8 monedas · Todo en orden")

    page.reload()
    expect(verdict).to_have_text("8 monedas · Todo en orden")
    expect(tool.locator('[name="notes.en"]')).to_have_value("It cuts.")
    assert passes_check(tool, tmp_path)["distinct_from"] == ["axe"]
    text = tool.locator("[data-yaml]").text_content()
    with page.expect_download() as download:
        tool.locator("[data-action=download]").click()
    assert download.value.suggested_filename == "hatchet.yml"
    assert download.value.path().read_text("utf-8") == text
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tool.locator("[data-action=copy]").click()
    expect(tool.locator("[data-state=message]")).to_have_text("Archivo copiado.")
    assert page.evaluate("navigator.clipboard.readText()") == text
    link = tool.locator("[data-action=github]").get_attribute("href")
    assert link.startswith(f"{REPO}/new/trunk?")
    expected = {"filename": ["data/duel/gear/arms/hatchet.yml"], "value": [text]}
    assert parse_qs(urlsplit(link).query) == expected
    assert not scrolls_sideways(page)


def test_a_kit_is_chosen_by_name_and_held_to_its_budget(workshop, tmp_path):
    page, tool = workshop("kits")
    verdict, add = tool.locator("[data-verdict]"), tool.get_by_label("Add to Gear")
    fill(tool, {"name.es": "Batidor", "name.en": "Scout"})
    add.click()
    page.keyboard.type("rod")
    expect(tool.get_by_role("listbox").get_by_role("option")).to_have_count(9)
    expect(tool.get_by_role("listbox")).to_contain_text("There are 4 more.")
    fill(tool, {"gear.0.item": "<b"})
    tool.get_by_role("option", name="<b>x</b>").click()
    expect(tool.locator("[data-tally] tbody th")).to_contain_text(["<b>x</b>"])
    add.click()
    page.keyboard.type("SHÍRT")
    expect(tool.get_by_role("listbox").get_by_role("option")).to_have_text(["Mail shirt"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    fill(tool, {"gear.1.count": "3", "shares": "4"})
    expect(verdict).to_have_text("26 coins · 1 thing to check")
    expect(tool.locator("[data-findings] [data-code=broken-limit]")).to_contain_text("Over budget.")
    expect(tool.locator("[data-derived=load] b")).to_have_text("2.5 kg")
    tool.get_by_label("Remove Gear 2").click()
    tool.get_by_role("button", name="Undo the removal").press("Enter")
    expect(tool.locator('[name="gear.1.count"]')).to_have_value("3")
    tool.get_by_label("Remove Gear 1").click()
    expect(tool.locator('[name="gear.0.item"]')).to_have_value("Mail shirt")
    fill(tool, {"gear.0.count": "2"})
    expect(verdict).to_have_text("16 coins · All in order")
    assert passes_check(tool, tmp_path)["gear"] == [{"item": "mail", "count": 2}]
    assert not scrolls_sideways(page)


def test_every_type_of_field_reaches_the_file_and_text_stays_text(workshop, tmp_path):
    page, tool = workshop("beasts")
    tool.get_by_label("Wild").check()
    tool.get_by_label("Flies").select_option(label="Yes")
    tool.get_by_label("Swims").select_option(label="No")
    tool.get_by_label("Include").check()
    for name in ("Actions", "Hits", "Moods", "Tags"):
        tool.get_by_label(f"Add to {name}").click()
    tool.locator('[name="moods.1"]').select_option("calm")
    fill(tool, {"level": "-1", "picture": "bat.svg", "weight": "0.75", "might.score": "7"})
    fill(tool, {"lair.depth": "5", "actions.0.hits.0": "2d6", "price.favours": "3", "id": "imp"})
    texts = ("name", "actions.0.name", "tags.0")
    fill(tool, {"actions.0.effect.es": "Uno.\n\n*Dos.*", "actions.0.effect.en": "One.\n\n*Two.*"})
    fill(tool, {f"{name}.{lang}": AWKWARD for name in texts for lang in ("es", "en")})
    expect(tool.locator("[data-verdict]")).to_have_text("3 favours · All in order")
    expect(tool.locator('[data-derived="might.bonus"] b')).to_have_text("−2")
    text, effect = {"es": AWKWARD, "en": AWKWARD}, {"es": "Uno.\n\n*Dos.*", "en": "One.\n\n*Two.*"}
    assert passes_check(tool, tmp_path) == {
        "name": text,
        "level": -1,
        "class": ["wild"],
        "flies": True,
        "swims": False,
        "picture": "bat.svg",
        "weight": "3/4",
        "might": {"score": 7},
        "lair": {"depth": 5},
        "actions": [{"name": text, "effect": effect, "hits": ["2d6"]}],
        "moods": ["calm", "calm"],
        "tags": [text],
        "price": {"gold": 0, "favours": 3},
    }
    fill(tool, {"level": "<img src=x>"})
    expect(beside(tool, "level")).to_contain_text("<img src=x>")
    expect(tool.locator(".entry-workshop :is(img, script)")).to_have_count(0)
    assert not scrolls_sideways(page)


def test_an_entrys_page_opens_it_and_back_undoes_opening_another(site, serve, visit, tmp_path):
    page = visit(f"{serve(site).url}en/duel/gear/mail/")
    page.get_by_role("link", name="Open in the workshop").click()
    tool = page.locator("[data-tool=workshop]")
    name, path = tool.locator('[name="name.en"]'), tool.locator("[data-path]")
    expect(name).to_have_value("Mail shirt")
    name.fill("Hauberk")
    expect(tool.locator("[data-yaml]")).to_contain_text("Hauberk")
    expect(path).to_have_text("It replaces data/duel/gear/mail.yml.")
    expect(tool.locator("[data-used]")).to_be_visible()
    saved = passes_check(tool, tmp_path)
    assert (saved["former_ids"], saved["exception"]["derived"]) == (["chain"], {"coins": 10})

    tool.get_by_role("combobox", name="Start from an entry").fill("harp")
    page.keyboard.press("Enter")
    expect(tool.locator("[data-state=message]")).to_have_text("There is no entry “harp”.")
    expect(name).to_have_value("Hauberk")
    tool.get_by_role("combobox", name="Start from an entry").fill("axe")
    page.keyboard.press("Enter")
    expect(name).to_have_value("Axe")
    assert page.url.endswith("?item=axe")
    page.go_back()
    expect(name).to_have_value("Hauberk")
    tool.get_by_label("Save as a new entry").check()
    expect(path).to_have_text("In the book, it goes at data/duel/gear/hauberk.yml.")
    tool.locator("[data-action=blank]").click()
    expect(name).to_have_value("")


def test_the_odds_of_dice_reach_a_formula_in_a_book_of_one_language(tmp_path, serve, visit):
    charms = """title: Charms
fields: {power: {type: dice}}
price: {currencies: [gems], lines: [{name: Power, gems: average(power)}]}
"""
    site = built(workshop_book(tmp_path, ("en",), catalogues__charms=charms), "rulebook")
    page = visit(f"{serve(site).url}en/duel/catalogues/charms/workshop/?item=lost", DESKTOP)
    tool = page.locator("[data-tool=workshop]")
    expect(tool.locator("[data-state=message]")).to_have_text("There is no entry “lost”.")
    fill(tool, {"name.en": "Spark", "power": "2d4kh1"})
    # Of 16 throws, the higher die is 1, 2, 3 and 4 in 1, 3, 5 and 7 of them.
    expect(tool.locator("[data-yaml]")).to_contain_text("gems: 25/8")
    expect(tool.locator("[data-yaml]")).to_contain_text("name: Spark")
    expect(tool.locator(".github")).to_be_hidden()


def test_a_draft_follows_the_language_and_travels_in_a_link(workshop):
    page, tool = workshop("gear")
    fill(tool, {"name.es": "Maza", "name.en": "Mace", "bulk": "2"})
    page.click("a.language")
    page.wait_for_url("**/es/**")
    expect(tool.locator("[name=bulk]")).to_have_value("2")
    tool.locator("[data-action=share]").click()
    expect(tool.locator("[data-link]")).to_be_visible()
    link = urlsplit(tool.locator("[data-link] input").input_value())
    page, tool = workshop("gear", query=f"#{link.fragment}")
    expect(tool.locator('[name="name.es"]')).to_have_value("Maza")
    tool.get_by_label("Kind").select_option("weapon")
    expect(tool.locator("[data-yaml]")).to_contain_text("bulk: 2")
    assert "#" not in page.url


def test_starting_afresh_while_an_entry_is_on_its_way_is_not_undone(workshop):
    _, tool = workshop("gear", query="?item=axe")
    tool.locator("[data-action=blank]").click()
    fill(tool, {"name.en": "Mace"})
    expect(tool.locator("[data-verdict]")).to_contain_text("to fill in")
    expect(tool.locator('[name="name.en"]')).to_have_value("Mace")
