"""The site at addresses that its links do not expect: with no last slash, missing, or on disk."""

import re

import pytest
from playwright.sync_api import expect

FLAT = "use_directory_urls: false"
NOTICE = "#_notice"


def works(page):
    """It has its styles and its scripts."""
    page.click("[data-dice]")
    expect(page.locator(".dice-bubble [data-total]")).to_be_visible()
    assert page.evaluate("getComputedStyle(document.body).getPropertyValue('--edition')") == "1"


@pytest.mark.parametrize("slash", ["ignore", "strip"])
@pytest.mark.parametrize("flat", [False, True], ids=["folders", "flat"])
def test_a_host_need_not_add_the_last_slash(visit, serve, built, theme, slash, flat):
    server = serve(built(theme, settings=FLAT * flat))
    server.slash, end = slash, ".html" if flat else "/"
    page = visit(f"{server.origin}/repo?a=1#b", locale="es-ES")
    expect(page).to_have_url(f"{server.url}es/?a=1#b")
    expect(page.locator("h1")).to_have_text("Mi libro")
    page.goto(f"{server.url}en/duel/lazy?seed=1")
    works(page)
    page.goto(f"{server.url}en/duel")
    page.click("a.language")
    expect(page.locator("h1")).to_have_text("Duelo")
    page.goto(f"{server.url}en/duel/gear/cord")
    expect(page).to_have_url(f"{server.url}en/duel/gear/rope{end}")
    expect(page.locator("h1")).to_have_text("Rope")


def test_a_host_may_add_a_slash_to_a_flat_page(visit, serve, built, theme):
    folder = built(theme, settings=FLAT)
    address = f"{serve(folder).url}en/duel/lazy/"
    page = visit(address)
    page.route(address, lambda route: route.fulfill(path=folder / "en/duel/lazy.html"))
    page.reload()
    works(page)


@pytest.mark.parametrize("prefix", ["/", "/repo/", "/es/club/"])
def test_the_missing_pages_links_stay_in_the_book(visit, serve, built, theme, prefix):
    server = serve(built(theme))
    server.others = {prefix: server.folder}
    root = server.origin + prefix
    page = visit(root + "en/", locale="en-GB")
    for path in ("nope", "downloads/duel.pdf", "en/duel/es/nope/", "en/a/b"):
        page.goto(root + path)
        expect(page.locator("a")).to_have_attribute("href", re.compile(f"^{root}e[ns]/$"))
    page.fill("[name=q]", "dice")
    page.press("[name=q]", "Enter")
    expect(page.locator("[data-search-results] a").first).to_be_visible()
    assert page.url.startswith(f"{root}en/")


@pytest.mark.parametrize(
    ("path", "locale", "said"),
    [
        ("index.html", "es-ES", "necesitan un servidor"),
        ("index.html", "en-GB", "need a server"),
        ("es/duel/lazy/index.html", "en-GB", "necesitan un servidor"),
        ("en/duel/gear/cord/index.html", "es-ES", "need a server"),
    ],
)
def test_from_disk_a_page_says_how_to_start_a_server(browser, built, theme, path, locale, said):
    folder = built(theme)
    with browser.new_context(locale=locale) as context:
        page = context.new_page()
        page.goto((folder / path).as_uri())
        expect(page.locator(NOTICE)).to_contain_text(said)
        expect(page.locator(NOTICE)).to_be_in_viewport(ratio=1)
        expect(page.locator(f"{NOTICE} code")).to_have_text(
            ["python3 -m http.server", f"{folder}/"]
        )
        links = page.evaluate("[...document.links].map((link) => link.protocol + link.pathname)")
        assert not [link for link in links if link.startswith("file:") and link.endswith("/")]
        page.click(f"{NOTICE} button")
        page.locator("a[hreflang]:visible").first.click()
        expect(page.locator(NOTICE)).to_be_visible()
