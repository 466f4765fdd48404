"""The data files of NÉMESIS."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.api import Dataset, Problem, Shelf, Text, out_of_range
from rulebook.games.nemesis.engine.rules import Rules, rule_problems


@dataclass(frozen=True)
class Level:
    height: int
    name: Text


@dataclass(frozen=True)
class Difficulties:
    levels: tuple[Level, ...]


def _level_problems(difficulties: Difficulties, shelf: Shelf) -> Iterator[Problem]:
    sides, previous = shelf.one(RULES).sides, 0
    for index, level in enumerate(difficulties.levels):
        path = ("levels", index, "height")
        if not 1 <= level.height <= sides:
            yield out_of_range(level.height, 1, sides, path)
            continue
        if level.height <= previous:
            yield Problem("difficulty-out-of-order", path, {"previous": previous})
        previous = level.height


RULES = Dataset("nemesis/rules/dice.yml", Rules, lambda rules, _: rule_problems(rules))
DIFFICULTIES = Dataset("nemesis/difficulties.yml", Difficulties, _level_problems)
