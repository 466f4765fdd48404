"""A table's button, in a book that has no Python in the browser."""

from random import Random

import pytest
from playwright.sync_api import expect

from helpers.chromium import scrolls_sideways
from helpers.commands import edit, write
from helpers.table_book import built, table, table_book
from rulebook.core.dice import Span, roll_table

ROLL = "[data-action=roll-table]"
CHARM = "modifier: {name: Charm, min: -1, max: 3}"
TABLES = {
    "plain": table(100, "01-30", "31-90", "91-00"),
    "mood": table("2d6", "2-", "3-12", "13+", more=CHARM),
    "first": table("d66", "11-66", r0="second, third"),
    "second": table("4dF", "-4+", title="Second", r0="third"),
    "third": table(8, "1-8", title="Third <b>").replace("Event 0", '"See [](page:rules)."'),
}


@pytest.fixture(scope="module", params=["rulebook", "material"])
def fen(request, tmp_path_factory):
    theme = f"{{name: {request.param}, font: false}}"
    root = table_book(tmp_path_factory.mktemp("fen"), "::table second", theme, **TABLES)
    for key in ("plain", "mood", "first"):
        write(root / f"docs/en/fen/{key}.md", f"# Page\n\n::table {key}\n")
    write(root / "docs/notes.md", "# Notes\n\n::table first\n")
    if request.param == "material":
        edit(root / "mkdocs.yml", "plugins:", "use_directory_urls: false\nplugins:")
    return built(root), "/" if request.param == "rulebook" else ".html"


@pytest.fixture
def open_page(fen, serve, visit):
    return lambda name, seed: visit(f"{serve(fen[0]).url}{name}{fen[1]}?seed={seed}")


def faces(rng, sides, count):
    return [int(rng.random() * sides) + 1 for _ in range(count)]


def test_a_seed_gives_the_rolls_of_roll_table(open_page):
    page = open_page("en/fen/plain", 20)
    for seed in range(20, 30):
        page.click(f"[data-tool=table-die] {ROLL}")
        rolled = roll_table((Span(1, 30), Span(31, 90), Span(91, 100)), seed)
        expect(page.locator(".rolled-row")).to_have_text(f"{rolled.die} Event {rolled.row}")
        expect(page.locator("tr[data-rolled]")).to_contain_text(f"Event {rolled.row}")


def test_the_readers_modifier_moves_the_total_and_the_chances(open_page):
    seed = next(each for each in range(99) if sum(faces(Random(each), 6, 2)) == 11)
    page = open_page("en/fen/mood", seed)
    chances = page.locator("table tr > :last-child")
    expect(chances).to_have_text(["Chance at +0", "2.8 % (1/36)", "97.2 % (35/36)", "0 %"])
    for _ in range(4):
        page.get_by_role("button", name="Charm: one more").click()
    expect(chances).to_have_text(["Chance at +3", "0 %", "83.3 % (5/6)", "16.7 % (1/6)"])
    page.click(ROLL)
    expect(page.locator("[data-face]")).to_have_text("14")
    expect(page.locator("tr[data-rolled] th")).to_have_text("13+")
    assert not scrolls_sideways(page)


def test_a_modifier_out_of_its_range_rolls_nothing(open_page):
    page = open_page("en/fen/mood", 1)
    for typed in ("9", "", "1.5"):
        page.fill("[name=modifier]", typed)
        page.click(ROLL)
        expect(page.locator("[name=modifier]")).to_be_focused()
    expect(page.locator("[data-result]")).to_be_empty()


@pytest.mark.parametrize("name", ["en/fen/first", "notes"])
def test_a_roll_follows_its_chain_to_tables_on_another_page_or_on_none(open_page, name):
    page, rng = open_page(name, 4), Random(4)
    page.click(ROLL)
    tens, units = faces(rng, 6, 2)
    totals = [10 * tens + units, sum(faces(rng, 3, 4)) - 8, *faces(rng, 8, 2)]
    expect(page.locator("[data-face]")).to_have_text([str(it).replace("-", "−") for it in totals])
    expect(page.locator(".rolled-on")).to_have_text(["Second", "Third <b>", "Third <b>"])
    page.locator(".rolled-row a").last.click()
    expect(page.locator("h1")).to_have_text("Rules")


def test_a_chain_whose_next_table_does_not_arrive_offers_a_retry(open_page):
    page = open_page("en/fen/first", 4)
    page.route("**/en/tools/*.json", lambda route: route.abort())
    page.click(ROLL)
    expect(page.locator("[data-action=retry]")).to_be_visible()
    expect(page.locator("[data-face]")).to_have_count(1)
    page.unroute("**/en/tools/*.json")
    page.click("[data-action=retry]")
    expect(page.locator("[data-face]")).to_have_count(4)
