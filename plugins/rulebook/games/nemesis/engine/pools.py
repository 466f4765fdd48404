"""Pools, and what the limit and penalties do to them before the roll."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.games.nemesis.engine.rules import Rules


@dataclass(frozen=True)
class Pool:
    """`expert` holds each Expert die's height, or None for one that is to be rolled."""

    normal: int = 0
    expert: tuple[int | None, ...] = ()
    trump: int = 0

    @property
    def size(self) -> int:
        return self.normal + len(self.expert) + self.trump

    @property
    def placed(self) -> tuple[int, ...]:
        """The heights that are known before the roll."""
        return tuple(height for height in self.expert if height is not None)

    @property
    def thrown(self) -> int:
        """How many dice are left to chance."""
        return self.normal + self.expert.count(None)


def remove(pool: Pool, dice: int) -> Pool:
    """Normal dice go first, then Expert, then Trump (3.4)."""
    normal = min(dice, pool.normal)
    expert = min(dice - normal, len(pool.expert))
    trump = min(dice - normal - expert, pool.trump)
    return Pool(pool.normal - normal, _spare(pool.expert, expert), pool.trump - trump)


def limit(rules: Rules, pool: Pool) -> Pool:
    """Dice over the limit are lost (1.2)."""
    return remove(pool, max(pool.size - rules.most_dice, 0))


def penalise(pool: Pool, penalty: int) -> Pool:
    """Each Expert die must cancel one die of penalty, and turns into a normal die (2.1)."""
    cancelled = min(penalty, len(pool.expert))
    eased = Pool(pool.normal + cancelled, _spare(pool.expert, cancelled), pool.trump)
    return remove(eased, penalty - cancelled)


def combine(rules: Rules, pools: Sequence[Pool]) -> Pool:
    """The one pool of characters who cooperate with time to spare (5.3)."""
    expert = tuple(height for pool in pools for height in pool.expert)
    normal, trump = sum(pool.normal for pool in pools), sum(pool.trump for pool in pools)
    return limit(rules, Pool(normal, expert, trump))


def smallest(pools: Sequence[Pool]) -> Pool:
    """The pool for several actions at once (6.1). Of equals, that with the best special dice."""
    return min(pools, key=lambda pool: (pool.size, -pool.trump, -len(pool.expert)))


def spending_order(expert: Sequence[int | None], chosen: Sequence[int] = ()) -> tuple[int, ...]:
    """The Expert dice's places, from 0, in the order in which they are given up.

    Those that the player has `chosen` go first. Then go those without a height, those that repeat
    the height of one that stays, and the last named.
    """
    rest = [place for place in range(len(expert)) if place not in chosen]

    def urgency(place: int) -> tuple[bool, bool, int]:
        repeats = any(expert[other] == expert[place] for other in rest if other < place)
        return expert[place] is None, repeats, place

    return (*dict.fromkeys(chosen), *sorted(rest, key=urgency, reverse=True))


def without(expert: Sequence[int | None], places: Sequence[int]) -> tuple[int | None, ...]:
    return tuple(height for place, height in enumerate(expert) if place not in places)


def _spare(expert: tuple[int | None, ...], spent: int) -> tuple[int | None, ...]:
    return without(expert, spending_order(expert)[:spent])
