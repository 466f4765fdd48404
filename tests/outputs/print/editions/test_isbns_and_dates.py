"""What `check` accepts as an edition, and which book each value goes to."""

import random

import pytest

from helpers.commands import edit, findings, write
from helpers.plain_book import faults, plain_book
from rulebook.book.assembly import assemble
from rulebook.book.editions.isbn import read_isbn
from rulebook.book.workspace import Workspace
from rulebook.core.findings import RefusalError
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.options import PrintOptions

ISBN = "978-0-306-40615-7"
PAGES = {f"{lang}/duel/rules.md": "# Rules\n\nRoll.\n" for lang in ("en", "es")}


def stating(root, edition, languages="en", shared="", pages=None):
    own = {name: text for name, text in PAGES.items() if name[:2] in languages}
    plain_book(root, own | (pages or {}), languages, game=f"edition: {edition}\n")
    if shared:
        edit(root / "data/book.yml", "games:", f"edition: {shared}\ngames:")
    return assemble(Workspace(root))


def imprint(book, game="duel", lang="en"):
    assert faults(book) == []
    return Binder(book, game, lang, PrintOptions()).whole().imprint


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("9780306406157", "9780306406157"),
        ("978 0 306 40615 7", ISBN),
        ("ISBN 978-0-306-40615-7", ISBN),
        ('"isbn-13: 978-0-306-40615-7"', ISBN),
        ("ISBN9780306406157", "9780306406157"),
        ("978\u20130\u2011306\u221240615\u20147", ISBN),
        ("\u200e978\xa00\xa0306\xa040615\xa07", ISBN),
        ("0306406152", "0306406152"),
        ("ISBN-10 0-8044-2957-x", "0-8044-2957-X"),
    ],
)
def test_an_isbn_is_read_as_people_paste_it(tmp_path, typed, printed):
    book = stating(tmp_path, f"\n  isbn:\n    pdf: {typed}")
    assert imprint(book).isbns == {"pdf": printed}


def test_exactly_one_last_digit_fits_and_a_wrong_one_names_it():
    """By the standard's own sums: 13 digits add up to a multiple of 10, and 10 to one of 11."""
    chance = random.Random(18)
    for _ in range(100):
        body = "".join(chance.choices("0123456789", k=9))
        for first, weights, base in ((f"978{body}", [1, 3] * 7, 10), (body, range(10, 0, -1), 11)):
            total = sum(int(digit) * weight for digit, weight in zip(first, weights, strict=False))
            [right] = [
                last for n, last in enumerate("0123456789X"[:base]) if (total + n) % base == 0
            ]
            assert read_isbn(first + right).text == first + right
            with pytest.raises(RefusalError) as refusal:
                read_isbn(first + chance.choice("0123456789".replace(right, "")))
            assert refusal.value.problem.params["expected"] == right


@pytest.mark.parametrize(
    ("edition", "code", "said"),
    [
        ("{isbn: {print: 978-0-306-40615-3}}", "isbn-digit", "call for 7"),
        ("{isbn: 306406152}", "isbn-lost-zero", "0306406152"),
        ("{isbn: {epub: 9.78031E+12}}", "bad-isbn", "13 digits"),
        ("{isbn: {epub: 4006381333931}}", "bad-isbn", "978 or 979"),
        (f"{{isbn: {{print: {ISBN}, pdf: 0-306-40615-2}}}}", "isbn-twice", "game.yml:2"),
        (f"{{isbn: {{kindle: {ISBN}}}}}", "unknown-field", "epub"),
        ("{date: 2026-02-30}", "bad-date", "2026-03-14"),
        ("{date: 03/04/2026}", "bad-date", "year first"),
        ("{publisher: {eng: Example Press}}", "edition-language", "`en`"),
    ],
)
def test_a_fault_is_reported_on_its_line_with_its_fix(tmp_path, edition, code, said):
    stating(tmp_path, edition)
    [found] = findings(tmp_path)
    assert (found["code"], found["file"], found["line"]) == (code, "data/duel/game.yml", 2)
    assert said in f"{found['message']} {found['hint']}"


def test_two_languages_cannot_share_an_isbn(tmp_path):
    assert faults(stating(tmp_path, f"{{isbn: {ISBN}}}", "es, en")) == [
        "error isbn-shared game.yml:2"
    ]


def test_a_game_takes_what_it_leaves_out_from_the_book_language_by_language(tmp_path):
    shared = "{name: First edition, date: 2025, publisher: Example Press}"
    book = stating(tmp_path, "{name: {es: Segunda}, date: {es: 2026-3-4}}", "es, en", shared)
    said = [imprint(book, lang=lang) for lang in ("es", "en")]
    assert [(it.printing, it.date, it.dated, it.publisher) for it in said] == [
        ("Segunda", "2026-03-04", "4 de marzo de 2026", "Example Press"),
        ("First edition", "2025", "2025", "Example Press"),
    ]


def test_several_games_never_inherit_an_isbn(tmp_path):
    book = stating(tmp_path, "First", shared=f"{{isbn: {ISBN}}}")
    assert faults(book) == ["warning isbn-unused book.yml:4"]
    write(tmp_path / "content/en/about.md", "# About\n\nUs.\n")
    book = assemble(Workspace(tmp_path))
    assert [imprint(book, game).isbns for game in ("duel", "chase", "")] == [
        {},
        {},
        {"print": ISBN},
    ]


def test_an_only_game_has_the_books_isbn(tmp_path):
    stating(tmp_path, "First", shared=f"{{isbn: {ISBN}}}", pages={"en/about.md": "# About\n"})
    edit(tmp_path / "data/book.yml", "[duel, chase]", "[duel]")
    book = assemble(Workspace(tmp_path))
    assert [imprint(book, game).isbns for game in ("duel", "")] == [{"print": ISBN}, {}]


def test_a_handout_has_the_edition_and_no_isbn(tmp_path):
    book = stating(tmp_path, f"{{name: First, isbn: {ISBN}}}\nhandouts: [rules]")
    sheet = Binder(book, "duel", "en", PrintOptions()).handout("rules").imprint
    assert (sheet.printing, sheet.isbns) == ("First", {})
