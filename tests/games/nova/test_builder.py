"""The builder, in Chromium at a phone's width."""

import json
import re

import yaml
from playwright.sync_api import expect

from helpers.builder_page import faults
from helpers.chromium import scrolls_sideways
from helpers.commands import ROOT, write
from helpers.pdf_epub_readers import Pdf

BUILDER = "en/nova/builder/"
MESSAGE = "[data-tool=builder] [role=status] [data-state=message]"
AWKWARD = '<b>No</b>: "#2", {=x} §9 [a](page:b)'
FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def field(page, name):
    return page.locator(f'[name="{name}"]')


def act(page, action):
    page.tap(f"[data-tool=builder] [data-action={action}]")


def stored(page):
    every = page.evaluate("({...localStorage})")
    return {key: text for key, text in every.items() if key.startswith("rulebook:sheet:")}


def exported(page, folder):
    with page.expect_download() as download:
        act(page, "export")
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def start_from(page, case, name):
    act(page, "new")
    page.select_option("[data-from]", case if "=" in case else f"case={case}")
    act(page, "start")
    expect(field(page, "name")).to_have_value(name)


def test_a_sheet_made_from_nothing_exports_a_case_file_that_passes_the_check(visit, nova):
    page, cases = visit(BUILDER), nova / "data/nova/cases"
    field(page, "name").fill("Ñu: <b>Two</b>")
    field(page, "concept").fill(AWKWARD)
    for name in ("physique", "agility", "mind"):
        field(page, f"attributes.{name}").select_option("A")
    for name in ("aim", "stealth", "weapons", "medicine", "science"):
        field(page, f"talents.{name}").select_option("B")
    field(page, "development.attributes.physique").select_option("1")
    act(page, "add-perk")
    page.keyboard.type("Giant")
    page.keyboard.press("Tab")
    page.keyboard.type("5")
    expect(page.locator("[data-budget=development]")).to_have_text("13/12")
    expect(page.locator("[role=status] [data-announce]")).to_contain_text("3 errors")

    path = exported(page, cases)
    assert path.name == "nu-b-two-b.yml"
    shown = page.locator("[data-finding] > span").all_text_contents()
    assert sorted(shown) == sorted(each["message"] for each in faults(nova))

    field(page, "perks.0.cost").fill("4")
    field(page, "reason").fill("Born of a mountain")
    field(page, "specialities.science").fill("No")
    expect(page.locator("[data-verdict]")).to_have_text("The sheet keeps to the rules.")
    expect(page.locator("[data-figure=vitality] dd")).to_have_text(str(8 + 3))
    assert exported(page, cases) == path
    assert faults(nova) == []
    assert not scrolls_sideways(page)

    (saved,) = map(json.loads, stored(page).values())
    assert (saved["format"], saved["sheet"]["attributes"]["mind"]) == (1, "A")
    page.reload()
    expect(field(page, "concept")).to_have_value(AWKWARD)
    expect(page.locator("[data-sheets] option")).to_have_text(["Ñu: <b>Two</b>"])


def test_a_link_carries_a_sheet_and_a_damaged_one_changes_nothing(visit):
    page = visit(BUILDER)
    start_from(page, "basalt", "Basalt")
    field(page, "name").fill("Basalt II")
    page.press("[data-remove='1']", "Enter")
    page.press("[data-action=share]", "Enter")
    expect(page.locator("[data-link] input")).to_be_focused()
    link = page.input_value("[data-link] input").replace("/en/", "/es/")

    other = visit(link)
    expect(field(other, "name")).to_have_value("Basalt II")
    expect(other.locator("[data-budget=development]")).to_have_text("14/12")
    expect(other.locator("[data-finding]")).to_contain_text("se gastan 14 y solo hay 12")
    before = stored(other)
    assert json.loads(*before.values())["sheet"]["name"] == {"en": "Basalt II"}
    other.goto(link[:-12])
    expect(other.locator(MESSAGE)).to_contain_text("dañado")
    other.goto(link)
    expect(other.locator(MESSAGE)).to_contain_text("entre tus fichas")
    assert stored(other) == before


def test_a_file_is_imported_beside_the_others_and_a_damaged_one_is_explained(visit, tmp_path):
    page = visit(BUILDER)
    field(page, "name").fill("Mine")
    with page.expect_file_chooser() as chooser:
        act(page, "import")
    chooser.value.set_files(ROOT / "data/nova/cases/maren.yml")
    expect(page.locator("[data-sheets] option")).to_have_text(["Mine", "Maren the Gull"])
    expect(page.locator('[data-final="attributes.agility"]')).to_have_text("A (3)")

    before = stored(page)
    damaged = write(tmp_path / "bad.yml", "name: {es: a, en: a}\ntalents: {stelth: B}\n")
    page.set_input_files("[type=file]", damaged)
    expect(page.locator(MESSAGE)).to_contain_text("bad.yml:2")
    expect(page.locator(MESSAGE)).to_contain_text("stealth")
    expect(field(page, "name")).to_have_value("Maren the Gull")
    assert stored(page) == before

    page.once("dialog", lambda dialog: dialog.dismiss())
    act(page, "delete")
    assert stored(page) == before
    page.once("dialog", lambda dialog: dialog.accept())
    act(page, "delete")
    expect(field(page, "name")).to_have_value("Mine")
    assert len(stored(page)) == 1


def test_full_storage_is_reported_and_the_sheet_can_still_be_exported(visit, tmp_path):
    page = visit(BUILDER)
    start_from(page, "maren", "Maren the Gull")
    before = stored(page)
    page.evaluate(FILL_STORAGE)
    start_from(page, "blank=", "")
    field(page, "name").fill("Latecomer")
    expect(page.locator(MESSAGE)).to_contain_text("will not store any more")
    for name, mark in (("Maren the Gull", ""), ("Latecomer", " (not saved)")):
        page.select_option("[data-sheets]", label=name + mark)
        expect(field(page, "name")).to_have_value(name)
    assert "Latecomer" in exported(page, tmp_path).read_text("utf-8")
    assert stored(page) == before


def test_a_saved_sheet_that_cannot_be_read_is_left_as_it_is(visit):
    page = visit("en/nova/")
    sheet = {"name": {"es": "a", "en": "a"}, "attributes": {"physique": "Q"}}
    spoilt = {
        "rulebook:sheet:nova:1": json.dumps({"format": 2, "sheet": sheet}),
        "rulebook:sheet:nova:2": json.dumps({"format": 1, "sheet": sheet}),
    }
    page.evaluate("every => Object.assign(localStorage, every) && 0", spoilt)
    page.goto(page.url + "builder/")
    expect(field(page, "name")).to_be_enabled()
    expect(page.locator(MESSAGE)).to_contain_text("2 saved sheets cannot be read")
    field(page, "name").fill("Fresh")
    assert len(stored(page)) == 3
    assert spoilt.items() <= stored(page).items()


def test_two_tabs_do_not_undo_each_others_changes(visit):
    page = visit(BUILDER)
    field(page, "name").fill("Twin")
    other = page.context.new_page()
    other.goto(page.url)
    field(other, "attributes.will").select_option("B")
    expect(field(page, "attributes.will")).to_have_value("B")
    field(page, "attributes.mind").select_option("C")
    (saved,) = map(json.loads, stored(page).values())
    assert saved["sheet"]["attributes"] == {"will": "B", "mind": "C"}


def test_a_sheet_with_text_that_a_file_may_not_hold_opens_and_exports_without_it(visit, tmp_path):
    page = visit("en/nova/")
    saved = json.dumps({"format": 1, "sheet": {"name": {"es": "Le\x07n", "en": "Le\x07n"}}})
    page.evaluate("saved => localStorage.setItem('rulebook:sheet:nova:1', saved)", saved)
    page.goto(page.url + "builder/")
    expect(field(page, "name")).to_have_value("Le\x07n")
    expect(page.locator(MESSAGE)).to_be_hidden()
    assert exported(page, tmp_path).read_text("utf-8") == "name: {es: Le n, en: Le n}\n"


def test_a_copy_has_its_own_name_undoes_a_removal_and_prints_as_one_sheet(visit, tmp_path):
    page = visit("en/nova/cases/basalt/")
    page.get_by_role("link", name="Open in the builder").tap()
    expect(field(page, "name")).to_have_value("Basalt")
    field(page, "name").fill("Granite")
    perks = page.locator("[data-perks] > *")
    for left in (1, 0):
        page.press("[data-perks] [data-remove='0']", "Enter")
        expect(perks).to_have_count(left)
    for left in (1, 2):
        page.press("[data-action=undo]", "Enter")
        expect(perks).to_have_count(left)
    path = exported(page, tmp_path)
    original = yaml.safe_load((ROOT / "data/nova/cases/basalt.yml").read_text("utf-8"))
    assert path.name == "granite.yml"
    renamed = {"name": {"en": "Granite"}}
    assert yaml.safe_load(path.read_text("utf-8")) == original | renamed

    for paper in ("A4", "Letter"):
        page.pdf(path=tmp_path / "sheet.pdf", format=paper)
        assert len(re.findall(rb"/Type\s*/Page\b", (tmp_path / "sheet.pdf").read_bytes())) == 1
    printed = " ".join(Pdf(tmp_path / "sheet.pdf").text.split())
    assert "He can neither float nor swim." in printed
    assert "Add a Perk" not in printed
    start_from(page, "copy=", "Granite (copy)")
