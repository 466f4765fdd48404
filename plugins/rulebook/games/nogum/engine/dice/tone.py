"""The tone cards: how two dice become an outcome (1.3, 1.4)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from random import Random
from typing import Annotated

from rulebook.core.dice import Span, roll_die
from rulebook.core.findings import Problem
from rulebook.core.odds import chances
from rulebook.core.problems import out_of_range
from rulebook.core.schema import Between
from rulebook.core.text import Text


class Rank(StrEnum):
    """The outcomes, from worst to best."""

    FUMBLE = "fumble"
    FAILURE = "failure"
    COST = "cost"
    SUCCESS = "success"
    CRITICAL = "critical"

    @cached_property
    def step(self) -> int:
        return list(Rank).index(self)

    @cached_property
    def works(self) -> bool:
        return self.step >= Rank.COST.step


class Reading(StrEnum):
    RED = "red"
    SUM = "sum"
    HIGHER = "higher"
    LOWER = "lower"

    def of(self, red: int, blue: int) -> int:
        match self:
            case Reading.RED:
                return red
            case Reading.SUM:
                return red + blue
            case Reading.HIGHER:
                return max(red, blue)
            case Reading.LOWER:
                return min(red, blue)


class Optimism(StrEnum):
    HIGH = "high"
    NEUTRAL = "neutral"
    LOW = "low"


class Chaos(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"


@dataclass(frozen=True)
class Square:
    optimism: Optimism
    chaos: Chaos


@dataclass(frozen=True)
class ToneCard:
    """`fumble` and `critical` are bands of the bare reading; `cost` is a band of the total.

    With `doubles`, both dice must be in a band. A card without a `place` is off the Quadrant.
    """

    name: Text
    reading: Reading
    tn: int
    fumble: Span
    critical: Span
    cost: Span | None = None
    doubles: bool = False
    place: Square | None = None
    mood: Text | None = None
    advice: Text | None = None


@dataclass(frozen=True)
class Anchor:
    """The range to which every total bonus is held (2.1)."""

    low: Annotated[int, Between(-20, 0)]
    high: Annotated[int, Between(0, 20)]

    @property
    def bonuses(self) -> range:
        return range(self.low, self.high + 1)

    def hold(self, bonus: int) -> int:
        return max(self.low, min(self.high, bonus))


@dataclass(frozen=True)
class RollRules:
    sides: Annotated[int, Between(2, 100)]
    anchor: Anchor
    difficulties: Mapping[str, int]
    default_card: str


@dataclass(frozen=True)
class Roll:
    """`bonus` is the one rolled with. What exceeded the Anchor is `surplus`; if the bonus fell
    below it, `gm_decides` whether there is a roll at all (2.5)."""

    red: int
    blue: int
    counted: tuple[str, ...]
    read: int
    bonus: int
    total: int
    tn: int
    rank: Rank
    surplus: int
    gm_decides: bool


def rank_of(card: ToneCard, red: int, blue: int, bonus: int) -> Rank:
    """The bands are read before the bonus, and win over the total."""
    read = card.reading.of(red, blue)
    banded = (red, blue) if card.doubles else (read,)
    if all(number in card.fumble for number in banded):
        return Rank.FUMBLE
    if all(number in card.critical for number in banded):
        return Rank.CRITICAL
    if card.cost and read + bonus in card.cost:
        return Rank.COST
    return Rank.SUCCESS if read + bonus >= card.tn else Rank.FAILURE


def resolve(rules: RollRules, card: ToneCard, red: int, blue: int, bonus: int) -> Roll:
    held, read = rules.anchor.hold(bonus), card.reading.of(red, blue)
    counted = (
        ("red", "blue") if card.reading is Reading.SUM else ("red" if read == red else "blue",)
    )
    return Roll(
        red=red,
        blue=blue,
        counted=counted,
        read=read,
        bonus=held,
        total=read + held,
        tn=card.tn,
        rank=rank_of(card, red, blue, held),
        surplus=max(bonus - held, 0),
        gm_decides=bonus < held,
    )


def roll(rules: RollRules, card: ToneCard, bonus: int, rng: Random) -> Roll:
    return resolve(rules, card, roll_die(rules.sides, rng), roll_die(rules.sides, rng), bonus)


def throws(rules: RollRules) -> Iterator[tuple[int, int]]:
    """Every way in which the red die and the blue can fall."""
    faces = range(1, rules.sides + 1)
    return product(faces, faces)


def odds(rules: RollRules, card: ToneCard, bonus: int) -> dict[Rank, Fraction]:
    return dict(_odds(rules.sides, card, rules.anchor.hold(bonus)))


@lru_cache(maxsize=512)
def _odds(sides: int, card: ToneCard, bonus: int) -> dict[Rank, Fraction]:
    pairs = product(range(1, sides + 1), repeat=2)
    return chances((rank_of(card, red, blue, bonus) for red, blue in pairs), Rank)


def works(outcomes: Mapping[Rank, Fraction]) -> Fraction:
    """The chance of getting what you wanted, at a cost or not."""
    return sum((chance for rank, chance in outcomes.items() if rank.works), Fraction(0))


def band_limits(rules: RollRules, reading: Reading, doubles: bool) -> tuple[int, int]:
    """The least and the most that a fumble or critical band is tested against."""
    dice = 2 if reading is Reading.SUM and not doubles else 1
    return dice, dice * rules.sides


def card_problems(card: ToneCard, rules: RollRules) -> Iterator[Problem]:
    low, high = band_limits(rules, card.reading, card.doubles)
    for name, band in (("fumble", card.fumble), ("critical", card.critical)):
        if band.low < low or band.high > high:
            yield out_of_range(band, low, high, (name,))
    if card.fumble.high >= card.critical.low:
        yield Problem("bands-overlap", ("critical",))
    if card.cost and card.cost.low != card.tn:
        yield Problem("cost-off-target", ("cost",), {"tn": card.tn})
