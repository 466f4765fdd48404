"""The two files, measured with pypdf and pdfminer. The figures are the printers' own."""

import random

import pdfplumber
import pypdf
import pytest

from helpers.commands import ROOT, run, write
from helpers.manual_examples import blocks_of

# The page's width with its bleed, the safe margin, the gutter for 160 pages, and their spine.
PRINTERS = {
    "lulu": (6.25, 0.5, 1, lambda pages: pages / 444 + 0.06),
    "kdp": (6.125, 0.375, 0.5, lambda pages: pages * 0.002252),
    "drivethru": (6.125, 0.5, 0.5, lambda pages: 0.5),
}


def inches(box):
    return [round(float(each) / 72, 3) for each in box]


@pytest.fixture(scope="module")
def thick(tmp_path_factory, book_with):
    return book_with(tmp_path_factory.mktemp("thick"), 150)


@pytest.fixture(scope="module")
def thin(tmp_path_factory, book_with):
    return book_with(tmp_path_factory.mktemp("thin"), 2)


@pytest.fixture(scope="module", params=PRINTERS)
def paperback(request, thick, printed):
    flags = ("--spine", "12,7 mm") * (request.param == "drivethru")
    return request.param, *printed(thick, request.param, "--strict", *flags)


def test_the_bleed_is_on_the_sides_that_the_printer_cuts(paperback):
    name, interior, _, _ = paperback
    width, pages = PRINTERS[name][0], pypdf.PdfReader(interior).pages
    assert len(pages) % 2 == 0
    for number, page in enumerate(pages, 1):
        left = 0 if name != "lulu" and number % 2 else 0.125
        assert inches(page.mediabox) == [0, 0, width, 9.25]
        assert inches(page.trimbox) == [left, 0.125, left + 6, 9.125]


def test_text_keeps_to_the_safe_area_and_the_gutter_for_its_page_count(paperback):
    name, interior, _, _ = paperback
    _, safe, gutter, _ = PRINTERS[name]
    with pdfplumber.open(interior) as pdf:
        assert 151 <= len(pdf.pages) <= 300
        for number, page in enumerate(pdf.pages[:16], 1):
            start = 0 if name != "lulu" and number % 2 else 0.125
            left, right = (gutter, safe) if number % 2 else (safe, gutter)
            for letter in (each for each in page.chars if each["text"].strip()):
                x0, y0, x1, y1 = inches(letter[key] for key in ("x0", "y0", "x1", "y1"))
                assert start + left <= x0 < x1 <= start + 6 - right, (number, letter["text"])
                assert 0.125 + safe <= y0 < y1 <= 9.125 - safe, (number, letter["text"])


def test_the_interior_has_no_cover_and_nothing_for_a_screen(paperback):
    name, interior, cover, _ = paperback
    for reader in map(pypdf.PdfReader, (interior, cover)):
        assert not any("/Annots" in page for page in reader.pages)
        assert not reader.outline
        assert "978-0-306-40615-7" in reader.metadata["/Keywords"]
    with pdfplumber.open(interior) as pdf:
        first, last = pdf.pages[0], pdf.pages[-1]
        assert first.extract_text().split("\n")[1:] == ["Duel", "Second edition", "Trial Press"]
        assert not first.rects + first.curves
        assert "blades" not in last.extract_text()
        assert name != "drivethru" or not last.objects


def test_the_cover_is_one_sheet_round_a_spine_of_that_many_pages(paperback):
    name, interior, cover, said = paperback
    pages = len(pypdf.PdfReader(interior).pages)
    spine = PRINTERS[name][3](pages)
    assert f"{pages} pages" in said
    with pdfplumber.open(cover) as pdf:
        [sheet] = pdf.pages
        assert (sheet.width / 72, sheet.height / 72) == pytest.approx((12.25 + spine, 9.25), 1e-4)

        def letters(left, right, top=0, bottom=9.25):
            inside = sheet.within_bbox((left * 72, top * 72, right * 72, bottom * 72))
            return "".join(each["text"] for each in inside.chars).replace("\xa0", " ")

        assert letters(6.125, 6.125 + spine).replace(" ", "") == "DuelTrialPress"
        assert "blades" in letters(0.625, 5.625)
        assert "978-0-306-40615-7" in letters(0.625, 5.625)
        assert "Duel" in letters(6.625 + spine, 11.625 + spine)
        assert not letters(3.75, 6.125, 7.55)
        [patch] = [it for it in sheet.rects if inches((it["width"], it["height"])) == [2, 1.2]]
        assert 5.75 <= round(patch["x1"] / 72, 3) <= 5.875
        assert patch["non_stroking_color"] in (1, (0, 0, 0, 0))


@pytest.mark.parametrize(
    ("paper", "size"), [("5.5x8.5", [5.625, 8.75]), ("letter", [8.625, 11.25])]
)
def test_a_thin_book_has_a_blank_spine_and_is_told_that_it_is_short(thin, printed, paper, size):
    interior, cover, said = printed(thin, "kdp", "--spine", "1in", paper=paper)
    assert inches(pypdf.PdfReader(interior).pages[0].mediabox)[2:] == size
    assert "[too-few-pages]" in said
    assert "at least 24" in said
    with pdfplumber.open(cover) as pdf:
        sheet = pdf.pages[0]
        assert not sheet.crop((size[0] * 72, 0, size[0] * 72 + 72, sheet.height)).chars


def test_the_same_book_gives_the_same_bytes(thin, printed):
    runs = [[it.read_bytes() for it in printed(thin, "drivethru")[:2]] for _ in range(2)]
    assert runs[0] == runs[1]


def test_a_spine_that_only_a_template_gives_is_said_to_be_a_guess(thin, printed):
    assert "duel-en-cover.pdf:1:1: warning [guessed-spine]" in printed(thin, "drivethru")[2]


def test_the_manuals_own_printer_and_changed_figure_apply(tmp_path, book_with, printed):
    root = book_with(tmp_path, 2)
    [(_, _, figures)] = [it for it in blocks_of(ROOT / "docs/print/printers.md") if it[0] == "yaml"]
    write(root / "overrides/print/printers.yml", figures)
    interior, cover, _ = printed(root, "local", paper="a5")
    pages = pypdf.PdfReader(interior).pages
    assert len(pages) % 4 == 0
    assert float(pages[-1].mediabox.width) / 72 * 25.4 == pytest.approx(154)
    width = float(pypdf.PdfReader(cover).pages[0].mediabox.width) / 72 * 25.4
    assert width == pytest.approx(302 + 0.06 * len(pages))
    interior, cover, said = printed(root, "kdp")
    spine = float(pypdf.PdfReader(cover).pages[0].mediabox.width) / 72 - 12.25
    assert spine == pytest.approx(0.0025 * len(pypdf.PdfReader(interior).pages), abs=1e-4)
    assert "KDP needs at least 24" in said


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("bleed: 3", "length-too-long"),
        ("safe: wide", "bad-length"),
        ("gutters: {0: 1 league}", "bad-length"),
        ("page_multiple: 3", "odd-page-multiple"),
        ("ink_limit: 260", "ink-limit-needs-pdfx"),
        ("blead: 3mm", "unknown-field"),
    ],
)
def test_check_names_a_bad_figures_line(tmp_path, book_with, line, code):
    root = book_with(tmp_path, 1)
    write(root / "overrides/print/printers.yml", f"printers:\n  lulu:\n    {line}\n")
    result = run("check", root=root)
    assert result.exit_code == 1
    assert "overrides/print/printers.yml:3:" in result.output
    assert f"[{code}]" in result.output


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--printer lullu", "lulu"),
        ("--spine 0.4", "Add `--printer`"),
        ("--printer lulu --spine 14", "add `mm`"),
        ("--printer lulu --spine 0.4", "Choose one with `--game`"),
        ("--printer lulu --profile home", "Leave out one"),
    ],
)
def test_a_wrong_call_says_what_to_do(thin, tmp_path, flags, said):
    result = run("pdf", *flags.split(), "--out", tmp_path / "out", root=thin)
    assert result.exit_code == 2
    assert said in result.output
    assert not (tmp_path / "out").exists()


def test_without_ghostscript_it_says_how_to_install_it(thin, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = run("pdf", "--printer", "drivethru", root=thin, lang="en")
    assert result.exit_code == 2
    assert "sudo apt install ghostscript" in result.output
    assert "Setting" not in result.output


def test_a_length_is_the_same_in_any_unit():
    from rulebook.outputs.print.printers.figures import inches

    chance = random.Random(5)
    for _ in range(100):
        length = chance.randrange(1, 300) / 100
        typed = (f"{length}", f'{length}"', f"{length * 25.4:.3f} MM", f"{length * 72:.2f}pt")
        for text in (*typed, f"{length * 2.54:.4f}cm".replace(".", ",")):
            assert inches(text) == pytest.approx(length)


def test_a_printer_named_as_it_names_itself_keeps_its_other_figures(tmp_path, book_with, printed):
    root = book_with(tmp_path, 2)
    write(root / "overrides/print/printers.yml", "printers: {Lulu: {fewest_pages: 40}}")
    interior, _, said = printed(root, "lulu")
    assert "Lulu needs at least 40" in said
    assert inches(pypdf.PdfReader(interior).pages[0].mediabox)[2] == 6.25


@pytest.mark.parametrize(
    ("name", "source"),
    [("cover.typ", '#import "../cover.typ": back, front'), ("cover-duel.typ", "#let spare = 1")],
)
def test_an_own_cover_file_may_leave_the_drawing_to_the_plain_one(
    tmp_path, book_with, printed, name, source
):
    root = book_with(tmp_path, 2)
    write(root / "overrides/print" / name, source)
    assert "blades" in pypdf.PdfReader(printed(root, "kdp")[1]).pages[0].extract_text()
