"""What is wrong with one entry among the others: its references, derived fields, price, limits."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from rulebook.core.findings import FieldPath, Problem
from rulebook.core.text import Text, fold
from rulebook.core.wording import Hints, Phrase, phrase
from rulebook.kit.engine.catalogue.declaration import Limit
from rulebook.kit.engine.catalogue.fields import Field
from rulebook.kit.engine.catalogue.kinds import leaves, stated
from rulebook.kit.engine.catalogue.pricing import Written
from rulebook.kit.engine.catalogue.records import Record, UnworkableError
from rulebook.kit.engine.catalogue.working import quoted_values
from rulebook.kit.engine.formulas import read_formula
from rulebook.kit.engine.formulas.operations import truth
from rulebook.kit.engine.formulas.types import key_for

Check = Callable[[], Iterator[Problem]]


def entry_problems(entry: Record) -> tuple[list[Problem], list[UnworkableError]]:
    """The entry's own, and the faults of the formulas that could not be worked out for it."""
    checks: list[Check] = [partial(_derived, *each) for each in derived_fields(entry)]
    checks.append(partial(_price, entry))
    checks += (partial(_limit, entry, n, it) for n, it in enumerate(entry.kind.declaration.limits))
    problems: list[Problem] = []
    faults = []
    for check in checks:
        try:
            problems += check()
        except UnworkableError as error:
            faults += [error] if error.problem else []
    return problems, faults


def dead_references(entry: Record, hints: Hints) -> Iterator[Problem]:
    """A reference to a kind that could not be read is not judged."""
    library = entry.library
    for field, path, text in leaves(entry.value, entry.fields):
        if field.target in library.records and not library.find(field.target, text):
            fix = hints.suggest(text, library.records[field.target])
            yield Problem("dead-reference", path, {"target": text, "fix": fix})


def name_keys(name: Text) -> Iterator[tuple[str, Hashable]]:
    """The same words in any order. A number or a sign tells two names apart."""
    for lang, words in name.items():
        yield lang, tuple(sorted(fold(words).replace(",", " ").split()))


def fault_words(error: UnworkableError, name: object) -> dict[str, object]:
    """The parameters of `formula-fault`, for the entry called `name`."""
    problem = error.problem or Problem("formula-no-value")
    key = f"finding.{problem.code}"
    fix = problem.params.get("fix") or Phrase(f"{key}.fix", problem.params)
    return {"name": name, "cause": Phrase(key, problem.params), "fix": fix}


def derived_fields(record: Record) -> Iterator[tuple[Record, Field]]:
    """Each with the record that has it: the entry, or one of its groups."""
    for key, field in record.fields.items():
        if field.formula:
            yield record, field
        elif field.fields:
            groups = record[key] if field.many else filter(None, [record[key]])
            yield from (each for group in groups for each in derived_fields(group))


def _derived(record: Record, field: Field) -> Iterator[Problem]:
    value, given = record[field.key], stated(record.value, field)
    path, low, high = (*record.path, field.key), field.bounds.low, field.bounds.high
    if given is not None and value not in (given.values() if isinstance(given, Text) else [given]):
        params = {"field": field.key, "declared": given, "derived": _spelt(value)}
        yield Problem("wrong-derived", path, params)
    if value is None:
        return
    if (low is not None and value < low) or (high is not None and value > high):
        fix = phrase("fix.derived-range", field=field.key, formula=field.formula)
        yield Problem("out-of-range", path, {"value": value, "fix": fix})


def _spelt(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _price(entry: Record) -> Iterator[Problem]:
    if (pricing := entry.kind.pricing) and pricing.lines:
        exception = entry.value.exception
        excused = exception.derived if exception else None
        yield from pricing.price_problems(entry.lines, entry.value.price, excused)


def _limit(entry: Record, index: int, limit: Limit) -> Iterator[Problem]:
    def holds(text: str, name: str) -> bool:
        return bool(entry.evaluated(Written(text, ("limits", index, name)), entry.names, truth))

    if (limit.when is None or holds(limit.when, "when")) and not holds(limit.must, "must"):
        params = {
            "message": limit.message or phrase("entry.limit"),
            "formula": limit.must,
            "working": quoted_values(limit.must, entry.names),
        }
        yield Problem("broken-limit", _first_field(entry, limit.must), params)


def _first_field(entry: Record, formula: str) -> FieldPath:
    """Where to point at: what the formula names first."""
    names = (it for part in read_formula(formula).quoted for it in sorted(part.names))
    key = next(filter(None, (key_for(name, entry) for name in names)), None)
    return () if key is None else (key,) if key in entry.fields or key == "name" else ("price",)
