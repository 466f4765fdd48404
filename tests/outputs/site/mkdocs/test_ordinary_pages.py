"""Figures, references and directives on the pages that MkDocs renders."""

import json
import re

import pytest

from helpers.commands import write
from helpers.mkdocs_site import add_book, configure, mkdocs_build, page, texts
from helpers.search.reader import indexed

EXTENSIONS = """markdown_extensions:
  - admonition
  - pymdownx.tabbed: {alternate_style: true}
"""
NOTES = """# Notes

Roll {=roll.dice} by [](page:rules), §1.1 and [the dice](../en/duel/rules.md#11-dice).

## With {=roll.dice} dice

!!! note
    Here {=+roll.dice}.

    ::table weather

=== "Tab"

    Before.
    ::table weather
    After [that](section:1.1).

- An item

    ::table weather

::: example A *long* walk
One paragraph.

And {=roll.dice} more.
:::

The end.
"""
WRONG = """---
game: chess
---
# Wrong

A {=roll.dize} and [a link](page:rulez), [](paeg:rules) or [a call](tel:112).

::tabel weather
"""


@pytest.fixture(scope="module", params=["material", "rulebook"])
def built(tmp_path_factory, request):
    root = configure(add_book(tmp_path_factory.mktemp("site")), EXTENSIONS, request.param)
    write(root / "docs/club/notes.md", NOTES)
    write(
        root / "docs/notas.md", "---\nlang: es\n---\n# Notas\n\n[](page:travel)\n\n::table weather"
    )
    write(root / "docs/en/duel/travel.md", "# 2. Travel\n\nSee [notes](../../club/notes.md#end).")
    mkdocs_build(root, "--strict")
    return root


def test_figures_and_references(built):
    notes = page(built, "club/notes/")
    lead = notes.select_one("article p")
    assert lead.get_text() == "Roll 7 by Rules, §1.1 and the dice."
    rules = "../../en/duel/rules/"
    assert [each["href"] for each in lead.select("a")] == [rules, *[f"{rules}#s1-1"] * 2]
    assert texts(notes, "article h2") == ["With 7 dice"]


def test_directives_inside_an_admonition_a_tab_and_a_list(built):
    notes = page(built, "club/notes/")
    for holder in (".admonition", ".tabbed-block", "article li"):
        assert "Clear skies" in texts(notes, f"{holder} table")[0]
    assert texts(notes, ".admonition > p")[1] == "Here +7."
    assert texts(notes, ".tabbed-block > p") == ["Before.", "After that."]
    assert texts(notes, ".callout.example > p") == ["A long walk", "One paragraph.", "And 7 more."]
    assert texts(notes, "article > p")[-1] == "The end."
    assert notes.select("link[href$='/site.css']")


def test_front_matter_chooses_the_language(built):
    notas = page(built, "notas/")
    assert notas.select_one("article p a")["href"] == "../es/duel/travel/"
    assert "Despejado" in texts(notas, "table")[0]


def test_a_chapter_links_to_an_ordinary_page_and_our_search_finds_it(built):
    link = page(built, "en/duel/travel/").find("a", string="notes")
    assert link["href"] == "../../../club/notes/#end"
    spots = {lang: indexed(built / f"site/{lang}/search") for lang in ("en", "es")}
    assert "../club/notes/#with-7-dice" in spots["en"]
    assert ("../notas/" in spots["es"], "../notas/" in spots["en"]) == (True, False)


def test_a_mark_that_fails_is_a_warning_at_its_line_and_stays_as_typed(tmp_path):
    root = configure(add_book(tmp_path))
    write(root / "docs/wrong.md", WRONG)
    said = mkdocs_build(root, "--strict", fails=True)
    for place, code in (
        ("2:1", "unknown-book-part"),
        ("6:3", "unknown-figure"),
        ("6:29", "dead-reference"),
        ("6:45", "dead-reference"),
        ("8:1", "unknown-directive"),
    ):
        assert f"docs/wrong.md:{place}: warning [{code}]" in said
    assert texts(page(root, "wrong/"), "article p") == [
        "A {=roll.dize} and [a link](page:rulez), [](paeg:rules) or a call.",
        "::tabel weather",
    ]


def test_mkdocs_checks_a_chapters_link_to_an_ordinary_pages_anchor(tmp_path):
    root = configure(add_book(tmp_path), "validation: {anchors: warn}")
    write(root / "docs/faq.md", "# Questions\n\n## Dice")
    links = "[A](/faq.md#dice) [B](/faq.md#cards) [C](/en/downloads/)"
    write(root / "docs/en/duel/travel.md", f"# 2. Travel\n\n{links}")
    said = mkdocs_build(root)
    assert (said.count("WARNING"), "an anchor '#cards'" in said) == (1, True)
    assert page(root, "en/duel/travel/").find("a", string="C")["href"] == "../../../en/downloads/"


def test_a_section_sign_that_may_cite_a_law_stays_text(tmp_path):
    root = configure(add_book(tmp_path))
    text = "# Under §1.1\n\nSee §1, § 1.1, §1.1 and §9.9."
    write(root / "docs/law.md", text)
    write(root / "docs/ours.md", f"---\ngame: duel\n---\n{text}")
    mkdocs_build(root, "--strict")
    links = "article a[href*='/duel/']"
    assert texts(page(root, "law/"), links) == ["§1.1"]
    assert texts(page(root, "ours/"), links) == ["§1", "§1.1", "§1.1"]


def test_our_search_leaves_out_what_materials_would(tmp_path):
    root = configure(add_book(tmp_path), "markdown_extensions: [attr_list]")
    write(
        root / "docs/en/duel/travel.md", "---\nsearch:\n  exclude: true\n---\n# 2. Travel\n\nYak."
    )
    parts = (
        "# Club",
        "Yam.\n{ data-search-exclude }",
        "## Yeti { data-search-exclude }\n\nYew.\n\n### Yolk",
        "## Yard { .wide }\n\nYarn.",
    )
    write(root / "docs/club.md", "\n\n".join(parts))
    mkdocs_build(root, "--strict")
    [listed] = root.glob("site/en/search/*/spots.json")
    words = json.loads(listed.read_text("utf-8"))["words"]
    assert {"yak", "yam", "yeti", "yew", "yolk", "yard", "yarn"} & set(words) == {"yard", "yarn"}
    assert "../club/#yard" in indexed(root / "site/en/search")


def test_a_boost_that_is_no_weight_gets_a_warning(tmp_path):
    root = configure(add_book(tmp_path))
    write(root / "docs/en/duel/travel.md", "---\nsearch:\n  boost: 0,5\n---\n# 2. Travel")
    write(root / "docs/club.md", "---\nsearch: {boost: -1}\n---\n# Club")
    write(root / "docs/fine.md", "---\nsearch: {boost: 0.5}\n---\n# Fine")
    assert sorted(re.findall(r"docs/(\S+): warning \[bad-boost\]", mkdocs_build(root))) == [
        "club.md:2:1",
        "en/duel/travel.md:3:1",
    ]


def test_a_figure_in_a_title_stays_text(tmp_path):
    root = configure(add_book(tmp_path))
    write(root / "data/duel/rules/club.yml", 'name: "</title><b>Owls"')
    write(root / "docs/club.md", "# The {=club.name}")
    mkdocs_build(root, "--strict")
    club = page(root, "club/")
    assert (club.title.string, club.select("b")) == ("The </title><b>Owls - Club", [])


def test_a_directive_in_a_blogs_excerpt_brings_its_styles(tmp_path):
    root = configure(add_book(tmp_path), plugins="[rulebook, blog]")
    write(root / "docs/blog/index.md", "# News")
    write(root / "docs/blog/posts/rain.md", "---\ndate: 2024-01-02\n---\n# Rain\n\n::table weather")
    mkdocs_build(root, "--strict")
    news = page(root, "blog/")
    assert "Clear skies" in texts(news, "table")[0]
    assert news.select("link[href$='/site.css']")
