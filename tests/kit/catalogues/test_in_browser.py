"""A declared catalogue on a phone, under Material."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from helpers.catalogues.armoury import declared_book
from helpers.chromium import scrolls_sideways
from helpers.commands import run, write

RUNES = """title: {es: Runas, en: Runes}
workshop: false
fields:
  level: {type: number, filter: true}
  weight: {type: fraction, filter: at-most}
  elements:
    type: choices
    filter: true
    of: {Deep sea: {es: Abismo, en: Deep sea}, fire: {es: Fuego, en: Fire}}
  harm: {type: dice, default: 2d6}
columns: [level, harm]
"""
ENTRIES = {
    "ash": ("Ceniza", 1, "1/3", "[fire]"),
    "brine": ("Salmuera", 10, "2.5", "[Deep sea]"),
    "steam": ("Vapor", -1, "1/2", "[fire, Deep sea]"),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {"catalogues/runes.yml": RUNES}
    for key, (name, level, weight, elements) in ENTRIES.items():
        files[f"runes/{key}.yml"] = (
            f"name: {{es: {name}, en: {key.title()}}}\nformer_ids: [old-{key}]\n"
            f"level: {level}\nweight: {weight}\nelements: {elements}\n"
        )
    root = declared_book(tmp_path_factory.mktemp("runes"), files, languages=("es", "en"))
    theme = "theme: {name: material, font: false}"
    write(root / "mkdocs.yml", f"site_name: T\ndocs_dir: content\nplugins: [rulebook]\n{theme}\n")
    result = run("build", "--site-only", root=root)
    assert result.exit_code == 0, result.output
    return root / "site"


def test_filters_and_order_live_in_the_address(built, serve, visit):
    page = visit(f"{serve(built).url}en/duel/runes/")
    titles = page.locator(".card-title:visible")
    page.locator("rulebook-catalogue summary").click()
    page.get_by_label("Deep sea").check()
    page.select_option("[name=sort]", label="Level, lowest first")
    expect(titles).to_have_text(["Steam", "Brine"])
    page.select_option("[name=weight]", label="0.5")
    expect(titles).to_have_text(["Steam"])
    assert parse_qs(urlsplit(page.url).query)["weight"] == ["0.5"]
    assert not scrolls_sideways(page)
    page.reload()
    expect(titles).to_have_text(["Steam"])


def test_an_address_opens_a_filter_in_either_language(built, serve, visit):
    page = visit(f"{serve(built).url}es/duel/runes/?level=1")
    expect(page.locator(".card-title:visible")).to_have_text(["Ceniza"])


def test_a_former_id_leads_to_the_entry_whose_dice_roll_with_no_python(built, serve, visit):
    page = visit(f"{serve(built).url}en/duel/runes/old-ash/")
    expect(page.locator("h1")).to_contain_text("Ash")
    assert page.url.endswith("/runes/ash/")
    expect(page.get_by_role("button", name="2d6")).to_be_visible()
    assert [path.name for path in built.rglob("*") if path.suffix in (".zip", ".wasm")] == []


def test_search_finds_an_entry_by_its_name_in_the_other_language(built, serve, visit):
    page = visit(f"{serve(built).url}en/duel/rules/")
    page.locator("[data-action=search]").first.click()
    page.get_by_role("searchbox").fill("salmuera")
    expect(page.locator("[data-search-results] a").first).to_contain_text("Brine")
