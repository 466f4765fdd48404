"""An .xlsx or .ods file is read as the CSV file of the same cells, or refused with a reason."""

import random
import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
import yaml

from helpers.catalogues.herbal import herbal
from helpers.catalogues.workbooks import WRITERS, Xml, imported, ods, ods_cell, xlsx, zipped
from helpers.commands import contents
from helpers.small_bazaar import BAZAAR, small_bazaar

SAVED = Path(__file__).with_name("saved")
HERBS = """\
title: Herbs
fields:
  doses: {type: number, optional: true}
  weight: {type: fraction, optional: true}
  bitter: {type: boolean, optional: true}
  lore: {type: text, optional: true}
"""
HEADER = ["name", "doses", "weight", "bitter", "lore"]
RUE = ["Rue", 2, 0.5, True, "Sharp"]
BOTH = pytest.mark.parametrize("suffix", ["xlsx", "ods"])


@pytest.fixture
def herbs(tmp_path):
    return herbal(tmp_path / "book", {}, declaration=HERBS)


def herb(root, key):
    return yaml.safe_load((root / f"data/moor/herbs/{key}.yml").read_text("utf-8"))


def codes(result):
    return re.findall(r"(?:error|warning) \[([a-z-]+)\]", result.output)


def rue(field, cell):
    return [HEADER, [cell if name == field else it for name, it in zip(HEADER, RUE, strict=True)]]


@pytest.mark.parametrize("seed", range(4))
def test_the_same_cells_give_the_same_files_in_every_format(tmp_path, seed):
    dice = random.Random(seed)

    def text():
        pieces = ["a", "ñ", "n\u0303", "−", "🎲", " ", "  ", "\n", "\t", ",", '"', "<", "&", "2"]
        return "x" + "".join(dice.choices(pieces, k=dice.randrange(12)))

    def row(n):
        doses, weight = dice.choice([2, -7, 0, 10**12, ""]), dice.choice([0.25, -1.5, 3, "1/3", ""])
        lore = dice.choice([text(), text(), 12, 2.5, ""])
        return [f"Herb {n}", doses, weight, dice.choice([True, False, ""]), lore]

    margin = [""] * dice.randrange(3)
    rows = [[]] * dice.randrange(5) + [margin + it for it in (HEADER, *map(row, range(25)))]
    rows.insert(-3, [])
    books = []
    for suffix in WRITERS:
        root = herbal(tmp_path / suffix / "book", {}, declaration=HERBS)
        result = imported(root, rows, suffix=suffix)
        assert "25 added" in result.stdout, result.output
        books.append((result.output, contents(root / "data")))
    assert books[0] == books[1] == books[2]


@BOTH
def test_what_libreoffice_saved_is_read_as_it_was_shown(herbs, suffix):
    """Its column of styles runs to the last row, so the .ods file repeats a million empty ones."""
    result = imported(herbs, (SAVED / f"libreoffice.{suffix}").read_bytes(), suffix=suffix)
    assert (result.exit_code, codes(result)) == (0, []), result.output
    assert herb(herbs, "rue") == {
        "name": "Rue",
        "doses": 2,
        "weight": "1/3",
        "bitter": True,
        "lore": "Ruda:  −2\na todo",
    }
    assert herb(herbs, "sage") == {"name": "Sage", "doses": 4, "weight": "9/8", "lore": "50%"}


@BOTH
def test_the_bazaar_takes_a_workbook_and_names_the_bad_cell(tmp_path, suffix):
    root = small_bazaar(tmp_path / "book")
    rows = [[], ["", "Id", "Daño", "Esquiva"], ["", "baton", 1, "nope"]]
    result = imported(root, rows, suffix=suffix)
    assert f"sheet.{suffix}:3:4: error" in result.output
    assert "Row 3, column “Esquiva” (cell D3): `nope`" in result.output
    assert " | " not in result.output
    rows[2][3] = "nula"
    assert imported(root, rows, suffix=suffix).exit_code == 0
    assert "damage: 1\n  dodge: none" in (root / BAZAAR / "city/baton.yml").read_text("utf-8")


PERCENT = 'office:value-type="percentage" office:value="0.07"'


@pytest.mark.parametrize(
    ("suffix", "field", "cell", "said"),
    [
        ("xlsx", "weight", date(2026, 1, 2), "into a date or a time, `2026-01-02`"),
        ("ods", "lore", date(2026, 1, 2), "into a date or a time, `2026-01-02`"),
        (
            "ods",
            "lore",
            ods_cell('office:value-type="time" office:time-value="PT01H30M00S"'),
            "time",
        ),
        ("csv", "weight", "02-ene", "into a date or a time, `02-ene`"),
        ("csv", "doses", "2-Jan", "into a date or a time, `2-Jan`"),
        ("csv", "weight", "01/02/2026", "Format the column as Text"),
        ("xlsx", "lore", Xml('<c t="e"><f>NA()</f><v>#N/A</v></c>'), "the error `#N/A`"),
        ("csv", "lore", "#¿NOMBRE?", "the error `#¿NOMBRE?`"),
        ("xlsx", "lore", Xml("<c><f>1+1</f><v/></c>"), "does not hold its result"),
        ("ods", "lore", ods_cell('table:formula="of:=1+1"'), "does not hold its result"),
        ("xlsx", "doses", Xml('<c s="2"><v>0.07</v></c>'), "`7%`"),
        ("ods", "weight", ods_cell(PERCENT), "`7%`"),
    ],
)
def test_a_cell_that_is_not_what_was_typed_is_an_error(herbs, suffix, field, cell, said):
    before = contents(herbs)
    result = imported(herbs, rue(field, cell), suffix=suffix)
    assert (codes(result), said in result.output) == (["bad-row"], True), result.output
    assert f"Row 2, column “{field}”" in result.output
    assert contents(herbs) == before


def test_the_zero_of_a_program_that_cannot_calculate_is_no_result(herbs):
    rows = rue("doses", Xml("<c><f>1-1</f><v>0</v></c>"))
    stale = xlsx(rows, settings='<calcPr fullCalcOnLoad="1"/>')
    assert "does not hold its result" in imported(herbs, stale, suffix="xlsx").output
    assert imported(herbs, rows, suffix="xlsx").exit_code == 0
    assert herb(herbs, "rue")["doses"] == 0


def test_a_text_of_the_book_is_not_lost_to_a_date_or_a_number(herbs):
    header = ["id", "name", "lore"]
    imported(herbs, [header, ["rue", "Rue", "1-2"], ["yew", "Yew", "5.10"]])
    before = contents(herbs)
    assert "into a date" in imported(herbs, [header, ["rue", "Rue", "01/02/2026"]]).output
    assert codes(imported(herbs, [header, ["yew", "Yew", 5.1]], suffix="ods")) == ["kept-figures"]
    assert contents(herbs) == before


@pytest.mark.parametrize(
    ("suffix", "cell", "lore", "warnings"),
    [
        ("csv", "01/02/2026", "01/02/2026", []),
        ("csv", "2-Jan", "2-Jan", ["may-be-date"]),
        ("xlsx", 0.1 + 0.2, "0.3", []),
        ("xlsx", Xml('<c t="str"><f>""</f><v/></c>'), None, []),
        ("xlsx", Xml('<c s="3"><v>3</v></c>'), "3", ["unread-format"]),
        (
            "ods",
            ods_cell('office:value-type="float" office:value="3" table:number-rows-spanned="2"'),
            "3",
            ["merged-cells"],
        ),
    ],
)
def test_a_text_takes_what_it_can_and_doubt_is_told(herbs, suffix, cell, lore, warnings):
    assert codes(imported(herbs, rue("lore", cell), suffix=suffix)) == warnings
    assert herb(herbs, "rue").get("lore") == lore


@BOTH
def test_no_sheet_with_data_is_passed_over_in_silence(herbs, suffix):
    def outcome(more, *flags):
        content = WRITERS[suffix]([HEADER, RUE], more=more)
        return imported(herbs, content, "--dry-run", *flags, suffix=suffix)

    trees = {"Árboles": [HEADER, ["Yew"]]}
    assert codes(outcome({"Blank": []})) == []
    assert "has data too: Sums" in outcome({"Sums": [[1, 2]]}).output
    assert "could be imported: Items, Árboles" in outcome(trees).output
    assert outcome(trees, "--sheet", "arboles").output.startswith("Added: data/moor/herbs/yew.yml")
    assert "Did you mean `Items`?" in outcome(trees, "--sheet", "Itens").output


@pytest.mark.parametrize(("kind", "suffix"), [("csv", "XLSX"), ("xlsx", "csv"), ("ods", "txt")])
def test_a_file_is_read_as_what_it_holds_whatever_its_name(herbs, kind, suffix):
    result = imported(herbs, WRITERS[kind]([HEADER, RUE]), suffix=suffix)
    assert (codes(result), herb(herbs, "rue")["doses"]) == (["misnamed-sheet"], 2)


OLD_CONTAINER = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504)
WORD = ods_cell(
    'office:value-type="string" table:number-columns-repeated="999"', "<text:p>x</text:p>"
)
SPACES = ods_cell('office:value-type="string"', '<text:p><text:s text:c="2000000000"/></text:p>')
REFUSED = {
    "a far cell": ("sheet-too-large", lambda: xlsx([Xml(
        '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    )])),
    "a repeated cell": ("sheet-too-large", lambda: ods([Xml(
        f'<table:table-row table:number-rows-repeated="999999">{WORD}</table:table-row>'
    )])),
    "a long cell": ("cell-too-long", lambda: xlsx([["x" * 131_073]])),
    "counted spaces": ("cell-too-long", lambda: ods([[SPACES]])),
    "a text used often": ("workbook-too-large", lambda: xlsx(
        [[Xml('<c t="s"><v>0</v></c>')]] * 200, shared=["x" * 100_000]
    )),
    "a large part": ("workbook-too-large", lambda: zipped({"content.xml": bytes(65 * 2**20)})),
    "many tags": ("workbook-too-large", lambda: xlsx([Xml("<row/>" * 3_000_001)])),
    "a large file": ("file-too-large", lambda: b"PK\x03\x04" + bytes(16 * 2**20)),
    "Excel's password": ("locked-workbook", lambda: (
        OLD_CONTAINER + "EncryptedPackage".encode("utf-16-le")
    )),
    "LibreOffice's password": ("locked-workbook", (SAVED / "locked.ods").read_bytes),
    "Excel 97": ("workbook", lambda: OLD_CONTAINER),
    "Numbers": ("workbook", lambda: zipped({"Index/Document.iwa": ""})),
    "flat XML": ("workbook", lambda: b'<?xml version="1.0"?><office:document/>'),
    "a letter": ("damaged-workbook", lambda: zipped({"word/document.xml": "<document/>"})),
    "half a file": ("damaged-workbook", lambda: xlsx([HEADER, RUE])[:900]),
    "an empty workbook": ("no-header", lambda: xlsx([])),
    "a control character": ("control-character", lambda: xlsx(rue("lore", "a_x0007_b"))),
    "a stray cell": ("cell-without-header", lambda: ods([HEADER, [*RUE, "", "mine"]])),
}  # fmt: skip


@pytest.mark.parametrize("case", REFUSED)
def test_a_workbook_that_cannot_be_read_says_why(herbs, case):
    code, content = REFUSED[case]
    result = imported(herbs, content(), suffix="book")
    assert (result.exit_code, codes(result)) == (1, [code]), result.output


def test_no_other_command_loads_the_library():
    script = "import sys, rulebook.cli.import_export; sys.exit('python_calamine' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
