"""Folders give nested menus."""

import json

import pytest

from helpers.plain_book import faults, page_at, plain_book
from rulebook.book.document import Ref, walk
from rulebook.book.menu import menu_pages
from rulebook.outputs.export.book_json import book_json

FILES = {
    "en/duel/part-10.md": "# Ten",
    "en/duel/part-2.md": "# Two",
    "en/duel/gear.md": "# Gear",
    "en/duel/gear/rope.md": "# Rope",
    "en/duel/gear/axe.md": "---\nweight: 2\n---\n# Axe",
    "en/duel/gear/torch.md": "---\nnav_order: 1.5\n---\n# Torch",
    "en/duel/gm/README.md": "---\nnav_order: 1\n---\n# Running it\n\nText.",
    "en/duel/gm/wild_places/bog.md": "# Bog",
}
GEAR = ("Gear", ["Torch", "Axe", "Rope"])
GM = ("Running it", [("Wild places", ["Bog"])])


def titles(menu):
    return [(it.title, titles(it.children)) if it.children else it.title for it in menu]


def addresses(book, path):
    refs = (each for each in walk(page_at(book, path).blocks) if isinstance(each, Ref))
    return list(dict.fromkeys(book.editions["en"].links.find(each).address for each in refs))


def test_a_game_without_contents_follows_its_folders(tmp_path):
    book = plain_book(tmp_path, FILES)
    menu = book.editions["en"].menus["duel"]
    assert (faults(book), titles(menu)) == ([], [GM, GEAR, "Two", "Ten"])
    assert book.editions["en"].contents["duel"] == (("", tuple(menu_pages(menu))),)
    assert addresses(book, "duel/") == [page.path for page in menu_pages(menu)]


def test_contents_gives_the_groups_and_may_name_a_folder(tmp_path):
    game = "contents: [{title: Play, pages: [part-10, gm/wild_places/, gear, gear/rope]}]"
    book = plain_book(tmp_path, FILES, game=game)
    play = ("Play", ["Ten", ("Wild places", ["Bog"]), ("Gear", ["Rope", "Torch", "Axe"])])
    edition = book.editions["en"]
    assert faults(book) == []
    assert titles(edition.menus["duel"]) == [play, ("More", ["Running it", "Two"])]
    listed = [page for _, run in edition.contents["duel"] for page in run]
    assert listed == list(menu_pages(edition.menus["duel"]))
    assert addresses(book, "duel/") == [page.path for page in listed]


def test_a_folder_that_contents_leaves_out_is_a_group_of_its_own(tmp_path):
    book = plain_book(
        tmp_path, FILES, game="contents: [{title: A, pages: [part-2, part-10, gaer]}]"
    )
    assert titles(book.editions["en"].menus["duel"]) == [("A", ["Two", "Ten"]), GM, GEAR]
    assert faults(book) == ["error dead-reference game.yml:2"]


def test_numbered_titles_give_the_order_that_names_do_not(tmp_path):
    files = {"en/duel/a.md": "# 10. Last", "en/duel/z.md": "# 9. First", "en/duel/b.md": "# Index"}
    assert titles(plain_book(tmp_path, files).editions["en"].menus["duel"]) == [
        "First",
        "Last",
        "Index",
    ]


def test_an_empty_page_that_heads_a_folder_lists_it(tmp_path):
    book = plain_book(tmp_path, FILES)
    assert addresses(book, "duel/gear/") == [f"duel/gear/{it}/" for it in ("torch", "axe", "rope")]
    assert addresses(book, "duel/gm/") == []


def test_the_books_own_pages_nest_without_the_page_of_codes(tmp_path):
    book = plain_book(tmp_path, {name.replace("duel/", ""): text for name, text in FILES.items()})
    assert titles(book.editions["en"].menus[""]) == [GM, GEAR, "Two", "Ten"]
    assert "gear/rope/" in addresses(book, "")
    assert page_at(book, "checks/").title == "Error codes"


def test_folders_nest_only_so_deep(tmp_path):
    files = {f"en/duel/{'a/' * depth}at-{depth}.md": "# A" for depth in (20, 21, 300)}
    found = sorted(faults(plain_book(tmp_path, files)))
    assert found == ["error deep-folder at-21.md:1", "error deep-folder at-300.md:1"]


OLD = {
    f"en/{name}.md": "# Title"
    for name in ("about", "duel/c2", "duel/c10", "duel/gear/index", "duel/gear/axe", "duel/rules")
}


@pytest.mark.parametrize(
    ("game", "runs", "shown"),
    [
        ("", {"More": ["c10", "c2", "gear/axe", "gear/index", "rules"]}, []),
        (
            "contents: [{title: Play, pages: [rules, gear/index]}]",
            {"Play": ["rules", "gear/index"], "More": ["c10", "c2", "gear/axe"]},
            ["rules", "gear/index"],
        ),
    ],
)
def test_format_1_exports_the_contents_that_it_was_released_with(tmp_path, game, runs, shown):
    book = plain_book(tmp_path, OLD, form=1, game=game)
    exported = json.loads(book_json(book))["editions"]["en"]["contents"]["duel"]
    assert exported == [{"title": title, "pages": pages} for title, pages in runs.items()]
    assert [it.id for it in walk(page_at(book, "duel/").blocks) if isinstance(it, Ref)] == shown
    assert (addresses(book, ""), faults(book)) == (["duel/", "chase/"], [])


def test_format_1_may_name_a_folder_too(tmp_path):
    game = "contents: [{title: Play, pages: [gm/wild_places/, gear]}]"
    book = plain_book(tmp_path, FILES, form=1, game=game)
    assert (addresses(book, "duel/"), faults(book)) == (
        ["duel/gm/wild_places/bog/", "duel/gear/"],
        [],
    )
