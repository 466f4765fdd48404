"""Which outcome a declared roll gives, and the exact chance of each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce

from rulebook.core.findings import RefusalError
from rulebook.core.notation import Notation, Rolled
from rulebook.kit.engine.dice.cost import Budget
from rulebook.kit.engine.dice.readings import (
    Reading,
    Readings,
    Wanted,
    Ways,
    blank,
    joined,
    reading_of,
)
from rulebook.kit.engine.formulas import TRUTH
from rulebook.kit.engine.rolls.declaration import DeclaredRoll, Situation
from rulebook.kit.engine.rolls.formula_use import COUNT, FormulaUse, blaming
from rulebook.kit.engine.rolls.slots import SlottedNotation

READINGS = ("total", "highest", "lowest")
STEPS_PER_READING = 4


class UncountedFaceError(Exception):
    """A condition counts a face that the readings do not: only working it out shows which."""

    def __init__(self, face: int) -> None:
        self.face = face


@dataclass(frozen=True)
class Verdicts:
    """Every reading that can come up: in how many `ways`, and the place of its outcome."""

    notation: Notation
    wanted: Wanted
    ways: Ways
    outcomes: Mapping[Reading, int]


def condition(roll: DeclaredRoll, index: int, rules: Mapping[str, object]) -> FormulaUse | None:
    """An outcome's `when`, if it has one."""
    if (when := roll.outcomes[index].when) is None:
        return None
    with blaming(("outcomes", index, "when")):
        return FormulaUse(when, TRUTH, (*roll.inputs, *READINGS), rules, counting=True)


def slotted(roll: DeclaredRoll, rules: Mapping[str, object]) -> SlottedNotation:
    with blaming(("roll",)):
        return SlottedNotation(roll, rules)


class Judge:
    """All that one judge does shares a `Budget`. Its refusals have the path of the field at fault.

    `rules` holds the values of the game's rule files, by id.
    """

    def __init__(self, roll: DeclaredRoll, rules: Mapping[str, object]) -> None:
        self._roll, self._budget = roll, Budget()
        self._slotted = slotted(roll, rules)
        self._conditions = [condition(roll, n, rules) for n in range(len(roll.outcomes))]
        self._readings = Readings(self._budget)
        formulas = filter(None, (*self._slotted.slots.values(), *self._conditions))
        self.names_used = {name for each in formulas for name in each.numbers}

    def notation(self, situation: Situation) -> Notation:
        with blaming(("roll",)):
            return self._slotted.filled(situation, self._budget)

    def odds(self, situation: Situation) -> dict[str, Fraction]:
        """The chance of every outcome, by id."""
        return self.chances(self.verdicts(situation))

    def chances(self, verdicts: Verdicts) -> dict[str, Fraction]:
        ways = [0] * len(self._conditions)
        for reading, count in verdicts.ways.items():
            ways[verdicts.outcomes[reading]] += count
        ids, every = (each.id for each in self._roll.outcomes), sum(ways)
        return {name: Fraction(count, every) for name, count in zip(ids, ways, strict=True)}

    def verdicts(self, situation: Situation) -> Verdicts:
        notation = self.notation(situation)
        total, highest, lowest = (name in self.names_used for name in READINGS)
        wanted = Wanted(total, highest, lowest)
        while True:
            try:
                return self._verdicts(situation, notation, wanted)
            except UncountedFaceError as missing:
                wanted = replace(wanted, faces=(*wanted.faces, missing.face))

    def outcome(self, situation: Situation, rolled: Rolled) -> str:
        """The id of the outcome that these dice give."""
        notation, kept = self.notation(situation), [it for it in rolled.dice if it.kept]
        wanted = Wanted(total=True, highest=True, lowest=True)
        while True:
            each_die = (reading_of(notation.pools[it.pool], it.face, wanted) for it in kept)
            reading = reduce(joined, each_die, blank(wanted))
            try:
                index = self._first(dict(situation), notation.modifier, reading, wanted)
            except UncountedFaceError as missing:
                wanted = replace(wanted, faces=(*wanted.faces, missing.face))
            else:
                return self._roll.outcomes[index].id

    def _verdicts(self, situation: Situation, notation: Notation, wanted: Wanted) -> Verdicts:
        with blaming(("roll",)):
            ways = self._readings.of(notation.pools, wanted)
        numbers, modifier = dict(situation), notation.modifier
        outcomes = {each: self._first(numbers, modifier, each, wanted) for each in ways}
        return Verdicts(notation, wanted, ways, outcomes)

    def _first(
        self, numbers: dict[str, int], modifier: int, reading: Reading, wanted: Wanted
    ) -> int:
        """The position of the first outcome that holds. `numbers` gains the reading's."""
        self._budget.spend(STEPS_PER_READING)
        numbers.update(reading.numbers(modifier))
        counted = wanted.faces, reading.counts

        def count(face: int) -> int:
            if face not in wanted.faces:
                raise UncountedFaceError(face)
            return reading.counts[wanted.faces.index(face)]

        for index, each in enumerate(self._conditions):
            try:
                if each is None or each.value(numbers, self._budget, count, counted):
                    return index
            except RefusalError:
                with blaming(("outcomes", index, "when")):
                    raise
        with blaming(("outcomes",)):
            raise RefusalError("roll-uncovered", text=list(_told(numbers, reading, wanted)) or "…")


def _told(numbers: Mapping[str, int], reading: Reading, wanted: Wanted) -> Iterator[str]:
    """A reading, in the names that a condition would use."""
    yield from (f"{name} = {numbers[name]}" for name in READINGS if getattr(wanted, name))
    for face, count in zip(wanted.faces, reading.counts, strict=True):
        yield f"{COUNT}({face}) = {count}"
