"""A card's plain rolls and odds, for the roller and the card's button to look up."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from rulebook.api import Context
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import RollRules, ToneCard
from rulebook.games.nogum.engine.tools.roller import forecast
from rulebook.kit.lookups import Lookup, lookups, tabulate, tabulate_rolls

# The most that the form's bonus can be, either way. A difficulty is added to it.
MOST_BONUS = 99


def card_lookups(context: Context, rules: RollRules, card: ToneCard) -> Mapping[str, object]:
    return lookups(context, _tables, rules, replace(card, mood=None, advice=None))


def _tables(rules: RollRules, card: ToneCard) -> dict[str, Lookup]:
    """The dice see only the bonus that the Anchor lets through, so the other tables go by that."""

    def held(bonus: int) -> tuple[object, ...]:
        roll = tone.resolve(rules, card, 1, 1, bonus)
        return roll.bonus, roll.surplus, roll.gm_decides

    def rolled(bonus: int, rng: Random) -> tuple[object, ...]:
        roll = tone.roll(rules, card, bonus, rng)
        return roll.counted, roll.read, roll.total, roll.tn, roll.rank

    steps, bonuses = (0, *rules.difficulties.values()), rules.anchor.bonuses
    reach = min(max(map(abs, steps)), MOST_BONUS) + MOST_BONUS
    return {
        "held": tabulate(held, range(-reach, reach + 1)),
        "odds": tabulate(lambda bonus: forecast(rules, card, bonus), bonuses),
        "rolls": tabulate_rolls(rolled, bonuses, sides=rules.sides),
    }
