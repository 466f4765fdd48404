"""The JSON Schema of the exported Book, made from the annotations of what it holds."""

import dataclasses
import json
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from rulebook.aliases import first_path
from rulebook.book import document
from rulebook.book.document import Page, Ref
from rulebook.book.model import Book
from rulebook.book.settings import BookSettings, GameSettings
from rulebook.core.schema import fields_of
from rulebook.core.text import Text
from rulebook.outputs.export.book_json import FORMAT, datasets_of, derived_of, node_fields

Schema = dict[str, Any]
STRING: Schema = {"type": "string"}
SCALARS: dict[Any, Schema] = {
    str: STRING,
    int: {"type": "integer"},
    bool: {"type": "boolean"},
    NoneType: {"type": "null"},
    Fraction: {"type": "string", "pattern": "^-?[0-9]+(/[0-9]+)?$"},
    Text: {"type": "object", "additionalProperties": STRING},
    object: {},
}


def schema_json(book: Book) -> str:
    maker = _Maker()
    run = _record({"title": STRING, "pages": _list(STRING)})
    edition = _record({"contents": _map(_list(run)), "pages": _list(maker.of(Page))})
    root = {
        "$schema": STRING,
        "format": {"const": FORMAT},
        "book": maker.of(BookSettings),
        "games": _record({game: _game(book, game, maker) for game in book.volumes}),
        "editions": _map(edition),
    }
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **_record(root)}
    return json.dumps(schema | {"$defs": maker.definitions}, indent=1) + "\n"


def _game(book: Book, game: str, maker: "_Maker") -> Schema:
    data = {
        name: _map(_record({"file": STRING, "folder": STRING, "value": maker.of(dataset.schema)}))
        for name, dataset in datasets_of(book, game).items()
    }
    derived = {name: _map(maker.of(each.schema)) for name, each in derived_of(book, game).items()}
    return _record(
        {"settings": maker.of(GameSettings), "data": _record(data), "derived": _record(derived)}
    )


def _record(fields: Schema, optional: Schema | None = None) -> Schema:
    """Open to other fields, since a later release may add some."""
    return {"type": "object", "properties": fields | (optional or {}), "required": list(fields)}


def _map(values: Schema) -> Schema:
    return {"type": "object", "additionalProperties": values}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


class _Maker:
    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def of(self, hint: Any) -> Schema:
        origin, args = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.of(args[0])
        if origin is Literal:
            return {"enum": list(args)}
        if origin in (Union, UnionType):
            return self._union(args)
        if origin is tuple and args[-1] is not Ellipsis:
            return {"type": "array", "prefixItems": [self.of(each) for each in args]}
        if origin is tuple:
            return _list(self.of(args[0]))
        if origin in (dict, Mapping):
            return _map(self.of(args[1]))
        if hint in SCALARS:
            return SCALARS[hint]
        if issubclass(hint, Enum):
            return {"enum": [member.value for member in hint]}
        return self._defined(hint)

    def _union(self, hints: tuple[Any, ...]) -> Schema:
        """Nodes are told apart by `type`, so a validator tries one schema and not a dozen."""
        nodes = [each for each in hints if getattr(each, "__module__", "") == document.__name__]
        if len(nodes) < 2:
            return {"anyOf": [self.of(each) for each in hints]}
        name = "inline" if str in hints else "block"
        if name not in self.definitions:
            self.definitions[name] = {}
            tags = {each.__name__.lower(): each for each in nodes}
            self.definitions[name] = _record({"type": {"enum": list(tags)}}) | {
                "type": ["object", "string"] if str in hints else "object",
                "allOf": [
                    {"if": _record({"type": {"const": tag}}), "then": self.of(each)}
                    for tag, each in tags.items()
                ],
            }
        return {"$ref": f"#/$defs/{name}"}

    def _defined(self, kind: type) -> Schema:
        steps = first_path(kind.__module__).split(".")
        scope = steps[steps.index("games") + 1] if "games" in steps else steps[0]
        name = f"{scope}.{steps[-1]}.{kind.__name__}"
        if name not in self.definitions:
            self.definitions[name] = {}
            is_node = kind.__module__ == document.__name__
            self.definitions[name] = self._node(kind) if is_node else self._value(kind)
        return {"$ref": f"#/$defs/{name}"}

    def _value(self, kind: type) -> Schema:
        return _record({name: self.of(field.hint) for name, field in fields_of(kind).items()})

    def _node(self, kind: type) -> Schema:
        hints = get_type_hints(kind)
        needed: Schema = {"type": {"const": kind.__name__.lower()}}
        optional: Schema = {"title": STRING, "path": STRING} if kind is Ref else {}
        for name, default in node_fields(kind):
            (needed if default is dataclasses.MISSING else optional)[name] = self.of(hints[name])
        return _record(needed | ({"path": STRING} if kind is Page else {}), optional)
