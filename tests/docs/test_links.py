"""Every relative link in the README, the contributors' guides and the manual leads somewhere."""

import os
import re
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from helpers.commands import ROOT, write

MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("CONTRIBUTING*.md")), *MANUAL]


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """As GitHub makes them: lower case, no punctuation, hyphens for spaces, repeats numbered."""
    found, parsed = [], tokens(page)
    for index, token in enumerate(parsed):
        if token.type == "heading_open":
            parts = parsed[index + 1].children
            text = "".join(each.content for each in parts if each.type in ("text", "code_inline"))
            anchor = stem = re.sub(r"[^\w\- ]", "", text.lower()).replace(" ", "-")
            repeats = 0
            while anchor in found:
                repeats += 1
                anchor = f"{stem}-{repeats}"
            found.append(anchor)
    return found


def links(page):
    """Each relative link or image, with the file and the anchor that it names."""
    for token in tokens(page):
        for child in token.children or ():
            address = child.attrs.get("href") or child.attrs.get("src")
            if address and not (url := urlsplit(address)).scheme and not url.netloc:
                target = (page.parent / unquote(url.path)).resolve() if url.path else page
                yield address, target, unquote(url.fragment)


def dead_links(page):
    return [
        address
        for address, target, anchor in links(page)
        if not target.exists()
        or (anchor and target.suffix == ".md" and anchor not in anchors(target))
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: os.path.relpath(page, ROOT))
def test_every_link_and_anchor_resolves(page):
    assert dead_links(page) == []


def test_every_page_of_the_manual_is_in_an_index():
    indexes = [page for page in MANUAL if page.name == "README.md"]
    listed = {target for index in indexes for _, target, _ in links(index)}
    assert {page.resolve() for page in MANUAL if page != ROOT / "docs/README.md"} <= listed


def test_anchors_follow_githubs_rules(tmp_path):
    page = write(tmp_path / "a.md", "# NÉMESIS's `--fix`: *why*?\n## Use\n## Use\n```\n# No\n```\n")
    assert anchors(page) == ["némesiss---fix-why", "use", "use-1"]


def test_a_missing_file_or_anchor_is_found_but_not_an_example_in_code(tmp_path):
    text = "# Up\n[a](#up) [b](#down) ![c](c.png) `[d](term:d)` `[e](e.md)` [f](a.md#up)\n"
    assert dead_links(write(tmp_path / "a.md", text)) == ["#down", "c.png"]
