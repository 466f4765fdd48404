"""Style (3.5): when you cannot fail, the roll says only how well you win.

`at_cost` is how a success at a cost reads, which differs between rulesets.
"""

from dataclasses import replace
from fractions import Fraction
from random import Random

from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Rank, Roll, RollRules, ToneCard


def as_style(roll: Roll, at_cost: Rank = Rank.SUCCESS) -> Roll:
    return replace(roll, rank=at_cost) if roll.rank is Rank.COST else roll


def roll_style(
    rules: RollRules, card: ToneCard, style: int, seed: int | None, at_cost: Rank = Rank.SUCCESS
) -> Roll:
    return as_style(tone.roll(rules, card, style, Random(seed)), at_cost)


def style_odds(
    rules: RollRules, card: ToneCard, style: int, at_cost: Rank = Rank.SUCCESS
) -> dict[Rank, Fraction]:
    chances = tone.odds(rules, card, style)
    costly = chances.pop(Rank.COST)
    return chances | {at_cost: chances.get(at_cost, Fraction(0)) + costly}
