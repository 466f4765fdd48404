"""A typed value laid flat, one leaf to a field's path."""

import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any

from rulebook.core.dice import Span
from rulebook.core.findings import FieldPath
from rulebook.core.schema import attributes_of


def flatten(value: object, empty_lists: bool = False) -> dict[FieldPath, object]:
    """A list of plain values is one leaf. Empty fields have none, but for `empty_lists`."""
    return {path: leaf for path, leaf in _leaves(value, ()) if empty_lists or leaf != ()}


def named_fields(value: object) -> dict[str, Any] | None:
    """All that a mapping or a dataclass holds, named as in a file; nothing for any other value."""
    if isinstance(value, Mapping):
        return {str(getattr(key, "value", key)): each for key, each in value.items()}
    if dataclasses.is_dataclass(value) and not isinstance(value, Span):
        kind: type = type(value)
        return {name: getattr(value, attribute) for name, attribute in attributes_of(kind).items()}
    return None


def _leaves(value: object, path: FieldPath) -> Iterator[tuple[FieldPath, object]]:
    if (branches := _branches(value)) is not None:
        for step, branch in branches.items():
            yield from _leaves(branch, (*path, step))
    elif value is not None:
        yield path, value


def _branches(value: object) -> Mapping[Any, object] | None:
    if isinstance(value, tuple) and any(_branches(each) is not None for each in value):
        return dict(enumerate(value))
    return named_fields(value)
