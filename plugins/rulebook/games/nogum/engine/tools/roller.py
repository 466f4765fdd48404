"""What the roller's page asks of the engine."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Rank, Roll, RollRules, ToneCard


@dataclass(frozen=True)
class Forecast:
    outcomes: dict[Rank, Fraction]
    works: Fraction


def forecast(rules: RollRules, card: ToneCard, bonus: int) -> Forecast:
    outcomes = tone.odds(rules, card, bonus)
    return Forecast(outcomes, tone.works(outcomes))


def roll(rules: RollRules, card: ToneCard, bonus: int, seed: int | None) -> Roll:
    return tone.roll(rules, card, bonus, Random(seed))
