"""A declared roll, checked and worked out for every combination of its inputs."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial
from math import prod

from rulebook.core.findings import Problem, RefusalError, Severity
from rulebook.core.ids import id_problem
from rulebook.core.problems import out_of_range
from rulebook.core.wording import Phrase
from rulebook.kit.engine.formulas.syntax import KEYWORDS, TRUTHS
from rulebook.kit.engine.formulas.types import key_for
from rulebook.kit.engine.rolls.declaration import DeclaredRoll, Situation
from rulebook.kit.engine.rolls.formula_use import COUNT
from rulebook.kit.engine.rolls.judge import READINGS, Judge, condition, slotted

MOST_SITUATIONS = 5000
MOST_OUTCOMES = 30
MOST_INPUTS = 12
RESERVED = dict.fromkeys((*READINGS, COUNT, *KEYWORDS, *TRUTHS))


@dataclass(frozen=True)
class Survey:
    """`odds` has the outcomes' chances by the inputs' values. An error leaves it empty."""

    problems: tuple[Problem, ...]
    odds: Mapping[tuple[int, ...], Mapping[str, Fraction]] = field(default_factory=dict)


def survey(roll: DeclaredRoll, rules: Mapping[str, object]) -> Survey:
    """`rules` holds the values of the game's rule files, by id."""
    if problems := tuple(_size_problems(roll)):
        return Survey(problems)
    problems = tuple(_input_problems(roll)) or tuple(_formula_problems(roll, rules))
    if problems := (*problems, *_id_problems(roll)):
        return Survey(problems)
    judge, odds = Judge(roll, rules), {}
    for situation in roll.situations():
        try:
            odds[tuple(situation.values())] = judge.odds(situation)
        except RefusalError as refusal:
            return Survey((_met_in(roll, situation, refusal.problem),))
    return Survey(tuple(_idle(roll, judge, odds)), odds)


def _size_problems(roll: DeclaredRoll) -> Iterator[Problem]:
    if not 1 <= len(roll.outcomes) <= MOST_OUTCOMES:
        params = {"count": len(roll.outcomes), "most": MOST_OUTCOMES}
        yield Problem("roll-outcome-count", ("outcomes",), params)
    if len(roll.inputs) > MOST_INPUTS:
        yield Problem("roll-inputs", ("inputs",), {"count": len(roll.inputs), "most": MOST_INPUTS})
    elif (count := prod(len(each.values) for each in roll.inputs.values())) > MOST_SITUATIONS:
        yield Problem("roll-situations", ("inputs",), {"count": count, "most": MOST_SITUATIONS})


def _input_problems(roll: DeclaredRoll) -> Iterator[Problem]:
    earlier: dict[str, None] = {}
    for name, each in roll.inputs.items():
        path = ("inputs", name)
        if not re.fullmatch(r"[^\W\d][\w-]*", name) or key_for(name, RESERVED):
            yield Problem("roll-input-name", path, {"name": name})
        elif key_for(name, earlier):
            yield Problem("listed-twice", path, {"text": name})
        earlier[name] = None
        if each.min > each.max:
            yield Problem("roll-input-range", (*path, "min"), {"low": each.min, "high": each.max})
        elif each.usual not in each.values:
            yield out_of_range(each.usual, each.min, each.max, (*path, "default"))


def _formula_problems(roll: DeclaredRoll, rules: Mapping[str, object]) -> Iterator[Problem]:
    readers: list[Callable[[], object]] = [partial(slotted, roll, rules)]
    readers += (partial(condition, roll, index, rules) for index in range(len(roll.outcomes)))
    for read in readers:
        try:
            read()
        except RefusalError as refusal:
            yield refusal.problem


def _id_problems(roll: DeclaredRoll) -> Iterator[Problem]:
    ids = [each.id for each in roll.outcomes]
    for index, key in enumerate(ids):
        path = ("outcomes", index, "id")
        if problem := id_problem(key, path):
            yield problem
        elif key in ids[:index]:
            yield Problem("roll-outcome-twice", path, {"id": key})


def _met_in(roll: DeclaredRoll, situation: Situation, problem: Problem) -> Problem:
    """Says with which inputs a fault shows, unless it is the whole roll's."""
    if problem.code == "roll-too-costly":
        return replace(problem, path=("roll",))
    if not situation or (problem.path == ("roll",) and "{" not in roll.roll):
        return problem
    key = f"finding.{problem.code}"
    params = {
        "settings": [f"{name} = {value}" for name, value in situation.items()],
        "reason": Phrase(key, problem.params),
        "fix": problem.params.get("fix") or Phrase(f"{key}.fix", problem.params),
    }
    return Problem("roll-fails-with", problem.path, params)


def _idle(
    roll: DeclaredRoll, judge: Judge, odds: Mapping[tuple[int, ...], Mapping[str, Fraction]]
) -> Iterator[Problem]:
    """The inputs that change nothing, and the outcomes that never happen."""
    for name in roll.inputs:
        if name not in judge.names_used:
            yield Problem("roll-input-unused", ("inputs", name), {"name": name}, Severity.WARNING)
    for index, each in enumerate(roll.outcomes):
        if not any(chances[each.id] for chances in odds.values()):
            path = ("outcomes", index)
            yield Problem("roll-outcome-never", path, {"id": each.id}, Severity.WARNING)
