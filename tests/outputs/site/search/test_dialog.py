import re

import pytest
from playwright.sync_api import expect

from helpers.chromium import DESKTOP, PHONE
from helpers.search.reader import RESULTS

FIRST = [
    ("es", "epica", "Épica", "nogum/cards/#epic"),
    ("es", "canon de riel", "Cañón de riel", "nogum/bazaar/railgun/"),
    ("es", "CAÑÓN DE RI", "Cañón de riel", "nogum/bazaar/railgun/"),
    ("es", "railgun", "Cañón de riel", "nogum/bazaar/railgun/"),
    ("es", "catana", "Katana monofilo", "nogum/bazaar/"),
    ("es", "fireball", "Bola de fuego", "nogum/bazaar/"),
    ("es", "pocion", "Poción", "nogum/bazaar/"),
    ("es", "5.4", "5.4", "nogum/tally/#s5-4"),
    ("es", "§5.4", "5.4", "nogum/tally/#s5-4"),
    ("es", "llaves", "4.1", "nogum/key/#s4-1"),
    ("es", "regilla", "3.1", "nogum/grid/#s3-1"),
    ("en", "Parca", "Reaper", "nogum/key/#s4-5"),
    ("en", "regilla", "3.1", "nogum/grid/#s3-1"),
    ("en", "bola de fuego", "Fireball", "nogum/bazaar/"),
    ("en", "ralgun", "Railgun", "nogum/bazaar/railgun/"),
]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_right_result_comes_first(visit, server, device):
    page = visit("es/", device)
    for lang, query, title, address in FIRST:
        page.goto(f"{server.url}{lang}/?q={query}")
        first = page.locator(RESULTS).first
        assert title in first.inner_text(), query
        assert first.get_attribute("href").startswith(f"{server.url}{lang}/{address}"), query
        links = page.locator(RESULTS).evaluate_all("all => all.map(each => each.href)")
        assert all(link.startswith(f"{server.url}{lang}/") for link in links)


def test_nonsense_finds_nothing_and_stays_text(visit):
    page = visit("en/?q=<b>xyzzy</b>")
    expect(page.locator("dialog [role=status]")).to_have_text("Nothing found for “<b>xyzzy</b>”.")
    page.fill("dialog input", "xyzzy")
    expect(page.locator("dialog [role=status]")).to_have_text("Nothing found for “xyzzy”.")
    assert page.locator(RESULTS).count() == 0


def test_the_text_is_searched_too(visit):
    page = visit("es/?q=ceramicas kevlar")
    expect(page.locator(RESULTS).first).to_contain_text("Katana monofilo")
    expect(page.locator("[data-search-results] mark").first).to_have_text("cerámicas")


def test_a_section_number_means_the_game_being_read(visit):
    page = visit("en/nemesis/?q=1")
    assert "/nemesis/" in page.locator(RESULTS).first.get_attribute("href")


def test_search_costs_nothing_until_used_and_works_by_keyboard(visit, server):
    server.requests.clear()
    page = visit("en/nogum/tone/", DESKTOP)
    page.wait_for_load_state("networkidle")
    assert [it for it in server.requests if re.search("/en/search/|ranking|pyodide", it)] == []
    page.keyboard.press("/")
    expect(page.locator("dialog input")).to_be_focused()
    page.keyboard.type("railgun")
    expect(page.locator(RESULTS).first).to_have_text("Railgun")
    page.keyboard.press("ArrowDown")
    expect(page.locator(RESULTS).first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Railgun")


def test_a_failed_download_says_so_and_typing_tries_again(visit):
    page = visit("en/")
    page.route("**/en/search/**", lambda route: route.abort())
    page.click("[data-action=search]")
    expect(page.locator("dialog [role=status]")).to_contain_text("could not be loaded")
    page.unroute("**/en/search/**")
    page.fill("dialog input", "epic")
    expect(page.locator(RESULTS).first).to_have_text("Epic")


def test_keys_typed_before_the_search_arrives_are_kept(visit):
    page = visit("en/nogum/tone/", DESKTOP)
    held = []
    page.route("**/search/results.js", lambda route: held.append(route))
    with page.expect_request("**/search/results.js"):
        page.keyboard.press("/")
    page.keyboard.type("railgun")
    expect(page.locator("dialog input")).to_have_value("railgun")
    held[0].continue_()
    expect(page.locator(RESULTS).first).to_have_text("Railgun")


@pytest.mark.parametrize("start", ["en/nogum/tone/", "en/nogum/key/", "en/nogum/key/?q=grid"])
def test_back_brings_the_results_back_until_the_reader_closes_them(visit, start):
    """The result is on another page, or on the very page that was searched from."""
    page = visit(start)
    if "?" not in start:
        page.click("[data-action=search]")
    page.fill("dialog input", "reaper")
    expect(page.locator(RESULTS).first).to_contain_text("The Reaper")
    listed = page.locator(RESULTS).all_inner_texts()
    page.locator(RESULTS).first.click()
    expect(page).to_have_url(re.compile("/nogum/key/#s4-5$"))
    expect(page.locator("dialog.search")).to_be_hidden()
    page.go_back()
    expect(page.locator("dialog input")).to_have_value("reaper")
    expect(page.locator(RESULTS)).to_have_text(listed, use_inner_text=True)
    expect(page.locator(RESULTS).first).to_be_focused()
    page.keyboard.press("Escape")
    page.reload()
    expect(page.locator("dialog.search")).to_be_hidden()


def test_back_returns_to_the_same_place_in_a_long_list(visit):
    page = visit("en/nogum/tone/?q=shield")
    page.locator(RESULTS).nth(14).click()
    page.wait_for_url(lambda url: "?q=" not in url)
    page.go_back()
    expect(page.locator(RESULTS).nth(14)).to_be_in_viewport()
