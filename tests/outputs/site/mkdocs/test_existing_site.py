"""The plugin, added to a Material site that had pages, extensions and plugins of its own."""

import json

import pytest

from helpers.commands import contents, run, write
from helpers.mkdocs_site import add_book, configure, mkdocs_build, page, texts

SETTINGS = """site_url: https://example.org/club/
markdown_extensions:
  - admonition
  - attr_list
  - footnotes
  - pymdownx.keys
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}
"""
NAV = "nav:\n  - index.md\n  - Help: [faq.md]\n  - blog/index.md\n"
THEME = "{name: material, custom_dir: overrides, features: [navigation.instant]}"
FAQ = """---
tags: [help]
---
# Questions

!!! note
    Press ++ctrl+c++, or [ring](tel:555) about § 12.[^1]

```css
::before { content: "{=roll.dice}" }
```

::: club.module

[^1]: `{=roll.dice}` and `::table weather` are code.
"""


def existing_site(root, plugins):
    write(root / "docs/index.md", "# Welcome\n\nSee the [questions](faq.md).\n")
    write(root / "docs/faq.md", FAQ)
    write(root / "docs/old.html", "<p>An old page.")
    write(root / "docs/blog/index.md", "# News\n")
    write(root / "docs/blog/posts/one.md", "---\ndate: 2024-01-02\n---\n# One\n\nWe met.\n")
    write(root / "overrides/page.html", '{% extends "main.html" %}')
    write(root / "overrides/assets/club.css", ".club { color: teal }")
    return configure(root, SETTINGS + NAV, THEME, plugins)


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    root = existing_site(tmp_path_factory.mktemp("before"), "[search, tags, blog]")
    mkdocs_build(root, "--strict")
    return contents(root / "site")


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    """It is built once without the book, so that its `site/` is MkDocs's own."""
    root = existing_site(tmp_path_factory.mktemp("after"), "[search, tags, blog]")
    mkdocs_build(root)
    existing_site(add_book(root), "[search, rulebook, tags, blog]")
    write(root / "overrides/print/epub.css", "p { margin: 0 }")
    mkdocs_build(root, "--strict")
    return root


def test_every_file_of_the_site_keeps_its_bytes(before, after):
    now = contents(after / "site")
    changed = {name for name in before if now.get(name) != before[name]}
    assert changed == {"sitemap.xml", "sitemap.xml.gz", "search/search_index.json"}
    assert "print/epub.css" not in now


def test_the_sites_own_search_and_sitemap_gain_the_chapters(after):
    index = json.loads((after / "site/search/search_index.json").read_text("utf-8"))
    found = {each["location"]: each["text"] for each in index["docs"]}
    assert "Roll 7." in found["en/duel/rules/#s1-1"]
    assert "/club/es/duel/travel/</loc>" in (after / "site/sitemap.xml").read_text("utf-8")


def test_a_chapter_has_the_books_menu_then_the_sites_and_our_search_alone(after):
    chapter = page(after, "es/duel/rules/")
    menu = texts(chapter, ".md-nav--primary a.md-nav__link:not([href^='#'])")
    assert menu[:4] == ["Mi libro", "Duelo", "1. Reglas", "2. Viajes"]
    assert menu.index("Descargas") < menu.index("Welcome") < menu.index("Questions")
    assert chapter.select("[data-action=search]")
    assert not chapter.select(".md-search")
    assert "fonts.g" not in str(chapter)
    assert b".club" not in next(after.glob("site/assets/*/site.css")).read_bytes()


def test_without_a_book_the_plugin_says_so_and_changes_nothing(before, tmp_path):
    said = mkdocs_build(existing_site(tmp_path, "[search, rulebook, tags, blog]"), "--strict")
    assert "there is no data/book.yml" in said
    assert contents(tmp_path / "site") == before


def test_our_command_builds_the_same_site(after, tmp_path):
    assert run("build", "--site-only", "--strict", "--out", tmp_path, root=after).exit_code == 0
    ours, theirs = contents(tmp_path), contents(after / "site")
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


@pytest.mark.parametrize("theme", ["material", "rulebook"])
def test_the_sites_own_root_files_stand_and_a_clash_is_a_finding(tmp_path, theme):
    root = configure(add_book(tmp_path), theme=theme, plugins="[{rulebook: {allow_scripts: '*'}}]")
    own = {"index.html": "Home", "404.html": "Lost", "sitemap.xml": "<urlset/>", "sw.js": "//"}
    for name, text in own.items():
        write(root / "docs" / name, text)
    said = mkdocs_build(root)
    assert {name: (root / "site" / name).read_text() for name in own} == own
    assert said.count("[address-taken]") == 1
    assert "docs/sw.js:1:1" in said
