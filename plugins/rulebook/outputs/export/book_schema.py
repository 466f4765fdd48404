"""The JSON Schema of the exported Book, made from the annotations of what it holds."""

import dataclasses
import json
from fractions import Fraction
from types import NoneType
from typing import Any, get_type_hints

from rulebook.aliases import first_path
from rulebook.book import document
from rulebook.book.document import Page, Ref
from rulebook.book.model import Book, Volume
from rulebook.book.settings import BookSettings, GameSettings
from rulebook.core.rationals import Rational
from rulebook.core.schema import ADDED, fields_of
from rulebook.core.text import Text
from rulebook.outputs.export.book_json import FORMAT, is_node, node_fields
from rulebook.source.json_schema import Schema, SchemaMaker, list_of, map_of

STRING: Schema = {"type": "string"}
SCALARS: dict[Any, Schema] = {
    str: STRING,
    int: {"type": "integer"},
    bool: {"type": "boolean"},
    NoneType: {"type": "null"},
    Fraction: {"type": "string", "pattern": "^-?[0-9]+(/[0-9]+)?$"},
    Rational: {"type": "string", "pattern": "^-?[0-9]+(/[0-9]+)?$"},
    Text: map_of(STRING),
    object: {},
}


def schema_json(book: Book) -> str:
    maker = _Maker()
    run = _record({"title": STRING, "pages": list_of(STRING)})
    edition = _record({"contents": map_of(list_of(run)), "pages": list_of(maker.of(Page))})
    root = {
        "$schema": STRING,
        "format": {"const": FORMAT},
        "book": maker.of(BookSettings),
        "games": _record({game: _game(it, maker) for game, it in book.volumes.items()}),
        "editions": map_of(edition),
    }
    awaiting = list_of(_record({"file": STRING, "line": SCALARS[int], "language": STRING}))
    whole = _record(root, {"awaiting": awaiting})
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **whole}
    return json.dumps(schema | {"$defs": maker.definitions}, indent=1) + "\n"


def _game(volume: Volume, maker: "_Maker") -> Schema:
    data = {
        name: map_of(_record({"file": STRING, "folder": STRING, "value": maker.of(dataset.schema)}))
        for name, dataset in volume.data.items()
    }
    derived = {name: map_of(maker.of(each.schema)) for name, each in volume.derived.items()}
    # An export from before a dataset existed lacks it, so only those in use are required.
    used = {name: data[name] for name, each in volume.data.items() if each.by_id}
    worked = {name: derived[name] for name, each in volume.derived.items() if each.by_id}
    parts = {"data": _record(used, data), "derived": _record(worked, derived)}
    return _record({"settings": maker.of(GameSettings), **parts})


def _record(fields: Schema, optional: Schema | None = None) -> Schema:
    """Open to other fields, since a later release may add some."""
    return {"type": "object", "properties": fields | (optional or {}), "required": list(fields)}


class _Maker(SchemaMaker):
    scalars = SCALARS

    def __init__(self) -> None:
        self.definitions: dict[str, Schema] = {}

    def union(self, hints: tuple[Any, ...]) -> Schema:
        """Nodes are told apart by `type`, so a validator tries one schema and not a dozen."""
        nodes = [each for each in hints if is_node(each)]
        if len(nodes) < 2:
            return super().union(hints)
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

    def record(self, kind: type) -> Schema:
        """The names in `$defs` are part of the format, so they outlast a module's move."""
        steps = (document.__name__ if is_node(kind) else first_path(kind.__module__)).split(".")
        scope = steps[steps.index("games") + 1] if "games" in steps else steps[0]
        name = f"{scope}.{steps[-1]}.{kind.__name__}"
        if name not in self.definitions:
            self.definitions[name] = {}
            self.definitions[name] = self._node(kind) if is_node(kind) else self._value(kind)
        return {"$ref": f"#/$defs/{name}"}

    def _value(self, kind: type) -> Schema:
        fields = {name: self.of(field.hint) for name, field in fields_of(kind).items()}
        added = [each.name for each in dataclasses.fields(kind) if each.metadata == ADDED]
        optional = {name: fields.pop(name) for name in added}
        return _record(fields, optional)

    def _node(self, kind: type) -> Schema:
        hints = get_type_hints(kind)
        needed: Schema = {"type": {"const": kind.__name__.lower()}}
        optional: Schema = {"title": STRING, "path": STRING} if kind is Ref else {}
        for name, default in node_fields(kind):
            (needed if default is dataclasses.MISSING else optional)[name] = self.of(hints[name])
        return _record(needed | ({"path": STRING} if kind is Page else {}), optional)
