"""A roll with all that may bear on it: a skill, wounds, the power gap (3.1) and Style (3.5).

The plain roll is in `roller`, which imports far less.
"""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.style import roll_style, style_odds
from rulebook.games.nogum.engine.dice.tone import Rank, Roll, RollRules, ToneCard
from rulebook.games.nogum.engine.fights.combat import Gap, power_gap


@dataclass(frozen=True)
class StyleRules:
    bonus: int
    at_cost: Rank = Rank.SUCCESS


@dataclass(frozen=True)
class Attempt:
    """Without a level to go `against`, the contest is between equals."""

    modifiers: tuple[int, ...]
    level: int = 1
    against: int | None = None
    style: bool = False

    @property
    def gap(self) -> Gap:
        return power_gap(self.level, self.level if self.against is None else self.against)

    @property
    def is_style(self) -> bool:
        return self.gap is Gap.ABOVE or (self.style and self.gap is Gap.EVEN)


@dataclass(frozen=True)
class Prospect:
    """Whoever is below has no `outcomes`, and whoever rolls Style has already won."""

    gap: Gap
    style: bool
    bonus: int
    outcomes: dict[Rank, Fraction]
    works: Fraction


@dataclass(frozen=True)
class Result:
    gap: Gap
    style: bool
    roll: Roll | None


def forecast(rules: RollRules, style: StyleRules, card: ToneCard, attempt: Attempt) -> Prospect:
    if attempt.is_style:
        outcomes = style_odds(rules, card, style.bonus, style.at_cost)
        return Prospect(attempt.gap, True, style.bonus, outcomes, Fraction(1))
    bonus = sum(attempt.modifiers)
    outcomes = {} if attempt.gap is Gap.BELOW else tone.odds(rules, card, bonus)
    return Prospect(attempt.gap, False, bonus, outcomes, tone.works(outcomes))


def roll(
    rules: RollRules, style: StyleRules, card: ToneCard, attempt: Attempt, seed: int | None
) -> Result:
    if attempt.is_style:
        return Result(attempt.gap, True, roll_style(rules, card, style.bonus, seed, style.at_cost))
    if attempt.gap is Gap.BELOW:
        return Result(attempt.gap, False, None)
    return Result(attempt.gap, False, tone.roll(rules, card, sum(attempt.modifiers), Random(seed)))
