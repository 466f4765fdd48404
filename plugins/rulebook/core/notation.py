"""Dice notation, such as `4d6kh3+1`: read from text, and rolled."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from random import Random

from rulebook.core.dice import roll_die
from rulebook.core.findings import RefusalError

MOST_CHARACTERS = 100
MOST_DICE = 200
MOST_SIDES = 10_000
LARGEST_NUMBER = 1_000_000
# How many times an exploding die is thrown again, at most. Its last throw stands as it falls.
EXPLOSION_DEPTH = 9

FUDGE, PERCENTILE = "F", "%"
DIGIT_DICE = ("66", "88", "666")

SPELLINGS = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<="})
TERM = re.compile(
    r"""(?P<signs>(?:[+-]\ ?){0,2})
    (?: (?P<count>[0-9]+)?\ ?d\ ?(?P<die>[0-9]+|f|%)
        (?:\ ?(?P<explodes>!))?
        (?:\ ?(?P<keep>k[hl]?)(?:\ ?(?P<kept>[0-9]+))?)?
        (?:\ ?(?P<test>[<>]=)\ ?(?P<target>-?[0-9]+))?
      | (?P<number>[0-9]+)
    )\ ?""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Die:
    """One die. Its `name` is what follows the `d`: its sides, `F`, `%`, or digits such as `66`."""

    name: str
    explodes: bool = False

    @property
    def faces(self) -> tuple[int, ...]:
        """What one throw can show, ascending. All are equally likely."""
        return _faces(self.name)

    def throws(self, value: int) -> tuple[int, ...]:
        """The throws that add up to `value`: just one, unless the die exploded."""
        if not self.explodes:
            return (value,)
        top = self.faces[-1]
        again = (value - 1) // top
        return (*[top] * again, value - again * top)

    def roll(self, rng: Random) -> int:
        faces = self.faces
        if self.name in DIGIT_DICE:
            return int("".join(str(roll_die(int(sides), rng)) for sides in self.name))
        value = last = faces[roll_die(len(faces), rng) - 1]
        for _ in range(EXPLOSION_DEPTH if self.explodes else 0):
            if last != faces[-1]:
                break
            last = roll_die(len(faces), rng)
            value += last
        return value

    def __str__(self) -> str:
        return f"d{self.name}{'!' if self.explodes else ''}"


@lru_cache(maxsize=256)
def _faces(name: str) -> tuple[int, ...]:
    if name == FUDGE:
        return (-1, 0, 1)
    if name in DIGIT_DICE:
        digits = product(*(range(1, int(sides) + 1) for sides in name))
        return tuple(int("".join(map(str, each))) for each in digits)
    return tuple(range(1, (100 if name == PERCENTILE else int(name)) + 1))


@dataclass(frozen=True)
class Pool:
    """`count` like dice, of which the `keep` highest (or lowest) are added up.

    With a `target`, those that reach it are counted instead; with `at_most`, those that do not
    pass it. `sign` is -1 for a pool that is subtracted.
    """

    count: int
    die: Die
    keep: int | None = None
    lowest: bool = False
    target: int | None = None
    at_most: bool = False
    sign: int = 1
    # `d8` and `1d8` are equal, but each game has its habit.
    count_written: bool = field(default=True, compare=False)

    @property
    def kept(self) -> int:
        return self.count if self.keep is None else min(self.keep, self.count)

    def worth(self, value: int) -> int:
        """What a kept die of this value adds to the total.

        Each throw of an exploding die is tested by itself, unless only their sum can reach the
        target.
        """
        if self.target is None:
            return self.sign * value
        tested = (value,) if self.target > self.die.faces[-1] else self.die.throws(value)
        passes = (it <= self.target if self.at_most else it >= self.target for it in tested)
        return self.sign * sum(passes)

    def __str__(self) -> str:
        count = self.count if self.count_written else ""
        keep = "" if self.keep is None else f"k{'l' if self.lowest else 'h'}{self.keep}"
        test = "" if self.target is None else f"{'<=' if self.at_most else '>='}{self.target}"
        return f"{'-' if self.sign < 0 else ''}{count}{self.die}{keep}{test}"


@dataclass(frozen=True)
class Notation:
    """A sum of pools and whole numbers. `str()` gives its canonical spelling."""

    terms: tuple[Pool | int, ...]

    @property
    def pools(self) -> tuple[Pool, ...]:
        return tuple(each for each in self.terms if isinstance(each, Pool))

    @property
    def modifier(self) -> int:
        return sum(each for each in self.terms if isinstance(each, int))

    @property
    def explodes(self) -> bool:
        return any(each.die.explodes for each in self.pools)

    def __str__(self) -> str:
        return "+".join(map(str, self.terms)).replace("+-", "-")


@lru_cache(maxsize=4096)
def parse_notation(text: str, short_pools: bool = False) -> Notation:
    """Read notation in any case and spacing. Raises `RefusalError`.

    `short_pools` lets a pool have no dice, or fewer than it keeps, as when an input sets its size.
    """
    if len(text) > MOST_CHARACTERS:
        raise RefusalError("dice-too-long", most=MOST_CHARACTERS)
    shown = " ".join(text.split())
    clean = shown.translate(SPELLINGS).lower()
    terms: list[Pool | int] = []
    at = 0
    while at < len(clean) or not terms:
        found = TERM.match(clean, at)
        if not found or (terms and not found["signs"]):
            raise RefusalError("bad-dice", text=shown)
        terms.append(_term(found, shown, short_pools))
        at = found.end()
    notation = Notation(tuple(terms))
    if (count := sum(each.count for each in notation.pools)) > MOST_DICE:
        raise RefusalError("dice-too-many", text=shown, count=count, most=MOST_DICE)
    return notation


def _term(found: re.Match[str], text: str, short_pools: bool) -> Pool | int:
    sign = -1 if found["signs"].count("-") == 1 else 1
    if any(abs(int(found[it] or 0)) > LARGEST_NUMBER for it in ("number", "target", "kept")):
        raise RefusalError("dice-number", text=text, most=LARGEST_NUMBER)
    if found["number"]:
        return sign * int(found["number"])
    pool = Pool(
        count=int(found["count"] or 1),
        die=_die(found["die"].upper(), bool(found["explodes"]), text),
        keep=int(found["kept"] or 1) if found["keep"] else None,
        lowest=found["keep"] == "kl",
        target=int(found["target"]) if found["test"] else None,
        at_most=found["test"] == "<=",
        sign=sign,
        count_written=bool(found["count"]),
    )
    if not short_pools and pool.count == 0:
        raise RefusalError("dice-none", text=text)
    if not short_pools and pool.keep is not None and not 1 <= pool.keep <= pool.count:
        raise RefusalError("dice-keep", text=text, amount=pool.keep, count=pool.count)
    return pool


def _die(name: str, explodes: bool, text: str) -> Die:
    if name.isdigit():
        if not 1 <= int(name) <= MOST_SIDES:
            raise RefusalError("dice-sides", text=text, most=MOST_SIDES)
        name = str(int(name))
    if explodes and name in ("1", FUDGE, *DIGIT_DICE):
        raise RefusalError("dice-explode", text=text, sides=name)
    return Die(name, explodes)


@dataclass(frozen=True)
class RolledDie:
    """`face` is the sum of `throws`, which are several only if the die exploded.

    `worth` is what it added to the total: its face, less than 0 if it is subtracted, its successes
    in a pool with a target, and 0 if it was not kept. `pool` is its place in `Notation.pools`.
    """

    face: int
    kept: bool
    throws: tuple[int, ...]
    worth: int
    pool: int


@dataclass(frozen=True)
class Rolled:
    total: int
    dice: tuple[RolledDie, ...]


def roll_notation(notation: Notation, rng: Random) -> Rolled:
    """Roll the dice from left to right. Of equal dice, the earlier is kept."""
    dice: list[RolledDie] = []
    for number, pool in enumerate(notation.pools):
        faces = [pool.die.roll(rng) for _ in range(pool.count)]
        ranked = sorted(range(pool.count), key=faces.__getitem__, reverse=not pool.lowest)
        for index, face in enumerate(faces):
            kept = index in ranked[: pool.kept]
            worth = pool.worth(face) if kept else 0
            dice.append(RolledDie(face, kept, pool.die.throws(face), worth, number))
    return Rolled(notation.modifier + sum(each.worth for each in dice), tuple(dice))
