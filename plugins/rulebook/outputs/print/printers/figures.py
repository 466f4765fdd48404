"""What each printer asks for: ours, under the book's `overrides/print/printers.yml`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from fractions import Fraction
from math import ceil
from pathlib import Path
from typing import Annotated

from rulebook.core.findings import FieldPath, FindingsError, Problem, RefusalError, stop_on_errors
from rulebook.core.schema import Between
from rulebook.core.wording import Words
from rulebook.outputs.print.options import Paper, read_entry
from rulebook.outputs.print.theme import FOLDER
from rulebook.source.entry import Entry
from rulebook.source.files import read_text
from rulebook.source.yaml.nodes import parse

FILE = f"{FOLDER}/printers.yml"
BUILT_IN = Path(__file__).with_name("printers.yml")
LENGTH = re.compile(r"([0-9]{1,4}/[1-9][0-9]{0,3}|[0-9]{0,4}[.,]?[0-9]{1,9})\s*(\D*)")
PER_INCH = {"mm": 25.4, "cm": 2.54, "pt": 72.0} | dict.fromkeys(
    ("", "in", "inch", "inches", "pulg", "pulgada", "pulgadas", '"', "″", "”"), 1.0
)
# In inches. More than this is surely millimetres typed without their unit.
MOST = {"bleed": 0.5, "safe": 1, "spine_per_page": 0.02, "spine_extra": 0.5, "spine_safe": 0.5}
MOST |= {"barcode_inset": 0.5, "gutters": 1.5}
WIDEST_SPINE = 3
# About the thickest paper that such printers use, for a cover that must be made again anyway.
GUESSED_PER_PAGE = 0.0025

Pages = Annotated[int, Between(0, 5000)]


@dataclass(frozen=True)
class Printer:
    """Lengths are as typed. Each key of `gutters` is the page count from which it holds.

    With no `spine_per_page`, only the printer's own template gives the spine's width.
    """

    name: str = ""
    bleed: str = "0.125in"
    bleed_at_spine: bool = False
    safe: str = "0.5in"
    gutters: dict[Pages, str] = field(default_factory=dict)
    fewest_pages: Pages = 0
    most_pages: Pages = 5000
    most_pages_on: dict[Paper, Pages] = field(default_factory=dict)
    page_multiple: Annotated[int, Between(2, 32)] = 2
    last_page_blank: bool = False
    spine_per_page: str = ""
    spine_extra: str = "0"
    spine_text_from: Pages = 0
    spine_safe: str = "0.0625in"
    barcode_inset: str = "0.25in"
    ppi: Annotated[int, Between(72, 1200)] = 300
    pdfx: bool = False
    ink_limit: Annotated[int, Between(100, 400)] = 400

    def gutter(self, pages: int) -> float:
        """The least inner margin, in inches."""
        reached = (inches(width) for start, width in self.gutters.items() if pages >= start)
        return max([inches(self.safe), *reached])

    def spine(self, pages: int) -> float:
        """In inches."""
        each = inches(self.spine_per_page) if self.spine_per_page else GUESSED_PER_PAGE
        return pages * each + inches(self.spine_extra)

    def padded(self, pages: int) -> int:
        """How many pages that makes, with the blank ones at the end."""
        return ceil((pages + self.last_page_blank) / self.page_multiple) * self.page_multiple


@dataclass(frozen=True)
class Printers:
    printers: dict[str, Printer]
    format: Annotated[int, Between(1, 1)] = 1


def inches(text: str, most: float = WIDEST_SPINE) -> float:
    """A length such as `0.55in`, `14 mm` or `1/8`. Raises `RefusalError`."""
    found = LENGTH.fullmatch(text.strip().lower().removesuffix("."))
    if not found or found[2] not in PER_INCH:
        raise RefusalError("bad-length", text=text)
    length = float(Fraction(found[1].replace(",", "."))) / PER_INCH[found[2]]
    if length > most:
        raise RefusalError("length-too-long", text=text, most=Fraction(str(most)))
    return length


def read_printers(root: Path, words: Words) -> dict[str, Printer]:
    """Raises `FindingsError`."""
    printers = _read(BUILT_IN, BUILT_IN.name, words).value.printers
    if (root / FILE).exists():
        own = _read(root / FILE, FILE, words)
        for key, printer in own.value.printers.items():
            given = {
                each.name: getattr(printer, each.name)
                for each in fields(Printer)
                if ("printers", key, each.name) in own.places
            }
            name = _known_as(key, printers)
            printers[name] = replace(printers.get(name, Printer(key)), **given)
            if "ink_limit" in given and not printers[name].pdfx:
                raise FindingsError.of(
                    "ink-limit-needs-pdfx", own.place("printers", key, "ink_limit")
                )
    return printers


def _known_as(key: str, printers: dict[str, Printer]) -> str:
    """`Lulu` and `DriveThruRPG` are those printers, not new ones."""
    same = (it for it in printers if key.casefold() in (it, printers[it].name.casefold()))
    return next(same, key)


def _read(path: Path, file: str, words: Words) -> Entry[Printers]:
    entry = read_entry(Printers, parse(read_text(path, file, []), file), words)
    stop_on_errors(entry.locate(_problems(entry.value)))
    return entry


def _problems(read: Printers) -> Iterator[Problem]:
    for key, printer in read.printers.items():
        lengths: dict[FieldPath, str] = {
            **{(name,): getattr(printer, name) for name in MOST if name != "gutters"},
            **{("gutters", start): width for start, width in printer.gutters.items()},
        }
        for path, text in lengths.items():
            try:
                if text or path != ("spine_per_page",):
                    inches(text, MOST[str(path[0])])
            except RefusalError as refusal:
                yield replace(refusal.problem, path=("printers", key, *path))
        if printer.page_multiple % 2:
            yield Problem("odd-page-multiple", ("printers", key, "page_multiple"))
