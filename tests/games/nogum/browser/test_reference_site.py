"""The reference pages in a browser."""

import re

import pytest
from playwright.sync_api import expect

MARGINS = dict.fromkeys(("top", "right", "bottom", "left"), "15mm")


@pytest.mark.parametrize("lang", ["es", "en"])
def test_the_quick_reference_prints_on_one_a4_sheet(visit, lang):
    page = visit(f"/{lang}/nogum/quick-reference/", color_scheme="dark")
    page.emulate_media(media="print")
    expect(page.locator("h1")).to_have_css("color-scheme", "light")
    printed = page.pdf(format="A4", margin=MARGINS)
    assert len(re.findall(rb"/Type\s*/Page\b", printed)) == 1


@pytest.mark.parametrize(
    ("lang", "query", "anchor"),
    [("es", "rejilla", "s3-1"), ("en", "grid", "s3-1"), ("es", "etiqueta de rejilla", "s6-3")],
)
def test_a_term_comes_before_its_namesake_with_a_qualifier(visit, lang, query, anchor):
    first = visit(f"/{lang}/nogum/?q={query}").locator("[data-search-results] a").first
    expect(first).to_have_attribute("href", re.compile(f"#{anchor}$"))
