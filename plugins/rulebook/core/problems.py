"""The problems that most games find in their data, and a refusal handed to a tool as one."""

import re
from collections.abc import Callable, Collection, Container, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from functools import wraps
from typing import ParamSpec, TypeVar

from rulebook.core.findings import FieldPath, Problem, RefusalError, Severity
from rulebook.core.schema import ADDED
from rulebook.core.text import Text, escaped, live_marks
from rulebook.core.wording import Phrase, phrase, suggestion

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


def without_blanks(text: Text) -> Text:
    """An empty box of a form is a language that the text lacks."""
    return Text({lang: each for lang, each in text.items() if each}) or text


@dataclass
class DraftTexts:
    """Vets the texts of a workshop's draft against the `originals`, of the entry that it began as.

    A workshop lacks the rest of the book, so it can vouch only for the marks that they have.

    A text may be rewritten in one language only. A copy then gets a warning for each old version.
    It leaves out those of its name and, if it `drops_old`, those of any text. A correction keeps
    them, and gets one of the `notes`. `lang` is the language of the page.
    """

    originals: Collection[Text] = ()
    is_copy: bool = False
    problems: list[Problem] = field(default_factory=list)
    lang: str = field(default="", metadata=ADDED)
    drops_old: bool = field(default=False, metadata=ADDED)
    notes: list[Phrase] = field(default_factory=list, metadata=ADDED)

    def vetted(self, text: Text, path: FieldPath, marked: bool) -> Text:
        """`text` as its file should have it."""
        if (text := without_blanks(text)) in self.originals:
            return text
        text = self._revised(text, path)
        if not marked:
            return text
        known = {mark for it in self.originals for lang in it for mark in live_marks(it[lang])}
        written = {lang: escaped(each, known) for lang, each in text.items()}
        for lang, each in text.items():
            if new := [it for it in live_marks(each) if it not in known]:
                params = {"text": new[0]}
                self.problems.append(Problem("mark-as-text", (*path, lang), params, WARNING))
        return Text(written)

    def _revised(self, text: Text, path: FieldPath) -> Text:
        for was in self.originals:
            kept = [lang for lang, each in text.items() if each == was.get(lang)]
            is_rewritten = any(lang in was and lang not in kept for lang in text)
            if not (kept and (is_rewritten or (self.lang in was and self.lang not in text))):
                continue
            is_stale = is_rewritten and self.is_copy
            if is_stale and (self.drops_old or path == ("name",)):
                for lang in kept:
                    params = {"text": re.sub(r"(?s)(?<=^.{40}).{10,}", "…", text[lang])}
                    self.problems.append(Problem("dropped-text", (*path, lang), params, WARNING))
                return Text({lang: each for lang, each in text.items() if lang not in kept})
            if is_stale:
                self.problems += (Problem("copied-text", (*path, it), {}, WARNING) for it in kept)
            self.notes[:] = [phrase("draft.unrevised")]
            break
        return text


def refusal_as_problem(function: Callable[P, T]) -> Callable[P, T | Problem]:
    """For a function that a tool calls: a refusal becomes its answer, for the tool to show."""

    @wraps(function)
    def answer(*args: P.args, **kwargs: P.kwargs) -> T | Problem:
        try:
            return function(*args, **kwargs)
        except RefusalError as refusal:
            return refusal.problem

    return answer
