"""A declared roll's dice, odds and outcomes, for its roller to look up."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from math import prod
from typing import Any

from rulebook.core.json_values import compact, to_plain
from rulebook.kit.dice.throws import throws_of
from rulebook.kit.engine.dice.readings import Wanted
from rulebook.kit.engine.formulas.rule_values import rule_values
from rulebook.kit.engine.rolls.declaration import DeclaredRoll, Situation
from rulebook.kit.engine.rolls.judge import READINGS, Judge, Verdicts
from rulebook.kit.lookups import Lookup

# Digits shrink to under half when gzipped, which leaves the page and its fonts room in 0.4 MB.
MOST_CHARACTERS = 330_000
MOST_READINGS = 200_000


def roll_tables(roll: DeclaredRoll, rules: Mapping[str, object]) -> dict[str, Lookup]:
    """By the inputs' values. A roll too large to list whole keeps those nearest the usual ones."""
    return {"rolls": Lookup(_rows(roll, Judge(roll, rule_values(rules))))}


def is_complete(roll: DeclaredRoll, tables: Mapping[str, Any]) -> bool:
    """Whether `tables`, as the page gets them, leave Python nothing to answer."""

    def rows(tree: object) -> int:
        return sum(map(rows, tree.values())) if isinstance(tree, dict) else int(tree is not None)

    return rows(tables["rolls"]["tree"]) == prod(len(each.values) for each in roll.inputs.values())


def _rows(roll: DeclaredRoll, judge: Judge) -> Iterator[tuple[tuple[int, ...], object]]:
    def distance(situation: Situation) -> int:
        return sum(abs(situation[name] - each.usual) for name, each in roll.inputs.items())

    characters = readings = 0
    for situation in sorted(roll.situations(), key=distance):
        verdicts = judge.verdicts(situation)
        row = [
            str(verdicts.notation),
            throws_of(verdicts.notation),
            to_plain(list(judge.chances(verdicts).values())),
            _names(verdicts.wanted),
            list(_runs(verdicts)),
        ]
        characters += len(compact(row)) + len(compact(list(situation.values())))
        if characters > MOST_CHARACTERS:
            return
        yield tuple(situation.values()), row
        if (readings := readings + len(verdicts.outcomes)) > MOST_READINGS:
            return


def _names(wanted: Wanted) -> list[str | int]:
    """What the conditions read off the dice. A number stands for the count of that face."""
    return [*wanted.faces, *(name for name in reversed(READINGS) if getattr(wanted, name))]


def _runs(verdicts: Verdicts) -> Iterator[list[int]]:
    """The readings in order, but only where the outcome changes: its place, then the reading."""
    names = [name for name in _names(verdicts.wanted) if isinstance(name, str)]
    modifier = verdicts.notation.modifier
    readings = sorted(
        ([*reading.counts, *(numbers[name] for name in names)], outcome)
        for reading, outcome in verdicts.outcomes.items()
        for numbers in [reading.numbers(modifier)]
    )
    for outcome, run in groupby(readings, key=lambda each: each[1]):
        yield [outcome, *next(run)[0]]
