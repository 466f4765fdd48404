"""The combat tool, on a phone."""

import json

import pytest
from playwright.sync_api import expect

from helpers.chromium import scrolls_sideways
from helpers.commands import answer
from rulebook.games.nogum.data import CARDS, ITEMS, attack_rules
from rulebook.games.nogum.engine.bazaar.items import Attack
from rulebook.games.nogum.engine.fights.attack import Attacker, Defender, roll_attack
from rulebook.games.nogum.engine.fights.combat import Defence
from rulebook.games.nogum.engine.fights.initiative import Contender, roll_initiative

STORE = "rulebook:fight:nogum"
STRIKE, UNDO = "[data-action=strike]", "[data-action=undo]"


def side(page, who):
    return page.locator(f"[data-side='{who}']")


def marked(page, who, boxes):
    bar = side(page, who).locator("[data-bar=physical]")
    expect(bar).to_have_attribute("data-marked", str(boxes))
    assert bar.locator("i[data-marked]").count() == boxes


def set_up(page):
    for who in (0, 1):
        side(page, who).locator(".set-up > summary").click()


def test_a_round_is_fought_reloaded_and_undone(visit, shelf):
    rules, card = attack_rules(shelf), shelf.get(CARDS, "first-gear").value
    blade = Attacker(card, 2, shelf.get(ITEMS, "long-blade").value.attack)
    mailed = Defender(card, 1, Defence.SOAK)

    def played(seed):
        """The second blow is thrown Wounded."""
        turns = roll_initiative(rules.roll, card, (Contender("0", 0), Contender("1", 0)), seed)
        first = roll_attack(rules, blade, mailed, seed + 1)
        fist = Attacker(card, -1, Attack(damage=1))
        return turns, first, roll_attack(rules, fist, Defender(card, 0, Defence.DODGE), seed + 2)

    def eventful(turns, first, second):
        quicker = turns[0].contender.id == "0"
        return quicker and first.harm.damage == 3 and second.harm.damage > 0

    seed = next(each for each in range(9999) if eventful(*played(each)))
    turns, first, second = played(seed)
    page = visit(f"en/nogum/combat/?seed={seed}")
    set_up(page)
    page.select_option("[name='weapon:0']", "long-blade")
    for _ in range(2):
        side(page, 0).get_by_label("Raise by 1: Attack").click()
    page.select_option("[name='wear:1']", "light-mail")
    side(page, 1).get_by_role("button", name="Add", exact=True).click()
    expect(side(page, 1).locator(".worn")).to_contain_text("+1 to dodge, +1 to soak")
    assert not scrolls_sideways(page)
    options = ("--bonus", 2, "--item", "long-blade", "--defence", "soak", "--defence-bonus", 1)
    bars = page.locator("[data-defence-odds~=soak] li").all()
    wanted = answer("odds", "nogum", *options)["damage"]
    assert [each.get_attribute("data-chance") for each in bars] == list(wanted.values())

    page.click(".initiative summary")
    page.click("[data-action=initiative]")
    expect(page.locator(".turn-order li")).to_have_count(2)
    totals = [each.get_attribute("data-total") for each in page.locator(".turn-order li").all()]
    assert totals == [str(each.roll.total) for each in turns]

    page.focus(STRIKE)
    page.keyboard.press("Enter")
    expect(page.locator("[data-defence=dodge]")).to_be_focused()
    assert page.inner_text("[data-throw=impact] [data-die=red] b") == str(first.impact.red)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    marked(page, 1, 3)
    beats = [each.get_attribute("data-beat") for each in page.locator(".beats li").all()]
    assert beats == [each.beat for each in first.harm.steps]
    expect(page.locator("[data-news]")).to_contain_text("Rival takes 3 damage")
    expect(page.locator("[data-news]")).to_contain_text("Wounded. Threshold 1")
    page.keyboard.press("Enter")
    expect(page.locator(STRIKE)).to_have_text("Attack at −1")
    page.keyboard.press("Enter")
    expect(page.locator("[data-defence=dodge]")).to_be_focused()

    page.reload()
    page.click("[data-defence=dodge]")
    marked(page, 0, second.harm.damage)
    page.click("[data-action=next]")
    expect(page.locator(".stage")).to_have_attribute("data-round", "2")
    for _ in range(5):
        page.click(UNDO)
    marked(page, 1, 0)
    marked(page, 0, 0)
    expect(page.locator("[data-defence=soak]")).to_be_visible()
    expect(page.locator(UNDO)).to_be_focused()


def test_sheets_levels_keys_and_zooms_in_the_chapter(visit):
    page = visit("es/nogum/danger/")
    sheet = {"name": {"es": "<i>Bruno</i>"}, "skills": ["vigour", "weapons"], "gear": ["firearm"]}
    stored = json.dumps({"format": 1, "sheet": sheet | {"zoom": "war"}})
    page.evaluate("(text) => localStorage.setItem('rulebook:sheet:nogum:a', text)", stored)
    page.get_by_text("Prueba un combate").click()
    set_up(page)
    page.select_option("[name='sheet:0']", "saved:a")
    page.select_option("[name='sheet:1']", "book:ines-at-court")
    expect(page.locator(".stage")).to_contain_text("<i>Bruno</i> ataca a Inés, en la corte")
    expect(page.locator(".advice")).to_contain_text("sin Llave, no tira")
    key = page.locator("[name='sides.0.choices.attack.key']")
    key.focus()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".advice")).to_contain_text("solo puede absorber")
    expect(page.locator(STRIKE)).to_have_text("Atacar con +2")
    expect(key).to_be_focused()

    bar = side(page, 0).locator("[data-bar=physical]")
    for _ in range(10):
        bar.locator("[data-damage='1']").click()
    marked(page, 0, 10)
    for zoom, boxes, full in (("tactical", 9, 3), ("lethal", 3, 1), ("war", 27, 9)):
        page.select_option("[name='zoom:0']", zoom)
        expect(bar.locator("i")).to_have_count(boxes)
        marked(page, 0, full)
    expect(page.locator(STRIKE)).to_have_text("Atacar con +1")
    assert not scrolls_sideways(page)


def test_the_opening_odds_need_no_python(visit, server):
    server.requests.clear()
    page = visit("en/nogum/combat/")
    # Half miss; 4 in 10 succeed, and half of those are stopped; 1 critical meets another.
    expect(page.locator(".odds-bars li").first).to_have_attribute("data-chance", "71/100")
    page.wait_for_load_state("networkidle")
    assert not [path for path in server.requests if "pyodide" in path or "engine" in path]


@pytest.mark.parametrize("text", ["{", '{"format": 2}', '{"format": 1, "fight": {"sides": []}}'])
def test_a_fight_that_cannot_be_read_is_reported_and_kept(visit, text):
    page = visit("en/")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [STORE, text])
    page.goto(f"{page.url}nogum/combat/")
    expect(page.locator("[data-state=message]")).to_contain_text("saved fight cannot be read")
    assert page.evaluate("(key) => localStorage.getItem(key)", STORE) == text
    expect(page.locator(STRIKE)).to_be_visible()


def test_full_storage_is_reported_and_the_fight_goes_on(visit):
    page = visit("en/nogum/combat/")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    page.click(STRIKE)
    expect(page.locator("[data-throw=impact]")).to_be_visible()
    expect(page.locator("[data-state=message]")).to_contain_text("will not store the fight")


def test_a_damaged_sheet_is_not_blamed_on_the_fight(visit):
    page = visit("en/")
    page.evaluate("localStorage.setItem('rulebook:sheet:nogum:a', '{')")
    page.goto(f"{page.url}nogum/combat/")
    expect(page.locator("[data-state=message]")).to_contain_text("1 saved sheet cannot be read")
