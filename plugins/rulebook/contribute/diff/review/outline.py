"""The summary once it is in words, for either format to write."""

from dataclasses import dataclass
from enum import Enum


class Style(Enum):
    PLAIN = "plain"
    STRONG = "strong"
    REMARK = "remark"
    STRUCK = "struck"
    INSERTED = "inserted"
    FILE = "file"
    CODE = "code"


# Its text is never markup, and has no line ends.
Span = tuple[Style, str]
Spans = tuple[Span, ...]


@dataclass(frozen=True)
class Point:
    """A line with what is under it, or else a `table`, whose first row is its head.

    Short facts that follow one another may share a line.
    """

    spans: Spans = ()
    points: tuple["Point", ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    is_folded: bool = False
    is_fact: bool = False

    @property
    def height(self) -> int:
        """The lines that it takes, unopened."""
        return len(self.table) or 1 + (not self.is_folded) * sum(it.height for it in self.points)


@dataclass(frozen=True)
class Part:
    """Points under a heading. If it has a `fold`, that line stands for them until it is opened.

    A `remark` has a sentence in place of a heading.
    """

    heading: Spans
    points: tuple[Point, ...] = ()
    fold: str = ""
    is_remark: bool = False


def plain(text: str) -> Spans:
    return ((Style.PLAIN, text),)
