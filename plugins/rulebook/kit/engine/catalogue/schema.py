"""The dataclass of a kind's entries, so that they are read, written and exported like any file."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, get_args

from rulebook.core.findings import FieldPath, Place, Problem, errors_in
from rulebook.core.rationals import Rational
from rulebook.core.schema import Bounds, Illustration, fields_of
from rulebook.core.text import Text
from rulebook.core.wording import Words
from rulebook.kit.engine.catalogue.fields import Field, T
from rulebook.kit.engine.catalogue.pricing import Pricing
from rulebook.source.convert import INVALID, ONLY_FIELD, Converter
from rulebook.source.yaml.nodes import ListNode, MapNode, Node, ScalarNode

HINTS: dict[T, Any] = {
    T.TEXT: Text,
    T.MARKDOWN: Text,
    T.NUMBER: int,
    T.FRACTION: Rational,
    T.BOOLEAN: bool,
}
# A field's name, its type, and how it is declared to `dataclasses`.
Slot = tuple[str, Any, Any]


def attribute(key: str) -> str:
    """A key may be `class`. The reader of files drops the underscore."""
    return f"{key}_"


def price_class(schema: type) -> type:
    hint = fields_of(schema)["price"].hint
    price: type = next(iter(get_args(hint)), hint)
    return price


def node_of(tree: object) -> Node:
    """A tree of plain text, as if it had been read from a file."""
    place = Place("")
    if isinstance(tree, Mapping):
        pairs = tuple((ScalarNode(place, key, True), node_of(it)) for key, it in tree.items())
        return MapNode(place, pairs, False)
    if isinstance(tree, list | tuple):
        return ListNode(place, tuple(map(node_of, tree)))
    return ScalarNode(place, str(tree), True)


@dataclass
class SchemaBuilder:
    """`name` is unique to the kind. The faults of its defaults go to `problems`."""

    name: str
    languages: tuple[str, ...]
    words: Words
    problems: list[Problem]

    def entry(self, fields: Mapping[str, Field], pricing: Pricing | None) -> type:
        slots = [("name", Text, dataclasses.field()), *map(self._slot, fields.values())]
        if pricing:
            slots += self._price_slots(pricing)
        slots += ((name, tuple[str, ...], _usually(())) for name in ("former_ids", "distinct_from"))
        return self._record((), slots)

    def _price_slots(self, pricing: Pricing) -> list[Slot]:
        """With no lines, the price is only stated."""
        amounts = [
            (attribute(name), int | Rational, _usually(0, pricing.label(name)))
            for name in pricing.names
        ]
        price = self._record(("price",), amounts)
        if len(pricing.names) == 1:
            setattr(price, ONLY_FIELD, pricing.names[0])
        if not pricing.lines:
            return [("price", price, dataclasses.field())]
        excuse = [("derived", price, dataclasses.field()), ("reason", Text, dataclasses.field())]
        exception = self._record(("exception",), excuse)
        return [
            ("price", price | None, _usually(None)),
            ("exception", exception | None, _usually(None)),
        ]

    def _slot(self, field: Field) -> Slot:
        one = self._hint(field)
        hint = tuple[one, ...] if field.many else one  # type: ignore[valid-type]
        if field.default is not None:
            default = self._default(field, hint)
        elif not field.required:
            hint, default = (hint, ()) if field.many else (hint | None, None)
        elif (
            field.fields
            and not field.many
            and not any(it.required for it in fields_of(one).values())
        ):
            default = one()
        else:
            return attribute(field.key), hint, dataclasses.field(metadata={"label": field.label})
        return attribute(field.key), hint, _usually(default, field.label)

    def _hint(self, field: Field) -> Any:
        if field.type is T.GROUP:
            group = self._record(field.path, [*map(self._slot, field.fields.values())])
            if field.is_illustration:
                setattr(group, ONLY_FIELD, Illustration.only_field)
            return group
        if field.type is T.CHOICE:
            members = {f"option{n}": option for n, option in enumerate(field.options)}
            make: Any = StrEnum
            choice = make(self._name(field.path), members)
            for member in choice:
                member.label = field.options[member.value]
            return choice
        hint = str if field.is_plain else HINTS.get(field.type, str)
        return hint if field.bounds == Bounds(None, None) else Annotated[hint, field.bounds]

    def _default(self, field: Field, hint: Any) -> object:
        converter = Converter(self.languages, self.words)
        value = converter.convert(hint, node_of(field.default), (field.key,))
        path = (*field.path, "default")
        self.problems += (Problem(it.code, path, it.params) for it in errors_in(converter.findings))
        return None if value is INVALID else value

    def _record(self, path: FieldPath, slots: list[Slot]) -> type:
        made = dataclasses.make_dataclass(self._name(path), slots, frozen=True, kw_only=True)
        made.__module__ = __package__ or ""
        return made

    def _name(self, path: FieldPath) -> str:
        return ".".join([self.name, *map(str, path)])


def _usually(default: object, label: Text | None = None) -> Any:
    return dataclasses.field(default=default, metadata={"label": label})
