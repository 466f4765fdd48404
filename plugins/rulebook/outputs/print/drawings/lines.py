"""A label's words, broken into lines where a browser would break them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from rulebook.outputs.print.drawings.styles import Style, font_size, pixels

# In ems, near enough to those of Arial, in which most diagrams are laid out.
NARROW_AND_WIDE = {
    "ijl'|": 0.22,
    " \xa0ftI.,:;!/[]í": 0.28,
    'r()-"*': 0.34,
    "cksvxyzJ": 0.5,
    "ABEFKLPSTVXYZ&": 0.66,
    "wCDGHNOQRU": 0.74,
    "mMW%@": 0.86,
}
WIDTHS = {letter: width for letters, width in NARROW_AND_WIDE.items() for letter in letters}
# Widths are estimates, and a box is often cut to fit its words exactly.
LEEWAY = 1.03
BREAK = "\n"
PIECE = re.compile(r"\n| |[\u2e80-\u9fff]|[^ \n\u2e80-\u9fff-]+-?|-")


@dataclass(frozen=True)
class Run:
    """Text in one style. `shade` is the colour behind it, if any."""

    text: str
    style: Style
    shade: str = ""

    @property
    def width(self) -> float:
        weight = 1.07 if is_bold(self.style) else 1
        return sum(map(_width, self.text)) * font_size(self.style) * weight


@dataclass(frozen=True)
class Line:
    runs: tuple[Run, ...]
    size: float
    height: float

    @property
    def width(self) -> float:
        return sum(run.width for run in self.runs)


def is_bold(style: Style) -> bool:
    return bool(re.fullmatch("bold(er)?|[6-9]00", style.get("font-weight", "")))


def run_of(text: str, style: Style, shade: str) -> Run:
    keeps_lines = style.get("white-space", "").startswith(("pre", "break-spaces"))
    return Run(re.sub(r"[ \t\r]+" if keeps_lines else r"[ \t\r\n]+", " ", text), style, shade)


def lines_of(runs: Iterable[Run], room: float, block: Style) -> list[Line]:
    if block.get("white-space") in ("nowrap", "pre"):
        room = float("inf")
    rows: list[list[Run]] = [[]]
    used = 0.0
    for word in _words(runs):
        text, width = word[0].text, sum(each.width for each in word)
        if text == " " and (not rows[-1] or rows[-1][-1].text == " "):
            continue
        if text == BREAK or (text != " " and rows[-1] and used + width > room * LEEWAY):
            rows.append([])
            used = 0
        if text != BREAK:
            rows[-1] += word
            used += width
    return [_line(row, block) for row in (rows if rows[-1] else rows[:-1])]


def _words(runs: Iterable[Run]) -> Iterator[list[Run]]:
    """What no line break may part, such as a word that is half in bold. A space is one too."""
    word: list[Run] = []
    for run in runs:
        for n, piece in enumerate(PIECE.findall(run.text)):
            if word and (n or piece in " \n" or word[-1].text in " \n"):
                yield word
                word = []
            word.append(Run(piece, run.style, run.shade))
    if word:
        yield word


def _line(row: list[Run], block: Style) -> Line:
    row = row[:-1] if row and row[-1].text == " " else row
    alike = groupby(row, lambda run: (run.style, run.shade))
    runs = tuple(Run("".join(each.text for each in same), *look) for look, same in alike)
    styles = [block, *(run.style for run in runs)]
    return Line(runs, max(map(font_size, styles)), max(map(_line_height, styles)))


def _line_height(style: Style) -> float:
    size, given = font_size(style), style.get("line-height", "")
    return pixels(f"{given}em" if given[-1:].isdigit() else given, size, size) or size * 1.15


def _width(letter: str) -> float:
    if unicodedata.category(letter) in ("Mn", "Cf"):
        return 0
    is_wide = unicodedata.east_asian_width(letter) == "W" or unicodedata.category(letter) == "So"
    return WIDTHS.get(letter, 0.95 if is_wide else 0.56)
