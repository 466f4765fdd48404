"""The site of Accelerated alone, in Chromium: its roller, and its engine called with JSON."""

import pytest
from playwright.sync_api import expect

from helpers.chromium import scrolls_sideways
from helpers.commands import answer, run
from helpers.static_server import Server
from rulebook.book.workspace import Workspace
from rulebook.core.json_values import to_plain
from rulebook.games.accelerated.data import CASES, SELECTOR

CALL = """async ([script, module, name, args]) => {
  const { engine } = await import(new URL(script, location));
  return engine(`rulebook.games.accelerated.engine.${module}`, name, args);
}"""


@pytest.fixture(scope="module")
def own_site(intact, tmp_path_factory):
    out = tmp_path_factory.mktemp("accelerated-site") / "site"
    result = run("build", "--site-only", "--out", out, root=intact)
    assert result.exit_code == 0, result.output
    with Server(out) as running:
        yield out, running.url


def test_the_roller_and_the_engine_work_without_the_complete_game(visit, own_site, intact, rules):
    folder, url = own_site
    page = visit(f"{url}es/accelerated/roller/?seed=5")
    page.get_by_label("Modo").select_option(label="Caos")
    page.click("[data-action=roll]")
    rolled = answer("roll", "accelerated", "--mode", "chaos", "--seed", 5, root=intact)
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", rolled["outcome"])

    script = url + next(folder.glob("assets/*/js/python.js")).relative_to(folder).as_posix()
    shelf, ruleset = Workspace(intact).shelf, to_plain(rules)

    def call(module, name, **arguments):
        return page.evaluate(CALL, [script, module, name, arguments])

    answers = {"optimism": ["normal", "little", "lots"], "chaos": ["normal", "lots", "lots"]}
    chosen = call("selector", "select", selector=to_plain(shelf.one(SELECTOR)), **answers)
    assert chosen == {"optimism": "normal", "chaos": "lots", "mode": "chaos"}

    kira = to_plain(shelf.get(CASES, "kira").value)
    kira["gear"].append("bow")
    worked = call("sheet", "sheet", ruleset=ruleset, character=kira)
    assert worked["account"]["spent"] == {"points": 12, "keys": 5}
    assert [(each["path"], each["message"]) for each in worked["problems"]] == [
        (["gear", 3], "Lleva 4 objetos y solo hay 3 huecos (2.9).")
    ]

    sides = {"strike": {"attack": ruleset["items"]["sniper"]["attack"], "bonus": 2}}
    sides["reaction"] = {"defence": "soak", "armour": "heavy"}
    assert call("fight", "damage_odds", ruleset=ruleset, mode="terror", **sides)["out"] == "7/10"


def test_the_widest_pages_fit_a_phone(visit, own_site):
    _, url = own_site
    page = visit(f"{url}es/accelerated/")
    for name in ("mission", "rules", "blank-sheet", "cases/kira"):
        assert page.goto(f"{url}es/accelerated/{name}/").ok
        assert not scrolls_sideways(page), name
