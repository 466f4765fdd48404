"""A new entry made ready for its file: its references as ids, and its price filled in."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rulebook.core.rationals import Rational
from rulebook.core.schema import construct
from rulebook.kit.engine.catalogue.fields import Field
from rulebook.kit.engine.catalogue.kinds import Kind, stated
from rulebook.kit.engine.catalogue.library import Library
from rulebook.kit.engine.catalogue.records import Record, UnworkableError
from rulebook.kit.engine.catalogue.schema import attribute, price_class


def finished(library: Library, kind: Kind, value: Any) -> Any:
    """A price that is stated stays, and one that cannot be worked out stays missing."""
    value = _with_ids(library, kind.fields, value)
    if kind.pricing and value.price is None:
        with suppress(UnworkableError):
            total = Record(library, kind, "", value).price
            exact = {key: n if isinstance(n, int) else Rational(n) for key, n in total.items()}
            return replace(value, price=construct(price_class(kind.schema), exact))
    return value


def _with_ids(library: Library, fields: Mapping[str, Field], value: Any) -> Any:
    def one(field: Field, given: Any) -> object:
        if field.fields:
            return _with_ids(library, field.fields, given)
        found = library.find(field.target, given)
        return found.id if found and given not in found.value.former_ids else given

    changes = {
        attribute(key): tuple(one(field, it) for it in given) if field.many else one(field, given)
        for key, field in fields.items()
        if (field.fields or field.target) and (given := stated(value, field))
    }
    return replace(value, **changes)
