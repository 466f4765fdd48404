"""The date of an edition: a day, a month or a year."""

import re
from dataclasses import dataclass
from datetime import date

from rulebook.core.findings import RefusalError
from rulebook.core.locales import format_day, format_month

YEAR_FIRST = re.compile(r"([1-9][0-9]{3})(?:[-‐‑–/.]([0-9]{1,2})(?:[-‐‑–/.]([0-9]{1,2}))?)?")


@dataclass(frozen=True)
class Published:
    """`start` is its first day, and `parts` counts those of year, month and day that are known."""

    start: date
    parts: int

    @property
    def iso(self) -> str:
        return "-".join(self.start.isoformat().split("-")[: self.parts])

    def worded(self, lang: str) -> str:
        if self.parts == 1:
            return self.iso
        return format_month(self.start, lang) if self.parts == 2 else format_day(self.start, lang)


def read_date(text: str) -> Published:
    """Raises `RefusalError` unless the year comes first: `3/4/2026` could be March or April."""
    found = YEAR_FIRST.fullmatch(text)
    parts = [int(each) for each in found.groups() if each] if found else []
    try:
        year, month, day, *_ = (*parts, 1, 1)
        return Published(date(year, month, day), len(parts))
    except ValueError:
        raise RefusalError("bad-date", text=text) from None
