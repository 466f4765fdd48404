"""What a `Change` may have among its details, beside phrases, fields and a card's facts."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.contribute.diff.words import Edit, Fate, Line, Piece, line_edits

# Each line that was struck is measured against each that was inserted.
MOST_PAIRS = 40_000


class Languages(tuple[str, ...]):
    """A phrase's parameter: language codes, to be named in the reader's language."""

    __slots__ = ()


@dataclass(frozen=True)
class Marked:
    """A line whose changed words are marked."""

    label: object
    edit: Edit


@dataclass(frozen=True)
class Group:
    """Details under a label, such as a section's heading."""

    label: object
    details: tuple[object, ...] = ()
    is_folded: bool = False


@dataclass(frozen=True)
class SourceLine:
    """A line of a file, as it was typed."""

    text: str


def edits_of(old: Sequence[Line], new: Sequence[Line]) -> tuple[Edit, ...]:
    """Where very many lines differ, they are struck and inserted whole."""
    was, now = set(old), set(new)
    if len(was - now) * len(now - was) <= MOST_PAIRS:
        return line_edits(old, new)
    struck = (Piece(Fate.STRUCK, each.text) for each in old if each not in now)
    inserted = (Piece(Fate.INSERTED, each.text) for each in new if each not in was)
    return tuple(Edit("", (each,)) for each in (*struck, *inserted))
