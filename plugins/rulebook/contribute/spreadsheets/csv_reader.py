"""A CSV file to rows of cells, however the spreadsheet saved it. A workbook is handed on."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from rulebook.contribute.columns import Columns
from rulebook.contribute.spreadsheets.sheet import (
    MOST_BYTES,
    MOST_ROWS_ABOVE_HEADER,
    Record,
    Row,
    Sheet,
    known_columns,
    no_header,
    sheet_of,
)
from rulebook.core.findings import Finding, FindingsError, Place, Severity
from rulebook.core.wording import phrase
from rulebook.source.files import LEGACY, decode, read_bytes

__all__ = ["Row", "Sheet", "read_sheet"]

DELIMITERS = ",;\t|"
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
TEXT_SUFFIXES = (".csv", ".tsv", ".txt")


def read_sheet(
    path: Path,
    columns: Columns,
    lang: str,
    findings: list[Finding],
    encoding: str = "",
    tab: str = "",
) -> Sheet:
    """Warnings, and errors that affect only their row, go to `findings`; the rest are raised.

    What a file holds says which kind it is, whatever its name. `tab` names a workbook's sheet.
    """
    file = str(path)
    raw = read_bytes(path, file, MOST_BYTES)
    is_text = not raw.startswith(WORKBOOKS)
    if path.suffix.lower() in (WORKBOOK_SUFFIXES if is_text else TEXT_SUFFIXES):
        kind = phrase("import.is-text" if is_text else "import.is-workbook")
        params = {"suffix": path.suffix, "kind": kind}
        findings.append(Finding("misnamed-sheet", Place(file), params, Severity.WARNING))
    if tab if is_text else encoding:
        params = {"flag": "--sheet" if is_text else "--encoding"}
        findings.append(Finding("idle-sheet-flag", Place(file), params, Severity.WARNING))
    try:
        if is_text:
            return _read_csv(raw, file, columns, lang, findings, encoding)
        # Imported late: no other command needs its library.
        from rulebook.contribute.spreadsheets.workbook_reader import read_workbook

        return read_workbook(raw, file, columns, lang, findings, tab)
    except FindingsError as error:  # A misread encoding may be why a header is not known.
        raise FindingsError([*findings, *error.findings]) from error


def _read_csv(
    raw: bytes, file: str, columns: Columns, lang: str, findings: list[Finding], encoding: str
) -> Sheet:
    warnings: list[Finding] = []
    text = _text(raw, file, warnings, encoding)
    if re.match(r"\s*<(\?xml|!doctype|html|table)", text, re.IGNORECASE):
        raise FindingsError.of("workbook", Place(file), format="XML/HTML")
    params = {"encoding": "Windows-1252"}
    findings += (replace(each, code="sheet-encoding", params=params) for each in warnings)
    delimiter, header = _header(text, file, columns, lang)
    sheet = sheet_of(header, _records(text, delimiter, file), columns, lang, findings)
    # A sheet with no accents is plain ASCII once Windows-1252 has taken its signs.
    return replace(sheet, code_page=encoding or (LEGACY if warnings or raw.isascii() else ""))


def _text(raw: bytes, file: str, warnings: list[Finding], encoding: str) -> str:
    """A sheet's findings about its encoding tell of `--encoding`."""
    try:
        return decode(raw, file, warnings, MOST_BYTES, encoding)
    except FindingsError as error:
        (fault,) = error.findings
        if fault.code not in ("unknown-encoding", "lost-character", "control-character"):
            raise
        fix = phrase("import.name-encoding")
        raise FindingsError.of(fault.code, fault.place, **fault.params, fix=fix) from error


def _records(text: str, delimiter: str, file: str, strict: bool = True) -> Iterator[Record]:
    lines = io.StringIO(text).readlines()
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    # Excel hides the `sep=;` line, and does not count it as a row.
    number, line = (0 if re.match('"?sep=', text) else 1), 1
    try:
        for cells in reader:
            written = "".join(lines[line - 1 : reader.line_num])
            yield Record(number, Place(file, line), written, [cell.strip() for cell in cells])
            number, line = number + 1, reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise FindingsError.of("broken-row", Place(file, line), row=number) from error


def _header(text: str, file: str, columns: Columns, lang: str) -> tuple[str, Record]:
    """The row, and the delimiter, that give the most known columns."""
    candidates = [
        (count, -record.number, delimiter, record)
        for delimiter in DELIMITERS
        for record in islice(_records(text, delimiter, file, False), MOST_ROWS_ABOVE_HEADER)
        if (count := known_columns(record, columns))
    ]
    if not candidates:
        raise no_header(Place(file), columns, lang)
    return max(candidates, key=lambda each: each[:2])[2:]
