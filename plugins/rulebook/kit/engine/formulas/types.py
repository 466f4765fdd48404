"""The types of a formula's values.

A number is an `int` or a `Fraction`, a list is a tuple or a list, and a record is a mapping. Dice
are their notation. An optional field that is left out is `None`.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import Any

from rulebook.core.text import fold
from rulebook.core.wording import Phrase, phrase


@dataclass(frozen=True, eq=False)
class Type:
    """A text may be one of some `options`. A list has an `item`, and a record has `fields`.

    An `entry` is a record that also stands for its id, which is one of its `options`.
    """

    name: str
    options: tuple[str, ...] = ()
    item: "Type | None" = None
    fields: Mapping[str, "Type"] = field(default_factory=dict)

    @property
    def said(self) -> Phrase:
        return phrase(f"formula.type.{self.name}")


NUMBER, TRUTH, TEXT, DICE = Type("number"), Type("truth"), Type("text"), Type("dice")
# Known only when the formula is worked out, like an item of a mixed list.
ANY = Type("any")


@dataclass(frozen=True)
class Function:
    """One that only some formulas have, such as a roll's `count(FACE)`."""

    takes: tuple[Type, ...]
    gives: Type
    call: Callable[..., object] = lambda *_: None


def list_of(item: Type) -> Type:
    return Type("list", item=item)


def record_of(fields: Mapping[str, Type]) -> Type:
    return Type("record", fields=fields)


def common(types: Iterable[Type]) -> Type:
    """What can be said of any one of several values."""
    first, *rest = (*types,) or (ANY,)
    if all(each is first for each in rest):
        return first
    same = all(each.name == first.name for each in rest)
    return {it.name: it for it in (NUMBER, TRUTH, TEXT)}.get(first.name, ANY) if same else ANY


def type_of(value: object) -> Type:
    if isinstance(value, Mapping):
        return record_of({key: type_of(each) for key, each in value.items()})
    if isinstance(value, list | tuple):
        return list_of(common(map(type_of, value)))
    if isinstance(value, bool):
        return TRUTH
    return NUMBER if isinstance(value, int | Fraction) else ANY if value is None else TEXT


def key_for(name: str, known: Mapping[str, Any]) -> str | None:
    """The key that `name` spells. A formula cannot hold a hyphen, so `_` stands for one."""
    if name in known:
        return name
    return next((key for key in known if _spelling(key) == _spelling(name)), None)


@lru_cache(maxsize=4096)
def _spelling(name: str) -> str:
    return re.sub(r"(?<=.)[\s_-]+", "", fold(name))
