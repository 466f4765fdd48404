"""The first roll under Material, while Python never arrives."""

import shutil

import pytest
from playwright.sync_api import expect

from helpers.commands import ROOT, answer, run, write
from helpers.dice.by_hand import book_with
from helpers.dice.first_roll import BUNDLED, HORDE, PYTHON, FirstRoll, choose, gzipped, roll_first

BUDGET = 400_000
ROLL, NOTICES = "[data-action=roll]", ".tool-status [data-state]:visible"


def without_python(visit, held=None):
    """A page whose requests for Python fail, or else wait for ever in `held`."""
    page = visit("en/")
    page.context.route(PYTHON, lambda route: route.abort() if held is None else held.append(route))
    return page


@pytest.mark.parametrize("case", BUNDLED.values(), ids=BUNDLED)
def test_it_comes_within_the_budget(visit, server, case):
    page = without_python(visit, held=[])
    fetched = roll_first(page, server, case)
    assert any(each.endswith(".woff2") for each in fetched)
    assert not any(map(PYTHON.search, fetched))
    assert gzipped(server.folder, fetched) <= BUDGET
    expect(page.locator(NOTICES)).to_have_count(0)


def test_a_declared_roll_too_large_to_list_keeps_to_it_too(tmp_path, serve, visit):
    book_with(tmp_path, HORDE)
    shutil.copytree(ROOT / "overrides", tmp_path / "overrides")
    theme = "theme: {name: material, font: false, custom_dir: overrides}"
    write(tmp_path / "mkdocs.yml", f"site_name: T\ndocs_dir: content\nplugins: [rulebook]\n{theme}")
    result = run("build", "--site-only", root=tmp_path)
    assert result.exit_code == 0, result.output
    server, page = serve(tmp_path / "site"), without_python(visit, held=[])
    case = FirstRoll("en/duel/rolls/move/", chosen={"dice": "24", "foes": "6"})
    assert gzipped(server.folder, roll_first(page, server, case)) <= BUDGET
    choose(page, {"dice": "40", "foes": "50"})
    expect(page.locator("[data-state=loading]")).to_be_visible()
    expect(page.locator("[data-chance]")).to_have_count(0)


def test_python_loads_behind_the_first_roll_and_its_failure_is_not_shown(visit, server):
    page, asked = without_python(visit), []
    page.context.on("request", lambda it: PYTHON.search(it.url) and asked.append(it.url))
    page.goto(f"{server.url}en/nogum/roller/")
    choose(page, {"card": "epic", "bonus": "2"})
    expect(page.locator("[data-odds]")).to_contain_text("91")
    assert (asked, page.workers) == ([], [])
    with page.context.expect_event("requestfailed"):
        page.click(ROLL)
    page.click(ROLL)
    expect(page.locator(".history li")).to_have_count(2)
    expect(page.locator(NOTICES)).to_have_count(0)


def test_a_plain_roll_overtakes_one_that_waits_and_the_seeds_go_on(visit, server):
    def shown():
        return [int(each) for each in page.locator("[data-die=dice] b").all_text_contents()]

    def rolled(seed, *options):
        return answer("roll", "nemesis", "--dice", 5, "--seed", seed, *options)["dice"]

    held = []
    page = without_python(visit, held)
    page.goto(f"{server.url}en/nemesis/roller/?seed=7")
    choose(page, {"trumps": "2"})
    page.click(ROLL)
    expect(page.locator("[data-state=loading]")).to_be_visible()
    expect(page.locator("[data-chance]")).to_have_count(0)
    choose(page, {"trumps": "0"})
    page.click(ROLL)
    expect(page.locator("[data-outcome]")).to_be_visible()
    expect(page.locator(NOTICES)).to_have_count(0)
    assert shown() == rolled(8)

    page.context.route(PYTHON, lambda route: route.continue_())
    for route in held:
        route.continue_()
    page.wait_for_function("document.querySelector('[data-state=loading]').hidden")
    assert shown() == rolled(8)
    expect(page.locator("[data-chance]").first).to_have_attribute("data-chance", "436/625")
    choose(page, {"trumps": "2"})
    page.click(ROLL)
    expect(page.locator("[data-die=trump]")).to_have_count(2)
    assert shown() == rolled(9, "--trump", 2)


def test_the_rollers_tables_roll_without_python(visit, server):
    page = without_python(visit, held=[])
    page.goto(f"{server.url}en/nogum/roller/")
    page.click("[data-part=tables] summary")
    page.click("[data-action=roll-table]")
    expect(page.locator("[data-part=tables] .rolled-row")).to_be_visible()
