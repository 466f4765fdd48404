"""What the roller's page asks of the engine."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from rulebook.core.problems import refusal_as_problem
from rulebook.core.wording import Phrase
from rulebook.games.nemesis.engine import odds, rolls
from rulebook.games.nemesis.engine.attempts import Attempt, plan
from rulebook.games.nemesis.engine.rules import Rules
from rulebook.games.nemesis.engine.sets import Outcome
from rulebook.games.nemesis.engine.working import dice_lines, plan_lines, set_lines


@dataclass(frozen=True)
class Forecast:
    """`by_height` is the chance of success at each least height; `height` is the one in force.

    `spent` holds the places of the Expert dice that the penalty spends.
    """

    working: tuple[Phrase, ...]
    outcomes: dict[Outcome, Fraction]
    by_height: dict[int, Fraction]
    height: int
    spent: tuple[int, ...] = ()


@dataclass(frozen=True)
class Reading:
    roll: rolls.Roll
    dice: tuple[Phrase, ...]
    sets: tuple[Phrase, ...]


@refusal_as_problem
def forecast(rules: Rules, attempt: Attempt) -> Forecast:
    planned = plan(rules, attempt)
    pool, goal = planned.pool, planned.goal
    return Forecast(
        tuple(plan_lines(rules, planned)),
        odds.outcomes(rules, pool, goal),
        {n: odds.chance(rules, pool, replace(goal, height=n)) for n in rules.heights},
        goal.least.height,
        tuple(place for place, _ in planned.spent),
    )


@refusal_as_problem
def roll(rules: Rules, attempt: Attempt, seed: int | None) -> Reading:
    return read(rules, attempt, rolls.throw(rules, attempt, Random(seed)), ())


def read(rules: Rules, attempt: Attempt, dice: tuple[int, ...], trump: tuple[int, ...]) -> Reading:
    """The same dice again, with the Trump dice where the player has put them."""
    found = rolls.read(rules, attempt, dice, trump)
    return Reading(found, tuple(dice_lines(found)), tuple(set_lines(found, attempt.actions)))
