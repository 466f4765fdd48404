"""Dice, and ranges of their results."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Span:
    """The whole numbers from `low` to `high`, written `2-3`, or `10` alone."""

    low: int
    high: int

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


def roll_die(sides: int, rng: Random) -> int:
    """Roll one die.

    `random()` is the only method whose sequence Python keeps from version to version, so a seed
    gives the same dice on the command line and in the browser.
    """
    return int(rng.random() * sides) + 1


@dataclass(frozen=True)
class TableRoll:
    die: int
    row: int


def roll_table(spans: tuple[Span, ...], seed: int | None) -> TableRoll:
    """Roll on a table whose rows cover every face of its die. Rows count from 0."""
    die = roll_die(spans[-1].high, Random(seed))
    return TableRoll(die, next(index for index, span in enumerate(spans) if die in span))
