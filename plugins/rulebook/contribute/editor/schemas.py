"""JSON Schemas for editors, made from the annotations that the checker reads files by.

A schema accepts canonical spellings only, so that an editor completes one name for each thing.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import MISSING, fields
from enum import Enum
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from rulebook.book.assembly import parts_of
from rulebook.book.editions.supplements import supplements_of
from rulebook.book.interface.game import Game, Part, installed_games
from rulebook.book.settings import BOOK, settings_of
from rulebook.core.dice import Span
from rulebook.core.rationals import Rational
from rulebook.core.schema import Between, Bounds, fields_of
from rulebook.core.text import Text, slug
from rulebook.core.wording import Phrase, Words, enum_key, label_of, phrase
from rulebook.kit.declared import common_parts
from rulebook.source.convert import ONLY_FIELD
from rulebook.source.fields import takes_fields
from rulebook.source.json_schema import Schema, SchemaMaker
from rulebook.source.phrase_files import BOOK_WORDS
from rulebook.source.shelf import Dataset

DIALECT = "http://json-schema.org/draft-07/schema#"
# To an editor `5.10` is a number and `true` a boolean; the checker reads both as text.
ANY_TEXT = ["string", "number", "boolean"]
SCALARS: dict[Any, Schema] = {
    str: {"type": ANY_TEXT},
    int: {"type": "integer"},
    bool: {"type": "boolean"},
    Fraction: {"type": ["number", "string"], "minimum": 0, "pattern": "^[0-9]+([/.][0-9]+)?$"},
    Span: {"type": ["integer", "string"], "minimum": 0, "pattern": "^[0-9]+(-[0-9]+)?$"},
    Rational: {"type": ["number", "string"], "pattern": "^[-+]?[0-9]+([/.][0-9]+)?$"},
    object: {},
}


def typed_datasets(declared: Iterable[Part] = ()) -> dict[str, Dataset[Any]]:
    """Every installed game's datasets, the shared and the `declared`, by their schema's name."""
    parts = [*parts_of("*", Game(parts=common_parts("*")))]
    parts += [part for game in installed_games().values() for part in game.parts]
    parts += declared
    every: list[Dataset[Any]] = [BOOK, BOOK_WORDS, settings_of("*"), supplements_of("*")]
    every += [dataset for part in parts for dataset in part.datasets]
    named = {slug(it.pattern.removesuffix(".yml")): it for it in every if it.schema is not object}
    return dict(sorted(named.items()))


def description_key(schema: type, field: str) -> str:
    """`schema.nogum.item.access` for a game's class; `schema.term.id` for a shared one."""
    game = re.match(r"rulebook\.games\.(\w+)|(?!rulebook\.)(\w+)", schema.__module__)
    scope = [game[1] or game[2]] if game else []
    return ".".join(["schema", *scope, slug(re.sub("(?=[A-Z])", " ", schema.__name__)), field])


class Schemas(SchemaMaker):
    def __init__(self, languages: tuple[str, ...], words: Words) -> None:
        self.languages, self.words = languages, words
        self.scalars = {**SCALARS, Text: self._text()}
        self._within: list[type] = []

    def of_dataset(self, dataset: Dataset[Any]) -> Schema:
        return {"$schema": DIALECT, "title": f"data/{dataset.pattern}", **self.of(dataset.schema)}

    def bounded(self, number: Schema, bounds: Between | Bounds) -> Schema:
        limits = {"minimum": bounds.low, "maximum": bounds.high}
        given = {name: Fraction(each) for name, each in limits.items() if each is not None}
        return number | {name: int(n) if n == int(n) else float(n) for name, n in given.items()}

    def union(self, hints: tuple[Any, ...]) -> Schema:
        """A file leaves out a field that has no value."""
        return super().union(tuple(each for each in hints if each is not NoneType))

    def enum(self, kind: type[Enum]) -> Schema:
        pairs = [(value, member) for member in kind for value in _as_an_editor_reads(member)]
        schema: Schema = {"enum": [value for value, _ in pairs]}
        if any(label_of(member) or enum_key(member) in self.words.texts for member in kind):
            schema["enumDescriptions"] = [self._said(member, " · ") for _, member in pairs]
        return schema

    def mapping(self, key: Any, values: Schema) -> Schema:
        if isinstance(key, type) and issubclass(key, Enum):
            return _closed({str(member.value): values for member in key}, [])
        return super().mapping(key, values)

    def _text(self) -> Schema:
        own = dict.fromkeys(self.languages, SCALARS[str])
        others = {"patternProperties": {"^[a-z]{2}$": SCALARS[str]}}
        schema = _closed(own, list(self.languages)) | others
        return schema if len(self.languages) > 1 else {"anyOf": [SCALARS[str], schema]}

    def record(self, schema: type) -> Schema:
        """A class that holds itself is described to one level."""
        if schema in self._within:
            return {"type": "object"}
        self._within.append(schema)
        wanted, properties = fields_of(schema), {}
        for (name, field), declared in zip(wanted.items(), fields(schema), strict=True):
            described = {"description": self._said(self._about(schema, name), "\n\n")}
            properties[name] = described | self.of(field.hint)
            default = declared.default
            if default is not MISSING and isinstance(default, Enum | int):
                properties[name]["default"] = getattr(default, "value", default)
        self._within.pop()
        whole = _closed(properties, [name for name, field in wanted.items() if field.required])
        only = getattr(schema, ONLY_FIELD, None)
        return {"anyOf": [self.of(wanted[only].hint), whole]} if only else whole

    def _about(self, schema: type, name: str) -> Phrase:
        """The field's own description; failing that, its name's, or what kind of value it takes."""
        if label := fields_of(schema)[name].label:
            return phrase("takes.named", name=label, takes=_takes(fields_of(schema)[name].hint))
        for key in (description_key(schema, name), f"schema.{name}"):
            if key in self.words.texts:
                return phrase(key)
        takes = _takes(fields_of(schema)[name].hint)
        if f"field.{name}" in self.words.texts:
            return phrase("takes.named", name=phrase(f"field.{name}"), takes=takes)
        return takes

    def _said(self, value: object, separator: str) -> str:
        return separator.join(dict.fromkeys(self.words.say(value, it) for it in self.languages))


def _closed(properties: Schema, required: list[str]) -> Schema:
    needed = {"required": required} if required else {}
    return {"type": "object", "properties": properties, **needed, "additionalProperties": False}


def _as_an_editor_reads(member: Enum) -> Iterator[object]:
    yield member.value
    if member.value == "null":
        yield None
    elif isinstance(member.value, str) and re.fullmatch("[+-]?[0-9]+", member.value):
        yield int(member.value)


def _takes(hint: Any) -> Phrase:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated and isinstance(args[1], Bounds):
        return _takes(args[0])
    if origin is Annotated:
        return phrase("takes.between", low=args[1].low, high=args[1].high)
    if origin in (Union, UnionType):
        return _takes(args[0])
    if origin is tuple:
        return phrase("takes.list")
    if hint is Text or (hint in SCALARS and hint is not object):
        return phrase(f"takes.{hint.__name__.lower()}")
    if takes_fields(hint) or hint is object:
        return phrase("takes.fields")
    return phrase("fix.one-of", options=[str(member.value) for member in hint])
