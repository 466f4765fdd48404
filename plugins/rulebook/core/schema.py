"""What a dataclass's annotations say about the data that fills it."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, get_type_hints

from rulebook.core.findings import FieldPath
from rulebook.core.text import Text

# The metadata of a field that an earlier release's `book.json` lacks.
ADDED = {"added": True}
# The metadata of a field whose texts a page reads for references, figures and dice.
MARKED = {"marked": True}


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
class Illustration:
    """An entry's picture, which may be written as just its `file`. `alt` describes it."""

    only_field = "file"

    file: str
    alt: Text | None = None
    caption: Text | None = dataclasses.field(default=None, metadata=MARKED)
    credit: str | None = None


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


def with_texts(
    value: Any,
    change: Callable[[Text, FieldPath, bool], Text],
    path: FieldPath = (),
    marked: bool = False,
) -> Any:
    """`value`, with `change(text, path, whether its field is MARKED)` in place of each text."""
    if isinstance(value, Text):
        return change(value, path, marked)
    if isinstance(value, tuple):
        return tuple(with_texts(it, change, (*path, n), marked) for n, it in enumerate(value))
    if isinstance(value, dict):
        return {key: with_texts(it, change, (*path, key), marked) for key, it in value.items()}
    if not dataclasses.is_dataclass(value) or isinstance(value, type):
        return value
    changed = {}
    for each in dataclasses.fields(value):
        at, old = (*path, each.name.removesuffix("_")), getattr(value, each.name)
        changed[each.name] = with_texts(old, change, at, "marked" in each.metadata)
    return dataclasses.replace(value, **changed)


def texts_in(value: object) -> list[Text]:
    found: list[Text] = []

    def note(text: Text, *_: object) -> Text:
        found.append(text)
        return text

    with_texts(value, note)
    return found
