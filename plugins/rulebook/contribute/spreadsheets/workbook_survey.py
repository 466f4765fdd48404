"""A look through a workbook's XML, before python-calamine reads its values.

The library lays each sheet out whole in memory, so the sizes must be known first. Nor does it tell
a percentage from a number, or a formula with no saved result from an empty cell.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain
from posixpath import basename
from xml.etree.ElementTree import Element

from rulebook.contribute.spreadsheets.sheet import MOST_BYTES, Mark, cell_name
from rulebook.core.findings import FindingsError, Place

MOST_CELLS = 4_000_000
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
# Number formats that an .xlsx file uses without defining them (ECMA-376, part 1, 18.8.30).
PLAIN_FORMATS = ("0", "1", "49")
PERCENT_FORMATS = ("9", "10")

# By row and column, counted from 1.
Marks = dict[tuple[int, int], Mark]


class Survey:
    """Refuses a workbook that is past a limit. `marks` has those of each sheet, by its name."""

    def __init__(self, file: str, parts: Mapping[str, Element]) -> None:
        self.file = file
        self.marks: dict[str, Marks] = defaultdict(dict)
        self._letters = self._earlier_cells = self._rows = self._columns = 0
        self._tab = ""
        self._survey_xlsx(parts)
        for root in parts.values():
            for table in root.iter(f"{TABLE}table"):
                self._survey_ods(table)

    def _start(self, tab: str) -> None:
        self._earlier_cells += self._rows * self._columns
        self._tab, self._rows, self._columns = tab, 0, 0

    def _count(self, row: int, column: int, length: int, times: int = 1) -> None:
        """A cell that holds something; or the last of `times` alike."""
        self._rows, self._columns = max(self._rows, row), max(self._columns, column)
        self._letters += length * times
        if self._earlier_cells + self._rows * self._columns > MOST_CELLS:
            params = {"tab": self._tab, "cell": cell_name(self._rows, self._columns)}
            place = Place(self.file, row, column)
            raise FindingsError.of("sheet-too-large", place, limit=MOST_CELLS, **params)
        if length > (limit := csv.field_size_limit()):
            params = {"tab": self._tab, "cell": cell_name(row, column)}
            place = Place(self.file, row, column)
            raise FindingsError.of("cell-too-long", place, limit=limit, **params)
        if self._letters > MOST_BYTES:
            raise FindingsError.of("workbook-too-large", Place(self.file))

    def _mark(self, row: int, column: int, mark: Mark) -> None:
        if mark:
            marks = self.marks[self._tab]
            marks[row, column] = marks.get((row, column), Mark.NONE) | mark

    def _survey_xlsx(self, parts: Mapping[str, Element]) -> None:
        def every(path: str) -> Iterator[Element]:
            return (each for root in parts.values() for each in root.iterfind(path))

        lengths = [len("".join(each.itertext())) for each in every("{*}si")]
        codes = {it.get("numFmtId"): it.get("formatCode", "") for it in every("{*}numFmts/*")}
        styles = [_format(it.get("numFmtId", "0"), codes) for it in every("{*}cellXfs/*")]
        # A program that cannot calculate writes 0 for each result, and asks for this.
        is_stale = any(it.get("fullCalcOnLoad") in ("1", "true") for it in every("{*}calcPr"))
        tabs = _tabs(parts)
        for name, root in parts.items():
            self._start(tabs.get(basename(name), name))
            for row, column, cell in _xlsx_cells(root):
                kind, value = cell.get("t", "n"), cell.findtext("{*}v") or ""
                is_shared = kind == "s" and value
                length = lengths[int(value)] if is_shared else _length(cell, "{*}v", "{*}is")
                self._count(row, column, length)
                if kind == "n" and (style := int(cell.get("s", 0))) < len(styles):
                    self._mark(row, column, styles[style])
                is_unsaved = (not value and kind != "str") or (is_stale and value == "0")
                if is_unsaved and cell.find("{*}f") is not None:
                    self._mark(row, column, Mark.UNCALCULATED)
            for merged in root.iterfind("{*}mergeCells/*"):
                first, *last = map(_position, merged.get("ref", "").split(":"))
                if last and last[0][0] > first[0]:
                    self._mark(*first, Mark.MERGED)

    def _survey_ods(self, table: Element) -> None:
        self._start(table.get(f"{TABLE}name", ""))
        row = 0
        for line in table.iter(f"{TABLE}table-row"):
            down, column = _times(line, f"{TABLE}number-rows-repeated"), 0
            row += down
            for cell in line:
                across = _times(cell, f"{TABLE}number-columns-repeated")
                column += across
                if not (
                    len(cell) or any(key.endswith(("value", "formula")) for key in cell.attrib)
                ):
                    continue
                spaces = sum(_times(each, f"{TEXT}c") for each in cell.iter(f"{TEXT}s"))
                stored = len(cell.get(f"{OFFICE}string-value", ""))
                length = max(stored, _length(cell, f"{TEXT}p") + spaces)
                self._count(row, column, length, down * across)
                mark = _ods_mark(cell)
                for n in range(down * across if mark else 0):
                    self._mark(row - n // across, column - n % across, mark)


def _length(cell: Element, *tags: str) -> int:
    return sum(len(text) for tag in tags for each in cell.iterfind(tag) for text in each.itertext())


def _times(element: Element, attribute: str) -> int:
    return max(int(element.get(attribute, 1)), 1)


def _tabs(parts: Mapping[str, Element]) -> dict[str, str]:
    """The name of each sheet of an .xlsx file, by that of its part."""
    links = parts.get("xl/_rels/workbook.xml.rels", Element(""))
    targets = {each.get("Id"): basename(each.get("Target", "")) for each in links}
    return {
        targets.get(link, ""): sheet.get("name", "")
        for sheet in parts.get("xl/workbook.xml", Element("")).iterfind("{*}sheets/*")
        for key, link in sheet.items()
        if key.endswith("}id")
    }


def _xlsx_cells(root: Element) -> Iterator[tuple[int, int, Element]]:
    """Those that hold something. A row or a cell that gives no position follows the last."""
    row = 0
    for line in chain.from_iterable(root.iterfind("{*}sheetData")):
        row, column = int(line.get("r", row + 1)), 0
        for cell in line:
            row, column = _position(name) if (name := cell.get("r")) else (row, column + 1)
            if len(cell):
                yield row, column, cell


def _position(name: str) -> tuple[int, int]:
    if not (found := re.fullmatch("([A-Z]{1,3})([0-9]{1,9})", name.upper())):
        raise ValueError(name)
    column = 0
    for letter in found[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(found[2]), column


def _format(number: str, codes: Mapping[str | None, str]) -> Mark:
    if number not in codes:
        is_plain, is_percent = number in PLAIN_FORMATS, number in PERCENT_FORMATS
    else:
        is_plain = codes[number].lower() in ("general", "0", "@")
        # A sign in quotes, or after a backslash, is only shown: it does not scale the number.
        is_percent = "%" in re.sub(r'"[^"]*"|\\.', "", codes[number])
    return Mark.PERCENTAGE if is_percent else Mark.NONE if is_plain else Mark.FORMATTED


def _ods_mark(cell: Element) -> Mark:
    kind, shown = cell.get(f"{OFFICE}value-type"), cell.find(f"{TEXT}p")
    mark = Mark.MERGED if _times(cell, f"{TABLE}number-rows-spanned") > 1 else Mark.NONE
    if kind == "percentage":
        return mark | Mark.PERCENTAGE
    if shown is None:
        return mark | Mark.UNCALCULATED if cell.get(f"{TABLE}formula") and not kind else mark
    is_plain = re.fullmatch("-?(0|[1-9][0-9]*)([.,][0-9]*[1-9])?", "".join(shown.itertext()))
    return mark | Mark.FORMATTED if kind in ("float", "currency") and not is_plain else mark
