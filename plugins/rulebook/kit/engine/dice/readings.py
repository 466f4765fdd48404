"""What an outcome's condition can read off a roll, and how often each reading comes up."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import Any, NamedTuple

from rulebook.core.findings import RefusalError
from rulebook.core.notation import Pool
from rulebook.kit.engine.dice.cost import MOST_RANKED_VALUES, STEPS_PER_RESULT, Budget, values_of
from rulebook.kit.engine.dice.odds import kept_dice, sum_of, weighted

# Joining two readings costs as much as this many of the budget's steps.
STEPS_PER_JOIN = 6


@dataclass(frozen=True)
class Wanted:
    """What the conditions ask about. The less that is, the fewer readings there are."""

    total: bool = False
    highest: bool = False
    lowest: bool = False
    faces: tuple[int, ...] = ()


class Reading(NamedTuple):
    """Of the kept dice. `counts` follows `Wanted.faces`.

    `highest` and `lowest` are `None` if they are not wanted, or if there are no dice.
    """

    total: int
    highest: int | None
    lowest: int | None
    counts: tuple[int, ...]


def blank(wanted: Wanted) -> Reading:
    """The reading of no dice."""
    return Reading(0, None, None, (0,) * len(wanted.faces))


def reading_of(pool: Pool, value: int, wanted: Wanted, times: int = 1) -> Reading:
    """Of one kept die, or of several that are alike. An exploded die counts each of its throws."""
    throws = pool.die.throws(value)
    return Reading(
        pool.worth(value) * times if wanted.total else 0,
        value if wanted.highest else None,
        value if wanted.lowest else None,
        tuple(throws.count(face) * times for face in wanted.faces),
    )


def joined(one: Reading, other: Reading) -> Reading:
    return Reading(
        one.total + other.total,
        _either(max, one.highest, other.highest),
        _either(min, one.lowest, other.lowest),
        tuple(map(int.__add__, one.counts, other.counts)),
    )


def _either(pick: Callable[[int, int], int], one: int | None, other: int | None) -> int | None:
    if one is None or other is None:
        return other if one is None else one
    return pick(one, other)


def readings(pools: tuple[Pool, ...], wanted: Wanted, budget: Budget) -> Mapping[Reading, int]:
    """In how many of the equally likely rolls each reading comes up.

    Raises `RefusalError` once `budget` is spent.
    """
    if wanted == Wanted(total=True):
        budget.spend_on_totals(pools)
        return {Reading(total, None, None, ()): ways for total, ways in sum_of(pools).items()}
    parts = (part for pool in pools for part in _independent_parts(pool, wanted, budget))
    return reduce(lambda one, other: _product(one, other, budget), parts, {blank(wanted): 1})


def _independent_parts(pool: Pool, wanted: Wanted, budget: Budget) -> Iterable[dict[Reading, int]]:
    """Each die if all are kept. Otherwise one die's fate depends on the rest, so the whole pool."""
    budget.spend(values_of(pool.die) * STEPS_PER_RESULT)
    die = weighted(pool.die)
    if 1 < pool.kept < pool.count:
        return [_ranked(pool, wanted, budget)]
    if pool.kept == 1:
        die = die.lowest(pool.count) if pool.lowest else die.highest(pool.count)
    one: Counter[Reading] = Counter()
    for value, ways in die.items():
        one[reading_of(pool, value, wanted)] += ways
    return [one] * pool.kept


def _product(
    one: Mapping[Reading, int], other: Mapping[Reading, int], budget: Budget
) -> dict[Reading, int]:
    budget.spend(len(one) * len(other) * STEPS_PER_JOIN)
    both: Counter[Reading] = Counter()
    for first, ways in one.items():
        for second, more in other.items():
            both[joined(first, second)] += ways * more
    return both


def _ranked(pool: Pool, wanted: Wanted, budget: Budget) -> dict[Reading, int]:
    import icepool

    if values_of(pool.die) > MOST_RANKED_VALUES:
        raise RefusalError("dice-too-costly", text=str(pool))
    alike = lru_cache(maxsize=None)(lambda value, times: reading_of(pool, value, wanted, times))

    class Reader(icepool.MultisetEvaluator[int, Any]):
        def next_state(self, state: Any, order: Any, outcome: int, /, *counts: int) -> Reading:
            budget.spend(2 * STEPS_PER_JOIN)
            state = state or blank(wanted)
            return joined(state, alike(outcome, counts[0])) if counts[0] else state

    return {Reading(*each): ways for each, ways in Reader().evaluate(kept_dice(pool)).items()}
