"""What an outcome's condition can read off a roll, and how often each reading comes up."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, reduce
from typing import Any, NamedTuple, cast

from rulebook.core.findings import RefusalError
from rulebook.core.notation import Pool
from rulebook.kit.engine.dice.cost import (
    MOST_STEPS,
    STEPS_PER_RESULT,
    Budget,
    ranking_steps,
    values_of,
)
from rulebook.kit.engine.dice.odds import kept_dice, sum_of, weighted

# Joining two readings costs as much as this many of the budget's steps.
STEPS_PER_JOIN = 8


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

    def numbers(self, modifier: int) -> dict[str, int]:
        """As a condition sees them, by name."""
        total = self.total + modifier
        return {"total": total, "highest": self.highest or 0, "lowest": self.lowest or 0}


# In how many of the equally likely rolls each reading comes up.
Ways = Mapping[Reading, int]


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


class Readings:
    """Works out readings within one `budget`, and keeps them for the next combination of inputs."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._known: dict[tuple[tuple[Pool, ...], Wanted], Ways] = {}
        # For each kind of die, the readings of none, of one, of two…
        self._growing: dict[tuple[Pool, Wanted], list[Ways]] = {}

    def of(self, pools: tuple[Pool, ...], wanted: Wanted) -> Ways:
        """Raises `RefusalError` once the budget is spent."""
        if (pools, wanted) not in self._known:
            self._known[pools, wanted] = self._worked_out(pools, wanted)
        return self._known[pools, wanted]

    def _worked_out(self, pools: tuple[Pool, ...], wanted: Wanted) -> Ways:
        if wanted == Wanted(total=True):
            self._budget.spend_on_totals(pools)
            return {Reading(total, None, None, ()): ways for total, ways in sum_of(pools).items()}
        none: Ways = {blank(wanted): 1}
        return reduce(self._product, (self._of_pool(each, wanted) for each in pools), none)

    def _of_pool(self, pool: Pool, wanted: Wanted) -> Ways:
        self._budget.spend(values_of(pool.die) * STEPS_PER_RESULT)
        if 1 < pool.kept < pool.count:
            return self._ranked(pool, wanted)
        die = weighted(pool.die)
        if pool.kept == 1:
            best = die.lowest(pool.count) if pool.lowest else die.highest(pool.count)
            return _of_one_die(pool, best, wanted)
        one, kind = _of_one_die(pool, die, wanted), replace(pool, count=1, keep=None)
        by_count = self._growing.setdefault((kind, wanted), [{blank(wanted): 1}])
        while len(by_count) <= pool.kept:
            by_count.append(self._product(by_count[-1], one))
        return by_count[pool.kept]

    def _product(self, one: Ways, other: Ways) -> Ways:
        self._budget.spend(len(one) * len(other) * STEPS_PER_JOIN)
        both: Counter[Reading] = Counter()
        for first, ways in one.items():
            for second, more in other.items():
                both[joined(first, second)] += ways * more
        return both

    def _ranked(self, pool: Pool, wanted: Wanted) -> Ways:
        """Where some dice are dropped, whether one counts depends on all the rest."""
        import icepool

        if (steps := ranking_steps(pool, 1)) > MOST_STEPS:
            raise RefusalError("dice-too-costly", text=str(pool))
        spend, none = self._budget.spend, blank(wanted)
        spend(steps)
        alike = cache(lambda value, times: reading_of(pool, value, wanted, times))

        class Reader(icepool.MultisetEvaluator[int, Any]):
            def next_state(self, state: Any, order: Any, outcome: int, /, *counts: int) -> Reading:
                spend(STEPS_PER_JOIN)
                state = state or none
                return joined(state, alike(outcome, counts[0])) if counts[0] else state

        found = cast("icepool.Die[Any]", Reader().evaluate(kept_dice(pool)))
        return {Reading(*each): ways for each, ways in found.items()}


def _of_one_die(pool: Pool, die: Mapping[int, int], wanted: Wanted) -> Ways:
    one: Counter[Reading] = Counter()
    for value, ways in die.items():
        one[reading_of(pool, value, wanted)] += ways
    return one
