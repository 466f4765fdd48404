"""Each game has a look of its own, from theme.yml, from a file of Typst, or from nothing."""

import io
from collections import Counter

import pytest
from PIL import Image

from helpers.commands import ROOT, findings, run, write
from helpers.pdf_epub_readers import Epub, Pdf
from helpers.plain_book import plain_book

THEME = "overrides/print/theme.yml"
GREEN, PLUM = (0, 0x80, 0x40), (0x60, 0x10, 0x50)


@pytest.fixture
def root(tmp_path):
    pages = {f"en/{game}/one.md": "# One\n\nWords.\n" for game in ("duel", "chase")}
    plain_book(tmp_path, pages, game="handouts: [one]\n")
    return tmp_path


def make(root, *commands):
    for command in ("pdf", *commands):
        result = run(command, "--strict", root=root)
        assert result.exit_code == 0, result.output
    return Pdf(root / "dist/duel-en.pdf"), Pdf(root / "dist/chase-en.pdf")


def ground(pdf):
    return Counter(pdf.pixels(1)).most_common(1)[0][0]


def test_with_nothing_set_two_games_differ_and_always_in_the_same_way(root):
    duel, chase = make(root)
    before = duel.path.read_bytes()
    assert ground(duel) != ground(chase)
    assert make(root)[0].path.read_bytes() == before


def test_games_that_share_the_books_colour_differ_in_their_pattern(root):
    write(root / THEME, "colours: {primary: '#008040'}\n")
    write(root / "data/chase/game.yml", "name: Duel\n")
    duel, chase = make(root)
    assert ground(duel) == ground(chase) == GREEN
    unlike = sum(a != b for a, b in zip(duel.pixels(1), chase.pixels(1), strict=True))
    assert unlike > 0.15 * len(duel.pixels(1))


def test_a_games_look_lies_over_the_books_in_every_file(root):
    own = "  duel:\n    colours:\n      primary: #601050\n    fonts: {heading: DejaVu Sans Mono}\n"
    write(root / THEME, "colours: {primary: '#008040', accent: '#112233'}\ngames:\n" + own)
    duel, chase = make(root, "epub", "handouts")
    assert (ground(duel), ground(chase)) == (PLUM, GREEN)
    for pdf, has_it in ((duel, True), (Pdf(root / "dist/duel-one-en.pdf"), True), (chase, False)):
        assert any("DejaVuSansMono" in name for name in pdf.fonts()) == has_it
    files = Epub(root / "dist/duel-en.epub").files
    assert b"#601050" in files["book.css"]
    assert b"#112233" in files["book.css"]
    assert Image.open(io.BytesIO(files["cover.png"])).getpixel((5, 5))[:3] == PLUM


def test_a_pale_cover_gets_dark_letters(root):
    write(root / THEME, "games: {duel: {colours: {cover: '#ffeeaa'}}}\n")
    duel, _ = make(root)
    assert ground(duel) == (0xFF, 0xEE, 0xAA)
    assert (0, 0, 0) in duel.pixels(1)


def test_a_fault_in_a_games_look_is_reported_on_its_line(root):
    write(root / THEME, "games:\n  dule: {}\n  chase:\n    colours: {accent: crimson}\n")
    found = findings(root)
    assert [(it["line"], it["code"]) for it in found] == [
        (2, "theme-unknown-game"),
        (4, "bad-colour"),
    ]
    assert "Did you mean `duel`?" in run("check", root=root).output
    write(root / THEME, "games:\n  chase:\n    fonts: {body: Nonesuch}\n")
    assert "theme.yml:3:19: error [unknown-font]" in run("pdf", root=root).stderr


def test_a_games_own_file_comes_before_the_books_unless_it_is_only_a_part(root):
    own = root / "overrides/print"
    write(own / "cover-chase.typ", "#let motto = [Run]\n#let front(book, look) = [Walk]\n")
    write(own / "cover.typ", '#import "cover-chase.typ": motto\n#let front(book, look) = motto\n')
    write(own / "cover-duel.typ", "#let front(book, look) = [Only #book.title]\n")
    assert [pdf.pages[1] for pdf in make(root)] == ["Only Duel", "Run"]


def test_the_manuals_covers_work_as_written(root):
    manual = (ROOT / "docs/print/covers.md").read_text("utf-8")
    examples = [part.partition("```")[0] for part in manual.split("```typst\n")[1:]]
    for game, example in zip(("duel", "chase"), examples, strict=True):
        write(root / f"overrides/print/cover-{game}.typ", example)
    duel, chase = make(root)
    assert "Duel" in duel.pages[1]
    assert "Chase" in chase.pages[1]


@pytest.mark.parametrize("command", ["pdf", "epub"])
def test_a_text_too_long_for_the_cover_is_a_warning_on_its_line(root, command):
    tagline = "  ¡Más Allá!\n" + "  The tide turns.\n" * 400
    write(root / "data/duel/game.yml", f"name: Duel\ntagline: >-\n{tagline}")
    result = run(command, "--game", "duel", root=root)
    assert result.exit_code == 0
    assert "data/duel/game.yml:3:3: warning [overfull-cover]" in result.stderr
    assert "¡Más Allá! The tide" in result.stderr
