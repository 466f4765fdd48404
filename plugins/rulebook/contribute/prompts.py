"""Puts a form's questions to someone at a terminal."""

from collections.abc import Iterator
from copy import copy
from enum import Enum
from typing import Any, get_args, get_origin

import click

from rulebook.book.interface.forms import Cells, Form, Question
from rulebook.book.workspace import Workspace
from rulebook.contribute.answers import Answers
from rulebook.contribute.columns import hint_at
from rulebook.contribute.drafts import chosen, converted, other_answer, reworded
from rulebook.core.findings import FieldPath, Problem, RefusalError
from rulebook.core.text import Text, nearest, nearest_language
from rulebook.core.wording import Speaker, language_name, phrase

MOST_OPTIONS_SHOWN = 40
INITIALS = {"s": "true", "y": "true", "n": "false"}


def flags_of(
    form: Form[Any], question: Question, languages: tuple[str, ...]
) -> dict[FieldPath, str]:
    """The cells that answer a question, each with its flag: a text has one for each language."""
    if hint_at(form.dataset.schema, question.path) is Text:
        if form.title and len(languages) == 1:
            return {(*question.path, *languages): f"--{question.name}"}
        return {(*question.path, lang): f"--{question.name}-{lang}" for lang in languages}
    return {question.path: f"--{question.name}"}


def members_of(hint: Any) -> list[Enum]:
    return list(hint) if isinstance(hint, type) and issubclass(hint, Enum) else []


class Interview:
    """A text is asked for in one language, unless the book or `all_languages` wants each."""

    def __init__(
        self, workspace: Workspace, form: Form[Any], given: Cells, all_languages: bool = False
    ) -> None:
        self.form, self.shelf, self.lang = form, workspace.shelf, workspace.lang
        self.all_languages = all_languages or workspace.settings.require_translations
        self.cells = dict(given)
        self._say = Speaker(self.shelf.words, self.lang).name
        self._answers = Answers()
        self._has_begun = self._has_ended = self._has_refused = False

    def missing(self) -> list[str]:
        """The flags of the answers without which no file can be made."""
        return [
            flag
            for question, path, flag in self._open()
            if self._is_needed(question) and not question.default(self.shelf)
        ]

    def complete(self, asking: bool) -> Cells:
        """Ask whatever has not been given or, without asking, take the defaults."""
        for question, path, _ in self._open():
            answer = self._ask(question, path) if asking else question.default(self.shelf)
            if answer:
                self.cells[path] = answer
        return self.cells

    def _open(self) -> Iterator[tuple[Question, FieldPath, str]]:
        """The unanswered questions that apply, each judged by the answers before it."""
        for question in self.form.questions:
            for n, (path, flag) in enumerate(self._flags(question).items()):
                if path in self.cells:
                    self.cells[path] = self._canonical(question, path, self.cells[path])[0]
                elif question.when(self.cells) and self._is_due(question, is_first=n == 0):
                    yield question, path, flag

    def _flags(self, question: Question) -> dict[FieldPath, str]:
        """The user's own language comes first."""
        own = nearest_language(self.lang, self.shelf.languages)
        languages = sorted(self.shelf.languages, key=lambda lang: lang != own)
        return flags_of(self.form, question, tuple(languages))

    def _is_due(self, question: Question, is_first: bool) -> bool:
        if self.all_languages:
            return is_first or self._is_needed(question)
        return is_first and not self._is_begun(question)

    def _is_begun(self, question: Question) -> bool:
        return any(path in self.cells for path in self._flags(question))

    def _is_needed(self, question: Question) -> bool:
        return question.required or self._is_begun(question)

    def _ask(self, question: Question, path: FieldPath) -> str:
        default, needed = question.default(self.shelf), self._is_needed(question)
        if question.options and not question.options(self.shelf, self.cells):
            return ""
        if self._has_ended and (default or not needed):
            return default
        self._answers.say(f"\n{self._worded(question, path, is_optional=not (needed or default))}")
        if not self._has_begun:
            self._has_begun = True
            self.all_languages = self.all_languages or self._pipes_every_language()
        may_end = bool(default) or not needed
        while (typed := self._typed(default, may_end)) or needed:
            answer, problems = self._canonical(question, path, typed)
            if not problems:
                return answer
            said = reworded(problems[0], "new", self.shelf.words).values()
            self._answers.say(" ".join(map(self._say, said)))
            may_end, self._has_refused = False, True
        return ""

    def _pipes_every_language(self) -> bool:
        """Scripts written when `new` asked for every language still answer so."""
        if len(self.shelf.languages) < 2 or not (self._answers.is_piped and self._answers.wait()):
            return False
        one, every = self._fit(all_languages=False), self._fit(all_languages=True)
        return all(every[:2]) and every > one

    def _fit(self, all_languages: bool) -> tuple[bool, bool, bool]:
        """Whether the piped answers are all sound, leave no words over, and leave no line over."""
        trial = copy(self)
        trial.cells, trial.all_languages = dict(self.cells), all_languages
        trial._answers = Answers(self._answers.waiting)
        try:
            trial.complete(asking=True)
        except click.Abort:
            return False, False, False
        left = trial._answers.waiting
        return not trial._has_refused, not "".join(left).strip(), not left

    def _typed(self, default: str, may_end: bool) -> str:
        """Piped answers may stop short of the optional questions. At a terminal, Ctrl+D quits."""
        try:
            typed = self._answers.next(default)
        except click.Abort:
            if not (may_end and self._answers.is_piped):
                raise
            self._has_ended = True
            return default
        return typed.strip()

    def _worded(self, question: Question, path: FieldPath, is_optional: bool) -> str:
        """The question, and its options under it."""
        text = self._say(self.form.asks(self.shelf.words, question.name))
        is_bare = self.form.title and len(self.shelf.languages) == 1
        if path != question.path and not is_bare:
            text += f" ({language_name(self.shelf.words, str(path[-1]))})"
        if is_optional:
            text = self._say(phrase("new.optional", question=text))
        rows = self._options(question, path)
        rows = rows if len(rows) <= MOST_OPTIONS_SHOWN else []
        width = max((len(name) for name, _ in rows), default=0)
        return "\n".join([text, *(f"  {name:<{width}}  {key}".rstrip() for name, key in rows)])

    def _options(self, question: Question, path: FieldPath) -> list[tuple[str, str]]:
        """Each one's name. An entry of the book has its id too, which is often shorter to type."""
        if question.options:
            options = question.options(self.shelf, self.cells)
            return [(self._say(name), key) for key, name in options.items()]
        hint = self._hint(question, path)
        members = members_of(get_args(hint)[0] if get_origin(hint) is tuple else hint)
        return [(self._say(each), "") for each in (*members, *map(phrase, question.others))]

    def _hint(self, question: Question, path: FieldPath) -> Any:
        return question.answer_type or hint_at(self.form.dataset.schema, path)

    def _canonical(
        self, question: Question, path: FieldPath, text: str
    ) -> tuple[str, list[Problem]]:
        """The answer as a file would spell it, for later questions to go by, and its problems."""
        hint = self._hint(question, path)
        if not text:
            return text, [Problem("missing-field")]
        if other := other_answer(question, text, self.shelf.words):
            return other, []
        text = INITIALS.get(text.lower(), text) if hint is bool else text
        try:
            if question.options:
                return chosen(text, question.options(self.shelf, self.cells), hint), []
            value, problems = converted(hint, {(): text}, self.shelf)
            for each in () if problems else value if isinstance(value, tuple) else (value,):
                question.check(each, self.shelf)
        except RefusalError as refusal:
            return text, [refusal.problem]
        if problems and (near := nearest(text, map(self._say, map(phrase, question.others)))):
            fix = phrase("fix.did-you-mean", name=near)
            return text, [Problem("bad-value", (), {"text": text, "fix": fix})]
        if isinstance(value, Enum):
            return str(value.value), problems
        return (str(value).lower() if isinstance(value, int) else text), problems
