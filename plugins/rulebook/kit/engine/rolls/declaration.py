"""A roll as `data/GAME/rolls/ID.yml` declares it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import product
from typing import Annotated

from rulebook.core.findings import RefusalError
from rulebook.core.notation import LARGEST_NUMBER
from rulebook.core.schema import Between
from rulebook.core.text import Text

Whole = Annotated[int, Between(-LARGEST_NUMBER, LARGEST_NUMBER)]
# A value for each of a roll's inputs, by name.
Situation = Mapping[str, int]


class OutcomeColour(StrEnum):
    """The theme's colours for outcomes, from the worst to the best."""

    FUMBLE = "fumble"
    FAILURE = "failure"
    COST = "cost"
    SUCCESS = "success"
    CRITICAL = "critical"


@dataclass(frozen=True)
class RollInput:
    min: Whole
    max: Whole
    default: Whole | None = None
    name: Text | None = None

    @property
    def values(self) -> range:
        return range(self.min, self.max + 1)

    @property
    def usual(self) -> int:
        """The `default`, or else the value nearest to 0."""
        return min(max(0, self.min), self.max) if self.default is None else self.default


@dataclass(frozen=True)
class RollOutcome:
    id: str
    name: Text
    when: str | None = None
    summary: Text | None = None
    colour: OutcomeColour | None = None


@dataclass(frozen=True)
class DeclaredRoll:
    name: Text
    roll: str
    outcomes: tuple[RollOutcome, ...]
    inputs: Mapping[str, RollInput] = field(default_factory=dict)
    summary: Text | None = None
    former_ids: tuple[str, ...] = ()

    def situation(self, given: Situation) -> dict[str, int]:
        """`given`, with the usual value of each other input. Refuses one that is out of range."""
        values = {name: given.get(name, each.usual) for name, each in self.inputs.items()}
        for name, each in self.inputs.items():
            if values[name] not in each.values:
                raise RefusalError("out-of-range", value=values[name], low=each.min, high=each.max)
        return values

    def situations(self) -> Iterator[dict[str, int]]:
        """Every combination of the inputs' values. The last input changes fastest."""
        for values in product(*(each.values for each in self.inputs.values())):
            yield dict(zip(self.inputs, values, strict=True))
