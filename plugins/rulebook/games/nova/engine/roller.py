"""What the roller's page asks of the engine. An impossible action gets a `Problem`."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rulebook.core.problems import refusal_as_problem
from rulebook.core.wording import Phrase
from rulebook.games.nova.engine.action import (
    Action,
    Rank,
    Roll,
    RollRules,
    Target,
    pool_of,
    roll,
    target_of,
)
from rulebook.games.nova.engine.odds import chances_of_reaching, odds, ways_to_totals
from rulebook.games.nova.engine.working import after_rolling, before_rolling, die_phrase

MOST_BARS = 8


@dataclass(frozen=True)
class Forecast:
    """`reach` is the chance of at least each total around the difficulty."""

    working: tuple[Phrase, ...]
    outcomes: dict[Rank, Fraction]
    reach: tuple[tuple[int, Fraction], ...]


@dataclass(frozen=True)
class Throw:
    roll: Roll
    dice: tuple[Phrase, ...]
    working: tuple[Phrase, ...]


def totals_shown(target: Target) -> range:
    first = max(min(target.difficulty, 1), target.difficulty + 3 - MOST_BARS)
    return range(first, first + MOST_BARS)


@refusal_as_problem
def forecast(rules: RollRules, action: Action) -> Forecast:
    pool, target = pool_of(rules, action), target_of(rules, action)
    shown = totals_shown(target)
    reach = tuple(chances_of_reaching(ways_to_totals(rules.die, pool, shown[-1]), shown).items())
    working = tuple(before_rolling(rules, action))
    return Forecast(working, odds(rules, action), reach)


@refusal_as_problem
def throw(rules: RollRules, action: Action, seed: int | None) -> Throw:
    result = roll(rules, action, Random(seed))
    return Throw(result, tuple(map(die_phrase, result.dice)), tuple(after_rolling(result)))
