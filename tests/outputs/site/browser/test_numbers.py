"""Numbers and plurals in the browser follow the page's language, and never the browser's own."""

import pytest
from playwright.sync_api import expect

from rulebook.core.text import Text
from rulebook.core.wording import Words

CALL = """async ([name, ...values]) => {
  const main = document.querySelector("script[src$='/main.js']");
  return (await import(new URL("words.js", main.src)))[name](...values);
}"""


@pytest.fixture
def page_in(visit, server):
    """A German reader's view of a page that says it is in `lang`."""

    def open_page(lang):
        def relabel(route):
            html = route.fetch().text().replace('<html lang="en"', f'<html lang="{lang}"')
            route.fulfill(body=html, content_type="text/html; charset=utf-8")

        page = visit("en/", locale="de-DE")
        page.route("**/roller/", relabel)
        page.goto(f"{server.url}en/nemesis/roller/")
        return page

    return open_page


# `qaa` is reserved for private use, so no browser knows it. `en-12` is not a well-formed tag.
@pytest.mark.parametrize(
    ("lang", "mark", "none"),
    [
        ("en", ".", "dice"),
        ("es", ",", "dice"),
        ("en-GB", ".", "dice"),
        ("fr", ",", "die"),
        ("qaa", ".", "dice"),
        ("en-12", ".", "dice"),
    ],
)
def test_the_pages_language_gives_the_decimal_mark_and_the_plural(page_in, lang, mark, none):
    page = page_in(lang)

    def call(*arguments):
        return page.evaluate(CALL, list(arguments))

    expect(page.locator("[data-chance='436/625'] b").first).to_have_text(f"69{mark}8 %")
    assert call("decimal", 1.5) == f"1{mark}5"
    assert call("decimal", -12345.25) == f"−12345{mark}3"
    assert call("percent", "1/16") == f"6{mark}3\N{NO-BREAK SPACE}%"
    assert call("percent", "1/5000") == f"<0{mark}1\N{NO-BREAK SPACE}%"
    assert [call("signed", n) for n in (-2, -0.0, 12345)] == ["−2", "+0", "+12345"]
    said = [call("fill", "{n} {n|die|dice}", {"n": n}) for n in (-1, 0, 1, 2.5)]
    assert said == ["−1 die", f"0 {none}", "1 die", f"2{mark}5 dice"]


def test_a_phrase_that_the_language_lacks_counts_as_english_does(page_in):
    words = Words({"a.own": Text({"fr": "{n|dé|dés}"}), "a.lent": Text({"en": "{n|die|dice}"})})
    page = page_in("fr")
    phrases = words.under("a", "fr").values()
    assert [page.evaluate(CALL, ["fill", each, {"n": 0}]) for each in phrases] == ["dé", "dice"]
