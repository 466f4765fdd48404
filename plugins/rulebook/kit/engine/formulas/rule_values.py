"""A game's rule files, which are read as trees of text, as a formula sees them."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from rulebook.core.findings import RefusalError
from rulebook.core.rationals import read_rational

TRUTHS = {"true": True, "yes": True, "sí": True, "false": False, "no": False}


def rule_values(tree: object) -> Any:
    """Each text that spells a number, or a yes or no, becomes one."""
    if isinstance(tree, Mapping):
        return MappingProxyType({str(key): rule_values(each) for key, each in tree.items()})
    if isinstance(tree, list | tuple):
        return tuple(map(rule_values, tree))
    with suppress(RefusalError):
        number = read_rational(str(tree))
        return number.numerator if number.denominator == 1 else number
    return TRUTHS.get(str(tree).lower(), tree)


def row_for(value: bool | int | Fraction, rows: Iterable[str]) -> str | None:
    """The row that spells a number or a truth in any way: `0.5` is `1/2`, but `1-5` is not 15."""
    wanted = isinstance(value, bool), value
    return next((row for row in rows if _meaning(row) == wanted), None)


@lru_cache(maxsize=4096)
def _meaning(row: str) -> tuple[bool, object]:
    value = rule_values(row)
    return isinstance(value, bool), value
