"""A form's entries as CSV, one to a row, for a spreadsheet to open."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum
from itertools import accumulate
from typing import Any

from rulebook.book.interface.forms import ID, Form
from rulebook.contribute.columns import Columns, field_at, shape_of
from rulebook.contribute.drafts import EMPTY, EMPTY_TEXT
from rulebook.core.findings import FieldPath, RefusalError
from rulebook.core.flattening import flatten
from rulebook.core.rationals import Rational, read_rational
from rulebook.core.wording import exact, phrase
from rulebook.source.entry import Entry
from rulebook.source.shelf import Shelf

# An apostrophe keeps a cell from being a formula. Text that starts with apostrophes before such a
# sign gets one more, so that taking one off always gives back what was typed.
FORMULA = r"'*\s*[=+\-@＝＋－＠]"


def guarded(text: str) -> str:
    is_number = re.fullmatch("-[0-9]+", text)
    return f"'{text}" if re.match(FORMULA, text) and not is_number else text


def unguarded(cell: str) -> str:
    return re.sub(f"^'(?={FORMULA})", "", cell)


def cells_of(
    form: Form[Any], entry: Entry[Any], shelf: Shelf, lang: str | None = None
) -> dict[FieldPath, str]:
    """An entry laid flat, with its choices named in `lang`, or else as its file spells them."""

    def cell(value: object) -> str:
        if isinstance(value, tuple):
            return ", ".join(map(cell, value))
        if isinstance(value, Enum):
            return shelf.words.say(value, lang) if lang and not form.title else str(value.value)
        if isinstance(value, bool) and form.title:
            return str(value).lower()
        if isinstance(value, bool):
            return shelf.words.say(phrase("cell.yes"), lang or "en") if value else ""
        return EMPTY_TEXT if value == "" and form.title else str(value)

    cells = {}
    for path, leaf in flatten(entry.value, empty_lists=bool(form.title)).items():
        if leaf != ():
            cells[path] = _figure(leaf, lang or "en") if type(leaf) is Rational else cell(leaf)
        elif (field := field_at(form.dataset.schema, path)) and (field.required or field.default):
            every = Columns(form, shelf).paths({})
            shape = shape_of(path)
            first = next(each for each in every if each[: len(path)] == shape)
            cells[(*path, *first[len(path) :])] = EMPTY
    folder = {(form.folder,): own} if form.folder and (own := form.folder_of(entry)) else {}
    return {ID: entry.id, **folder, **cells}


def _figure(number: Rational, lang: str) -> str:
    """With decimals where it can, since a spreadsheet takes `1/2` for a date."""
    written = exact(number, lang).replace("−", "-")
    with suppress(RefusalError):
        return written if read_rational(written) == number else str(number)
    return str(number)


def _fields_along(path: FieldPath) -> Iterator[str]:
    """Such as `attacks` and `attacks.bonus`, whichever item it is."""
    return accumulate((step for step in path if isinstance(step, str)), "{}.{}".format)


def to_csv(form: Form[Any], shelf: Shelf, lang: str, delimiter: str) -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles accents."""
    columns = Columns(form, shelf)
    rows = [cells_of(form, entry, shelf, lang) for entry in shelf.all(form.dataset).values()]
    used = dict.fromkeys(path for row in rows for path in row)
    lengths: dict[FieldPath, int] = {}
    for path in used:
        for depth, step in enumerate(path):
            if isinstance(step, int):
                lengths[path[:depth]] = max(lengths.get(path[:depth], 0), step + 1)
    idle = set(form.rare) - {name for path in used for name in _fields_along(path)}
    paths = [path for path in columns.paths(lengths) if idle.isdisjoint(_fields_along(path))]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    writer.writerow(guarded(columns.header(path, lang)) for path in paths)
    writer.writerows([guarded(row.get(path, "")) for path in paths] for row in rows)
    return text.getvalue().encode("utf-8-sig")
