"""Front matter, titles, anchors and names: how a file becomes a page."""

import pytest
from mkdocs.structure.files import File

from helpers.commands import write
from helpers.plain_book import faults, leads_to, page_at, plain_book
from rulebook.book.document import Anchor, Heading, Image, plain, walk
from rulebook.book.menu import menu_pages


def read(root, text, **options):
    book = plain_book(root, {"en/duel/road_trip.md": text}, **options)
    return book, page_at(book, "duel/road_trip/")


def outline(page):
    return [(it.level, plain(it.children)) for it in page.blocks if isinstance(it, Heading)]


@pytest.mark.parametrize("form", [1, 2])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_front_matter_gives_the_title_and_moves_no_line(tmp_path, form, encoding, end):
    text = "--- \n# A comment\ntitle: 'Día: 1'\ntags: &a [x]\nb: *a\n---\n\nWalk.\n\n§9\n"
    book, page = read(tmp_path, text.replace("\n", end).encode(encoding), form=form)
    assert (page.title, plain(page.blocks)) == ("Día: 1", "Walk.§9")
    assert faults(book) == ["error dead-reference road_trip.md:10"]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("---\nlayout: a\ntitle: One: two\n---\n", "bad-front-matter road_trip.md:3"),
        ("---\ntitle: [a, b]\n---\n", "front-matter-field road_trip.md:2"),
        ('---\ntitle: "a\\0"\n---\n', "control-character road_trip.md:1"),
        ("---\ntitle: a\n\nText.\n", "open-front-matter road_trip.md:1"),
        ("---\na: " + "[" * 200 + "]" * 200 + "\n---\n", "too-deep road_trip.md:1"),
    ],
    ids=["syntax", "list", "escape", "open", "deep"],
)
def test_faulty_front_matter_gets_one_finding(tmp_path, text, fault):
    assert faults(read(tmp_path, text)[0]) == [f"error {fault}"]


@pytest.mark.parametrize(
    "text", ["Bring dice.", "Note: bring dice.", "# Gear\n\nNote: bring dice."]
)
def test_a_page_that_opens_with_a_rule_loses_nothing(tmp_path, text):
    book, page = read(tmp_path, f"---\n\n{text}\n\n---\n\nEnd.\n")
    assert (faults(book), "ring dice." in plain(page.blocks)) == ([], True)


@pytest.mark.parametrize(
    ("text", "title", "headings"),
    [
        ("", "Road trip", []),
        ("Text.\n\n## A", "Road trip", [(2, "A")]),
        ("Before.\n\n# Top\n\n## A", "Top", [(2, "A")]),
        ("## A\n\n# B\n\n## C", "Road trip", [(2, "A"), (2, "B"), (3, "C")]),
        ("# Book\n\n## A\n\n# B\n\n## C", "Book", [(2, "A"), (2, "B"), (3, "C")]),
        ("# 1. A\n\n# 2. B", "Road trip", [(2, "A"), (2, "B")]),
        ("---\ntitle: Book\n---\n# A\n\n# B", "Book", [(2, "A"), (2, "B")]),
        ("---\ntitle: Book\n---\n# Book\n\n# B", "Book", [(2, "B")]),
    ],
)
def test_a_page_may_have_no_title_or_several(tmp_path, text, title, headings):
    book, page = read(tmp_path, text)
    assert (faults(book), page.title, outline(page)) == ([], title, headings)
    assert ("Before." in plain(page.blocks)) == ("Before." in text)


def test_the_menu_has_the_front_matters_title_and_the_page_its_heading(tmp_path):
    book, page = read(tmp_path, "---\ntitle: Travel\n---\n# On the road\n")
    assert (book.editions["en"].menus["duel"][0].title, page.title) == ("Travel", "On the road")


def test_a_title_keeps_its_image_and_its_anchor(tmp_path):
    write(tmp_path / "content/en/duel/logo.png", "")
    book, page = read(tmp_path, "# ![Logo](logo.png) Travel {#go}\n\n[a](#go)")
    assert (faults(book), page.title) == ([], "Travel")
    assert [each.alt for each in walk(page.blocks) if isinstance(each, Image)] == ["Logo"]
    assert leads_to(book, page)["a"] == "duel/road_trip/#go"


def test_a_title_in_one_language_is_needed_in_all(tmp_path):
    book = plain_book(tmp_path, {"en/duel/a.md": "Text.", "es/duel/a.md": "# A"}, "es,en")
    assert [(it.code, it.place.file) for it in book.findings] == [
        ("missing-title", "content/en/duel/a.md")
    ]


def test_format_1_reads_as_it_did_and_format_2_reads_more(tmp_path):
    text = "# 1. Rules\n\nA <b>bold</b> move.  \nSee §1."
    old, new = (plain(read(tmp_path, text, form=form)[1].blocks) for form in (1, 2))
    assert (old, "<b>" in new) == ("A <b>bold</b> move. See §1.", False)


def test_repeated_anchors_are_made_different_in_format_2_alone(tmp_path):
    text = "# T\n\n## 1. A\n\n## 1. B\n\n## C\n\n## D {#c}\n\n## E {#c}\n\n"
    text += "<a id='c'></a><a id='x'></a>X"
    book, page = read(tmp_path, text)
    spots = (it for it in walk(page.blocks) if isinstance(it, Heading | Anchor))
    anchors = [it.id if isinstance(it, Anchor) else it.anchor for it in spots]
    assert (faults(book), anchors) == ([], ["s1", "s1-2", "c-2", "c", "c-3", "x"])
    old = faults(read(tmp_path, text, form=1)[0])
    assert old == [f"error duplicate-id road_trip.md:{line}" for line in (5, 11)]


def test_a_repeated_number_is_the_pages_own_or_else_a_warning(tmp_path):
    files = {f"en/duel/{name}.md": "# T\n\n## 1. Step\n\nSee §1." for name in "ab"}
    book = plain_book(tmp_path, {**files, "en/duel/c.md": "# T\n\n§1\n\n§2"})
    assert faults(book) == ["warning ambiguous-section c.md:3", "error dead-reference c.md:5"]
    for name in "ab":
        assert leads_to(book, page_at(book, f"duel/{name}/")) == {"§1": f"duel/{name}/#s1"}


NAMES = ("Big Foes.md", "año_1.md", "an\u0303o 2.markdown", "GM/README.md", "a.b.mdown", "C#?%.md")


@pytest.mark.parametrize("directories", [True, False])
def test_a_page_has_the_address_that_mkdocs_would_give_it(tmp_path, directories):
    files = {f"en/duel/{name}": "Text." for name in NAMES}
    book = plain_book(tmp_path, files, mkdocs=f"use_directory_urls: {directories}")
    found = {f"en/{book.address(page)}" for page in menu_pages(book.editions["en"].menus["duel"])}
    assert found == {File(name, "", "", directories).url for name in files}
    assert faults(book) == []


@pytest.mark.parametrize(
    "names", [("a/index.md", "a/README.md"), ("a.md", "a.markdown"), ("a.md", "a/README.md")]
)
def test_two_files_at_one_address_are_an_error(tmp_path, names):
    book = plain_book(tmp_path, {f"en/duel/{name}": "# A" for name in names})
    assert [each.code for each in book.findings] == ["same-address"]


def test_a_page_beside_a_games_folder_is_its_front_page(tmp_path):
    book = plain_book(tmp_path, {"en/duel.md": "Hello. [a](duel/a.md)", "en/duel/a.md": "# A"})
    front = page_at(book, "duel/")
    assert (faults(book), front.title, leads_to(book, front)) == ([], "Duel", {"a": "duel/a/"})
