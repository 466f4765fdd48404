"""A `Form` laid out as the fields of a GitHub issue form, in one language."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, get_args, get_origin

from rulebook.book.interface.forms import Cells, Form, Question
from rulebook.contribute.columns import Columns, field_at, hint_at
from rulebook.contribute.prompts import members_of
from rulebook.core.findings import FieldPath
from rulebook.core.text import Text
from rulebook.core.wording import Speaker, phrase
from rulebook.source.shelf import Shelf

# A form cannot grow as it is filled in, so each entry of a list takes its own set of fields.
MOST_IN_A_LIST = 2
MOST_CHOICES = 100
# GitHub keeps this word for a list from which nothing was chosen.
NO_CHOICE = "None"


@dataclass(frozen=True)
class Choice:
    """`within` is the earlier answer that it goes with, as a group goes with its setting."""

    label: str
    value: str
    within: tuple[FieldPath, str] | None = None


@dataclass(frozen=True)
class Field:
    """`path` is the cell that it fills: for a text, that of the form's language.

    Only prose may take several lines.
    """

    question: Question
    path: FieldPath
    label: str
    description: str
    required: bool
    choices: tuple[Choice, ...]
    multiple: bool
    is_prose: bool

    @property
    def is_text(self) -> bool:
        return self.path != self.question.path

    @property
    def none_choice(self) -> Choice | None:
        """The choice that is easily mistaken for GitHub's own."""
        return next((it for it in self.choices if it.label.startswith(f"{NO_CHOICE} ")), None)


@dataclass(frozen=True)
class IssueForm:
    """After its `fields` comes a box to tick, headed `licence` and worded as `consent`."""

    game: str
    form: Form[Any]
    lang: str
    fields: tuple[Field, ...]
    licence: str
    consent: str

    @property
    def headings(self) -> list[str]:
        return [*(each.label for each in self.fields), self.licence]

    @property
    def file(self) -> str:
        return f".github/ISSUE_TEMPLATE/{self.game}-{self.form.kind}-{self.lang}.yml"


def issue_form(game: str, form: Form[Any], shelf: Shelf, lang: str) -> IssueForm:
    layout = _Layout(form, shelf, lang)
    licence, consent = (layout.said(phrase(f"issue-form.{it}")) for it in ("licence", "consent"))
    fields = sorted(map(layout.field, filter(_is_shown, form.questions)), key=_rank)
    uses = Counter([licence, *(each.label for each in fields)])
    unique = (
        replace(it, label=f"{it.label} ({it.question.name})") if uses[it.label] > 1 else it
        for it in fields
    )
    return IssueForm(game, form, lang, tuple(unique), licence, consent)


def _is_shown(question: Question) -> bool:
    """A form shows all its fields at once, so it needs no question that only opens others."""
    is_early = all(step < MOST_IN_A_LIST for step in question.path if isinstance(step, int))
    return is_early and (question.required or not question.answer_type)


def _rank(field: Field) -> int:
    """Lists, which most entries leave empty, go after the other fields. The description is last."""
    if any(isinstance(step, int) for step in field.path):
        return 1
    return 2 if field.is_prose and len(field.question.path) == 1 else 0


class _Layout:
    def __init__(self, form: Form[Any], shelf: Shelf, lang: str) -> None:
        self.form, self.shelf, self.lang = form, shelf, lang
        self.columns = Columns(form, shelf)

    def said(self, value: object) -> str:
        return " ".join(Speaker(self.shelf.words, self.lang).name(value).split())

    def field(self, question: Question) -> Field:
        hint = question.answer_type or hint_at(self.form.dataset.schema, question.path)
        path = (*question.path, self.lang) if hint is Text else question.path
        asked = self.said(self.form.asks(self.shelf.words, question.name))
        label = self._label(question, path, asked)
        # What only some answers call for cannot be asked of everybody.
        required = question.required and question.when({}) and not question.default(self.shelf)
        multiple = get_origin(hint) is tuple
        choices = self._choices(question, hint, multiple)
        # A label has already said the word that a question may open with.
        opening, _, rest = asked.partition(": ")
        if label.startswith(f"{opening}: "):
            asked = re.sub(r"\w", lambda letter: letter[0].upper(), rest, count=1)
        description = "" if asked.casefold() in label.casefold() else asked
        # Within a game's own groups, a text is a few words that qualify a number.
        may_be_long = bool(self.form.title) or len(question.path) == 1
        is_prose = hint is Text and may_be_long and question.path[-1] != "name"
        return Field(question, path, label, description, required, choices, multiple, is_prose)

    def _label(self, question: Question, path: FieldPath, asked: str) -> str:
        """A submission is known by its labels, so a name's gives its catalogue and language."""
        if path[0] == "name":
            own = self.said(phrase("field.name"))
            title = f"{self.said(self.form.title)}: {own.lower()}" if self.form.title else own
            return f"{title} ({self.lang})"
        if self.form.title:
            around = (question.path[:length] for length in range(1, len(question.path)))
            groups = (field_at(self.form.dataset.schema, each) for each in around)
            labels = [self.said(each.label) for each in groups if each and each.label]
            return ": ".join(dict.fromkeys([*labels, asked]))
        return self.columns.header(question.path, self.lang)

    def _choices(self, question: Question, hint: Any, multiple: bool) -> tuple[Choice, ...]:
        hint = get_args(hint)[0] if multiple else hint
        found = [] if get_origin(hint) is Mapping else list(self._offered(question, hint))
        if len(found) > MOST_CHOICES:
            return ()
        if multiple:  # A submission puts commas between the choices that were made.
            found = [replace(it, label=it.label.replace(",", "")) for it in found]
        uses = Counter(it.label.casefold() for it in found)

        def label(choice: Choice) -> str:
            if uses[choice.label.casefold()] > 1:
                return f"{choice.label} ({choice.value})"
            is_reserved = choice.label.casefold() == NO_CHOICE.casefold()
            return self.said(phrase("issue-form.none")) if is_reserved else choice.label

        return tuple(replace(it, label=label(it)) for it in found)

    def _offered(self, question: Question, hint: Any) -> Iterator[Choice]:
        if question.options:
            yield from self._options(question, {}) or self._options_by_earlier_answer(question)
        elif hint is bool:
            for word, value in (("yes", "true"), ("no", "false")):
                yield Choice(self.said(phrase(f"issue-form.{word}")), value)
        else:
            yield from (Choice(self.said(it), str(it.value)) for it in members_of(hint))
        yield from (Choice(self.said(phrase(key)), key) for key in question.others)

    def _options(self, question: Question, cells: Cells) -> list[Choice]:
        options = question.options(self.shelf, cells) if question.options else {}
        return [Choice(self.said(name), key) for key, name in options.items()]

    def _options_by_earlier_answer(self, question: Question) -> Iterator[Choice]:
        """One list cannot depend on another, so it has the choices of every answer to that one."""
        for earlier in self.form.questions[: self.form.questions.index(question)]:
            for answer in self._options(earlier, {}):
                for each in self._options(question, {earlier.path: answer.value}):
                    label = f"{answer.label} → {each.label}"
                    yield Choice(label, each.value, (earlier.path, answer.value))
