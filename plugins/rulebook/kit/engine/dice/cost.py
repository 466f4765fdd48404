"""How much work a notation's odds will take, so that too much is refused before it starts.

A *step* is one pair of partial results combined. The estimates follow icepool's algorithms, and
err on the high side.
"""

from rulebook.core.findings import RefusalError
from rulebook.core.notation import EXPLOSION_DEPTH, Die, Notation, Pool

MOST_STEPS = 5_000_000
# A declared roll is worked out for every combination of its inputs.
MOST_STEPS_FOR_A_ROLL = 10_000_000
# icepool recurses once for each value of a die in a pool, and Python's stack is 1,000 calls deep.
MOST_RANKED_VALUES = 250
# Making a fraction, or a state of a pool's evaluation, costs as much as this many steps.
STEPS_PER_RESULT = 40


def values_of(die: Die) -> int:
    """How many values one die can have."""
    sides = len(die.faces)
    return sides + (sides - 1) * EXPLOSION_DEPTH if die.explodes else sides


def spread_of(pool: Pool) -> int:
    """The gap between the most and the least that one die can add."""
    faces, throws = pool.die.faces, 1 + EXPLOSION_DEPTH * pool.die.explodes
    return faces[-1] * throws - faces[0] if pool.target is None else throws


def ranking_steps(pool: Pool, states: int) -> int:
    """To go through a pool's dice in order, telling apart up to `states` partial results."""
    values = values_of(pool.die)
    if values > MOST_RANKED_VALUES:
        return MOST_STEPS + 1
    ways_to_split = values * (pool.kept + 1) * pool.count
    return (
        values * (pool.kept + 1) ** 2 * states // 3 + ways_to_split * STEPS_PER_RESULT + values**2
    )


def total_steps(notation: Notation) -> int:
    """To find the chance of each total."""
    steps, results = 0, 1
    for pool in notation.pools:
        spread = spread_of(pool)
        own = pool.kept * spread + 1
        steps += values_of(pool.die) * STEPS_PER_RESULT
        if pool.kept == pool.count:
            worths = min(values_of(pool.die), spread + 1)
            steps += (pool.count - 1) * own * (worths + 4) // 2
        elif pool.kept > 1:
            steps += ranking_steps(pool, own)
        steps += results * own
        results += own - 1
    return (steps + results * STEPS_PER_RESULT) * long_numbers(notation)


def long_numbers(notation: Notation) -> int:
    """How many times slower a step is, because the counts that it multiplies are long."""
    bits = sum(
        pool.count * len(pool.die.faces).bit_length() * (1 + EXPLOSION_DEPTH * pool.die.explodes)
        for pool in notation.pools
    )
    return 1 + bits // 1500


class Budget:
    """The steps left for one declared roll, whose cost is only known as it is worked out."""

    def __init__(self) -> None:
        self._left = MOST_STEPS_FOR_A_ROLL

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise RefusalError("roll-too-costly")

    def spend_on_totals(self, pools: tuple[Pool, ...]) -> None:
        notation = Notation(pools)
        if (steps := total_steps(notation)) > MOST_STEPS:
            raise RefusalError("dice-too-costly", text=str(notation))
        self.spend(steps)
