"""JSON Schemas for editors, made from the annotations that the checker reads files by.

A schema accepts what the checker does. Only the standard spellings are in its `properties` and
`enum`s, so that an editor completes one name for each thing; the others are patterns.
"""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, fields
from enum import Enum
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from rulebook.book.assembly import parts_of
from rulebook.book.editions.supplements import supplements_of
from rulebook.book.interface.game import Game, Part, installed_games
from rulebook.book.settings import BOOK, settings_of
from rulebook.contribute.editor.references import with_references
from rulebook.contribute.editor.spellings import any_of, literal, unshared
from rulebook.contribute.editor.values import (
    BLANK,
    SCALARS,
    also,
    as_an_editor_reads,
    spelt,
    whole_number,
)
from rulebook.core.schema import Between, Bounds, fields_of
from rulebook.core.text import Text, slug
from rulebook.core.wording import Phrase, Words, enum_key, label_of, phrase
from rulebook.kit.declared import common_parts
from rulebook.source.convert import ONLY_FIELD
from rulebook.source.fields import takes_fields
from rulebook.source.json_schema import Schema, SchemaMaker
from rulebook.source.phrase_files import BOOK_WORDS
from rulebook.source.scalars import written_as
from rulebook.source.shelf import Dataset

DIALECT = "http://json-schema.org/draft-07/schema#"
# A text may also be in a language that the book does not publish.
ANY_LANGUAGE = "^[A-Za-z]{2}(?:-[A-Za-z0-9]{2,8})*$"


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
        self._enums: dict[type[Enum], Schema] = {}

    def of_dataset(self, dataset: Dataset[Any]) -> Schema:
        head = {"$schema": DIALECT, "title": f"data/{dataset.pattern}"}
        return with_references(head | self.of(dataset.schema))

    def sequence(self, items: Schema) -> Schema:
        """A lone value is a list of one."""
        return {"items": items, "if": {"type": "array"}, "else": items}

    def bounded(self, number: Schema, bounds: Between | Bounds) -> Schema:
        limits = {"minimum": bounds.low, "maximum": bounds.high}
        given = {name: Fraction(each) for name, each in limits.items() if each is not None}
        if number is SCALARS[int]:
            low, high = (given.get(name) for name in limits)
            number = whole_number(
                None if low is None else math.ceil(low), None if high is None else math.floor(high)
            )
        return number | {name: int(n) if n == int(n) else float(n) for name, n in given.items()}

    def union(self, hints: tuple[Any, ...]) -> Schema:
        """A file leaves out a field that has no value."""
        return super().union(tuple(each for each in hints if each is not NoneType))

    def enum(self, kind: type[Enum]) -> Schema:
        """The same object each time, so that a file has it once."""
        if kind not in self._enums:
            self._enums[kind] = self._enum(kind)
        return self._enums[kind]

    def _enum(self, kind: type[Enum]) -> Schema:
        offered: Schema = {"enum": [_offered(member) for member in kind]}
        if any(label_of(member) or enum_key(member) in self.words.texts for member in kind):
            offered["enumDescriptions"] = [self._said(member, " · ") for member in kind]
        names = self._choices(kind).items()
        return also(offered, spelt(it for name, others in names for it in (name, *others)))

    def mapping(self, key: Any, values: Schema) -> Schema:
        if isinstance(key, type) and issubclass(key, Enum):
            names = self._choices(key)
            return _closed(dict.fromkeys(names, values), names)
        return super().mapping(key, values)

    def _choices(self, kind: type[Enum]) -> dict[str, list[str]]:
        """Each member's other names, by its value."""
        return {
            str(it.value): [*(label_of(it) or {}).values()] or written_as(enum_key(it), self.words)
            for it in kind
        }

    def _text(self) -> Schema:
        """Any one of the book's languages is enough."""
        names = {lang: written_as(f"field.{lang}", self.words) for lang in self.languages}
        schema = _closed(dict.fromkeys(names, SCALARS[str]), names)
        schema["patternProperties"][ANY_LANGUAGE] = SCALARS[str]
        if names:
            every = [it for lang, others in names.items() for it in (lang, *others)]
            schema["allOf"] = [_required(self.languages[0], every)]
        if len(names) < 2:
            return {"anyOf": [SCALARS[str], schema]}
        body = {lang: f"${number}" for number, lang in enumerate(names, 1)}
        return schema | {"defaultSnippets": [{"label": ", ".join(names), "body": body}]}

    def record(self, schema: type) -> Schema:
        """A class that holds itself is described to one level."""
        if schema in self._within:
            return {"type": "object"}
        self._within.append(schema)
        wanted, properties = fields_of(schema), {}
        for (name, field), declared in zip(wanted.items(), fields(schema), strict=True):
            described = {"description": self._said(self._about(schema, name), "\n\n")}
            value = self.of(field.hint)
            properties[name] = described | (value if field.required else _or_blank(value))
            default = declared.default
            if default is not MISSING and isinstance(default, Enum | int):
                properties[name]["default"] = getattr(default, "value", default)
        self._within.pop()
        names = {
            name: [*(field.label or {}).values(), *written_as(f"field.{name}", self.words)]
            for name, field in wanted.items()
        }
        whole = _closed(properties, names, [name for name in wanted if wanted[name].required])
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


def _closed(
    properties: Schema, names: Mapping[str, Iterable[str]], required: Iterable[str] = ()
) -> Schema:
    """A mapping with no other fields. `names` has the other names of each."""
    ways, patterns = unshared(names), {}
    for name in filter(ways.get, ways):
        # A pattern also applies to the names in `properties`, unless it rules them out.
        pattern = any_of(ways[name])
        exact = "|".join(literal(each) for each in properties if re.fullmatch(pattern, each))
        patterns[f"^(?!(?:{exact})$){pattern}$"] = properties[name]
    schema = {"type": "object", "properties": properties, "patternProperties": patterns}
    needed = [_required(name, [name, *ways[name]]) for name in required]
    return schema | ({"allOf": needed} if needed else {}) | {"additionalProperties": False}


def _required(name: str, ways: Iterable[str]) -> Schema:
    """Missing, unless a field is spelt in one of these ways."""
    absent = {"propertyNames": {"pattern": f"^(?!{any_of(ways)}$)"}}
    return {"if": absent, "then": {"required": [name]}}


def _or_blank(schema: Schema) -> Schema:
    """An editor indents a completed field only if `properties` or `items` stays at the top."""
    if "items" in schema:
        return schema | {"else": also(schema["else"], BLANK)}
    if "properties" in schema:
        untyped = {key: value for key, value in schema.items() if key != "type"}
        return untyped | {"if": BLANK, "else": {"type": "object"}}
    return schema if schema is SCALARS[str] else also(schema, BLANK)


def _offered(member: Enum) -> object:
    """A number is offered without quotes, if it then reads the same."""
    value = as_an_editor_reads(text := str(member.value))
    return value if str(value) == text else text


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
