"""Every page of the built site, read as a browser without scripts would."""

import gzip
import json
from collections import Counter
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit
from xml.etree import ElementTree

import pytest


class Parsed(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.loads, self.twins, self.lang = [], [], [], {}, None
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.ids += filter(None, [attrs.get("id")])
        (self.links if tag == "a" else self.loads).extend(
            filter(None, [attrs.get("href"), attrs.get("src")])
        )
        if tag == "html":
            self.lang = attrs["lang"]
        if tag == "link" and "hreflang" in attrs:
            self.twins[attrs["hreflang"]] = attrs["href"]


@pytest.fixture(scope="module")
def pages(site):
    files = site.rglob("index.html")
    return {
        f"/{it.relative_to(site).as_posix()}".removesuffix("index.html"): Parsed(it) for it in files
    }


def test_no_link_or_anchor_is_dead(site, pages):
    dead = []
    for address, page in pages.items():
        for link in {*page.links, *page.loads}:
            url = urlsplit(urljoin(f"/repo{address}", link))
            path = unquote(url.path).removeprefix("/repo")
            if url.scheme:
                continue
            there = path in pages or (site / path[1:]).is_file()
            if not (there and url.path.startswith("/repo/")) or (
                url.fragment and url.fragment not in pages[path].ids
            ):
                dead.append((address, link))
    assert len(pages) > 2 * 372
    assert dead == []


def test_no_id_is_repeated(pages):
    counts = {address: Counter(page.ids) for address, page in pages.items()}
    assert [(at, key) for at, ids in counts.items() for key in ids if ids[key] > 1] == []


def test_no_page_loads_anything_from_another_host(pages):
    assert {link for page in pages.values() for link in page.loads if "//" in link} == set()


def test_both_languages_have_the_same_pages_and_anchors(pages):
    for address, page in pages.items():
        if page.twins and address != "/":
            assert page.lang == address[1:3]
            for lang in ("es", "en"):
                twin = f"/{lang}{address[3:]}"
                assert urljoin(address, page.twins[lang]) == twin
                assert set(pages[twin].ids) == set(page.ids), address


def test_the_sitemap_lists_every_page(site, pages):
    listed = {each.text for each in ElementTree.parse(site / "sitemap.xml").findall(".//{*}loc")}
    assert listed == {address for address, page in pages.items() if page.twins} - {"/"}


def test_the_manifest_has_its_icons(site):
    icons = json.loads((site / "manifest.webmanifest").read_bytes())["icons"]
    for icon in icons:
        width = int.from_bytes((site / icon["src"]).read_bytes()[16:20])
        assert icon["sizes"] == f"{width}x{width}"
    assert len(icons) == 2


def test_a_rules_page_weighs_under_150_kb_with_the_themes_styles_and_scripts(site, book):
    def weight(path):
        return len(gzip.compress(path.read_bytes()))

    ours = next(site.glob("assets/*/site.css")).parent
    shared = [ours / "site.css", *ours.glob("js/*.js"), *ours.glob("tools/*.js")]
    shared += [*site.glob("assets/stylesheets/*.css"), *site.glob("assets/javascripts/bundle*.js")]
    chapters = [page for page in book.editions["es"].pages if page.role == "chapter"]
    heaviest = max(weight(site / "es" / page.path / "index.html") for page in chapters)
    assert heaviest + sum(map(weight, shared)) < 150_000
