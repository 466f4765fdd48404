"""The roller's folds, and the buttons of cards and tables."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from helpers.chromium import scrolls_sideways
from helpers.commands import answer

ROLL, OUTCOME = "[data-action=roll]", "[data-outcome]"
SHEET = {
    "name": {"es": "<b>Nuria</b>", "en": "<b>Nuria</b>"},
    "card": "realist",
    "skills": ["dexterity", "athletics"],
    "signatures": [{"discipline": "athletics", "name": {"es": "Trepar", "en": "Climbing"}}],
    "keys": [{"discipline": "athletics"}],
}


def save(page, key, sheet):
    stored = json.dumps({"format": 1, "sheet": sheet})
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, stored])


def agrees(where, wanted):
    expect(where.locator("[data-sum]")).to_have_attribute("data-sum", str(wanted["total"]))
    assert where.locator(OUTCOME).get_attribute("data-outcome") == wanted["outcome"]
    for die in ("red", "blue"):
        assert where.locator(f"[data-die={die}] b").inner_text() == str(wanted[die])


def die(seed, sides=10):
    return int(Random(seed).random() * sides) + 1


def test_a_saved_sheet_rolls_its_skill_less_its_wounds(visit, server):
    server.requests.clear()
    page = visit("en/nogum/roller/?seed=7")
    save(page, "rulebook:sheet:nogum:a", SHEET)
    save(page, "rulebook:sheet:nogum:b", {"name": {"en": "Odd"}, "wings": 2})
    page.click(ROLL)
    expect(page.locator(OUTCOME)).to_be_visible()
    extras = page.eval_on_selector("[data-tool=roller]", "tool => JSON.parse(tool.dataset.extras)")
    assert not [it for it in server.requests if it.endswith((extras["sheets"], extras["tables"]))]

    page.click("[data-part=sheet] summary")
    page.select_option("[name=sheet]", label="Odd")
    expect(page.locator("[data-state=message]")).to_contain_text("still saved")
    page.select_option("[name=sheet]", label="<b>Nuria</b>")
    page.select_option("[name=knack]", label="Athletics: Climbing +4")
    page.get_by_label("Physical bar").select_option(label="Wounded (−1)")
    page.get_by_label("Mental bar").focus()
    page.keyboard.press("End")
    page.click("[data-step='1']")
    effect = "<b>Nuria</b>, Athletics: Climbing +4 · wounds −1 · wounds −3 · +1 in all"
    expect(page.locator("[data-effect]")).to_have_text(effect)
    page.click(ROLL)
    expect(page.locator(".history li")).to_have_count(2)
    agrees(page, answer("roll", "nogum", "--card", "realist", "--bonus", 1, "--seed", 8))
    assert page.input_value("[name=level]") == "2"
    assert page.locator(ROLL).count() == page.locator(OUTCOME).count() == 1
    assert not scrolls_sideways(page)

    page.reload()
    page.click("[data-part=sheet] summary")
    expect(page.locator("[data-effect]")).to_contain_text("Climbing +4 · wounds −1 · wounds −3")


@pytest.mark.parametrize(
    ("game", "card", "reads"),
    [("nogum", "black-comedy", "success"), ("accelerated", "chaos", "failure")],
)
def test_style_reads_a_cost_as_its_game_says_and_a_lower_level_gets_no_roll(
    visit, game, card, reads
):
    seed = next(each for each in range(99) if die(each) == 4)  # With Style +2, 6: at a cost.
    page = visit(f"es/{game}/roller/?card={card}&seed={seed}&bonus=-1")
    page.click("[data-part=gap] summary")
    page.check("[name=stylish]")
    page.click(ROLL)
    expect(page.locator(OUTCOME)).to_have_attribute("data-outcome", reads)
    assert page.get_attribute("[data-sum]", "data-sum") == "6"

    page.uncheck("[name=stylish]")
    page.select_option("[name=against]", "2")
    page.click(ROLL)
    expect(page.locator("[data-gap=below]")).to_contain_text("no hay tirada")
    expect(page.locator(OUTCOME)).to_have_count(0)
    page.select_option("[name=level]", "3")
    page.click(ROLL)
    expect(page.locator("[data-gap=above]")).to_contain_text("Estilo +2")


def test_an_accelerated_character_has_no_wound_to_carry_in_terror(visit):
    page = visit("en/accelerated/roller/")
    page.click("[data-part=sheet] summary")
    page.select_option("[name=sheet]", "book:kira")
    page.get_by_label("Health").select_option(index=2)
    expect(page.locator("[data-effect]")).to_contain_text("wounds −3")
    page.select_option("[name=card]", "terror")
    expect(page.get_by_label("Health")).to_have_count(0)
    expect(page.locator("[data-effect]")).not_to_contain_text("wounds")


def test_a_fumble_leads_to_its_menu_and_the_tables_roll(visit):
    seed = next(each for each in range(99) if die(each) == 1)
    page = visit(f"en/nogum/roller/?seed={seed}")
    page.click(ROLL)
    page.get_by_role("button", name="The fumble menu").click()
    expect(page.locator("[name=table]")).to_be_focused()
    rows = page.locator(".table-rows li")
    expect(rows.first).to_contain_text("A way forward shuts")
    page.get_by_role("button", name="Pick at random").click()
    picked = rows.nth(die(seed + 1, rows.count()) - 1).inner_text().split(" · ")[0]
    expect(page.locator(".rolled-row")).to_contain_text(picked.strip())
    page.select_option("[name=table]", "madness")
    page.get_by_role("button", name="Roll a d10").click()
    expect(page.locator("[data-face]")).to_have_text(str(die(seed + 2)))


def test_a_tables_button_gives_the_row_of_its_die(visit, server):
    seed = next(each for each in range(99) if die(each) == 8)
    server.requests.clear()
    page = visit(f"en/nogum/danger/?seed={seed}")
    page.wait_for_load_state("networkidle")
    assert not [path for path in server.requests if "pyodide" in path or "/en/tools/" in path]
    button = page.get_by_role("button", name="Physical consequences")
    button.click()
    expect(page.locator(".rolled-row")).to_contain_text("8 Moderate (−1): Twisted ankle")
    expect(page.locator("tr[data-rolled] th")).to_have_text("7–8")
    page.emulate_media(media="print")
    expect(button).to_be_hidden()


@pytest.mark.parametrize(
    ("path", "name", "options"),
    [
        ("nogum/cards", "Nightmare", ("nogum", "--card", "nightmare")),
        ("accelerated/mission", "Chaos", ("accelerated", "--mode", "chaos")),
    ],
)
def test_a_cards_button_rolls_on_that_card(visit, path, name, options):
    page = visit(f"en/{path}/?seed=3")
    tool = page.locator("[data-tool=card-roll]", has_text=name)
    tool.locator("[data-step='1']").click()
    tool.locator("[data-action=roll-card]").click()
    agrees(tool, answer("roll", *options, "--bonus", 1, "--seed", 3))
