"""Rows that roll on other tables: which tables they reach, and whether the rolling ends."""

from collections.abc import Iterator, Mapping, Sequence

from rulebook.core.findings import Problem

# How many rolls one tap may lead to, the first included.
MOST_ROLLS = 50

# By a table's id, the tables that each of its rows leads to.
Leads = Mapping[str, Sequence[Sequence[str]]]


def reached_from(start: str, leads: Leads) -> list[str]:
    """The other tables that a roll on `start` can lead to, nearest first."""
    found = [start]
    seen = {start}
    for table in found:
        for key in (key for row in leads[table] for key in row):
            if key in leads and key not in seen:
                seen.add(key)
                found.append(key)
    return found[1:]


def chain_problems(leads: Leads) -> Iterator[tuple[str, Problem]]:
    """Each circle, at the row that closes it, and each chain that first passes the limit."""
    rolls: dict[str, int] = {}
    for start in (each for each in leads if each not in rolls):
        # A stack of our own, since a chain may be longer than Python's.
        trail = {start: _steps(leads, start)}
        while trail:
            table = next(reversed(trail))
            row, place, key = next(trail[table], (0, 0, ""))
            if not key:
                del trail[table]
                yield from _count(table, leads, rolls)
            elif key in trail:
                circle = [*list(trail)[list(trail).index(key) :], key]
                params = {"tables": " → ".join(circle)}
                yield table, Problem("table-circle", ("rows", row, "then", place), params)
            elif key not in rolls:
                trail[key] = _steps(leads, key)


def _steps(leads: Leads, table: str) -> Iterator[tuple[int, int, str]]:
    for row, keys in enumerate(leads[table]):
        yield from ((row, place, key) for place, key in enumerate(keys) if key in leads)


def _count(table: str, leads: Leads, rolls: dict[str, int]) -> Iterator[tuple[str, Problem]]:
    """Note the most rolls that `table` can take. Once reported, a table counts for none."""
    each_row = [1 + sum(rolls.get(key, 0) for key in keys) for keys in leads[table]]
    rolls[table] = most = max(each_row, default=1)
    if most > MOST_ROLLS:
        rolls[table] = 0
        path = ("rows", each_row.index(most), "then")
        yield table, Problem("table-chain-too-long", path, {"count": most, "most": MOST_ROLLS})
