"""A notation as plain numbers, so that a page can throw its dice with no Python.

`js/dice/throws.js` reads them. It knows no notation.
"""

from rulebook.core.notation import (
    DIGIT_DICE,
    EXPLOSION_DEPTH,
    LARGEST_NUMBER,
    Notation,
    Pool,
)

Numbers = list[int | list[int]]


def throws_of(notation: Notation) -> list[int | Numbers]:
    """The number to add, and then each pool. `2d6+1` is `[1, [2, 6]]`."""
    return [notation.modifier, *map(_pool, notation.pools)]


def _pool(pool: Pool) -> Numbers:
    """In the order of `Pool` in `js/dice/throws.js`, without the zeros at its end."""
    die, faces = pool.die, pool.die.faces
    has_digits = die.name in DIGIT_DICE
    numbers: Numbers = [
        pool.count,
        [int(each) for each in die.name] if has_digits else len(faces),
        (pool.count - pool.kept) * (-1 if pool.lowest else 1),
        EXPLOSION_DEPTH if die.explodes else 0,
        0 if has_digits else faces[0] - 1,
        int(pool.sign < 0),
    ]
    if pool.target is not None:
        counted = [faces[0], pool.target] if pool.at_most else [pool.target, LARGEST_NUMBER]
        numbers += [counted, int(pool.target > faces[-1])]
    while len(numbers) > 2 and numbers[-1] == 0:
        numbers.pop()
    return numbers
