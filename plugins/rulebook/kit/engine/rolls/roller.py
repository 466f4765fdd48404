"""What the roller in the browser asks, and `rulebook roll GAME ROLL` too.

`rules` holds the game's rule files as trees of text, by id.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rulebook.core.notation import RolledDie, roll_notation
from rulebook.core.problems import refusal_as_problem
from rulebook.kit.engine.formulas.rule_values import rule_values
from rulebook.kit.engine.rolls.declaration import DeclaredRoll, Situation
from rulebook.kit.engine.rolls.judge import Judge


@dataclass(frozen=True)
class Forecast:
    notation: str
    outcomes: Mapping[str, Fraction]


@dataclass(frozen=True)
class Throw:
    inputs: Situation
    notation: str
    dice: tuple[RolledDie, ...]
    total: int
    outcome: str


def forecast_of(roll: DeclaredRoll, rules: Mapping[str, object], inputs: Situation) -> Forecast:
    judge, situation = Judge(roll, rule_values(rules)), roll.situation(inputs)
    return Forecast(str(judge.notation(situation)), judge.odds(situation))


def throw_of(
    roll: DeclaredRoll, rules: Mapping[str, object], inputs: Situation, seed: int | None
) -> Throw:
    judge, situation = Judge(roll, rule_values(rules)), roll.situation(inputs)
    notation = judge.notation(situation)
    rolled = roll_notation(notation, Random(seed))
    outcome = judge.outcome(situation, rolled)
    return Throw(situation, str(notation), rolled.dice, rolled.total, outcome)


forecast, throw = refusal_as_problem(forecast_of), refusal_as_problem(throw_of)
