"""An entry as its formulas see it. Each value is worked out once, when it is needed."""

from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

from rulebook.core.findings import FieldPath, Problem, RefusalError
from rulebook.core.tally import Line
from rulebook.core.text import Text
from rulebook.core.wording import Phrase, phrase, suggestion
from rulebook.kit.engine.catalogue.fields import NUMBERS, Field, T
from rulebook.kit.engine.catalogue.formula_checks import PRICE, formula_of
from rulebook.kit.engine.catalogue.kinds import Kind, stated
from rulebook.kit.engine.catalogue.pricing import PriceLine, Written
from rulebook.kit.engine.formulas import read_formula
from rulebook.kit.engine.formulas.operations import Number, items, number, truth

Names = Mapping[str, object]


class UnworkableError(Exception):
    """A value cannot be had. If a formula is at fault, `problem` is at its place in `kind`.

    Otherwise the cause, such as a dead reference, has a finding of its own.
    """

    def __init__(self, kind: str = "", entry: str = "", problem: Problem | None = None) -> None:
        self.kind, self.entry, self.problem = kind, entry, problem


@dataclass(frozen=True, eq=False)
class Job:
    """The working out of one value, whose formula is at `path` in its declaration."""

    record: "Record"
    name: str
    path: FieldPath
    work: Callable[[], object]

    @property
    def key(self) -> tuple[int, str]:
        return id(self.record), self.name


class Surroundings(Protocol):
    """As much of a `Library` as its records need."""

    rules: Names
    unsound: frozenset[str]
    records: dict[str, dict[str, "Record"]]

    def find(self, kind: str, text: str) -> "Record | None": ...

    def worked(self, job: Job) -> Any: ...


@dataclass(frozen=True)
class WorkedLine(Line[Mapping[str, Number]]):
    """A line of an entry's price, with what its formulas saw. `item` is its own, under a `for`."""

    declared: PriceLine | None = None
    names: Names | None = None
    item: object = None


class Record(Mapping[str, Any]):
    """An entry, or one of its groups. A text is in its first language, and a reference a record."""

    def __init__(
        self, library: Surroundings, kind: Kind, key: str, value: Any, group: "Group | None" = None
    ) -> None:
        self.library, self.kind, self.id, self.value = library, kind, key, value
        self.outer: Record | None = group[0] if group else None
        self.fields: Mapping[str, Field] = group[1] if group else kind.fields
        self.path: FieldPath = group[2] if group else ()
        self.is_entry = group is None
        self._known: dict[str, Any] = {}

    @property
    def names(self) -> Names:
        """What its formulas see: its own fields first."""
        return ChainMap(self, self.outer.names if self.outer else self.library.rules)  # type: ignore[arg-type]

    def _extras(self) -> tuple[str, ...]:
        if not self.is_entry:
            return ()
        return ("id", "name", *((PRICE, *self.kind.pricing.names) if self.kind.pricing else ()))

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self.fields, *self._extras()]))

    def __len__(self) -> int:
        return len({*self.fields, *self._extras()})

    def __bool__(self) -> bool:
        return True

    def __contains__(self, name: object) -> bool:
        return name in self.fields or name in self._extras()

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)

    def __getitem__(self, name: str) -> Any:
        if field := self.fields.get(name):
            if field.formula:
                path = formula_of(field).path
                return self.library.worked(Job(self, name, path, partial(self._derived, field)))
            if name not in self._known:
                self._known[name] = self._stated(field)
            return self._known[name]
        if name not in self._extras():
            raise KeyError(name)
        if name in ("id", "name"):
            return self.id if name == "id" else _first(self.value.name)
        return self.price if name == PRICE else self.price[name]

    @property
    def lines(self) -> list[WorkedLine]:
        lines: list[WorkedLine] = self.library.worked(Job(self, PRICE, (PRICE,), self._lines))
        return lines

    @property
    def price(self) -> Mapping[str, Number]:
        """The rules' price, unless there are no lines or an exception keeps the stated one."""
        pricing = self.kind.pricing
        if pricing is None:
            return {}
        if not pricing.lines or (self.value.exception and self.value.price):
            return pricing.amounts(self.value.price)
        return pricing.total(self.lines)

    def trail(self, field: Field) -> Phrase:
        """A field's label, after those of the groups that it is in."""
        labels: list[object] = [field.label]
        record = self
        while record.outer:
            key = next(step for step in reversed(record.path) if isinstance(step, str))
            group = record.outer.fields[key]
            labels.insert(0, _title(record) or group.label if group.many else group.label)
            record = record.outer
        return phrase("entry.step", step=labels)

    def evaluated(
        self, written: Written, names: Names, read: Callable[[Any], Any] = lambda it: it
    ) -> Any:
        """`read` makes sure of the value's type, where the rule files left it open."""
        if self.kind.id in self.library.unsound:
            raise UnworkableError
        try:
            return read(read_formula(written.text).value(names))
        except RefusalError as refusal:
            problem = Problem(refusal.problem.code, written.path, refusal.problem.params)
            raise UnworkableError(self.kind.id, self.id, problem) from None

    def _stated(self, field: Field) -> object:
        given, path = stated(self.value, field), (*self.path, field.key)
        if field.many:
            return tuple(self._one(field, each, (*path, n)) for n, each in enumerate(given))
        return None if given is None else self._one(field, given, path)

    def _one(self, field: Field, given: Any, path: FieldPath) -> object:
        if field.fields:
            return Record(self.library, self.kind, self.id, given, (self, field.fields, path))
        if field.target:
            if (found := self.library.find(field.target, given)) is None:
                raise UnworkableError
            return found
        return _first(given) if isinstance(given, Text) else str(given) if field.options else given

    def _derived(self, field: Field) -> object:
        return self.evaluated(formula_of(field), self.names, partial(_as_field, field))

    def _lines(self) -> list[WorkedLine]:
        lines: list[WorkedLine] = []
        own = self.names
        for line in self.kind.pricing.lines if self.kind.pricing else ():
            for item in self.evaluated(line.each, own, items) if line.each else [None]:
                names = ChainMap({line.item: item}, own) if line.each else own  # type: ignore[arg-type]
                if line.when is None or self.evaluated(line.when, names, truth):
                    amounts = line.amounts.items()
                    amount = {key: self.evaluated(it, names, number) for key, it in amounts}
                    lines.append(WorkedLine(_label(line, item), amount, None, line, names, item))
        return lines


Group = tuple[Record, Mapping[str, Field], FieldPath]


def _first(text: Text) -> str:
    return next(iter(text.values()), "")


def _label(line: PriceLine, item: object) -> Phrase:
    parts = [each for each in (any(line.name.values()) and line.name, _title(item)) if each]
    if len(parts) > 1:
        return phrase("entry.step.of", step=parts[0], item=parts[1])
    return phrase("entry.step", step=parts)


def _title(item: object) -> object:
    """What names an item of a list. A group goes by its first field that is no number."""
    if not isinstance(item, Record):
        return None if isinstance(item, Mapping | list | tuple) else item
    if item.is_entry:
        return item.value.name
    for key, field in item.fields.items():
        if field.type in (T.REFERENCE, T.TEXT, T.CHOICE) and not field.many and item[key]:
            return _title(item[key]) if field.target else stated(item.value, field) or item[key]
    return None


def _as_field(field: Field, value: object) -> object:
    """A derived value must be one that the field could have stated."""
    if value is None:
        return None
    if field.type is T.BOOLEAN:
        return truth(value)
    if field.type in NUMBERS:
        exact = number(value)
        if field.type is T.NUMBER and exact.denominator > 1:
            raise RefusalError("not-whole", text=str(exact), fix=phrase("fix.derived-fraction"))
        return exact
    if field.options and value not in field.options:
        raise RefusalError("bad-value", text=str(value), fix=suggestion(str(value), field.options))
    return str(value)
