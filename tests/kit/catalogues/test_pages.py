"""A declared catalogue's pages, and what chapters can take from it."""

import json
import re
import shlex

import pytest

from helpers.awkward_texts import TYPED
from helpers.book_lookup import mentions_of, page_of, text_of
from helpers.catalogues.armoury import FILES, armoury, declared_book, faults
from helpers.commands import ROOT, findings, run, write
from helpers.manual_examples import blocks_of, write_blocks
from rulebook.book.assembly import assemble
from rulebook.book.document import Dice, Image, Ref, Strong, Table, plain, walk
from rulebook.book.workspace import Workspace

NOTES = "title: Notes\nfields:\n  body: {type: markdown}\n  art: {type: image, optional: true}\n"


def book_of(root):
    book = assemble(Workspace(root))
    assert book.findings == ()
    return book


def nodes(book, name, kind):
    return [each for each in walk(page_of("duel", book, name).blocks) if isinstance(each, kind)]


def cells(rows):
    return [[it[0].id if isinstance(it[0], Ref) else plain(it) for it in row] for row in rows]


def test_an_entry_s_page_shows_its_working_line_by_line(tmp_path):
    book = book_of(armoury(tmp_path))
    [tally] = nodes(book, "gear/mail", Table)
    assert cells((*tally.rows, *tally.foot)) == [
        ["Bulk round up(Bulk × per bulk ÷ 2) = round up(3 × 3 ÷ 2)", "5"],
        ["Armour If Kind = Armour", "5"],
        ["Total", "10"],
    ]
    price, derived = nodes(book, "kits/raider", Table)
    assert cells(price.rows) == [["Axe", "3"], ["Mail", "10"]]
    assert cells(derived.rows) == [["Load sum(Bulk) = sum([2, 3])", "5"]]


def test_dice_roll_and_references_lead_both_ways(tmp_path):
    book = book_of(armoury(tmp_path, "Take an [](gear:axe)."))
    assert nodes(book, "gear/axe", Dice) == [Dice("1d8")]
    assert mentions_of("duel", book, "gear", "axe") == {"kits:raider", "page:rules"}


def test_the_menu_has_each_list_unless_contents_places_it(tmp_path):
    root = armoury(tmp_path)

    def menu():
        return [
            page.name for _, run in book_of(root).editions["en"].contents["duel"] for page in run
        ]

    assert menu() == ["rules", "gear", "kits"]
    write(
        root / "data/duel/game.yml", "name: Duel\ncontents: [{title: All, pages: [kits, rules]}]\n"
    )
    assert menu() == ["kits", "rules", "gear"]


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", ["axe", "dart", "mail"]),
        ("kind=Weapon", ["axe", "dart"]),
        ("kind != weapon", ["mail"]),
        ("bulk=0,3", ["dart", "mail"]),
        ("bulk >= 2 price<10", ["axe"]),
        ("folder=heavy", ["mail"]),
        ("damage=1D8", ["axe"]),
        ("name=mail,Dart", ["dart", "mail"]),
        ("sort=-coins", ["mail", "axe", "dart"]),
        ("sort=kind,bulk", ["dart", "axe", "mail"]),
        ("sort=-name", ["mail", "dart", "axe"]),
    ],
)
def test_a_chapter_s_table_filters_and_sorts(tmp_path, options, expected):
    [table] = nodes(book_of(armoury(tmp_path, f"::catalogue gear {options}")), "rules", Table)
    assert [row[0] for row in cells(table.rows)] == expected


def test_a_table_s_columns_a_block_and_a_figure(tmp_path):
    chapter = "::catalogue gear bulk=2 columns=price,kind\n\n::entry gear:mail\n\n"
    chapter += "{=entry kits:raider load}!"
    book = book_of(armoury(tmp_path, chapter))
    [table] = nodes(book, "rules", Table)
    assert cells((table.head, *table.rows)) == [
        ["Name", "Price", "Kind"],
        ["axe", "3 coins", "Weapon"],
    ]
    assert text_of("duel", book, "rules").endswith("10 coinsKindArmourBulk35!")


@pytest.mark.parametrize(
    ("written", "code", "hint"),
    [
        ("[](gear:axes)", "dead-reference", "gear:axe"),
        ("::entry gear axes", "dead-reference", "`axe`"),
        ("::entry gears axe", "unknown-kind", "`gear`"),
        ("::catalogue gear blk=1", "unknown-field", "`bulk`"),
        ("::catalogue gear kind=armor", "bad-value", "`armour`"),
        ("::catalogue gear kind<armour", "bad-table-option", "Only numbers"),
        ("::catalogue gear weapon", "bad-table-option", "kind=weapon"),
        ("{=entry gear:axe size}", "unknown-field", "bulk"),
    ],
)
def test_a_slip_in_a_chapter(tmp_path, written, code, hint):
    [finding] = findings(armoury(tmp_path, written))
    assert (finding["code"], finding["file"], finding["line"]) == (
        code,
        "content/en/duel/rules.md",
        3,
    )
    assert hint in finding["hint"]


@pytest.mark.parametrize("kind", ["magic-items", "5e-spells"])
def test_a_kind_may_have_hyphens_and_digits_while_other_such_text_stays_text(tmp_path, kind):
    files = {
        f"catalogues/{kind}.yml": "title: Odd\nfields: {notes: {type: text}}\n",
        f"{kind}/orb.yml": f"name: Orb\nnotes: See [it]({kind}:orb) at [noon](12:30).\n",
    }
    book = book_of(declared_book(tmp_path, files, f"[]({kind}:orb)"))
    assert [(it.kind, it.id) for it in nodes(book, "rules", Ref)] == [(kind, "orb")]
    assert "See it at [noon](12:30)." in text_of("duel", book, f"{kind}/orb")


def test_markdown_and_pictures_in_an_entry(tmp_path):
    body = "|\n  ## Lair\n\n  See [the rules](rules.md) and ![a map](art/map.svg).\n\n"
    body += "  | a |\n  |---|\n  | 1 |"
    files = {
        "catalogues/notes.yml": NOTES,
        "notes/den.yml": f"name: Den\nart: art/map.svg\nbody: {body}\n",
    }
    root = declared_book(tmp_path, files, "::entry notes den\n\n::entry notes den")
    write(root / "content/art/map.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    book = book_of(root)
    assert [each.file for each in nodes(book, "notes/den", Image)] == ["content/art/map.svg"] * 2
    assert nodes(book, "notes/den", Strong) == [Strong(("Lair",))]
    assert ("page", "rules") in [(it.kind, it.id) for it in nodes(book, "notes/den", Ref)]
    assert len(nodes(book, "rules", Table)) == 2


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("[](notes:lair)", "dead-reference"),
        ("![x](../../../outside.png)", "missing-image"),
        ("::entry notes den", "unknown-directive"),
    ],
)
def test_a_fault_in_an_entry_s_markdown_is_at_its_line(tmp_path, line, code):
    entry = f"name: Den\nbody: |\n  First.\n\n  {line}\n"
    root = declared_book(tmp_path, {"catalogues/notes.yml": NOTES, "notes/den.yml": entry})
    assert faults(root) == [(code, "notes/den.yml", 5)]


def test_texts_stay_texts(tmp_path):
    files = dict(FILES)
    for n, each in enumerate(map(json.dumps, TYPED)):
        files[f"gear/t{n}.yml"] = (
            f"name: {each}\nkind: weapon\nnotes: {each}\nprice: {{coins: 0}}\n"
        )
    book = book_of(declared_book(tmp_path, files))
    for n, each in enumerate(TYPED):
        assert page_of("duel", book, f"gear/t{n}").title == each
        assert each in text_of("duel", book, f"gear/t{n}")


def test_the_manual_s_game_is_sound_and_its_commands_say_what_it_shows(tmp_path):
    manual = ROOT / "docs/guide/catalogues.md"
    write(
        tmp_path / "data/book.yml", "format: 2\ntitle: Aloft\nlanguages: [en]\ngames: [airships]\n"
    )
    write(tmp_path / "data/airships/game.yml", "name: Airships\n")
    write(tmp_path / "mkdocs.yml", "site_name: Aloft\nplugins: [rulebook]\n")
    book = book_of(write_blocks(manual, tmp_path))
    # 3 + 4 + 2 × 2 tonnes, so it climbs at (12 − 11) / 2, rounded down.
    assert re.search(r"costs 55 crowns, and climbs at \+0\.", text_of("airships", book, "shipyard"))
    [(call, shown)] = [
        (first, body) for kind, first, body in blocks_of(manual) if kind == "console"
    ]
    assert run(*shlex.split(call)[2:], root=tmp_path).stdout == shown
