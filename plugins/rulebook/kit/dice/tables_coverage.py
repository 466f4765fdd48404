"""Checks that each total of a table's die leads to one row, and that each row can come up."""

from collections.abc import Iterator, Sequence

from rulebook.core.findings import Problem, Severity
from rulebook.core.wording import Phrase, phrase
from rulebook.kit.dice.tables_totals import Range, TableDie

MOST_RUNS_NAMED = 8


def coverage_problems(die: TableDie, ranges: Sequence[Range], name: str) -> Iterator[Problem]:
    """The rows may come in any order. `name` is the die as the table shows it."""
    totals = die.reachable
    places = {index: each.among(totals) for index, each in enumerate(ranges)}
    for index in [index for index, own in places.items() if not own]:
        del places[index]
        params = {"range": ranges[index].label, "dice": name, "totals": _named(totals)}
        yield Problem("unreachable-row", ("rows", index, "roll"), params)
    covered, last = 0, 0
    for index in sorted(places, key=lambda index: places[index].start):
        own, path = places[index], ("rows", index, "roll")
        if own.start > covered:
            yield Problem("die-range", path, _gap(totals[covered : own.start]))
        elif own.start < covered:
            shared = totals[own.start : min(covered, own.stop)]
            rest = totals[covered : own.stop]
            yield Problem("die-range", path, _overlap(shared, rest, ranges[last]))
        yield from _overshoot(die, ranges[index], index, name)
        if own.stop > covered:
            covered, last = own.stop, index
    if missing := totals[covered:]:
        top = Range(missing[0], None).label
        fix = phrase("table.fix.open-end", range=top) if die.notation.explodes else None
        reason = phrase("table.gap", totals=_named(missing), count=len(missing))
        yield _uncovered(die, totals[covered - 1] if covered else 0, reason, fix)


def _gap(missing: Sequence[int]) -> dict[str, object]:
    reason = phrase("table.gap", totals=_named(missing), count=len(missing))
    return {"reason": reason, "expected": missing[0]}


def _overlap(shared: Sequence[int], rest: Sequence[int], other: Range) -> dict[str, object]:
    reason = phrase("table.overlap", totals=_named(shared), count=len(shared), other=other.label)
    if rest:
        return {"reason": reason, "expected": rest[0]}
    return {"reason": reason, "fix": phrase("table.fix.inside", other=other.label)}


def _overshoot(die: TableDie, own: Range, index: int, name: str) -> Iterator[Problem]:
    """An end that the die never gets to. On one plain die, that can only be a slip."""
    low, high = die.reachable[0], die.reachable[-1]
    severity = Severity.ERROR if die.sides and die.modifiers == range(1) else Severity.WARNING
    if own.low is not None and own.low < low:
        params = {"reason": phrase("table.below", dice=name, low=low), "expected": low}
        yield Problem("die-range", ("rows", index, "roll"), params, severity)
    if own.high is not None and own.high > high:
        reason = phrase("table.above", dice=name, high=high, last=own.high)
        yield _uncovered(die, own.high, reason, None, severity)


def _uncovered(
    die: TableDie,
    last: int,
    reason: Phrase,
    fix: Phrase | None,
    severity: Severity = Severity.ERROR,
) -> Problem:
    params = {"reason": reason, "die": die.reachable[-1], "last": last, "fix": fix}
    return Problem("die-uncovered", ("die",), params, severity)


def _named(totals: Sequence[int]) -> list[Phrase | str]:
    """In runs: `11–16, 21`. A long list loses its middle."""
    starts = [n for n, total in enumerate(totals) if n == 0 or total != totals[n - 1] + 1]
    runs: list[Phrase | str] = [
        Range(totals[start], totals[stop - 1]).label
        for start, stop in zip(starts, [*starts[1:], len(totals)], strict=True)
    ]
    return runs if len(runs) <= MOST_RUNS_NAMED else [*runs[: MOST_RUNS_NAMED - 1], "…", runs[-1]]
