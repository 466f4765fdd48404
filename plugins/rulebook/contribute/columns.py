"""A form's fields as a spreadsheet's columns, and what their headers may say."""

import dataclasses
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import product
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from rulebook.book.interface.forms import ID, Form
from rulebook.core.findings import FieldPath
from rulebook.core.schema import Field, fields_of
from rulebook.core.text import Text, base_language, fold, slug
from rulebook.core.wording import MOST_OPTIONS_LISTED, Phrase, phrase, suggestion
from rulebook.source import scalars
from rulebook.source.shelf import Shelf

MOST_IN_A_LIST = 99


def hint_at(hint: Any, path: FieldPath) -> Any:
    """The type of the field at `path`; plain text for a column that is no field, such as the id."""
    for step in path:
        if get_origin(hint) in (tuple, dict, Mapping):
            hint = get_args(hint)[0 if get_origin(hint) is tuple else 1]
        elif _has_fields(hint) and step in fields_of(hint):
            hint = fields_of(hint)[str(step)].hint
        else:
            return str
        kinds = [each for each in get_args(hint) if each is not NoneType]
        if get_origin(hint) in (Union, UnionType) and len(kinds) == 1:
            hint = kinds[0]
    return hint


def field_at(hint: Any, path: FieldPath) -> Field | None:
    """The field of a dataclass at which `path` ends, if it ends at one."""
    owner = hint_at(hint, path[:-1])
    return fields_of(owner).get(str(path[-1])) if path and _has_fields(owner) else None


def shape_of(path: FieldPath) -> FieldPath:
    """What the same field has in common in every item of a list."""
    return tuple(0 if isinstance(step, int) else step for step in path)


def is_within(text: str, name: str) -> bool:
    """Whether `text` is some of the words of `name`, as `mazmorra` is of `La mazmorra oscura`."""
    return bool(slug(text)) and f"-{slug(text)}-" in f"-{slug(name)}-"


def _has_fields(hint: Any) -> bool:
    return isinstance(hint, type) and dataclasses.is_dataclass(hint)


class Columns:
    """A list of several fields, such as the effects, has a numbered set of columns per entry."""

    def __init__(self, form: Form[Any], shelf: Shelf) -> None:
        self.form = form
        self.languages = shelf.languages
        self.words, self.texts = shelf.words, shelf.words.texts

    def paths(self, lengths: Mapping[FieldPath, int]) -> list[FieldPath]:
        """Every column in order, given how long each list gets."""

        def under(path: FieldPath) -> Iterator[FieldPath]:
            hint = hint_at(self.form.dataset.schema, path)
            entry = get_args(hint)[0] if get_origin(hint) is tuple else None
            if hint is Text:
                yield from ((*path, lang) for lang in self.languages)
            elif _has_fields(hint):
                yield from (each for name in fields_of(hint) for each in under((*path, name)))
            elif entry is Text or _has_fields(entry):
                yield from (each for n in range(lengths.get(path, 1)) for each in under((*path, n)))
            else:
                yield path

        return [ID, *([(self.form.folder,)] if self.form.folder else []), *under(())]

    def header(self, path: FieldPath, lang: str) -> str:
        """`Effect 2: for (en)`, or `effects.2.for (en)` for a declared catalogue."""
        if self.form.title:
            return self._as_in_files(path)
        header = ""
        for index, step in enumerate(self._said(path)):
            if isinstance(step, int):
                header += f" {step + 1}"
            elif index and self._is_language(path) and step == path[-1]:
                header += f" ({step})"
            else:
                label = self._labels(step, lang)[0]
                header += f": {label[:1].lower()}{label[1:]}" if index else label
        return header[:1].upper() + header[1:]

    def find(self, header: str) -> FieldPath | None:
        """The column that a header means, in any language and whatever its punctuation."""
        # A field's own name may hold digits, as `d6` does. A list's number usually stands apart.
        for number in ("(?!)", r"(?<![^\W_])[0-9]{1,9}(?![^\W_])", "[0-9]{1,9}"):
            numbers = [int(each) for each in re.findall(number, header)]
            if path := self._by_spelling.get(_letters(re.sub(number, "", header))):
                if not numbers:
                    return path
                if path.count(0) == len(numbers) and all(1 <= n <= MOST_IN_A_LIST for n in numbers):
                    return tuple(numbers.pop(0) - 1 if step == 0 else step for step in path)
        return None

    def headers(self, lang: str) -> list[str]:
        return [self.header(path, lang) for path in self.paths({})]

    def guess(self, header: str, lang: str) -> Phrase:
        """The columns that an unknown header may mean. `spelling.column.FIELD` has other names."""
        typed = scalars.spelling(header)
        every = {self.header(path, lang): path for path in self.paths({})}
        meant = [
            name
            for name, path in every.items()
            if any(typed in scalars.spellings(f"column.{step}", self.words) for step in path)
        ] or [name for name in every if is_within(header, name)]
        if len(meant) == 1:
            return phrase("fix.did-you-mean", name=meant[0])
        if 0 < len(meant) <= MOST_OPTIONS_LISTED:
            return phrase("fix.one-of", options=meant)
        return suggestion(header, list(every))

    def _as_in_files(self, path: FieldPath) -> str:
        """In a book of one language, a text's column does not name it."""
        steps = path[:-1] if path and self._is_language(path) else path
        header = ".".join(str(step + 1 if isinstance(step, int) else step) for step in steps)
        return f"{header} ({path[-1]})" if steps != path and len(self.languages) > 1 else header

    @cached_property
    def _by_spelling(self) -> dict[str, FieldPath]:
        paths = self.paths({})
        found = {
            _letters(self._as_in_files(it)): it for it in paths if self.form.title and 0 not in it
        }
        for path in paths:
            for said, lang in product((self._said(path), path), self.languages):
                for spelling in self._spellings(path, said, lang):
                    found.setdefault(spelling, path)
        # `Nombre` alone is the Spanish name, and `Name` the English one.
        for path in filter(self._is_language, paths):
            steps, lang = self._said(path)[:-1], str(path[-1])
            labels = (self._labels(it, lang, path)[0] for it in steps if isinstance(it, str))
            found.setdefault(_letters("".join(labels)), path)
            for spelling in self._spellings(path, steps, lang) if len(self.languages) == 1 else ():
                found.setdefault(spelling, path)
        # `Price` alone will do where there is one currency.
        for name in self.form.unsaid if self.form.title else ():
            if len(inner := [path for path in paths if path[0] == name]) == 1:
                for lang in (*self.languages, *self.texts["language"]):
                    for spelling in self._spellings(inner[0], (name,), lang):
                        found.setdefault(spelling, inner[0])
        return found

    def _spellings(self, path: FieldPath, steps: FieldPath, lang: str) -> Iterator[str]:
        labels = [self._labels(step, lang, path) for step in steps if isinstance(step, str)]
        return (_letters("".join(each)) for each in product(*labels))

    def _labels(self, step: str, lang: str, path: FieldPath = ()) -> list[str]:
        """What a field of `path` is called, best first."""
        keys = (f"column.{step}", f"field.{step}")
        labels = [self.texts[key].pick(lang) for key in keys if key in self.texts]
        own = (
            field_at(self.form.dataset.schema, path[: path.index(step) + 1])
            if step in path
            else None
        )
        if own and own.label:
            labels = [own.label.pick(lang), *labels]
        if step in self.languages:
            names = self.texts["language"]
            if base_language(names.language_for(step)) == base_language(step):
                labels.append(names.pick(step))
        return list(dict.fromkeys(each.replace("_", " ") for each in (*labels, step)))

    def _said(self, path: FieldPath) -> FieldPath:
        return (*(step for step in path[:-1] if step not in self.form.unsaid), *path[-1:])

    def _is_language(self, path: FieldPath) -> bool:
        return hint_at(self.form.dataset.schema, path[:-1]) is Text


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text))
