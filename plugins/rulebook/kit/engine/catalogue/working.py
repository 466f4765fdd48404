"""The values that went into a formula, so that a reader can follow it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction

from rulebook.core.findings import RefusalError
from rulebook.core.rationals import Rational
from rulebook.core.wording import Phrase, phrase
from rulebook.kit.engine.catalogue.fields import every_field
from rulebook.kit.engine.catalogue.kinds import Kind
from rulebook.kit.engine.catalogue.records import Names, Record, UnworkableError, WorkedLine
from rulebook.kit.engine.formulas import read_formula
from rulebook.kit.engine.formulas.in_words import Speaker, in_figures, in_words

MOST_LISTED = 12


class Explainer:
    """The working of one kind's formulas, as its pages and its workshop show it to a reader.

    A formula may read any of the `kinds`, so it has the labels of all. Its own kind's prevail.
    """

    def __init__(self, speaker: Speaker, kinds: Iterable[Kind], kind: Kind) -> None:
        self.speaker = speaker
        self._in_words: dict[str, str] = {}
        self._labels: dict[str, object] = {}
        for each in (*kinds, kind):
            fields, pricing = list(every_field(each.fields)), each.pricing
            self._labels |= {key: label for it in fields for key, label in it.options.items()}
            self._labels |= {name: pricing.label(name) for name in pricing.names} if pricing else {}
            self._labels |= {field.key: field.label for field in fields}

    def line(self, line: WorkedLine) -> Iterator[str]:
        if line.declared and line.names is not None:
            if when := line.declared.when:
                yield self.speaker.say("formula.if", condition=self._words(when.text))
            amounts = line.declared.amounts.values()
            yield from filter(None, (self.formula(each.text, line.names) for each in amounts))

    def formula(self, formula: str, names: Names) -> str:
        """In words, and then in figures. One that only gives a value needs neither."""
        if read_formula(formula).is_one_value:
            return ""
        words = self._words(formula)
        figures = in_figures(self.speaker, formula, said_values(formula, names), self._labels)
        return f"{words} = {figures}" if figures not in ("", words) else words

    def _words(self, formula: str) -> str:
        if formula not in self._in_words:
            self._in_words[formula] = in_words(self.speaker, formula, self._labels)
        return self._in_words[formula]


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
