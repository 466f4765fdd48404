"""What a table's die can give, and the totals that each of its rows stands for."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate

from rulebook.core.dice import Span
from rulebook.core.findings import RefusalError
from rulebook.core.notation import Die, Notation, Pool, parse_notation
from rulebook.core.text import fold
from rulebook.core.wording import Phrase, phrase
from rulebook.kit.engine.dice.odds import totals
from rulebook.source.scalars import read_between

FEWEST_SIDES, MOST_SIDES = 2, 1000
# The dice whose highest face is printed as zeros.
ROUND_SIDES = (10, 100, 1000)

SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "≥": ">=", "≤": "<="})
NUMBER = r"([+-]?[0-9]{1,7})"
CLOSED = re.compile(rf"{NUMBER}(?: ?(?:-|\.\.\.?|to|a) ?{NUMBER})?")
UPWARDS = re.compile(rf"{NUMBER} ?(?:\+|or (?:more|higher|above)|o mas)|>(=?) ?{NUMBER}")
DOWNWARDS = re.compile(rf"{NUMBER} ?(?:-|or (?:less|fewer|lower|below)|o menos)|<(=?) ?{NUMBER}")


@dataclass(frozen=True)
class Range:
    """The totals from `low` to `high`. An end that is `None` is open."""

    low: int | None
    high: int | None

    @property
    def label(self) -> Phrase:
        if self.low is None or self.high is None:
            return phrase("table.up-to" if self.low is None else "table.from", **vars(self))
        if self.low == self.high:
            return phrase("table.total", low=self.low)
        return phrase("table.signed-range" if self.low < 0 else "table.range", **vars(self))

    def among(self, ascending: Sequence[int], modifier: int = 0) -> range:
        """The places in `ascending` of the totals that `modifier` brings into this range."""
        start = 0 if self.low is None else bisect_left(ascending, self.low - modifier)
        if self.high is None:
            return range(start, len(ascending))
        return range(start, bisect_right(ascending, self.high - modifier))


@dataclass(frozen=True)
class TableDie:
    """A table's dice, with the values that the reader's modifier may take."""

    notation: Notation
    modifiers: range

    @cached_property
    def sides(self) -> int | None:
        """If it is one die, whose faces count from 1 and are read as they fall."""
        match self.notation.terms:
            case (Pool(1, die) as pool,) if pool == Pool(1, die) and not die.explodes:
                return len(die.faces) if die.faces[-1] == len(die.faces) else None
        return None

    @cached_property
    def reachable(self) -> list[int]:
        """Every total that some roll and some modifier give, ascending."""
        found: list[int] = []
        for total in self._thrown:
            low = total + self.modifiers.start
            found += range(max(low, found[-1] + 1) if found else low, total + self.modifiers.stop)
        return found

    def chance(self, wanted: Range, modifier: int) -> Fraction:
        places = wanted.among(self._thrown, modifier)
        return self._below[places.stop] - self._below[places.start]

    def span(self, wanted: Range) -> Span:
        """The lowest and the highest total that lead to a row, which must be reachable."""
        places = wanted.among(self.reachable)
        return Span(self.reachable[places[0]], self.reachable[places[-1]])

    def read_range(self, roll: Span | str) -> Range:
        """A row's `roll`. Raises `RefusalError`."""
        text = " ".join(fold(str(roll).translate(SIGNS)).strip("“”‘’«»").split())
        for pattern, step in ((UPWARDS, 1), (DOWNWARDS, -1)):
            if found := pattern.fullmatch(text):
                end = int(found[1] or found[3]) + (step if found[2] == "" else 0)
                return Range(end, None) if step > 0 else Range(None, end)
        if found := CLOSED.fullmatch(text):
            low, high = int(found[1]), int(found[2] or found[1])
            if self.sides in ROUND_SIDES and high == 0:
                if low > 0:
                    high = self.sides
                elif low == 0 and self.reachable[0] > 0:
                    low = high = self.sides
            if low <= high:
                return Range(low, high)
        raise RefusalError("not-a-range", text=str(roll), fix=phrase("table.fix.range"))

    @cached_property
    def _chances(self) -> Mapping[int, Fraction]:
        """One plain die needs no library, which would slow the start of every command."""
        if self.sides:
            return dict.fromkeys(range(1, self.sides + 1), Fraction(1, self.sides))
        return totals(self.notation)

    @cached_property
    def _thrown(self) -> list[int]:
        return sorted(self._chances)

    @cached_property
    def _below(self) -> list[Fraction]:
        return list(accumulate(map(self._chances.__getitem__, self._thrown), initial=Fraction()))


@lru_cache(maxsize=256)
def read_die(die: int | str, modifiers: range = range(1)) -> TableDie:
    """A table's `die`. Raises `RefusalError`, also if its odds would take too long."""
    if isinstance(die, int) or re.fullmatch(r"[-+−–]?[0-9.,]+", die):
        sides = read_between(str(die), FEWEST_SIDES, MOST_SIDES)
        # The zero keeps 66 sides from being read as two digits.
        notation = Notation((Pool(1, Die(f"0{sides}")),))
    else:
        notation = parse_notation(die)
    found = TableDie(notation, modifiers)
    if len(found.reachable) <= len(modifiers):
        raise RefusalError("constant-die", text=str(die))
    return found
