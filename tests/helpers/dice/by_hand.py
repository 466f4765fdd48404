"""Every way that some dice can fall, listed one by one, and a book that declares a roll."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

from helpers.commands import MKDOCS, write

MOVE = """name: Move
inputs: {stat: {min: -1, max: 3, default: 0}}
roll: "2d6 + {stat}"
outcomes:
  - {id: miss, name: Miss, when: total <= 6}
  - {id: mixed, name: Weak hit, when: total <= 9}
  - {id: hit, name: Strong hit}
"""


def plain(sides):
    """A die is a list of its possible throws, each with its chance."""
    return among(range(1, sides + 1))


def among(faces):
    return [((face,), Fraction(1, len(faces))) for face in faces]


def exploding(sides, again=9):
    if not again:
        return plain(sides)
    rest = [((sides, *throws), chance / sides) for throws, chance in exploding(sides, again - 1)]
    return plain(sides)[:-1] + rest


def enumerated(dice, read):
    """The chance of each thing that `read` makes of the dice's throws."""
    chances = Counter()
    for fall in product(*dice):
        chances[read([throws for throws, _ in fall])] += prod(chance for _, chance in fall)
    return dict(chances)


def best(fall, keep, lowest=False):
    return sorted(fall, key=sum, reverse=not lowest)[:keep]


def book_with(root, roll=MOVE, chapter="Roll.", **rules):
    """An English book whose game, `duel`, declares the roll `move`."""
    write(root / "data/book.yml", "format: 2\ntitle: Trial\nlanguages: [en]\ngames: [duel]\n")
    write(root / "data/duel/game.yml", "name: Duel\n")
    write(root / "data/duel/rolls/move.yml", roll)
    for name, text in rules.items():
        write(root / f"data/duel/rules/{name}.yml", text)
    write(root / "content/en/duel/rules.md", f"# Rules\n\n{chapter}\n")
    write(root / "mkdocs.yml", MKDOCS)
    return root
