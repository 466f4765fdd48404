"""Checks a game's formulas against its declarations and its rules, whatever entries it has."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from rulebook.core.findings import FieldPath, Problem, RefusalError
from rulebook.kit.engine.catalogue.fields import Field, T, every_field
from rulebook.kit.engine.catalogue.kinds import Kind
from rulebook.kit.engine.catalogue.pricing import PriceLine, Written
from rulebook.kit.engine.formulas import ANY, DICE, NUMBER, TEXT, TRUTH, Type, read_formula
from rulebook.kit.engine.formulas.types import key_for, list_of, record_of, type_of

SIMPLE = {T.NUMBER: NUMBER, T.FRACTION: NUMBER, T.BOOLEAN: TRUTH, T.DICE: DICE}
PRICE = "price"
Names = ChainMap[str, Type]


class FormulaChecks:
    """A reference to a kind that is not among `kinds` can hold anything. `ids` are by kind."""

    def __init__(
        self,
        kinds: Mapping[str, Kind],
        rules: Mapping[str, object],
        ids: Mapping[str, tuple[str, ...]],
    ) -> None:
        self.rules = dict(type_of(rules).fields)
        # Entries may refer to one another, so their types exist before their fields do.
        self.names: dict[str, dict[str, Type]] = {key: {} for key in kinds}
        self.entries = {key: Type("entry", ids[key], fields=own) for key, own in self.names.items()}
        for key, kind in kinds.items():
            if kind.pricing:
                amounts = dict.fromkeys(kind.pricing.names, NUMBER)
                self.names[key] |= amounts | {PRICE: record_of(amounts)}
            self.names[key] |= {"id": TEXT, "name": TEXT} | self._types(kind.fields)

    def problems(self, kind: Kind) -> Iterator[Problem]:
        names = ChainMap(self.names[kind.id], self.rules)
        found = list(self._derived(kind.fields, names))
        for line in kind.pricing.lines if kind.pricing else ():
            found += self._line(line, names)
        for n, limit in enumerate(kind.declaration.limits):
            for name, text in (("when", limit.when), ("must", limit.must)):
                if text is not None:
                    found += self.checked(Written(text, ("limits", n, name)), names, TRUTH)
        yield from found or _circles(kind.fields, kind)

    def checked(self, written: Written, names: Names, wanted: Type) -> Iterator[Problem]:
        """One formula's fault, if it has one."""
        try:
            read_formula(written.text).check(names, wanted)
        except RefusalError as refusal:
            yield Problem(refusal.problem.code, written.path, refusal.problem.params)

    def _types(self, fields: Mapping[str, Field]) -> dict[str, Type]:
        types = {key: self._type(each) for key, each in fields.items()}
        return {key: list_of(each) if fields[key].many else each for key, each in types.items()}

    def _type(self, field: Field) -> Type:
        if field.fields:
            return record_of(self._types(field.fields))
        if field.target:
            return self.entries.get(field.target, ANY)
        return Type("text", tuple(field.options)) if field.options else SIMPLE.get(field.type, TEXT)

    def _derived(self, fields: Mapping[str, Field], names: Names) -> Iterator[Problem]:
        for field in fields.values():
            if field.fields:
                yield from self._derived(field.fields, names.new_child(self._types(field.fields)))
            elif field.formula is not None:
                yield from self.checked(formula_of(field), names, self._type(field))

    def _line(self, line: PriceLine, names: Names) -> Iterator[Problem]:
        if line.each:
            if problems := list(self.checked(line.each, names, list_of(ANY))):
                yield from problems
                return
            item = read_formula(line.each.text).check(names).item or ANY
            names = names.new_child({line.item: item})
        if line.when:
            yield from self.checked(line.when, names, TRUTH)
        for amount in line.amounts.values():
            yield from self.checked(amount, names, NUMBER)


def formula_of(field: Field) -> Written:
    return Written(field.formula or "", (*field.path, "formula"))


def line_formulas(line: PriceLine) -> list[Written]:
    return [each for each in (line.each, line.when, *line.amounts.values()) if each]


def formulas_of(kind: Kind) -> list[str]:
    lines = kind.pricing.lines if kind.pricing else ()
    texts = [each.formula for each in every_field(kind.fields)]
    texts += (each.text for line in lines for each in line_formulas(line))
    texts += (each for limit in kind.declaration.limits for each in (limit.when, limit.must))
    return [each for each in texts if each]


def needs_odds(kind: Kind) -> bool:
    """Whether a formula may ask for the totals of some dice."""
    return any(re.search(r"\b(average|least|most)\s*\(", each) for each in formulas_of(kind))


def _circles(fields: Mapping[str, Field], kind: Kind | None = None) -> Iterator[Problem]:
    """Within one record. A circle through other entries shows only when they are worked out."""
    pricing = kind.pricing if kind else None
    known = dict.fromkeys((PRICE, *pricing.names), PRICE) if pricing else {}
    known |= {key: key for key in fields}
    uses: dict[str, dict[str, FieldPath]] = {}

    def note(owner: str, written: Written, but: str = "") -> None:
        for name in read_formula(written.text).names - {but}:
            if key := key_for(name, known):
                uses.setdefault(owner, {}).setdefault(known[key], written.path)

    for key, field in fields.items():
        yield from _circles(field.fields)
        if field.formula:
            note(key, formula_of(field))
    for line in pricing.lines if pricing else ():
        for written in line_formulas(line):
            note(PRICE, written, line.item)
    try:
        TopologicalSorter({key: sorted(each) for key, each in uses.items()}).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        yield Problem("formula-circle", uses[circle[0]][circle[1]], {"circle": " → ".join(circle)})
