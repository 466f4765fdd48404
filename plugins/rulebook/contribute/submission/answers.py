"""A submission's sections as the cells of its form."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulebook.contribute.columns import field_at, hint_at
from rulebook.contribute.drafts import converted
from rulebook.contribute.submission.issue_form import NO_CHOICE, Field, IssueForm
from rulebook.contribute.submission.plain_text import as_typed
from rulebook.core.findings import FieldPath, Problem, RefusalError, Severity
from rulebook.source.scalars import spelling
from rulebook.source.shelf import Shelf

LONGEST_LINE = 200
LONGEST_PROSE = 4000
TICKED = re.compile(r"[-*] \[[xX]\] (.*)")


def has_consent(answer: str, issue: IssueForm) -> bool:
    """Only in the form's own words, and with nothing added."""
    ticked = TICKED.fullmatch(answer)
    return bool(ticked and ticked[1] == issue.consent)


class Answers:
    """`fields` has the field that each cell comes from, whether or not it was answered."""

    def __init__(self, issue: IssueForm, typed: Mapping[str, str], shelf: Shelf) -> None:
        self.issue, self.shelf = issue, shelf
        self.cells: dict[FieldPath, str] = {}
        self.problems: list[Problem] = []
        for field in issue.fields:
            try:
                if cell := self._cell(field, typed.get(field.label, "")):
                    self.cells[field.path] = cell
            except RefusalError as refusal:
                self.problems.append(replace(refusal.problem, path=field.path))
        self.fields = {field.path: field for field in issue.fields}
        if not self.problems:
            self.problems += self._unsure(typed)
            self._close_gaps()

    def _cell(self, field: Field, text: str) -> str:
        if not text or (field.choices and text == NO_CHOICE):
            if field.required:
                raise RefusalError("missing-field")
            return field.question.default(self.shelf) if field.question.when(self.cells) else ""
        limit = LONGEST_PROSE if field.is_prose or field.multiple else LONGEST_LINE
        if len(text) > limit:
            raise RefusalError("long-answer", count=len(text), limit=limit)
        if "\n" in text and not field.is_prose:
            raise RefusalError("several-lines", text=text.partition("\n")[2].strip())
        if field.is_text:
            return as_typed(text, field.question.path, self.issue, self.shelf)
        if field.choices:
            pieces = text.split(",") if field.multiple else [text]
            text = ", ".join(self._chosen(field, each.strip()) for each in pieces)
        return "" if self._is_default(field, text) else text

    def _chosen(self, field: Field, text: str) -> str:
        """What is not on the list was typed by hand, and is read as a file's value would be."""
        for choice in field.choices:
            if spelling(choice.label) == spelling(text):
                if choice.within and self.cells.get(choice.within[0]) != choice.within[1]:
                    other = next(it for it in self.issue.fields if it.path == choice.within[0])
                    raise RefusalError("choice-of-another", text=text, name=other.label)
                return choice.value
        return text

    def _is_default(self, field: Field, text: str) -> bool:
        """A form shows every field. `Dodge: Full` must not give an armour an attack."""
        schema = self.issue.form.dataset.schema
        own = field_at(schema, field.path)
        if own is None or own.default is None or self.issue.form.title:
            return False
        value, problems = converted(hint_at(schema, field.path), {(): text}, self.shelf)
        return not problems and value == own.default

    def _unsure(self, typed: Mapping[str, str]) -> Iterator[Problem]:
        for field in self.issue.fields:
            is_unsure = typed.get(field.label) == NO_CHOICE and field.question.when(self.cells)
            if is_unsure and field.none_choice:
                params = {"text": NO_CHOICE, "name": field.none_choice.label}
                yield Problem("no-choice", field.path, params, Severity.WARNING)

    def _close_gaps(self) -> None:
        """A list's second entry is its first, if the first was left empty."""

        def closed(path: FieldPath) -> FieldPath:
            return tuple(
                len({it[n] for it in self.cells if it[:n] == path[:n] and int(it[n]) < step})
                if isinstance(step, int)
                else step
                for n, step in enumerate(path)
            )

        def is_used(path: FieldPath) -> bool:
            ends = [n + 1 for n, step in enumerate(path) if isinstance(step, int)]
            return all(any(it[:end] == path[:end] for it in self.cells) for end in ends)

        self.fields |= {closed(path): it for path, it in self.fields.items() if is_used(path)}
        self.cells = {closed(path): text for path, text in self.cells.items()}
