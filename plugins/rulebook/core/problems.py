"""The problems that most games find in their data, and a refusal handed to a tool as one."""

from collections.abc import Callable, Collection, Container, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import wraps
from typing import ParamSpec, TypeVar

from rulebook.core.findings import FieldPath, Problem, RefusalError, Severity
from rulebook.core.text import Text, escaped, live_marks
from rulebook.core.wording import suggestion

P = ParamSpec("P")
T = TypeVar("T")
WARNING = Severity.WARNING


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


@dataclass
class DraftTexts:
    """Vets the texts of a workshop's draft against the `originals`, of the entry that it began as.

    A workshop lacks the rest of the book, so it can vouch only for the marks that they have.
    """

    originals: Collection[Text] = ()
    is_copy: bool = False
    problems: list[Problem] = field(default_factory=list)

    def vetted(self, text: Text, path: FieldPath, marked: bool) -> Text:
        """`text` as its file should have it."""
        if text in self.originals:
            return text
        if self.is_copy and path != ("name",):
            self._compare(text, path)
        if not marked:
            return text
        known = {mark for it in self.originals for lang in it for mark in live_marks(it[lang])}
        written = {lang: escaped(each, known) for lang, each in text.items()}
        for lang, each in text.items():
            if new := [it for it in live_marks(each) if it not in known]:
                params = {"text": new[0]}
                self.problems.append(Problem("mark-as-text", (*path, lang), params, WARNING))
        return Text(written)

    def _compare(self, text: Text, path: FieldPath) -> None:
        for lang, each in text.items():
            if any(each == it.get(lang) for it in self.originals):
                self.problems.append(Problem("copied-text", (*path, lang), {}, WARNING))


def refusal_as_problem(function: Callable[P, T]) -> Callable[P, T | Problem]:
    """For a function that a tool calls: a refusal becomes its answer, for the tool to show."""

    @wraps(function)
    def answer(*args: P.args, **kwargs: P.kwargs) -> T | Problem:
        try:
            return function(*args, **kwargs)
        except RefusalError as refusal:
            return refusal.problem

    return answer
