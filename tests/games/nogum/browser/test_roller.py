import pytest
from playwright.sync_api import expect

from helpers.chromium import DESKTOP, PHONE
from helpers.commands import answer

ROLL, OUTCOME = "[data-action=roll]", "[data-outcome]"


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_page_rolls_the_commands_dice(visit, device):
    page = visit("en/nogum/roller/?seed=40", device)
    page.click("[data-step='1']")
    page.select_option("[name=difficulty]", "hard")
    cards = ["epic", "realist", "black-comedy", "anguish", "nightmare", "tragedy"]
    for count, card in enumerate(cards):
        page.select_option("[name=card]", card)
        page.click(ROLL)
        expect(page.locator(".history li")).to_have_count(count + 1)
        options = ("--card", card, "--bonus", 1, "--difficulty", "hard", "--seed", 40 + count)
        wanted = answer("roll", "nogum", *options)
        assert page.get_attribute(OUTCOME, "data-outcome") == wanted["outcome"]
        assert page.get_attribute("[data-sum]", "data-sum") == str(wanted["total"])
        for die in ("red", "blue"):
            assert page.inner_text(f"[data-die={die}] b") == str(wanted[die])
            counted = page.get_attribute(f"[data-die={die}]", "data-counted") is not None
            assert counted == (die in wanted["counted"])


def test_the_odds_are_the_printed_ones_and_python_waits_to_be_wanted(visit, server):
    server.requests.clear()
    page = visit("es/nogum/roller/?card=epic&bonus=2")
    page.wait_for_load_state("networkidle")
    assert not [path for path in server.requests if "pyodide" in path or "engine" in path]
    page.click(ROLL)
    expect(page.locator("[data-odds]")).to_contain_text("Sale el 91")
    page.click(".md-header .md-logo")
    page.go_back()
    page.click(ROLL)
    expect(page.locator(OUTCOME)).to_be_visible()


def roll_style(page):
    """Which only Python answers."""
    page.click("[data-part=gap] summary")
    page.check("[name=stylish]")
    page.click(ROLL)


@pytest.mark.parametrize("suffix", ["wasm", "mjs"])
def test_a_wrong_mime_type_gives_a_message_and_a_retry(serve, visit, site, suffix):
    server = serve(site)
    server.types[suffix] = "text/plain"
    page = visit(f"{server.url}en/nogum/roller/")
    page.route("**/nothing", lambda route: route.abort())  # Any route turns the cache off.
    roll_style(page)
    expect(page.locator("[data-state=failed]")).to_be_visible()
    server.types.clear()
    page.click("[data-action=retry]")
    expect(page.locator(OUTCOME)).to_be_visible()


def test_a_load_that_hangs_is_given_up(visit, server):
    page = visit("en/")
    # A false clock cannot cancel the timers that Material set with the true one.
    page.goto("about:blank")
    page.clock.install()
    page.goto(f"{server.url}en/")
    page.route("**/worker.js", lambda it: it.fulfill(body="", content_type="text/javascript"))
    page.click("main >> text=roller")
    roll_style(page)
    expect(page.locator("[data-state=loading]")).to_be_visible()
    page.clock.fast_forward(60_000)
    expect(page.locator("[data-action=retry]")).to_be_visible()
