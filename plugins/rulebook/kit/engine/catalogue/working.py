"""The values that went into a formula, so that a reader can follow it."""

from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction

from rulebook.core.findings import RefusalError
from rulebook.core.rationals import Rational
from rulebook.core.wording import Phrase, phrase
from rulebook.kit.engine.catalogue.records import Record, UnworkableError, WorkedLine
from rulebook.kit.engine.formulas import read_formula

MOST_LISTED = 12


def said_values(formula: str, names: Mapping[str, object]) -> dict[str, object]:
    """By the part that fetches each. What only a branch that was not taken needs may be missing."""
    found = {}
    for part in read_formula(formula).quoted:
        with suppress(RefusalError, UnworkableError):
            if (value := _said(part.value(names))) is not None:
                found[part.text] = value
    return found


def quoted_values(formula: str, names: Mapping[str, object]) -> list[Phrase]:
    """Such as `bulk = 2`."""
    values = said_values(formula, names).items()
    return [phrase("entry.value", name=name, value=value) for name, value in values]


def worked_formula(formula: str, names: Mapping[str, object]) -> Phrase | None:
    """The formula and its values. A bare number needs no working."""
    values = quoted_values(formula, names)
    if read_formula(formula).is_one_value:
        return values[0] if values else None
    if values:
        return phrase("entry.formula.with", formula=formula, values=values)
    return phrase("entry.step", step=formula)


def line_working(line: WorkedLine) -> list[Phrase]:
    """Why the line applies, and each of its formulas with its values."""
    if line.declared is None or line.names is None:
        return []
    when = line.declared.when
    formulas = (worked_formula(each.text, line.names) for each in line.declared.amounts.values())
    return [
        *([phrase("entry.formula.when", formula=when.text)] if when else []),
        *filter(None, formulas),
    ]


def _said(value: object) -> object:
    if isinstance(value, bool):
        return phrase("entry.yes" if value else "entry.no")
    if isinstance(value, int | Fraction):
        return Rational(value)
    if isinstance(value, list | tuple):
        each = [*map(_said, value[:MOST_LISTED]), *(["…"] if value[MOST_LISTED:] else [])]
        return None if None in each else phrase("entry.list", items=each)
    if isinstance(value, Record) and value.is_entry:
        return value.value.name
    return "—" if value is None else value if isinstance(value, str) else None
