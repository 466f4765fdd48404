"""A sheet's rows under their headers, whichever kind of file held them."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Flag, auto

from rulebook.contribute.columns import Columns
from rulebook.contribute.spreadsheets.csv_export import unguarded
from rulebook.core.findings import FieldPath, Finding, FindingsError, Place
from rulebook.core.schema import ADDED
from rulebook.core.wording import phrase
from rulebook.source.files import place_of

MOST_BYTES = 16 * 2**20
MOST_ROWS_ABOVE_HEADER = 50
# What Excel, LibreOffice and Google Sheets show for a formula that fails, in English and Spanish.
FAILED_FORMULA = re.compile(
    r"#N/[AD]|#¿?(NAME|NOMBRE)\?|Err:[57][0-9]{2}"
    r"|#¡?(DIV/0|REF|VALUE|VALOR|NUM|NULL|NULO|SPILL|DESBORDAMIENTO|CALC|ERROR)!"
)


class Mark(Flag):
    """What a workbook knows of a cell, besides its text."""

    NONE = 0
    NUMBER = auto()
    PERCENTAGE = auto()
    # A number shown with more than its digits, as `3 €` or `007`.
    FORMATTED = auto()
    DATE = auto()
    ERROR = auto()
    # A formula whose result was never saved.
    UNCALCULATED = auto()
    # Joined to the cells below it.
    MERGED = auto()


@dataclass(frozen=True)
class Record:
    """A row as the file has it. One of a workbook has no `text`, but the name of its `tab`."""

    number: int
    place: Place
    text: str
    cells: list[str]
    tab: str = ""
    marks: Mapping[int, Mark] = field(default_factory=dict)

    def place_at(self, index: int) -> Place:
        return replace(self.place, column=index + 1) if self.tab else self.place


@dataclass(frozen=True)
class Row:
    """`number` is the one that a spreadsheet shows. Its `text` may take up several lines.

    A row of a workbook has its fields' `columns` instead, counted from 1.
    """

    number: int
    place: Place
    text: str
    cells: dict[FieldPath, str]
    columns: Mapping[FieldPath, int] = field(default_factory=dict, metadata=ADDED)
    marks: Mapping[FieldPath, Mark] = field(default_factory=dict, metadata=ADDED)

    def column_of(self, path: FieldPath) -> int | None:
        return next((n for each, n in self.columns.items() if each == path[: len(each)]), None)

    def place_of(self, path: FieldPath) -> Place:
        """Where the cell that holds `path` is written; failing that, where the row starts."""
        if self.columns:
            return replace(self.place, column=self.column_of(path) or 1)
        offset = 0
        for column, cell in self.cells.items():
            found = self.text.find(cell.replace('"', '""'), offset)
            if cell and found >= 0 and column == path[: len(column)]:
                within = place_of(found, self.text, self.place.file)
                return replace(within, line=self.place.line + within.line - 1)
            offset = max(offset, found + len(cell) if found >= 0 else 0)
        return self.place


@dataclass(frozen=True)
class Sheet:
    """`code_page` is the encoding that the file was, or may have been, saved in, if not Unicode."""

    headers: dict[FieldPath, str]
    rows: tuple[Row, ...]
    code_page: str = field(default="", metadata=ADDED)


def cell_name(row: int, column: int) -> str:
    """`AB7`, for row 7 and column 28."""
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{row}"


def known_columns(record: Record, columns: Columns) -> int:
    """How many of a row's cells are headers. One alone may be chance, and counts for none."""
    count = len({columns.find(cell) for cell in record.cells if cell} - {None})
    return count if count >= 2 else 0


def no_header(place: Place, columns: Columns, lang: str) -> FindingsError:
    return FindingsError.of("no-header", place, headers=columns.headers(lang)[:5])


def sheet_of(
    header: Record, every: Iterable[Record], columns: Columns, lang: str, findings: list[Finding]
) -> Sheet:
    """The rows below `header`. Errors that affect only their row go to `findings`."""
    records = [each for each in every if each.number > header.number]
    paths = _paths(header, records, columns, lang)
    numbered = {path: index + 1 for index, path in paths.items()} if header.tab else {}
    rows = []
    for record in records:
        filled = [index for index, cell in enumerate(record.cells) if cell]
        if not filled or record.cells == header.cells or _is_remark(record):
            continue
        params: dict[str, object] = {"row": record.number}
        if stray := [n for n in filled if not any(header.cells[n : n + 1])]:
            params["text"] = record.cells[stray[0]]
            if record.tab:
                cell = cell_name(record.number, stray[0] + 1)
                params["fix"] = phrase("import.stray-cell", cell=cell)
            findings.append(Finding("cell-without-header", record.place_at(stray[0]), params))
        elif len(record.cells) <= max(paths):
            params |= {"cells": len(record.cells), "columns": max(paths) + 1}
            findings.append(Finding("short-row", record.place, params))
        else:
            cells = {each: unguarded(record.cells[index]) for index, each in paths.items()}
            marks = {paths[index]: mark for index, mark in record.marks.items() if index in paths}
            rows.append(Row(record.number, record.place, record.text, cells, numbered, marks))
    return Sheet({each: header.cells[index] for index, each in paths.items()}, tuple(rows))


def _is_remark(record: Record) -> bool:
    first, *rest = record.cells
    return first.startswith("#") and not any(rest) and not FAILED_FORMULA.fullmatch(first)


def _paths(
    header: Record, records: list[Record], columns: Columns, lang: str
) -> dict[int, FieldPath]:
    """A column is set aside if its header starts with `#`, or if it is unknown and empty."""
    paths: dict[int, FieldPath] = {}
    findings = []
    for index, title in enumerate(header.cells):
        if not title or (title.startswith("#") and not FAILED_FORMULA.fullmatch(title)):
            continue
        path, place = columns.find(title), header.place_at(index)
        if path in paths.values():
            findings.append(Finding("duplicate-column", place, {"column": title}))
        elif path:
            paths[index] = path
        elif any(any(each.cells[index : index + 1]) for each in records):
            params = {"column": title, "guess": columns.guess(title, lang)}
            findings.append(Finding("unknown-column", place, params))
    if findings:
        raise FindingsError(findings)
    if not paths:
        raise no_header(header.place, columns, lang)
    return paths
