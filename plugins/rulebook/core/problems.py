"""The problems that most games find in their data, and a refusal handed to a tool as one."""

from collections.abc import Callable, Container, Iterable, Iterator
from enum import Enum
from functools import wraps
from typing import ParamSpec, TypeVar

from rulebook.core.findings import FieldPath, Problem, RefusalError
from rulebook.core.wording import suggestion

P = ParamSpec("P")
T = TypeVar("T")


def out_of_range(value: object, low: int, high: int, path: FieldPath) -> Problem:
    return Problem("out-of-range", path, {"value": value, "low": low, "high": high})


def dead_reference(key: object, known: Iterable[str], path: FieldPath) -> Problem:
    """`key` names nothing. The fix is the nearest of the `known` ids."""
    return Problem("dead-reference", path, {"target": key, "fix": suggestion(str(key), known)})


def missing_members(kind: type[Enum], given: Container[object], *path: str) -> Iterator[Problem]:
    """The mapping at `path` must have a field for each member of `kind`."""
    for member in kind:
        if member not in given:
            yield Problem("missing-field", path, {"field": member.value})


def refusal_as_problem(function: Callable[P, T]) -> Callable[P, T | Problem]:
    """For a function that a tool calls: a refusal becomes its answer, for the tool to show."""

    @wraps(function)
    def answer(*args: P.args, **kwargs: P.kwargs) -> T | Problem:
        try:
            return function(*args, **kwargs)
        except RefusalError as refusal:
            return refusal.problem

    return answer
