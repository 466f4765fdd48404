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
from rulebook.core.schema import fields_of
from rulebook.core.text import Text, base_language, fold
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


def _has_fields(hint: Any) -> bool:
    return isinstance(hint, type) and dataclasses.is_dataclass(hint)


class Columns:
    """A list of several fields, such as the effects, has a numbered set of columns per entry."""

    def __init__(self, form: Form[Any], shelf: Shelf) -> None:
        self.form = form
        self.languages = shelf.languages
        self.texts = shelf.words.texts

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
        """`Effect 2: for (en)`."""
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
        path = self._by_spelling.get(_letters(header))
        numbers = [int(each) for each in re.findall("[0-9]{1,9}", header)]
        if path is None or not numbers:
            return path
        if 0 not in path or len(numbers) > 1 or not 1 <= numbers[0] <= MOST_IN_A_LIST:
            return None
        return tuple(numbers[0] - 1 if step == 0 else step for step in path)

    def headers(self, lang: str) -> list[str]:
        return [self.header(path, lang) for path in self.paths({})]

    @cached_property
    def _by_spelling(self) -> dict[str, FieldPath]:
        found: dict[str, FieldPath] = {}
        paths = self.paths({})
        for path in paths:
            for steps, lang in product((self._said(path), path), self.languages):
                for spelling in self._spellings(steps, lang):
                    found.setdefault(spelling, path)
        # `Nombre` alone is the Spanish name, and `Name` the English one.
        for path in filter(self._is_language, paths):
            steps, lang = self._said(path)[:-1], str(path[-1])
            labels = (self._labels(step, lang)[0] for step in steps if isinstance(step, str))
            found.setdefault(_letters("".join(labels)), path)
        return found

    def _spellings(self, steps: FieldPath, lang: str) -> Iterator[str]:
        labels = [self._labels(step, lang) for step in steps if isinstance(step, str)]
        return (_letters("".join(each)) for each in product(*labels))

    def _labels(self, step: str, lang: str) -> list[str]:
        """What a field is called, best first."""
        keys = (f"column.{step}", f"field.{step}")
        labels = [self.texts[key].pick(lang) for key in keys if key in self.texts]
        if step in self.languages:
            names = self.texts["language"]
            if base_language(names.language_for(step)) == base_language(step):
                labels.append(names.pick(step))
        return [each.replace("_", " ") for each in (*labels, step)]

    def _said(self, path: FieldPath) -> FieldPath:
        return (*(step for step in path[:-1] if step not in self.form.unsaid), *path[-1:])

    def _is_language(self, path: FieldPath) -> bool:
        return hint_at(self.form.dataset.schema, path[:-1]) is Text


def _letters(text: str) -> str:
    return re.sub("[^a-z]", "", fold(text))
