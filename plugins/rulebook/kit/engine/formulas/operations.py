"""What a formula's signs and functions do. Each refuses a value that it has no meaning for."""

import ast
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

from rulebook.core.findings import RefusalError
from rulebook.core.wording import suggestion
from rulebook.kit.engine.formulas.rule_values import row_for
from rulebook.kit.engine.formulas.syntax import MOST_DIGITS
from rulebook.kit.engine.formulas.types import ANY, NUMBER, TRUTH, Type, key_for, list_of, type_of

Number = int | Fraction
LIMIT = 10**MOST_DIGITS
# That one formula may go through. It is also simpleeval's limit for a `for`.
MOST_ITEMS = 10_000


def mismatch(value: object, wanted: Type) -> RefusalError:
    if value is None:
        return RefusalError("formula-no-value")
    found = Type("record") if isinstance(value, Mapping) else type_of(value)
    text = "…" if isinstance(value, Mapping | list | tuple) else str(value)
    return RefusalError("formula-type", text=text, found=found.said, wanted=wanted.said)


def number(value: object) -> Number:
    """A whole one is an `int`. None has more than `MOST_DIGITS` above or below the line."""
    if isinstance(value, bool) or not isinstance(value, int | Fraction):
        raise mismatch(value, NUMBER)
    if abs(value.numerator) >= LIMIT or value.denominator >= LIMIT:
        raise RefusalError("formula-too-large", digits=MOST_DIGITS)
    return int(value.numerator) if value.denominator == 1 else value


def truth(value: object) -> bool:
    if value is not None and not isinstance(value, bool):
        raise mismatch(value, TRUTH)
    return bool(value)


def items(value: object) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise mismatch(value, list_of(ANY))
    return value


def member(value: object, name: str) -> object:
    """A record's field. Of a list, it is that field of each item, with lists joined into one."""
    if isinstance(value, list | tuple):
        found: list[object] = []
        for each in (member(it, name) for it in value):
            found += each if isinstance(each, list | tuple) else [each]
            if len(found) > MOST_ITEMS:
                raise RefusalError("formula-too-many", limit=MOST_ITEMS)
        return found
    if value is None:
        return None
    if not isinstance(value, Mapping):
        raise mismatch(value, Type("record"))
    if (key := key_for(name, value)) is None:
        raise RefusalError("formula-no-row", key=name, fix=suggestion(name, value))
    return value[key]


def looked_up(table: object, key: object) -> object:
    """`table[key]`. A list counts from 0."""
    if key is None or table is None:
        raise RefusalError("formula-no-value")
    if isinstance(table, Mapping) and isinstance(key, int | Fraction):
        return table[row_named(key, table)]
    if not isinstance(table, list | tuple):
        return member(table, str(_plain(key)))
    if (index := number(key)) not in range(len(table)):
        fix = suggestion("", map(str, range(len(table))))
        raise RefusalError("formula-no-row", key=str(index), fix=fix)
    return table[int(index)]


def row_named(key: bool | Number, table: Mapping[str, object]) -> str:
    usual = str(key).lower()
    if (row := usual if usual in table else row_for(key, table)) is None:
        raise RefusalError("formula-no-row", key=usual, fix=suggestion(usual, table))
    return row


def _plain(value: object) -> object:
    """An entry stands for its id."""
    if isinstance(value, list | tuple):
        return [*map(_plain, value)]
    return value.get("id") if isinstance(value, Mapping) else value


def _arithmetic(work: Callable[[Any, Any], object]) -> Callable[[object, object], Number]:
    def worked(left: object, right: object) -> Number:
        try:
            return number(work(number(left), number(right)))
        except ZeroDivisionError:
            raise RefusalError("formula-zero") from None

    return worked


def _order(compare: Callable[[Any, Any], bool]) -> Callable[[object, object], bool]:
    return lambda left, right: compare(number(left), number(right))


def _among(value: object, values: object) -> bool:
    return _plain(value) in map(_plain, items(values))


def _numbers(*values: object) -> list[Number]:
    """Several numbers, or one list of them, in which those that are left out do not count."""
    if len(values) == 1 and isinstance(values[0], list | tuple):
        return [number(each) for each in values[0] if each is not None]
    return [*map(number, values)]


def _extreme(pick: Callable[[list[Number]], Number]) -> Callable[..., Number]:
    """Of an empty list, it is 0."""
    return lambda *values: pick(_numbers(*values) or [0])


def _rounded(value: object) -> int:
    """Halves go away from zero."""
    exact = Fraction(number(value))
    return math.floor(abs(exact) + Fraction(1, 2)) * (1 if exact >= 0 else -1)


def _totals(dice: object) -> Mapping[int, Fraction]:
    from rulebook.core.notation import parse_notation
    from rulebook.kit.engine.dice.odds import totals  # Few books need its library.

    if not isinstance(dice, str):
        raise mismatch(dice, Type("dice"))
    return totals(parse_notation(dice))


OPERATORS: dict[type, Callable[..., object]] = {
    ast.Add: _arithmetic(operator.add),
    ast.Sub: _arithmetic(operator.sub),
    ast.Mult: _arithmetic(operator.mul),
    ast.Div: _arithmetic(Fraction),
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
    ast.USub: lambda value: -number(value),
    ast.UAdd: number,
    ast.Not: lambda value: not truth(value),
    ast.Lt: _order(operator.lt),
    ast.LtE: _order(operator.le),
    ast.Gt: _order(operator.gt),
    ast.GtE: _order(operator.ge),
    ast.Eq: lambda left, right: _plain(left) == _plain(right),
    ast.NotEq: lambda left, right: _plain(left) != _plain(right),
    ast.In: _among,
    ast.NotIn: lambda value, values: not _among(value, values),
}
FUNCTIONS: dict[str, Callable[..., object]] = {
    "ceil": lambda value: math.ceil(number(value)),
    "floor": lambda value: math.floor(number(value)),
    "round": _rounded,
    "abs": lambda value: abs(number(value)),
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": lambda *values: number(sum(_numbers(*values))),
    "count": lambda values: len(items(values)),
    "len": lambda values: len(items(values)),
    "any": lambda values: any(map(truth, items(values))),
    "all": lambda values: all(map(truth, items(values))),
    "has": lambda value: value not in (None, "", (), []),
    "average": lambda dice: number(sum(total * each for total, each in _totals(dice).items())),
    "least": lambda dice: min(_totals(dice)),
    "most": lambda dice: max(_totals(dice)),
}
