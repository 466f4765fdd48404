"""A double tap acts once in every tool, and taps that are meant all count."""

import pytest
from playwright.sync_api import expect

from helpers.builder_page import Builder
from helpers.play.campaign_page import double_tap

ROLL = "[data-action=roll]"
COUNT_ROLLS = """() => {
  window.rolls = 0;
  addEventListener("submit", () => rolls++);
}"""


@pytest.mark.parametrize("game", ["nogum", "accelerated", "nova", "nemesis"])
def test_a_roller_rolls_once(visit, game):
    page = visit(f"en/{game}/roller/")
    expect(page.locator("[data-odds] li").first).to_be_visible()
    page.evaluate(COUNT_ROLLS)
    double_tap(page, ROLL)
    assert page.evaluate("rolls") == 1
    page.dblclick(ROLL, delay=40)
    assert page.evaluate("rolls") == 2
    page.wait_for_timeout(500)
    page.locator(ROLL).evaluate("(it) => { it.click(); it.click(); }")
    assert page.evaluate("rolls") == 3
    page.focus(ROLL)
    for _ in range(2):
        page.keyboard.press("Enter")
    assert page.evaluate("rolls") == 5


def test_a_stepper_counts_every_tap(visit):
    page = visit("en/nogum/roller/")
    double_tap(page, "[data-step='1']")
    expect(page.locator("[name=bonus]")).to_have_value("2")


def test_a_builder_buys_once_however_long_python_takes(visit):
    builder = Builder(page := visit("en/nogum/builder/"))
    held = []
    page.context.route("**/engine.zip", held.append)
    buy = builder.step("gear").locator("[data-key$=':buy']").first
    for _ in range(2):
        buy.click()
    assert held
    held[0].continue_()
    expect(page.locator("[data-key^='gear.'][data-key$=':row']")).to_have_count(1)
    assert len(builder.settle().saved()[0]["gear"]) == 1


def test_a_cross_removes_one_entry_though_the_next_moves_under_it(visit):
    page = visit("en/nova/builder/")
    for _ in range(3):
        page.click("[data-action=add-perk]")
    crosses = "form button:text-is('×')"
    expect(page.locator(crosses)).to_have_count(3)
    double_tap(page, crosses)
    page.wait_for_timeout(300)
    expect(page.locator(crosses)).to_have_count(2)
