"""An .xlsx or .ods file to the rows that a CSV file of the same cells would give."""

import io
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date, time, timedelta
from decimal import Decimal
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from python_calamine import (
    CalamineError,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from rulebook.contribute.columns import Columns
from rulebook.contribute.spreadsheets.sheet import (
    MOST_BYTES,
    MOST_ROWS_ABOVE_HEADER,
    Mark,
    Record,
    Sheet,
    cell_name,
    known_columns,
    no_header,
    sheet_of,
)
from rulebook.contribute.spreadsheets.workbook_survey import Marks, Survey
from rulebook.core.findings import Finding, FindingsError, Place, Severity, one_line
from rulebook.core.text import fold
from rulebook.core.wording import phrase, suggestion
from rulebook.source.files import checked

MOST_UNPACKED = 64 * 2**20
MOST_TAGS = 3_000_000
MOST_PARTS = 2000
# A part that only such a workbook has.
OTHER_FORMATS = {
    "Index/Document.iwa": "Numbers",
    "Index.zip": "Numbers",
    "xl/workbook.bin": ".xlsb",
}
# `RuntimeError` is `zipfile`'s for what it does not support.
DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, RuntimeError),
    *(ParseError, ValueError, LookupError, OverflowError, CalamineError),
)


def read_workbook(
    raw: bytes, file: str, columns: Columns, lang: str, findings: list[Finding], tab: str
) -> Sheet:
    """The sheet called `tab`; without that, the only one in sight that has headers."""
    try:
        tabs, hidden = _tabs(_parts(raw, file), file)
    except DAMAGE as error:
        raise FindingsError.of("damaged-workbook", Place(file)) from error
    names = _named(tab, list(tabs), file) if tab else [name for name in tabs if tabs[name]]
    headers = {name: found for name in names if (found := _header(tabs[name], columns))}
    fitting = [name for name in headers if name not in hidden] or list(headers)
    if not fitting:
        raise no_header(Place(file), columns, lang)
    if len(fitting) > 1:
        raise FindingsError.of("several-sheets", Place(file), tabs=fitting, tab=fitting[0])
    (name,) = fitting
    if others := [each for each in names if each != name]:
        params = {"tab": name, "tabs": others, "count": len(others)}
        findings.append(Finding("unread-sheets", Place(file), params, Severity.WARNING))
    return sheet_of(headers[name], map(_checked, tabs[name]), columns, lang, findings)


def _named(tab: str, names: list[str], file: str) -> list[str]:
    if found := [it for it in names if it == tab] or [it for it in names if fold(it) == fold(tab)]:
        return found
    raise FindingsError.of("unknown-sheet", Place(file), name=tab, fix=suggestion(tab, names))


def _header(records: list[Record], columns: Columns) -> Record | None:
    top = (each for each in records if each.number <= MOST_ROWS_ABOVE_HEADER)
    best = max(top, key=lambda each: known_columns(each, columns), default=None)
    return best if best and known_columns(best, columns) else None


def _parts(raw: bytes, file: str) -> dict[str, bytes]:
    """A workbook is a zip file. Its pictures are left packed."""
    place = Place(file)
    if len(raw) > MOST_BYTES:
        raise FindingsError.of("file-too-large", place, limit=f"{MOST_BYTES // 2**20} MiB")
    if not raw.startswith(b"PK"):
        # Excel wraps a workbook with a password in the container of its old format.
        if "EncryptedPackage".encode("utf-16-le") in raw:
            raise FindingsError.of("locked-workbook", place)
        raise FindingsError.of("workbook", place, format="Excel 97-2003 (.xls)")
    with ZipFile(io.BytesIO(raw)) as archive:
        listed = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
        for name in listed.keys() & OTHER_FORMATS:
            raise FindingsError.of("workbook", place, format=OTHER_FORMATS[name])
        wanted = {k: it for k, it in listed.items() if k.endswith((".xml", ".rels", "mimetype"))}
        if len(wanted) > MOST_PARTS or sum(it.file_size for it in wanted.values()) > MOST_UNPACKED:
            raise FindingsError.of("workbook-too-large", place)
        parts = {}
        for name, each in wanted.items():
            if each.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise BadZipFile(name)
            with archive.open(each) as part:
                # Asked for no size, it would unpack all of a part that understates its own.
                parts[name] = part.read(each.file_size)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise FindingsError.of("locked-workbook", place)
    # An entity may stand for any amount of text, and no spreadsheet writes one.
    has_entities = any(b"<!ENTITY" in part for part in parts.values())
    if has_entities or sum(part.count(b"<") for part in parts.values()) > MOST_TAGS:
        raise FindingsError.of("workbook-too-large", place)
    return parts


def _tabs(parts: Mapping[str, bytes], file: str) -> tuple[dict[str, list[Record]], set[str]]:
    """The rows of each sheet, and the names of the hidden sheets."""
    trees = {name: fromstring(part) for name, part in parts.items() if part and name != "mimetype"}
    marks = Survey(file, trees).marks
    del trees
    # Packed anew, so that the library reads the very bytes that were measured.
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    packed.seek(0)
    with CalamineWorkbook.from_filelike(packed) as workbook:
        sheets = [it for it in workbook.sheets_metadata if it.typ == SheetTypeEnum.WorkSheet]
        tabs = {
            one_line(it.name): list(_records(workbook, it.name, marks[it.name], file))
            for it in sheets
        }
    return tabs, {one_line(it.name) for it in sheets if it.visible != SheetVisibleEnum.Visible}


def _records(workbook: CalamineWorkbook, tab: str, marks: Marks, file: str) -> Iterator[Record]:
    """The rows that hold something, all of one length."""
    sheet = workbook.get_sheet_by_name(tab, load_merged_cells=False)
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
    values: dict[int, dict[int, object]] = {}
    for number, row in enumerate(rows, 1):
        if row.count(None) < len(row):
            values[number] = {index: each for index, each in enumerate(row) if each is not None}
    for (number, column), mark in marks.items():
        if Mark.UNCALCULATED in mark:
            values.setdefault(number, {})[column - 1] = "=…"
    width = max((max(each) + 1 for each in values.values()), default=0)
    for number in sorted(values):
        cells, found = [""] * width, {}
        for index, value in values[number].items():
            cells[index], mark = _cell(value, marks.get((number, index + 1), Mark.NONE))
            if mark:
                found[index] = mark
        if any(cells):
            yield Record(number, Place(file, number), "", cells, one_line(tab) or "?", found)


def _cell(value: object, mark: Mark) -> tuple[str, Mark]:
    """A cell's text, as a CSV file would have it, and what else is known of it."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        # A spreadsheet shows 15 digits, which hides the error of 0.1 + 0.2.
        number = Decimal(f"{value + 0:.15g}")
        if Mark.PERCENTAGE in mark:
            return f"{number.scaleb(2):f}%", mark
        return f"{number:f}", mark | Mark.NUMBER
    mark &= Mark.UNCALCULATED | Mark.MERGED
    if isinstance(value, CellError):
        return value.value or "#N/A", mark | Mark.ERROR
    if isinstance(value, date | time | timedelta):
        return str(value), mark | Mark.DATE
    return (str(value).upper() if isinstance(value, bool) else str(value).strip()), mark


def _checked(record: Record) -> Record:
    """Its text made tidy, as any file's is."""
    cells = list(record.cells)
    for index, cell in enumerate(cells):
        try:
            cells[index] = cell and checked(cell, record.place.file).strip()
        except FindingsError as error:
            (fault,) = error.findings
            fix = phrase("import.retype-cell", cell=cell_name(record.number, index + 1))
            place = record.place_at(index)
            raise FindingsError.of(fault.code, place, **fault.params, fix=fix) from error
    return replace(record, cells=cells)
