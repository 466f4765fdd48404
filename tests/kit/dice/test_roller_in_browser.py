"""A declared roll's roller, in Chromium and under Material."""

import json
import re

import pytest
from playwright.sync_api import expect

from helpers.awkward_texts import TYPED
from helpers.chromium import scrolls_sideways
from helpers.commands import answer, run, write
from helpers.dice.by_hand import MOVE, book_with

AWKWARD = " ".join(TYPED)
POOL = f"""name: {json.dumps(AWKWARD)}
inputs: {{dice: {{min: 0, max: 5, default: 4, name: {json.dumps(AWKWARD)}}}}}
roll: "{{dice}}d6!kh2"
outcomes:
  - {{id: "2", name: {json.dumps(AWKWARD)}, when: total >= target.hard or count(6) > 1}}
  - {{id: "1", name: Short, summary: Try again.}}
"""
HORDE = """name: Horde
roll: 40d10!>=8
outcomes: [{id: any, name: Any, when: total > 12}, {id: few, name: Few}]
"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("rolls")
    book_with(root, MOVE, "::roll move stat=1\n\n::roll horde", target="hard: 9\n")
    write(root / "data/duel/rolls/pool.yml", POOL)
    write(root / "data/duel/rolls/horde.yml", HORDE)
    theme = "theme: {name: material, font: false}"
    write(
        root / "mkdocs.yml", f"site_name: Trial\ndocs_dir: content\nplugins: [rulebook]\n{theme}\n"
    )
    result = run("build", "--site-only", root=root)
    assert result.exit_code == 0, result.output
    return root


def expect_odds(tool, *chances):
    for index, chance in enumerate(chances):
        expect(tool.locator("[data-chance]").nth(index)).to_have_attribute("data-chance", chance)


def test_it_opens_with_its_odds_and_never_loads_python(root, serve, visit):
    server = serve(root / "site")
    page = visit(f"{server.url}en/duel/rules/")
    move, horde = page.locator("[data-tool=roller]").all()
    expect_odds(move, "5/18", "4/9", "5/18")
    # Its fractions have some 400 digits, more than a float can hold.
    expect(horde.locator("[data-chance] b").first).to_have_text(re.compile(r"^\d\d(\.\d)?\s%$"))
    move.get_by_label("Stat: one more").click()
    expect_odds(move, "1/6", "5/12", "5/12")
    expect(move.locator("[data-working]")).to_have_text("Rolls 2d6+2.")
    for typed in ("4", "", "1.5"):
        move.locator("[name=stat]").fill(typed)
        expect(move.locator("[data-refused]")).to_contain_text("from −1 to 3")
        expect(move.locator("[data-chance]")).to_have_count(0)
    move.locator("[name=stat]").fill("-1")
    expect_odds(move, "7/12", "1/3", "1/12")
    move.locator("[data-action=roll]").click()
    expect(move.locator("[data-outcome]")).to_be_visible()
    page.wait_for_load_state("networkidle")
    assert not [each for each in server.requests if "pyodide" in each or "engine.zip" in each]
    assert not scrolls_sideways(page)


def test_it_rolls_the_commands_dice_and_keeps_text_as_typed(root, serve, visit):
    page = visit(f"{serve(root / 'site').url}en/duel/rolls/pool/?seed=1")
    tool, outcomes = page.locator("[data-tool=roller]"), set()
    expect(tool.locator("[data-chance] span").first).to_have_text(AWKWARD)
    for seed in range(1, 6):
        rolled = answer("roll", "duel", "pool", "--seed", seed, root=root)
        tool.locator("[data-action=roll]").click()
        expect(tool.locator(".history li")).to_have_count(seed)
        expect(tool.locator("[data-die] b")).to_have_text(
            [str(it["face"]) for it in rolled["dice"]]
        )
        expect(tool.locator("[data-die][data-kept]")).to_have_count(2)
        expect(tool.locator("[data-total]")).to_have_attribute("data-total", str(rolled["total"]))
        name = {"2": AWKWARD, "1": "Short"}[rolled["outcome"]]
        expect(tool.locator(".roll-outcome")).to_have_text(name)
        outcomes.add(rolled["outcome"])
    assert outcomes == {"1", "2"}
    tool.locator("[name=dice]").fill("0")
    expect_odds(tool, "0", "1")
    tool.locator("[data-action=roll]").click()
    expect(tool.locator("[data-result]")).to_contain_text("0d6!kh2 → 0Try again.")
    assert not scrolls_sideways(page)
