"""A game in one language as a book: chapters in order, with every reference settled."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rulebook.book.document import Blocks, Panel, Ref
from rulebook.core.findings import Finding


@dataclass(frozen=True)
class Jump(Ref):
    """A reference that leads to the anchor `to`. One that an index lists has an anchor, `here`."""

    to: str = ""
    here: str = ""


@dataclass(frozen=True)
class Chapter:
    """In `blocks`, anchors are unique in the book, no heading skips a level, and every reference
    is a `Jump`. There is no `Tool`, `Catalogue` or `Mentions`. Each entry is a panel, `entry`.

    `depth` counts the chapters that it is under, as a page is under its folder's.
    """

    anchor: str
    title: str
    number: str
    blocks: Blocks
    source: str = ""
    depth: int = 0


@dataclass(frozen=True)
class Use:
    """A mention of what an index lists, and the number or title of the section that it is in."""

    anchor: str
    section: str


@dataclass(frozen=True)
class IndexEntry:
    name: str
    anchor: str
    uses: tuple[Use, ...]


@dataclass(frozen=True)
class Index:
    anchor: str
    title: str
    letters: Mapping[str, tuple[IndexEntry, ...]]


@dataclass(frozen=True)
class ArtCredit:
    """`anchors` lead to the pictures that carry this credit, in the book's order."""

    credit: str
    anchors: tuple[str, ...]


@dataclass(frozen=True)
class Imprint:
    """What the cover and the credits say. `series` is the title of the book of all the games.

    `edition` says what a partial book is limited to, or which book a supplement needs.
    `printing` names the edition, as in "Second edition".
    `date` is in ISO 8601, and `dated` is the same in words. `isbns` has each
    format's number, by `print`, `pdf` or `epub`. `cover_credit` is that of the cover's picture.
    """

    title: str
    series: str
    tagline: str
    summary: str
    credit: str
    notice: str
    edition: str
    site: str
    printing: str = ""
    date: str = ""
    dated: str = ""
    publisher: str = ""
    isbns: Mapping[str, str] = field(default_factory=dict)
    cover_credit: str = ""
    art_credits: tuple[ArtCredit, ...] = ()


@dataclass(frozen=True)
class Binding:
    """`name` is the file's stem. `words` holds the `print.` and `callout.` phrases.

    `game` is empty for the book's own pages. `labels` are the titles that only name a kind of
    callout, such as "Tip". A format 2 game without code `is_prose`: it may have been written
    with no thought of paper, so the PDF takes more liberties with its layout. `supplement` is the
    id of the one that it is, if any.
    """

    root: Path
    name: str
    game: str
    lang: str
    imprint: Imprint
    divisions: tuple[tuple[str, tuple[Chapter, ...]], ...]
    indexes: tuple[Index, ...]
    words: Mapping[str, str]
    findings: tuple[Finding, ...]
    folder: str = "content"
    labels: frozenset[str] = frozenset()
    is_prose: bool = False
    supplement: str = ""

    @property
    def art_credits(self) -> tuple[ArtCredit, ...]:
        return self.imprint.art_credits

    @property
    def cover_stems(self) -> tuple[str, ...]:
        game = self.game or self.name.removesuffix(f"-{self.lang}")
        return cover_stems(game, self.lang, self.supplement)

    @property
    def chapters(self) -> tuple[Chapter, ...]:
        return tuple(chapter for _, chapters in self.divisions for chapter in chapters)


def cover_stems(game: str, lang: str, supplement: str) -> tuple[str, ...]:
    """The names that a picture for a cover may have, the most particular first."""
    if supplement:
        return f"cover-{game}-{supplement}-{lang}", f"cover-{game}-{supplement}"
    return f"cover-{game}-{lang}", f"cover-{game}", "cover"


def is_catalogue(blocks: Blocks) -> bool:
    """Whether they are a chapter of records, after a lead if there is one."""
    return bool(blocks) and isinstance(blocks[-1], Panel) and blocks[-1].role == "records"


def settings_file(game: str) -> str:
    """Where a fault is reported that has no better place."""
    return f"data/{game}/game.yml" if game else "data/book.yml"
