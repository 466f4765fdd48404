"""The exact chance of each total of a notation."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, cast

from rulebook.core.findings import RefusalError
from rulebook.core.notation import EXPLOSION_DEPTH, Die, Notation, Pool
from rulebook.kit.engine.dice.cost import MOST_STEPS, total_steps

if TYPE_CHECKING:
    import icepool


@lru_cache(maxsize=512)
def totals(notation: Notation) -> Mapping[int, Fraction]:
    """The totals that can occur, ascending, with their chances.

    Raises `RefusalError` at once if they would take more than a few seconds to work out.
    """
    if total_steps(notation) > MOST_STEPS:
        raise RefusalError("dice-too-costly", text=str(notation))
    dice, modifier = sum_of(notation.pools), notation.modifier
    ways = dice.denominator()
    return MappingProxyType({each + modifier: Fraction(n, ways) for each, n in dice.items()})


@lru_cache(maxsize=64)
def sum_of(pools: tuple[Pool, ...]) -> "icepool.Die[int]":
    """The caller has seen to it that this is affordable."""
    import icepool  # Here, so that a command without dice does not wait for it.

    result: icepool.Die[int] = icepool.Die([0])
    for pool in pools:
        result += _worth_of(pool)
    return result


def _worth_of(pool: Pool) -> "icepool.Die[int]":
    die = weighted(pool.die)
    if pool.kept in (0, pool.count):
        return pool.kept @ die.map(pool.worth, star=False)
    if pool.kept == 1:
        best = die.lowest(pool.count) if pool.lowest else die.highest(pool.count)
        return best.map(pool.worth, star=False)
    return cast("icepool.Die[int]", kept_dice(pool).sum(pool.worth))


@lru_cache(maxsize=64)
def weighted(die: Die) -> "icepool.Die[int]":
    """One die's values. An exploding one stops where `Die.roll` does."""
    import icepool

    plain: icepool.Die[int] = icepool.Die(die.faces)
    return plain.explode(depth=EXPLOSION_DEPTH) if die.explodes else plain


def kept_dice(pool: Pool) -> "icepool.MultisetExpression[int]":
    dice = weighted(pool.die).pool(pool.count)
    return dice.lowest(pool.kept) if pool.lowest else dice.highest(pool.kept)
