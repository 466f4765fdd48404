"""Figures and credits in the site's HTML, and in a browser."""

import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from helpers.art.illustrated_book import CREDIT, SIGN, built_site, illustrated_site
from helpers.chromium import DESKTOP, PHONE, scrolls_sideways
from helpers.commands import run
from helpers.mkdocs_site import page, texts
from helpers.static_server import Server

BOXES = """() => [...document.querySelectorAll(".page :is(img, p, h1, h2, figcaption)")]
    .map((it) => it.getBoundingClientRect())
    .flatMap((it) => [it.x, it.y + scrollY, it.width, it.height])"""
LOAD_ALL = """() => Promise.all([...document.querySelectorAll(".page img")]
    .map((it) => ((it.loading = "eager"), it.decode())))"""


@pytest.fixture(scope="module", params=["lean", "material"])
def themed(request, tmp_path_factory, lean):
    if request.param == "lean":
        return lean
    return illustrated_site(tmp_path_factory.mktemp("material"), "{name: material, font: false}")


def links(soup, selector):
    return [(each.get_text(), each["href"]) for each in soup.select(selector)]


def test_a_figure_shows_its_caption_and_its_credit_as_text(lean):
    figure = page(lean.parent, "en/duel/port/").select_one(".art-left")
    assert (texts(figure, ".caption em"), texts(figure, ".credit")) == (["harbour"], [CREDIT])


def test_the_opener_stands_over_the_title_and_only_it_loads_at_once(lean):
    port = page(lean.parent, "en/duel/port/")
    assert port.select_one(".art-opener + h1")
    assert [each["alt"] for each in port.select(".page img:not([loading=lazy])")] == ["Dusk"]


def test_a_games_credits_page_lists_each_credit_once_with_its_images(lean):
    credits = page(lean.parent, "en/duel/credits/")
    assert texts(credits, "h2 + .definitions:has(+ .notes) dt") == ["Landscape studio", CREDIT]
    assert links(credits, "dd a") == [
        ("Dusk", "../../../en/duel/port/"),
        ("Harbour", "../../../en/duel/port/#quays"),
        ("Tower", "../../../en/duel/port/#hills"),
    ]


def test_a_game_with_no_credits_page_is_credited_on_one_made_for_the_book(lean):
    assert texts(page(lean.parent, "en/credits/"), "dt") == ["Road studio"]
    assert page(lean.parent, "en/chase/rules/").select('.menu a[href$="en/credits/"]')


def test_the_directive_places_the_list_and_print_has_it_only_once(tmp_path):
    files = {
        "en/duel/rules.md": '# Rules\n\n![Sign](/sign.svg){ credit="Sign studio" }',
        "en/duel/thanks.md": "# Thanks\n\nBefore.\n\n::art-credits\n\nAfter.",
        "sign.svg": SIGN,
    }
    built_site(tmp_path, files)
    assert texts(page(tmp_path, "en/duel/thanks/"), "p + dl:has(+ p) dt") == ["Sign studio"]
    assert not (tmp_path / "site/en/credits").exists()
    assert run("pdf", "--game", "duel", "--strict", root=tmp_path).exit_code == 0
    text = " ".join(it.extract_text() for it in PdfReader(tmp_path / "dist/duel-en.pdf").pages)
    assert "Sign studio" not in text.partition("Before.")[2].partition("After.")[0]
    assert "After." in text


def test_an_ordinary_page_has_captions_too(lean):
    news = page(lean.parent, "news/")
    assert news.select_one(".art-left > img")["src"] == "../map.jpg"
    assert texts(news, ".caption em, .credit, .art + p") == ["new", "A & <b>", "Out now."]


def test_a_caption_is_found_by_search(lean, serve, visit):
    found = visit(f"{serve(lean).url}en/?q=low+water").locator("[data-search-results] a").first
    assert found.get_attribute("href").endswith("en/duel/port/#quays")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_nothing_moves_when_the_images_arrive(themed, serve, visit, device):
    tab, held = visit("about:blank", device), []
    tab.route("**/*.{webp,jpg}", lambda route: held.append(route))
    tab.route("**/sign.svg", lambda route: held.append(route))
    tab.goto(f"{serve(themed).url}en/duel/port/", wait_until="domcontentloaded")
    tab.wait_for_function(
        "[...document.querySelectorAll('[rel=stylesheet]')].every(it => it.sheet)"
    )
    before = tab.evaluate(BOXES)
    assert not tab.evaluate(
        "[...document.querySelectorAll('.page img')].some(it => it.naturalWidth)"
    )
    for route in held:
        route.continue_()
    tab.unroute_all()
    tab.evaluate(LOAD_ALL)
    assert tab.evaluate(BOXES) == pytest.approx(before, abs=0.05)
    assert not scrolls_sideways(tab)
    wraps = tab.locator(".art-left").bounding_box(), tab.locator(".art-left + p").bounding_box()
    assert (wraps[1]["y"] < wraps[0]["y"] + wraps[0]["height"]) == (device is DESKTOP)


@pytest.mark.parametrize(("density", "width"), [(1, 400), (2, 800), (3, 1200)])
def test_a_phone_fetches_the_least_size_that_fills_its_column(lean, serve, visit, density, width):
    server = serve(lean)
    tab = visit(f"{server.url}en/duel/port/", device_scale_factor=density)
    tab.evaluate(LOAD_ALL)
    for alt in ("Dusk", "Plain"):
        assert tab.get_by_alt_text(alt).evaluate("it => it.currentSrc").endswith(f"-{width}.webp")
    assert not [each for each in server.requests if each.endswith(".jpg")]
    assert tab.get_by_alt_text("Dusk").bounding_box()["width"] == PHONE["viewport"]["width"]


def test_the_offline_copy_keeps_one_size_of_each_image_and_shows_them_all(lean, visit):
    kept = json.loads((lean / "en/offline.json").read_text())["files"]
    widths = [name.rpartition("-")[2] for name in kept if name.endswith((".webp", ".jpg"))]
    assert sorted(widths) == ["1200.webp", "1200.webp", "900.webp"]
    with Server(lean) as server:
        tab = visit(f"{server.url}en/downloads/")
        tab.click("[data-action=save-offline]")
        expect(tab.locator("[data-offline=saved]")).to_be_visible()
    for address in ("en/duel/port/", "news/"):
        tab.goto(server.url + address)
        assert tab.evaluate(LOAD_ALL)
