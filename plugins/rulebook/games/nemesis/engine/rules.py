"""The game's figures, as `data/nemesis/rules/dice.yml` gives them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from rulebook.core.findings import Problem
from rulebook.core.problems import out_of_range
from rulebook.core.schema import Between

Count = Annotated[int, Between(0, 20)]
Positive = Annotated[int, Between(1, 20)]
Several = Annotated[int, Between(2, 20)]


@dataclass(frozen=True)
class Set:
    """`width` dice that all show `height`."""

    width: Positive
    height: Positive

    def __str__(self) -> str:
        return f"{self.width}×{self.height}"


@dataclass(frozen=True)
class Simplicity:
    low: Count
    high: Count


@dataclass(frozen=True)
class Penalties:
    extra_action: Count
    unskilled: Count
    long_range: Count


@dataclass(frozen=True)
class Time:
    base: Positive
    least: Count


@dataclass(frozen=True)
class Rules:
    sides: Several
    most_dice: Several
    set_width: Several
    simplicity: Simplicity
    penalties: Penalties
    time: Time
    automatic: Set

    @property
    def heights(self) -> range:
        return range(1, self.sides + 1)


def rule_problems(rules: Rules) -> Iterator[Problem]:
    """Figures that are each in range, but cannot hold together."""
    limits = (
        (("set_width",), rules.set_width, 2, rules.most_dice),
        (("simplicity", "low"), rules.simplicity.low, 0, rules.simplicity.high),
        (("time", "least"), rules.time.least, 0, rules.time.base),
        (("automatic", "height"), rules.automatic.height, 1, rules.sides),
    )
    for path, value, low, high in limits:
        if value > high:
            yield out_of_range(value, low, high, path)
