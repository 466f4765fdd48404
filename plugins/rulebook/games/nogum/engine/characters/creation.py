"""What a character starts with, and what Resources reach (5.2, 5.6)."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from rulebook.core.findings import Problem
from rulebook.core.schema import Between
from rulebook.games.nogum.engine.bazaar.items import Amount
from rulebook.games.nogum.engine.characters.bonuses import Steps

RESOURCES = "resources"
Level = Annotated[int, Between(1, 20)]


@dataclass(frozen=True)
class Pot:
    """So many Keys, or so many Grid levels."""

    keys: Amount
    grid: Annotated[int, Between(0, 20)]


@dataclass(frozen=True)
class Costs:
    domain: Amount
    discipline: Amount
    signature: Amount


@dataclass(frozen=True)
class Means:
    """The Access that a Resources bonus reaches, and reaches with effort."""

    bonus: int
    access: Amount
    effort: Amount


@dataclass(frozen=True)
class CharacterRules:
    """A ruleset without an `accordion` folds nothing."""

    points: Amount
    arcane_points: Amount
    pot: Pot
    starting_grid: Level
    starting_ceiling: Level
    steps: Steps
    costs: Costs
    style: int
    quick_sheet: int
    keys_per_session: Amount
    resources: tuple[Means, ...]
    accordion: Annotated[int, Between(1, 99)] = 0


def means_of(resources: tuple[Means, ...], bonus: int) -> Means:
    """The best row that the bonus attains; below them all, the poorest."""
    rows = sorted(resources, key=lambda each: each.bonus)
    return next((each for each in reversed(rows) if each.bonus <= bonus), rows[0])


def character_rule_problems(rules: CharacterRules) -> Iterator[Problem]:
    if not rules.resources:
        yield Problem("missing-field", ("resources",), {"field": "resources"})
