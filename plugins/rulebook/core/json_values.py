"""Typed values to and from what JSON can hold. Fractions travel as `3/4`, so they stay exact."""

import json
from collections.abc import Callable, Mapping
from enum import Enum, EnumType
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from rulebook.core.rationals import Rational
from rulebook.core.schema import attributes_of, construct, fields_of
from rulebook.core.text import Text

AS_THEY_ARE = frozenset((str, int, bool, NoneType))


def to_plain(value: object, swap: Callable[[object], object] | None = None) -> Any:
    """`swap` may replace each value on the way down."""
    value = swap(value) if swap else value
    kind: type = type(value)
    return value if kind in AS_THEY_ARE else _plain_form(kind)(value, swap)


@cache
def _plain_form(kind: type) -> Callable[[Any, Any], Any]:
    """What makes plain any value of one type, given the value and `swap`."""
    if hasattr(kind, "__dataclass_fields__"):
        names = attributes_of(kind).items()
        return lambda value, swap: {key: to_plain(getattr(value, it), swap) for key, it in names}
    if issubclass(kind, list | tuple):
        return lambda value, swap: [to_plain(each, swap) for each in value]
    if issubclass(kind, Enum):
        return lambda value, _: value.value
    if issubclass(kind, Mapping):
        return lambda value, swap: {
            str(to_plain(key)): to_plain(each, swap) for key, each in value.items()
        }
    return lambda value, _: str(value) if isinstance(value, Fraction) else value


def compact(value: object, default: Callable[[Any], Any] | None = None) -> str:
    """JSON with no spaces and no escaped letters. `default` is as in `json.dumps`."""
    return json.dumps(
        value, default=default, ensure_ascii=False, check_circular=False, separators=(",", ":")
    )


def from_plain(hint: Any, value: Any) -> Any:
    """The inverse of `to_plain`. It trusts its input: files go through `source` instead."""
    if value is None or type(value) is hint:
        return value
    if hasattr(hint, "__dataclass_fields__") and isinstance(hint, type):
        fields = fields_of(hint)
        return construct(hint, {key: from_plain(fields[key].hint, value[key]) for key in value})
    if hint is Text or hint in (Fraction, Rational, int) or isinstance(hint, EnumType):
        return hint(value)
    if hint is str and not isinstance(value, str):
        raise TypeError(f"{value!r} is not text")
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return from_plain(args[0], value)
    if origin in (Union, UnionType):
        return _from_union([each for each in args if each is not NoneType], value)
    if origin in (tuple, list):
        return origin(from_plain(args[0], each) for each in value)
    if origin in (dict, Mapping):
        return {from_plain(args[0], key): from_plain(args[1], each) for key, each in value.items()}
    return value


def _from_union(hints: list[Any], value: Any) -> Any:
    for hint in hints[:-1]:
        try:
            return from_plain(hint, value)
        except (TypeError, ValueError):
            continue
    return from_plain(hints[-1], value)
