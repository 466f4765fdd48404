"""What a dataclass's annotations say about the data that fills it."""

import dataclasses
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, get_type_hints

from rulebook.core.text import Text

# The metadata of a field that an earlier release's `book.json` lacks.
ADDED = {"added": True}


@dataclass(frozen=True)
class Between:
    """Bounds a number, as in `Annotated[int, Between(0, 3)]`."""

    low: int
    high: int


@dataclass(frozen=True)
class Bounds:
    """The same for a number that may be a fraction, or have only one limit."""

    low: Fraction | None
    high: Fraction | None


@dataclass(frozen=True)
class Field:
    """A field that a book declares has its own `label`. It is kept in the field's metadata."""

    hint: Any
    required: bool
    label: Text | None = None
    default: object = None


@cache
def fields_of(schema: type) -> dict[str, Field]:
    """A dataclass's fields by their name in a file: `for_` is written `for`."""
    hints = get_type_hints(schema, include_extras=True)
    return {
        each.name.removesuffix("_"): Field(
            hints[each.name],
            each.default is dataclasses.MISSING and each.default_factory is dataclasses.MISSING,
            each.metadata.get("label"),
            None if each.default is dataclasses.MISSING else each.default,
        )
        for each in dataclasses.fields(schema)
    }


@cache
def attributes_of(schema: type) -> dict[str, str]:
    """Each field's attribute, by its name in a file."""
    return {each.name.removesuffix("_"): each.name for each in dataclasses.fields(schema)}


def construct(schema: type, values: dict[str, Any]) -> Any:
    """Make a dataclass from values named as in a file."""
    names = attributes_of(schema)
    return schema(**{names[name]: value for name, value in values.items()})
