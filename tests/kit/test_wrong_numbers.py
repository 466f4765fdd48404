"""An empty, half-typed or out-of-range number is asked for, and never read as another."""

import pytest
from playwright.sync_api import expect

from helpers.commands import answer

ROLL, REQUEST = "[data-action^=roll]", "[data-refused]"


def retype(field, keys):
    field.fill("")
    field.press_sequentially(keys)


@pytest.mark.parametrize(
    ("path", "name", "field", "wrong"),
    [
        ("nova/roller/", "roller", "difficulty", ("", "-", "2.5", "5000")),
        ("nemesis/roller/", "roller", "dice", ("", "1e", "-1", "100")),
        ("nogum/roller/", "roller", "bonus", ("-", "1.5", "100")),
        ("accelerated/roller/", "roller", "bonus", ("-",)),
        ("nogum/cards/", "card-roll", "bonus", ("-", "-100")),
    ],
)
def test_a_wrong_number_has_no_odds_and_no_roll(visit, path, name, field, wrong):
    tool = visit(f"en/{path}").locator(f"[data-tool={name}]").first
    number = tool.locator(f"[name={field}]")
    for keys in wrong:
        retype(number, keys)
        tool.locator(ROLL).first.click()
        expect(tool.locator(REQUEST)).to_contain_text("enter a whole number from")
        expect(number).to_be_focused()
        expect(number).to_have_attribute("aria-invalid", "true")
        expect(tool.locator("[data-chance], [data-outcome]")).to_have_count(0)
    retype(number, "2")
    tool.locator(ROLL).first.click()
    expect(tool.locator("[data-outcome]")).to_be_visible()
    expect(tool.locator(f"{REQUEST}, [aria-invalid]")).to_have_count(0)


def test_an_empty_bonus_is_none_and_the_field_says_so(visit):
    page = visit("en/nogum/roller/?seed=3&bonus=4")
    page.fill("[name=bonus]", "")
    page.keyboard.press("Enter")
    total = answer("roll", "nogum", "--bonus", 0, "--seed", 3)["total"]
    expect(page.locator("[data-sum]")).to_have_attribute("data-sum", str(total))
    expect(page.locator("[name=bonus]")).to_have_value("0")


def test_a_late_answer_gives_no_odds_for_a_number_since_cleared(visit):
    page, held = visit("en/nemesis/roller/"), []
    page.route("**/tools/*.json", lambda route: held.append(route))
    with page.expect_request("**/tools/*.json"):
        page.fill("[name=dice]", "7")
    expect(page.locator("[data-chance]")).to_have_count(0)
    page.fill("[name=dice]", "")
    held[0].continue_()
    page.wait_for_load_state("networkidle")
    page.wait_for_timeout(200)
    expect(page.locator("[data-chance]")).to_have_count(0)
    page.reload()
    expect(page.locator(REQUEST)).to_contain_text("Normal dice")
    expect(page.locator("[data-chance]")).to_have_count(0)


def test_retyping_the_number_of_expert_dice_keeps_their_heights(visit):
    page = visit("en/nemesis/roller/")
    page.fill("[name=experts]", "1")
    page.select_option("[name=expert]", "4")
    retype(page.locator("[name=experts]"), "1")
    expect(page.locator("[name=expert]")).to_have_value("4")


def test_a_folded_number_is_asked_for_only_while_it_is_used(visit):
    page = visit("es/nova/roller/?minimum=dos")
    expect(page.locator(REQUEST)).to_contain_text("escribe un número entero de 1 a")
    page.click("rulebook-tool summary")
    page.click(ROLL)
    expect(page.locator("[name=minimum]")).to_be_focused()
    page.check("[name=opposed]")
    expect(page.locator(REQUEST)).to_have_count(0)
