"""Puts a form's questions to someone at a terminal."""

from collections.abc import Iterator, Mapping
from enum import Enum
from typing import Any, get_args, get_origin

import click

from rulebook.book.interface.forms import Cells, Form, Question
from rulebook.book.workspace import Workspace
from rulebook.contribute.columns import hint_at
from rulebook.contribute.drafts import chosen, converted, reworded
from rulebook.core.findings import FieldPath, Problem, RefusalError
from rulebook.core.text import Text
from rulebook.core.wording import Speaker, phrase

MOST_OPTIONS_SHOWN = 40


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
    def __init__(self, workspace: Workspace, form: Form[Any], given: Cells) -> None:
        self.form, self.shelf, self.lang = form, workspace.shelf, workspace.lang
        self.cells = dict(given)
        self._say = Speaker(self.shelf.words, self.lang).name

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
                elif question.when(self.cells) and (n == 0 or self._is_needed(question)):
                    yield question, path, flag

    def _flags(self, question: Question) -> dict[FieldPath, str]:
        """The user's own language comes first."""
        languages = sorted(self.shelf.languages, key=lambda lang: lang != self.lang)
        return flags_of(self.form, question, tuple(languages))

    def _is_needed(self, question: Question) -> bool:
        """A text that is given in one language is needed in the others."""
        return question.required or any(path in self.cells for path in self._flags(question))

    def _ask(self, question: Question, path: FieldPath) -> str:
        options = self._options(question, path)
        if question.options and not options:
            return ""
        click.echo()
        text = self._say(self.form.asks(self.shelf.words, question.name))
        if path != question.path and not (self.form.title and len(self.shelf.languages) == 1):
            text += f" ({self.shelf.words.texts['language'].get(str(path[-1]), path[-1])})"
        default, needed = question.default(self.shelf), self._is_needed(question)
        click.echo(text if needed or default else self._say(phrase("new.optional", question=text)))
        if len(options) <= MOST_OPTIONS_SHOWN:
            for key, name in options.items():
                click.echo(f"  {key:<{max(map(len, options))}}  {self._say(name)}")
        while True:
            typed = click.prompt("", default, show_default=bool(default), prompt_suffix="> ")
            if not typed.strip() and not needed:
                return ""
            answer, problems = self._canonical(question, path, typed.strip())
            if not problems:
                return answer
            said = reworded(problems[0], "new", self.shelf.words).values()
            click.echo(" ".join(map(self._say, said)))

    def _options(self, question: Question, path: FieldPath) -> Mapping[str, object]:
        if question.options:
            return question.options(self.shelf, self.cells)
        hint = hint_at(self.form.dataset.schema, path)
        hint = get_args(hint)[0] if get_origin(hint) is tuple else hint
        return {str(member.value): member for member in members_of(hint)}

    def _canonical(
        self, question: Question, path: FieldPath, text: str
    ) -> tuple[str, list[Problem]]:
        """The answer as a file would spell it, for later questions to go by, and its problems."""
        hint = hint_at(self.form.dataset.schema, path)
        if not text:
            return text, [Problem("missing-field")]
        try:
            if question.options:
                return chosen(text, question.options(self.shelf, self.cells), hint), []
            value, problems = converted(hint, {(): text}, self.shelf)
            for each in () if problems else value if isinstance(value, tuple) else (value,):
                question.check(each, self.shelf)
        except RefusalError as refusal:
            return text, [refusal.problem]
        return (str(value.value) if isinstance(value, Enum) else text), problems
