"""Annotations to JSON Schema. The editor's schemas and that of `book.json` both build on it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import Enum
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from rulebook.core.schema import Between, Bounds

Schema = dict[str, Any]


def list_of(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def map_of(values: Schema) -> Schema:
    return {"type": "object", "additionalProperties": values}


class SchemaMaker(ABC):
    """Walks a type. A subclass says how its own format writes `scalars` and dataclasses."""

    scalars: Mapping[Any, Schema]

    def of(self, hint: Any) -> Schema:
        origin, args = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self.bounded(self.of(args[0]), args[1])
        if origin is Literal:
            return {"enum": list(args)}
        if origin in (Union, UnionType):
            return self.union(args)
        if origin is tuple and args[-1] is not Ellipsis:
            return {"type": "array", "prefixItems": [self.of(each) for each in args]}
        if origin is tuple:
            return self.sequence(self.of(args[0]))
        if origin in (dict, Mapping):
            return self.mapping(args[0], self.of(args[1]))
        if hint in self.scalars:
            return self.scalars[hint]
        return self.enum(hint) if issubclass(hint, Enum) else self.record(hint)

    def bounded(self, number: Schema, bounds: Between | Bounds) -> Schema:
        return number

    def union(self, hints: tuple[Any, ...]) -> Schema:
        options = [self.of(each) for each in hints]
        return {"anyOf": options} if len(options) > 1 else options[0]

    def sequence(self, items: Schema) -> Schema:
        return list_of(items)

    def mapping(self, key: Any, values: Schema) -> Schema:
        return map_of(values)

    def enum(self, kind: type[Enum]) -> Schema:
        return {"enum": [member.value for member in kind]}

    @abstractmethod
    def record(self, kind: type, /) -> Schema:
        """The schema of a dataclass."""
