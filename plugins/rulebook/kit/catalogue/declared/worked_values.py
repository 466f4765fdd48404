"""Prices and derived fields, as programs get them from `price` and `export`."""

from collections.abc import Mapping
from dataclasses import make_dataclass
from functools import partial
from typing import Any

from rulebook.book.interface.game import Derived
from rulebook.core.rationals import Rational, plain_number
from rulebook.core.text import Text
from rulebook.kit.catalogue.declared.shelving import Declared, library_of
from rulebook.kit.engine.catalogue.entry_checks import derived_fields
from rulebook.kit.engine.catalogue.fields import every_field
from rulebook.kit.engine.catalogue.pricing import Pricing
from rulebook.kit.engine.catalogue.records import Record
from rulebook.kit.engine.catalogue.schema import attribute
from rulebook.source.shelf import Shelf

# A whole number is a number, and any other is a text such as `7/2`.
Amount = int | Rational


def derived_of(catalogue: Declared) -> dict[str, Derived]:
    """For `book.json`: `KIND/prices` and `KIND/fields`, where the kind has them."""
    kind, found = catalogue.kind, {}
    if kind.pricing:
        schema = _price_schema(f"{catalogue.game}.{kind.id}", kind.pricing)
        found[f"{kind.id}/prices"] = Derived(schema, partial(_each, catalogue, worked_price))
    if any(each.formula for each in every_field(kind.fields)):
        values = partial(_each, catalogue, _derived_values)
        found[f"{kind.id}/fields"] = Derived(dict[str, object], values)
    return found


def worked_price(record: Record, shelf: Shelf) -> dict[str, Any]:
    """The lines add up to its currencies. `declared` is what the entry's file says.

    Raises `UnworkableError`.
    """
    pricing, value = record.kind.pricing, record.value
    if pricing is None:
        return {"id": record.id, "name": value.name, "lines": []}

    def amounts(price: object) -> dict[str, int | str]:
        return {name: plain_number(each) for name, each in pricing.amounts(price).items()}

    def text(label: object) -> Text:
        return Text({lang: shelf.words.say(label, lang) for lang in shelf.languages})

    return {
        "id": record.id,
        "name": value.name,
        **amounts(pricing.total(record.lines) if pricing.lines else value.price),
        "lines": [{"text": text(each.label), **amounts(each.amount)} for each in record.lines],
        "declared": amounts(value.price) if value.price else None,
    }


def _each(catalogue: Declared, work: Any, shelf: Shelf) -> Mapping[str, object]:
    records = library_of(shelf, catalogue.game).records[catalogue.id]
    return {key: work(record, shelf) for key, record in records.items()}


def _derived_values(entry: Record, _: Shelf) -> dict[str, object]:
    """By the path of each field, as in `scores.0.bonus`."""
    fields = derived_fields(entry)
    return {".".join(map(str, (*it.path, field.key))): it[field.key] for it, field in fields}


def _price_schema(name: str, pricing: Pricing) -> type:
    def record(part: str, *slots: tuple[str, Any]) -> type:
        made = make_dataclass(
            f"{name}.{part}", [*slots, *((attribute(it), Amount) for it in pricing.names)]
        )
        made.__module__ = __name__
        return made

    line, stated = record("line", ("text", Text)), record("declared")
    lines = tuple[line, ...]  # type: ignore[valid-type]
    return record(
        "price", ("id", str), ("name", Text), ("lines", lines), ("declared", stated | None)
    )
