"""A roller's settings come back, and the odds and the next roll use them."""

import pytest
from playwright.sync_api import expect

from helpers.commands import answer, run
from helpers.dice.by_hand import book_with
from helpers.dice.first_roll import choose

ROLL = "[data-action=roll]"
# What the player sets, and the same for `rulebook odds`.
GAMES = {
    "nogum": (
        {"card": "tragedy", "bonus": "3", "difficulty": "hard"},
        ["--card", "tragedy", "--bonus", 3, "--difficulty", "hard"],
    ),
    "accelerated": ({"card": "terror", "bonus": "-1"}, ["--mode", "terror", "--bonus", -1]),
    "nova": (
        {"attribute": "S", "talent": "E", "difficulty": "2"},
        ["--attribute", "S", "--talent", "E", "--difficulty", 2],
    ),
    "nemesis": (
        {"dice": "3", "experts": "1", "expert": "4", "difficulty": "3"},
        ["--dice", 3, "--expert", 4, "--difficulty", 3],
    ),
}


def expect_settings(page, chosen, *chances):
    for name, value in chosen.items():
        expect(page.locator(f"rulebook-tool [name={name}]").first).to_have_value(value)
    for chance in chances:
        expect(page.locator(f"[data-chance='{chance}']").first).to_be_visible()


def leave_and_come_back(page):
    page.goto(page.url.partition("?")[0] + "../")
    page.go_back()


@pytest.mark.parametrize("game", GAMES)
def test_they_survive_back_a_reload_and_the_other_language(visit, game):
    chosen, options = GAMES[game]
    chances = set(answer("odds", game, *options)["outcomes"].values()) - {"0"}
    page = visit(f"en/{game}/roller/?seed=4")
    choose(page, chosen)
    leave_and_come_back(page)
    expect_settings(page, chosen, *chances)
    page.evaluate("new Promise((done) => ((onhashchange = done), (location.hash = 'x')))")
    page.reload()
    expect_settings(page, chosen, *chances)
    page.click("a.language")
    page.wait_for_url("**/es/**")
    expect_settings(page, chosen, *chances)
    page.click(ROLL)
    outcome = answer("roll", game, *options, "--seed", 4)["outcome"]
    expect(page.locator("[data-outcome]")).to_have_attribute("data-outcome", outcome)


def test_a_link_opens_as_it_says_and_back_opens_as_it_was_left(visit):
    page = visit("en/nogum/roller/?card=epic&bonus=2")
    address = page.url
    choose(page, {"card": "tragedy"})
    leave_and_come_back(page)
    expect_settings(page, {"card": "tragedy", "bonus": "2"})
    page.go_forward()
    page.goto(address)
    expect_settings(page, {"card": "epic", "bonus": "2"})


def test_a_page_kept_alive_gets_back_what_the_browser_emptied(visit):
    page = visit("en/nova/roller/")
    choose(page, {"difficulty": "5"})
    page.evaluate("""() => {
      dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
      document.querySelector("rulebook-tool form").reset();
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    }""")
    expect_settings(page, {"difficulty": "5"})


def test_a_folded_sheet_comes_back_with_the_card_chosen_after_it(visit):
    page = visit("en/nogum/roller/")
    page.click("[data-part=sheet] summary")
    page.select_option("[name=sheet]", index=1)
    page.select_option("[name=knack]", index=1)
    choose(page, {"card": "nightmare"})
    page.click("[data-part=sheet] summary")
    page.click(ROLL)
    expect(page.locator("[data-outcome]")).to_be_visible()
    names = ("sheet", "knack", "card", "level")
    chosen = {name: page.input_value(f"[name={name}]") for name in names}
    effect, odds = page.inner_text("[data-effect]"), page.text_content("[data-odds]")
    page.reload()
    expect(page.locator("[data-effect]")).to_have_text(effect)
    expect(page.locator("[data-odds]")).to_have_text(odds)
    expect_settings(page, chosen)


def test_each_declared_roller_of_a_page_keeps_its_own(tmp_path, serve, visit):
    book_with(tmp_path, chapter="::roll move\n\n::roll move stat=1")
    assert run("build", "--site-only", root=tmp_path).exit_code == 0
    page = visit(f"{serve(tmp_path / 'site').url}en/duel/rules/")
    first, second = page.locator("[data-tool=roller]").all()
    choose(second, {"stat": "2"})
    leave_and_come_back(page)
    expect(second.locator("[data-chance]").first).to_have_attribute("data-chance", "1/6")
    expect(second.locator("[name=stat]")).to_have_value("2")
    expect(first.locator("[name=stat]")).to_have_value("0")


def test_a_card_chosen_while_a_sheet_is_coming_back_is_the_one_used(visit):
    page, held = visit("en/nogum/roller/"), []
    page.click("[data-part=sheet] summary")
    page.select_option("[name=sheet]", index=1)
    expect(page.locator("[name=knack]")).to_be_visible()
    page.context.route("**/engine.zip*", lambda route: held.append(route), times=1)
    with page.context.expect_event("request", lambda it: "engine.zip" in it.url):
        page.reload()
    choose(page, {"card": "nightmare"})
    expect(page.locator("[data-chance]")).to_have_count(0)
    held[0].continue_()
    expect(page.locator("[name=knack]")).to_be_visible()
    expect_settings(page, {"card": "nightmare"})
