"""A CSV file to rows of cells, however the spreadsheet saved it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from rulebook.contribute.columns import Columns
from rulebook.contribute.spreadsheets.csv_export import unguarded
from rulebook.core.findings import FieldPath, Finding, FindingsError, Place
from rulebook.core.wording import phrase, suggestion
from rulebook.source.files import decode, place_of, read_bytes

MOST_BYTES = 16 * 2**20
MOST_ROWS_ABOVE_HEADER = 50
DELIMITERS = ",;\t|"
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Row:
    """`number` is the one that a spreadsheet shows. Its `text` may take up several lines."""

    number: int
    place: Place
    text: str
    cells: dict[FieldPath, str]

    def place_of(self, path: FieldPath) -> Place:
        """Where the cell that holds `path` is written; failing that, where the row starts."""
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
    headers: dict[FieldPath, str]
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class _Record:
    number: int
    place: Place
    text: str
    cells: list[str]


def read_sheet(
    path: Path, columns: Columns, lang: str, findings: list[Finding], encoding: str = ""
) -> Sheet:
    """Warnings, and errors that affect only their row, go to `findings`; the rest are raised."""
    file = str(path)
    text = _text(path, file, findings, encoding)
    try:
        delimiter, header = _header(text, file, columns, lang)
        records = [each for each in _records(text, delimiter, file) if each.number > header.number]
        paths = _paths(header, records, columns, lang)
    except FindingsError as error:  # A misread encoding may be why a header is not known.
        raise FindingsError([*findings, *error.findings]) from error
    rows = []
    for record in records:
        filled = [index for index, cell in enumerate(record.cells) if cell]
        if not filled or record.cells == header.cells or _is_remark(record):
            continue
        if stray := [n for n in filled if not any(header.cells[n : n + 1])]:
            params = {"row": record.number, "text": record.cells[stray[0]]}
            findings.append(Finding("cell-without-header", record.place, params))
        elif len(record.cells) <= max(paths):
            params = {"row": record.number, "cells": len(record.cells), "columns": max(paths) + 1}
            findings.append(Finding("short-row", record.place, params))
        else:
            cells = {each: unguarded(record.cells[index]) for index, each in paths.items()}
            rows.append(Row(record.number, record.place, record.text, cells))
    return Sheet({each: header.cells[index] for index, each in paths.items()}, tuple(rows))


def _is_remark(record: _Record) -> bool:
    return record.cells[0].startswith("#") and not any(record.cells[1:])


def _text(path: Path, file: str, findings: list[Finding], encoding: str) -> str:
    """A sheet's findings about its encoding tell of `--encoding`."""
    raw = read_bytes(path, file, MOST_BYTES)
    if raw.startswith(WORKBOOKS):
        raise FindingsError.of("workbook", Place(file))
    warnings: list[Finding] = []
    try:
        text = decode(raw, file, warnings, MOST_BYTES, encoding)
    except FindingsError as error:
        (fault,) = error.findings
        if fault.code not in ("unknown-encoding", "lost-character", "control-character"):
            raise
        fix = phrase("import.name-encoding")
        raise FindingsError.of(fault.code, fault.place, **fault.params, fix=fix) from error
    params = {"encoding": "Windows-1252"}
    findings += (replace(each, code="sheet-encoding", params=params) for each in warnings)
    return text


def _records(text: str, delimiter: str, file: str, strict: bool = True) -> Iterator[_Record]:
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    # Excel hides the `sep=;` line, and does not count it as a row.
    number, line = (0 if re.match('"?sep=', text) else 1), 1
    try:
        for cells in reader:
            written = "".join(lines[line - 1 : reader.line_num])
            yield _Record(number, Place(file, line), written, [cell.strip() for cell in cells])
            number, line = number + 1, reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise FindingsError.of("broken-row", Place(file, line), row=number) from error


def _header(text: str, file: str, columns: Columns, lang: str) -> tuple[str, _Record]:
    """The row, and the delimiter, that give the most known columns."""
    candidates = [
        (len(set(map(columns.find, record.cells)) - {None}), -record.number, delimiter, record)
        for delimiter in DELIMITERS
        for record in islice(_records(text, delimiter, file, False), MOST_ROWS_ABOVE_HEADER)
    ]
    known = [each for each in candidates if each[0] >= 2]
    if not known:
        raise FindingsError.of("no-header", Place(file), headers=columns.headers(lang)[:5])
    return max(known, key=lambda each: each[:2])[2:]


def _paths(
    header: _Record, records: list[_Record], columns: Columns, lang: str
) -> dict[int, FieldPath]:
    """A column is set aside if its header starts with `#`, or if it is unknown and empty."""
    paths: dict[int, FieldPath] = {}
    findings = []
    for index, title in enumerate(header.cells):
        path = None if title.startswith("#") else columns.find(title)
        if path in paths.values():
            findings.append(Finding("duplicate-column", header.place, {"column": title}))
        elif path:
            paths[index] = path
        elif title[:1] not in ("", "#") and any(any(r.cells[index : index + 1]) for r in records):
            params = {"column": title, "guess": suggestion(title, columns.headers(lang))}
            findings.append(Finding("unknown-column", header.place, params))
    if findings or not paths:
        no_header = Finding("no-header", header.place, {"headers": columns.headers(lang)[:5]})
        raise FindingsError(findings or [no_header])
    return paths
