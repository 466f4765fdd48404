"""Guards and the order of a round (6.1)."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Rank, Roll, RollRules, ToneCard
from rulebook.games.nogum.engine.fights.combat import CombatRules, Guard


@dataclass(frozen=True)
class Contender:
    """Without a `bonus` there is no roll, as with a [Slow] skill."""

    id: str
    bonus: int | None
    protagonist: bool = False


@dataclass(frozen=True)
class Turn:
    contender: Contender
    roll: Roll | None


def guard_skill(
    rules: CombatRules,
    guard: Guard,
    bonuses: Mapping[str, int],
    slow: tuple[str, ...] = (),
    named: str | None = None,
) -> str | None:
    """The best skill that suits the guard and is not [Slow].

    `named` is the Speciality's skill or, for another guard, one more that the table allows.
    """
    suited = (*rules.guards.get(guard, ()), *([named] if named else []))
    usable = (key for key in suited if key in bonuses and key not in slow)
    return max(usable, key=bonuses.__getitem__, default=None)


def speed(turn: Turn, by_total: bool = False) -> tuple[int, int, int, bool]:
    """Criticals, then totals, then fumbles, then whoever did not roll.

    A tie goes to the higher bonus, then to protagonists. `by_total` ignores bands and bonuses.
    """
    roll, protagonist = turn.roll, turn.contender.protagonist
    if roll is None:
        return -2, 0, 0, protagonist
    if by_total:
        return 0, roll.total, 0, protagonist
    band = {Rank.CRITICAL: 1, Rank.FUMBLE: -1}.get(roll.rank, 0)
    return band, roll.total, roll.bonus, protagonist


def turn_order(turns: tuple[Turn, ...], by_total: bool = False) -> tuple[Turn, ...]:
    """The quickest first and, in a tie, whoever was listed first."""
    return tuple(sorted(turns, key=lambda turn: speed(turn, by_total), reverse=True))


def roll_initiative(
    rules: RollRules, card: ToneCard, contenders: tuple[Contender, ...], seed: int | None
) -> tuple[Turn, ...]:
    """Everyone rolls on the scene's card."""
    rng = Random(seed)
    turns = (
        Turn(each, None if each.bonus is None else tone.roll(rules, card, each.bonus, rng))
        for each in contenders
    )
    return turn_order(tuple(turns))


def change_guard(order: tuple[Turn, ...], who: str) -> tuple[Turn, ...]:
    """Whoever switches guard drops to the end of the round."""
    return tuple(sorted(order, key=lambda turn: turn.contender.id == who))
