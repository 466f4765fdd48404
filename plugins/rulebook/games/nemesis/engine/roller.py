"""What the roller's page asks of the engine. It also calls `rolls.read`, to move a Trump die."""

from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from rulebook.games.nemesis.engine import odds, rolls
from rulebook.games.nemesis.engine.attempts import Attempt, Plan, plan
from rulebook.games.nemesis.engine.rules import Rules
from rulebook.games.nemesis.engine.sets import Outcome


@dataclass(frozen=True)
class Forecast:
    """`by_height` is the chance of success were the least height each of the die's faces."""

    plan: Plan
    outcomes: dict[Outcome, Fraction]
    by_height: dict[int, Fraction]


def forecast(rules: Rules, attempt: Attempt) -> Forecast:
    planned = plan(rules, attempt)
    pool, goal = planned.pool, planned.goal
    by_height = {n: odds.chance(rules, pool, replace(goal, height=n)) for n in rules.heights}
    return Forecast(planned, odds.outcomes(rules, pool, goal), by_height)


def roll(rules: Rules, attempt: Attempt, seed: int | None) -> rolls.Roll:
    return rolls.read(rules, attempt, rolls.throw(rules, attempt, Random(seed)))
