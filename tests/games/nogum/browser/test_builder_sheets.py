"""The builder's sheets: saved, shared, imported, exported and printed, whole or damaged."""

import json
import re

import pytest
from playwright.sync_api import expect

from helpers.builder_page import Builder, shipped
from helpers.commands import write
from rulebook.book.workspace import Workspace
from rulebook.core.json_values import to_plain
from rulebook.games.accelerated.data import CASES as CHARACTERS
from rulebook.games.nogum.data import CASES

# Format 1, as released. Never edit these: every later release must open them.
LINK = (
    "#sheet=1."
    "eJxdjTEOwkAMBPt7hR-QFBQ0afkBokMprMSXMxx3ke0AEcrfsQQSEt1qdzVT8EYdvEg7OCwk99oAFc9SH1sQGnj2"
    "ebcPeuWc_XQe6WkkbGsDaoTZUgOJSVCGtPZBeSpoizgwALQwsjojc3HM9-89QPl5T3TBsepHfKw1Wp11CxOhuM9I"
    "M7bCMVMfKMYq9t--AfoIQ8Q"
)
SAVED = {
    "rulebook:sheet:nogum:a": (
        '{"format":1,"sheet":{"name":{"es":"Sal","en":"Salt"},"concept":null,"order":99,'
        '"recipe":8,"card":null,"zoom":null,"bars":null,"modules":[],"ceiling":{},"ladder":null,'
        '"arcane_at_table":false,"experience":{"points":1,"keys":0,"grid":{}},"grid":{},'
        '"skills":["operations","systems"],"signatures":[],"keys":[{"discipline":"systems",'
        '"levels":2,"adjustment":"limited","for":null}],"blank_keys":1,"borrowed_keys":[],'
        '"spells":[],"transformations":[],"gear":["combat-knife"],"effort":[],"companions":[],'
        '"advantages":[],"flaws":[],"printed":null,"notes":[]}}'
    ),
    "rulebook:sheet:accelerated:a": (
        '{"format":1,"sheet":{"name":{"es":"Odo","en":"Odo"},"concept":null,"mode":"terror",'
        '"order":99,"arcane_in_world":false,"arcane_at_table":false,"ceiling":{},'
        '"experience":{"points":0,"keys":0,"grid":{}},"skills":["vigour","weapons"],'
        '"signatures":[],"grid":{},"keys":[],"blank_keys":0,"permits":[{"name":{"es":"Olfato",'
        '"en":"Scent"},"attack":null,"note":null}],"spells":[],"borrowed_keys":[],"funded":false,'
        '"gear":[{"item":"knife","name":{"es":"Faca","en":"Dirk"}}],"effort":[],"notes":[]}}'
    ),
}


@pytest.fixture
def builder(visit):
    """The builder of a player who has saved sheets."""
    return Builder(visit("en/nogum/builder/")).restart_with(SAVED)


def test_format_1_sheets_and_links_open(builder):
    assert (builder.listed(), builder.purses()) == (["Salt"], ["2 of 13", "3 of 5"])
    builder.page.goto(builder.page.url + LINK)
    expect(builder.message).to_have_text("Opened: Crow")
    assert (builder.listed(), builder.purses()) == (["Salt", "Crow"], ["5 of 12", "2 of 5"])
    assert builder.codes() == []
    builder.page.goto(builder.page.url.replace("/nogum/", "/accelerated/"))
    assert (builder.purses(), builder.listed()) == (["2 of 12", "1 of 5"], ["Odo"])
    expect(builder.sheet).to_contain_text("Dirk")
    assert SAVED.items() <= builder.stored().items()


def test_a_link_opens_in_a_fresh_profile_and_never_overwrites_a_sheet(visit):
    page = visit("en/nogum/cases/viper/")
    page.get_by_role("link", name="Open in the builder").tap()
    builder = Builder(page).settle()
    link = builder.share()
    friend = Builder(visit(link)).settle()
    assert friend.saved() == builder.saved()
    assert friend.purses() == ["13 of 13", "5 of 5"]

    friend.buy_skills("Acrobatics")
    friend.page.reload()
    assert (friend.purses(), friend.listed()) == (["12 of 13", "5 of 5"], ["“Viper”"])
    for _ in range(2):
        friend.page.goto(link)
        friend.page.wait_for_url(lambda url: "#" not in url)
    assert ["acrobatics" in each["skills"] for each in friend.saved()] == [False, True]


@pytest.mark.parametrize(("game", "dataset"), [("nogum", CASES), ("accelerated", CHARACTERS)])
def test_every_shipped_case_survives_import_and_export_and_prints_on_one_page(
    visit, copy, shelf, game, dataset
):
    builder = Builder(visit(f"es/{game}/builder/"))
    for path in shipped(game):
        assert builder.load(path.read_bytes()).codes() == []
        builder.button("Más: Llaves en blanco", builder.step("pot")).tap()
        builder.button("Menos: Llaves en blanco").tap()
        write(copy / "data" / game / "cases" / path.name, builder.export()[1])
        assert pages(builder, "A4") == 1, path.name
    assert Workspace(copy).shelf.values(dataset) == shelf.values(dataset)
    assert builder.saved() == [to_plain(shelf.values(dataset)[it.stem]) for it in shipped(game)]


def pages(builder, paper):
    return len(re.findall(rb"/Type\s*/Page\b", builder.page.pdf(format=paper)))


def test_a_crowded_sheet_prints_on_one_page_without_the_chapter_around_it(visit, shelf):
    page = visit("en/nogum/sheets/")
    page.get_by_text("Do it in the character builder").tap()
    spells = "".join(f"  - name: {{es: Runa {n}, en: Rune {n}}}\n" for n in range(45))
    builder = Builder(page).load(f"name: {{es: Maga, en: Mage}}\nskills: [gift]\nspells:\n{spells}")
    assert pages(builder, "A4") > 1
    for paper in ("A4", "Letter"):
        page.evaluate("window.printed = false; window.print = () => (printed = true); 0")
        builder.button("Print").tap()
        page.wait_for_function("printed")
        assert pages(builder, paper) == 1
    assert pages(builder, "A4") > 1


def test_a_damaged_link_gives_a_message_and_loses_nothing(builder):
    address = builder.page.url
    for link, said in (
        (LINK[:-9], "incomplete or damaged"),
        (LINK.replace("=1.", "=2."), "newer version"),
        (LINK[:40] + "AAAA" + LINK[44:], "incomplete or damaged"),
        ("?case=constructor", "does not have the character"),
        ("#sheet=%", "incomplete or damaged"),
    ):
        builder.page.goto(address + link)
        expect(builder.message).to_contain_text(said)
        assert (builder.purses(), builder.stored()) == (["2 of 13", "3 of 5"], SAVED)


def test_a_damaged_file_gives_a_message_and_loses_nothing(builder):
    for data, said in (
        ("", "sheet.yml:1"),
        (bytes(range(256)), "sheet.yml:"),
        ("name: {es: A, en: A}\nskils: [vigour]\n", r"sheet.yml:2.*skills"),
        ("name: {es: A, en: A}\nblank_keys: many\n", "sheet.yml:2"),
        ("name: &a [*a]\n", "sheet.yml:1"),
        ("# " + "x" * 2**20, "1 MiB"),
        (shipped("accelerated")[0].read_text("utf-8") + "funded: true\n", "sheet.yml:"),
    ):
        builder.load(data)
        expect(builder.message).to_contain_text(
            re.compile(f"cannot be imported.*{said}", re.DOTALL)
        )
        assert (builder.purses(), builder.stored()) == (["2 of 13", "3 of 5"], SAVED)


def test_a_file_is_read_as_a_book_reads_it_and_may_be_in_one_language(builder):
    builder.load("nombre: {es: Ñu}\nhabilidades: [Destreza, Sigilo]\n".encode("cp1252"))
    made = builder.saved()[-1]
    assert (made["name"], made["skills"]) == ({"es": "Ñu"}, ["dexterity", "stealth"])


def test_damaged_stored_sheets_are_reported_and_left_as_they_are(builder):
    name = {"es": "Rota", "en": "Broken"}
    damaged = {
        "b": '{"format":1,"sheet":{"na',
        "c": json.dumps({"format": 2, "sheet": {"name": name}}),
        "d": json.dumps({"format": 1, "sheet": {"name": 7}}),
        "e": json.dumps({"format": 1, "sheet": {"name": name, "keys": [{"levels": "x"}]}}),
        "f": json.dumps({"format": 1, "sheet": {"name": name, "skills": 5}}),
    }
    entries = {f"rulebook:sheet:nogum:{key}": text for key, text in damaged.items()}
    builder.restart_with(entries | {"rulebook:nogum-sheet": "f"})
    expect(builder.message).to_have_text("5 saved sheets cannot be read. Nothing has been deleted.")
    builder.name("Pepper")
    assert builder.settle().listed() == ["Pepper"]
    assert entries.items() <= builder.stored().items()


def test_full_storage_gives_a_message_and_the_sheet_can_still_be_exported(builder):
    builder.page.evaluate("""() => {
      for (let size = 2 ** 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(n++, "x".repeat(size)); } catch { size /= 2; }
      }
    }""")
    builder.name("Salt of the Earth")
    expect(builder.message).to_contain_text("will not store any more")
    builder.load(shipped("nogum")[0].read_bytes())
    expect(builder.message).to_contain_text("will not store any more")
    assert builder.stored() == SAVED
    builder.tool.get_by_label("Your sheets").select_option(label="Salt of the Earth (not saved)")
    assert "en: Salt of the Earth" in builder.settle().export()[1]


def test_a_renamed_item_resolves_and_whatever_is_unknown_is_a_finding(visit):
    def rename(route):
        config = route.fetch().json()
        rifle = next(each for each in config["items"] if each["id"] == "tesla-rifle")
        rifle["id"], rifle["rule"]["former_ids"] = "voltaic-rifle", ["tesla-rifle"]
        route.fulfill(json=config)

    page = visit("en/")
    page.route("**/tools/*.json", rename)
    page.goto(f"{page.url}nogum/builder/{LINK}")
    builder = Builder(page)
    assert (builder.purses(), builder.codes()) == (["5 of 12", "2 of 5"], [])
    expect(builder.sheet).to_contain_text(re.compile("Tesla Rifle.*With effort"))

    builder.load(
        "name: {es: A, en: A}\nrecipe: 777\ncard: bleak\nmodules: [fog]\ngrid: {astral: 2}\n"
        "skills: [vigour, juggling]\nkeys: [{discipline: whistling}]\n"
        "gear: [spring-bots, combat-knife]\neffort: [moonbeam]\n"
    )
    expect(builder.findings.filter(has_text="spring-bots")).to_contain_text("spring-boots")
    for left in range(8, 0, -1):
        assert len(builder.codes()) == left
        builder.button("Take it off the sheet").first.tap()
    assert builder.codes() == []
    assert (builder.saved()[-1]["skills"], builder.saved()[-1]["gear"]) == (
        ["vigour"],
        ["combat-knife"],
    )


def test_sheets_are_started_copied_switched_and_deleted(builder):
    for start in ("A copy of this sheet", "“Rivet”", "A blank sheet"):
        builder.button("New").tap()
        builder.tool.get_by_label("Start from").select_option(label=start)
        builder.button("Start").tap()
        builder.settle()
    assert builder.listed() == ["Salt", "Salt (copy)", "“Rivet”", "Unnamed"]
    builder.tool.get_by_label("Your sheets").select_option(label="Salt (copy)")
    for answer, left in (("dismiss", 3), ("accept", 2)):
        builder.page.once("dialog", lambda dialog, answer=answer: getattr(dialog, answer)())
        builder.button("Delete").tap()
        assert len(builder.settle().listed()) == left
    builder.page.reload()
    assert builder.settle().listed() == ["Salt", "“Rivet”"]


def test_two_tabs_do_not_undo_each_other(builder):
    other = Builder(builder.page.context.new_page())
    other.page.goto(builder.page.url)
    other.settle().buy_skills("Vigour")
    expect(builder.tool.locator("[data-purse=points]")).to_contain_text("3 of 13")
    builder.settle().buy_skills("Wits")
    assert builder.settle().saved()[-1]["skills"] == ["operations", "systems", "vigour", "wits"]


FIDDLE = """async (seed) => {
  const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
  const any = (list) => list[random(list.length)];
  const typed = ["", " ", "No", "a: b # c", "x, y", "Ã³", "\\ud800", "\\u0007", "-3", "99999"];
  const parts = ".builder-step, .builder-purses, .builder-findings";
  for (let turn = 0; turn < 150; turn++) {
    const step = any(document.querySelectorAll(parts));
    const control = any(step.querySelectorAll("button, input, select, textarea"));
    if (!control || control.type === "search") continue;
    if (control.matches("button, [type=checkbox]")) control.click();
    else {
      if (control.options) control.selectedIndex = random(control.length);
      else control.value = any(typed);
      control.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""


@pytest.mark.parametrize("game", ["nogum", "accelerated"])
def test_no_run_of_changes_leaves_a_sheet_that_will_not_open(visit, game):
    builder = Builder(visit(f"en/{game}/builder/"))
    builder.buy_skills("Gift")
    builder.settle().page.evaluate(FIDDLE, 2024)
    shown = builder.settle().sheet.text_content()
    builder.page.reload()
    assert builder.settle().sheet.text_content() == shown
    expect(builder.message).to_be_hidden()
