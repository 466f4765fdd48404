"""The Bazaar's filters, languages, terms and the look of a page."""

import pytest
from playwright.sync_api import expect

from helpers.chromium import DESKTOP, PHONE
from helpers.commands import edit, run
from rulebook.games.nogum.data import ITEMS

SHOWN = "rulebook-catalogue .card"
devices = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])


def shown(page):
    expect(page.locator("output")).not_to_be_empty()
    return page.locator(SHOWN).evaluate_all("all => all.map(each => each.dataset.id)")


@devices
def test_filters_sort_and_survive_in_the_address(visit, shelf, device):
    page = visit("es/nogum/bazaar/", device)
    total = len(shelf.all(ITEMS))
    expect(page.locator("output")).to_have_text(f"{total} de {total}")
    page.click(".filters summary")
    page.select_option("[name=setting]", "neon-city")
    page.select_option("[name=keys]", "2")
    page.check("[name=dodge][value=none]")
    page.select_option("[name=sort]", "-keys,-points")
    wanted = {
        key: entry.value.price.keys
        for key, entry in shelf.all(ITEMS).items()
        if entry.folder == "neon-city" and entry.value.price.keys <= 2
        if entry.value.attack and entry.value.attack.dodge == "none"
    }
    assert len(wanted) > 2
    found = shown(page)
    assert set(found) == set(wanted)
    assert [wanted[key] for key in found] == sorted(wanted.values(), reverse=True)
    page.reload()
    assert shown(page) == found
    page.click("a.language")
    page.wait_for_url("**/en/**")
    assert set(shown(page)) == set(wanted)
    page.click("[type=reset]")
    expect(page.locator("output")).to_have_text(f"{total} of {total}")
    assert "?" not in page.url


def test_a_long_catalogue_is_drawn_as_the_reader_goes_down(visit, shelf):
    def fewer_at_a_time(route):
        script = route.fetch().text().replace("AT_A_TIME = 480", "AT_A_TIME = 200")
        route.fulfill(body=script, content_type="text/javascript")

    page = visit("en/")
    page.route("**/catalogue.js", fewer_at_a_time)
    page.goto(f"{page.url}nogum/bazaar/")
    assert len(shown(page)) == 200
    page.locator("[data-action=more]").evaluate("button => button.scrollIntoView()")
    expect(page.locator(SHOWN)).to_have_count(min(400, len(shelf.all(ITEMS))))


def test_the_text_filter_ignores_accents_and_says_when_nothing_is_left(visit):
    page = visit("es/nogum/bazaar/?text=canon+de+riel")
    expect(page.locator(SHOWN)).to_have_count(1)
    assert shown(page) == ["railgun"]
    page.fill("[name=text]", "xyzzy")
    expect(page.locator("rulebook-catalogue .empty")).to_be_visible()


def test_without_scripts_the_bazaar_and_the_menu_still_work(visit):
    page = visit("en/nogum/bazaar/", java_script_enabled=False)
    expect(page.locator("[data-id=railgun] .price")).to_have_text("3 Keys")
    page.click(".md-header [for=__drawer]")
    page.click(".md-nav >> text=Tone cards")
    expect(page.locator("h1")).to_have_text("Tone cards")


@devices
def test_the_language_switch_keeps_page_and_section(visit, server, device):
    page = visit("es/nogum/tally/#s5-4", device)
    page.click("a.language")
    expect(page).to_have_url(f"{server.url}en/nogum/tally/#s5-4")
    page.wait_for_load_state()
    page.locator("#s5-6").evaluate("heading => heading.scrollIntoView()")
    page.click("a.language")
    expect(page).to_have_url(f"{server.url}es/nogum/tally/#s5-6")


@pytest.mark.parametrize(("locale", "lang"), [("es-MX", "es"), ("en-GB", "en"), ("de-DE", "en")])
def test_the_root_picks_the_readers_language(visit, server, locale, lang):
    expect(visit("", locale=locale)).to_have_url(f"{server.url}{lang}/")


@pytest.mark.parametrize(("lang", "title"), [("es", "no existe"), ("en", "no such page")])
def test_a_missing_page_speaks_the_language_of_its_address(visit, server, lang, title):
    page = visit(f"{lang}/nope/deeper/")
    expect(page.locator("h1")).to_contain_text(title)
    assert page.locator("a").get_attribute("href") == f"{server.url}{lang}/"


def test_a_term_explains_itself_on_tap_and_on_hover(visit):
    for device, touch in ((PHONE, "tap"), (DESKTOP, "hover")):
        page = visit("en/nogum/tally/", device)
        term, address = page.locator("a.term").first, page.url
        getattr(term, touch)()
        expect(page.locator("[role=tooltip]")).to_contain_text(term.get_attribute("data-tip"))
        assert page.url == address
        page.keyboard.press("Escape")
        expect(page.locator("[role=tooltip]")).to_be_hidden()


def test_a_renamed_item_keeps_its_page_and_the_links_to_it(serve, visit, copy):
    folder = copy / "data/nogum/bazaar/neon-city"
    renamed = (folder / "railgun.yml").rename(folder / "coil-cannon.yml")
    edit(renamed, "category:", "former_ids: [railgun]\ncategory:")
    assert run("build", "--site-only", root=copy).exit_code == 0
    server = serve(copy / "site")
    page = visit(f"{server.url}es/nogum/bazaar/railgun/#tally")
    expect(page).to_have_url(f"{server.url}es/nogum/bazaar/coil-cannon/#tally")
    page.goto(f"{server.url}es/nogum/bazaar-guide/")
    assert page.locator("main a[href$='/coil-cannon/']").count() > 0


def test_the_chosen_theme_is_remembered(visit):
    page = visit("en/", color_scheme="light")
    page.click("[data-action=theme]")
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
