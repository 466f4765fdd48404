"""A declaration's `price`: its currencies, and the formulas of its lines."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rulebook.core.findings import FieldPath, Problem
from rulebook.core.flattening import named_fields
from rulebook.core.rationals import Rational
from rulebook.core.tally import Currencies, Line
from rulebook.core.text import Text
from rulebook.core.wording import FieldName, Phrase, Words, phrase
from rulebook.kit.engine.catalogue.declaration import DeclaredPrice
from rulebook.kit.engine.catalogue.fields import key_of, name_problems, plain_label
from rulebook.source.scalars import offer, spelling, spellings

SETTINGS = ("name", "when", "for")
# A worked price has these beside its currencies.
TAKEN = (*SETTINGS, "id", "text", "lines", "declared", "price")
LOOP = re.compile(r"(?is)(?:each\s+)?([^\W\d]\w*)\s+in\s+(.+)")


@dataclass(frozen=True)
class Written:
    """A formula, and where its declaration has it."""

    text: str
    path: FieldPath


@dataclass(frozen=True)
class PriceLine:
    """With `each`, it is one line for each item of that list, which its formulas call `item`."""

    name: Text
    amounts: Mapping[str, Written]
    when: Written | None = None
    each: Written | None = None
    item: str = ""


@dataclass(frozen=True, eq=False)
class Pricing(Currencies):
    """Each of `units` is a currency's name, or its singular and plural as `coin|coins`."""

    units: Mapping[str, Text] = field(default_factory=dict)
    lines: tuple[PriceLine, ...] = ()

    def amounts(self, price: Any) -> dict[str, int]:
        return super().amounts(named_fields(price))

    def label(self, currency: str) -> Text:
        """For a column's head."""
        units = self.units[currency].items()
        return Text({lang: plain_label(unit.rpartition("|")[2])[""] for lang, unit in units})

    def phrase(self, price: Any) -> Phrase:
        spent = [self._amount(name, each) for name, each in self.amounts(price).items() if each]
        return phrase("entry.price", parts=spent or [self._amount(self.names[0], 0)])

    def _amount(self, currency: str, amount: int) -> Phrase:
        units, is_one = self.units[currency], abs(amount) == 1
        unit = Text({lang: it.split("|")[0 if is_one else -1] for lang, it in units.items()})
        # With no singular to go by, `coins: 1` is better than `1 coins`.
        is_plural = is_one and all("|" not in it and it.endswith("s") for it in units.values())
        key = "entry.amount.labelled" if is_plural else "entry.amount"
        return phrase(key, amount=Rational(amount), unit=unit)

    def working(self, lines: Sequence[Line[Any]]) -> list[Phrase]:
        said = (phrase("entry.line", step=it.label, price=self.phrase(it.amount)) for it in lines)
        return [*said, phrase("entry.total-line", price=self.phrase(self.total(lines)))]

    def price_problems(
        self, lines: Sequence[Line[Any]], declared: Any, excused: Any = None
    ) -> Iterator[Problem]:
        for each in super().price_problems(lines, declared, excused):
            fix = phrase("fix.wrong-entry-price", yaml=each.params["yaml"])
            own = {"fix": fix} if each.code == "wrong-price" else {}
            yield replace(each, params={**each.params, **own})


def pricing_of(
    declared: DeclaredPrice, languages: tuple[str, ...], words: Words, problems: list[Problem]
) -> Pricing:
    """Adds its faults to `problems`."""
    given, path = declared.currencies, ("price", "currencies")
    steps = enumerate(given) if isinstance(given, tuple) else zip(given, given, strict=True)
    problems += name_problems({name: (*path, step) for step, name in steps}, TAKEN)
    if not given:
        problems.append(Problem("missing-field", path, {"field": "currencies"}))
    named = given if isinstance(given, Mapping) else {it: Text({"": it}) for it in given}
    units = {key_of(name): unit for name, unit in named.items()}
    known = {it: name for name in SETTINGS for it in (name, *spellings(f"field.{name}", words))}
    known |= {spelling(name): name for name in units}
    lines = (
        _line(_by_setting(each, ("price", "lines", n), known, problems), n, languages, problems)
        for n, each in enumerate(declared.lines)
    )
    return Pricing("", tuple(units), units, tuple(filter(None, lines)))


Settings = dict[str, tuple[str | Text, FieldPath]]


def _by_setting(
    line: Mapping[str, str | Text],
    path: FieldPath,
    known: Mapping[str, str],
    problems: list[Problem],
) -> Settings | None:
    found: Settings = {}
    for written, value in line.items():
        name, at = known.get(spelling(written)), (*path, written)
        if name is None:
            names = {it: FieldName(it) if it in SETTINGS else it for it in known.values()}
            fix = offer(written, known, names)
            problems.append(Problem("unknown-field", at, {"field": written, "fix": fix}))
        elif name in found:
            problems.append(Problem("listed-twice", at, {"text": written}))
        elif name != "name" and isinstance(value, Text):
            problems.append(Problem("expected-value", at))
        else:
            found[name] = value, at
    return found if len(found) == len(line) else None


def _line(
    settings: Settings | None, index: int, languages: tuple[str, ...], problems: list[Problem]
) -> PriceLine | None:
    if settings is None:
        return None
    path = ("price", "lines", index)
    name, name_path = settings.pop("name", ("", path))
    formulas = {key: Written(str(text), at) for key, (text, at) in settings.items()}
    when, each, item = formulas.pop("when", None), formulas.pop("for", None), ""
    if each and (loop := LOOP.fullmatch(each.text)):
        item, each = loop[1], replace(each, text=loop[2])
    elif each:
        problems.append(Problem("bad-for", each.path, {"text": each.text}))
    if not (name or each):
        problems.append(Problem("missing-field", path, {"field": "name"}))
    elif name and isinstance(name, str) and len(languages) > 1:
        example = "{" + ", ".join(f"{lang}: …" for lang in languages) + "}"
        problems.append(Problem("expected-languages", name_path, {"example": example}))
    if not formulas:
        problems.append(Problem("line-without-amount", path))
    return PriceLine(
        Text({"": name}) if isinstance(name, str) else name, formulas, when, each, item
    )
