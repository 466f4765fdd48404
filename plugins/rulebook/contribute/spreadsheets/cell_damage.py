"""What a spreadsheet did to a row's cells unasked: undone if that is safe, and always told."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, get_args, get_origin

from rulebook.book.interface.forms import Cells
from rulebook.contribute.columns import hint_at
from rulebook.contribute.drafts import DraftError
from rulebook.contribute.spreadsheets.cell_warnings import CellWarnings
from rulebook.contribute.spreadsheets.lost_signs import (
    ODD_MARK,
    is_only_loss,
    is_unicode,
    signs_in,
    with_signs_back,
)
from rulebook.contribute.spreadsheets.sheet import FAILED_FORMULA, Mark, Row
from rulebook.core.findings import FieldPath, Problem
from rulebook.core.rationals import Rational
from rulebook.source.files import LEGACY

MONTH = r"(jan|ene|feb|mar|apr|abr|may|jun|jul|aug|ago|sept?|oct|nov|dec|dic)\.?"
# As a spreadsheet shortens one: `02-ene`, `2-Jan`, `Jan-20`.
SHORT_DATE = re.compile(rf"\d\d?[-/ ]{MONTH}([-/ ]\d{{2,4}})?|{MONTH}[-/ ]\d\d?", re.IGNORECASE)
TIME = r"\d+:\d\d(:\d\d)?(\s?[ap]\.?\s?m\.?)?"
DATE = re.compile(
    rf"{SHORT_DATE.pattern}|{TIME}"
    rf"|(\d\d?([-/.])\d\d?[-/.](\d\d){{1,2}}|\d{{4}}[-/]\d\d?[-/]\d\d?)([ T]{TIME})?",
    re.IGNORECASE,
)
# What it takes for one: `1-2`, `1/2`, `1:30`.
DATE_LIKE = re.compile(r"\d{1,4}\s?[-/:]\s?\d{1,4}")
MOST_DENOMINATOR = 1000


@dataclass(frozen=True)
class CellDamage:
    """`code_page` is the sheet's, if it was not saved in Unicode."""

    schema: Any
    code_page: str
    warnings: CellWarnings

    def undone(self, row: Row, book: Cells) -> dict[FieldPath, str]:
        """The row's cells as they were meant. `book` has those of the entry that it changes."""
        if problems := list(self._problems(row, book)):
            raise DraftError(problems)
        return {
            path: text and self._meant(row, path, book.get(path, ""))
            for path, text in row.cells.items()
        }

    def _problems(self, row: Row, book: Cells) -> Iterator[Problem]:
        for path, text in row.cells.items():
            was, mark = book.get(path, ""), row.marks.get(path, Mark.NONE)
            if not text or text == was:
                continue
            if Mark.UNCALCULATED in mark:
                yield Problem("uncalculated-cell", path)
            elif Mark.ERROR in mark or FAILED_FORMULA.fullmatch(text):
                yield Problem("failed-formula", path, {"text": text})
            elif Mark.DATE in mark or _became_date(was, text):
                yield Problem("became-date", path, {"text": text})

    def _meant(self, row: Row, path: FieldPath, was: str) -> str:
        text, mark = row.cells[path], row.marks.get(path, Mark.NONE)
        if Mark.MERGED in mark:
            self.warnings.warn("merged-cells", row, path)
        if text == was:
            return text
        if Mark.NUMBER in mark:
            return self._number(row, path, was)
        if SHORT_DATE.fullmatch(text) and self._hint(path) is str:
            self.warnings.warn("may-be-date", row, path)
        return self._with_signs(row, path, was)

    def _number(self, row: Row, path: FieldPath, was: str) -> str:
        """A workbook's number, as its field spells it."""
        text, hint = row.cells[path], self._hint(path)
        with suppress(ValueError):
            if hint in (Fraction, Rational):
                # As a fraction, `1.125` is not taken for thousands, and a third is whole again.
                near = Fraction(text).limit_denominator(MOST_DENOMINATOR)
                return str(near if f"{float(near):.15g}" == text else Fraction(text))
            if hint is str and float(was.replace(",", ".")) == float(text):
                self.warnings.warn("kept-figures", row, path)
                return was
        if hint is str and Mark.FORMATTED in row.marks[path]:
            self.warnings.warn("unread-format", row, path)
        return {"0": "false", "1": "true"}.get(text, text) if hint is bool else text

    def _with_signs(self, row: Row, path: FieldPath, was: str) -> str:
        text, code_page = row.cells[path], self.code_page
        if not code_page or is_unicode(code_page):
            # Unicode holds every sign, so `?` may be meant; or the sheet was once a CSV file.
            if text.count("?") > was.count("?") and with_signs_back(was, text, LEGACY) != text:
                self.warnings.warn("lost-signs", row, path)
            return text
        if signs := signs_in(was, code_page):
            if is_only_loss(was, text, code_page):
                self.warnings.warn("kept-signs", row, path)
                return was
            if (text := with_signs_back(was, text, code_page)) != row.cells[path]:
                self.warnings.warn("restored-signs", row, path)
        is_odd = len(ODD_MARK.findall(text)) > len(ODD_MARK.findall(was))
        if is_odd or any(text.count(sign) < was.count(sign) for sign in signs):
            self.warnings.warn("lost-signs", row, path)
        return text

    def _hint(self, path: FieldPath) -> Any:
        hint = hint_at(self.schema, path)
        while get_origin(hint) in (Annotated, tuple) or type(None) in get_args(hint):
            hint = get_args(hint)[0]
        return hint


def _became_date(was: str, text: str) -> bool:
    is_date = DATE.fullmatch(text) and not DATE_LIKE.fullmatch(text)
    return bool(is_date and DATE_LIKE.fullmatch(was))


def blaming_dates(problem: Problem, row: Row) -> Problem:
    """If a field refuses what looks like a date, the spreadsheet most likely made it one."""
    for path, text in row.cells.items():
        if path == problem.path[: len(path)] and DATE.fullmatch(text):
            return Problem("became-date", path, {"text": text})
    return problem
