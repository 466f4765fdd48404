"""Warnings that many cells may share. Each is said once, with a count and the places."""

from collections.abc import Callable, Iterator
from itertools import groupby

from rulebook.book.interface.forms import ID
from rulebook.contribute.spreadsheets.sheet import Row
from rulebook.core.findings import FieldPath, Finding, Severity, one_line
from rulebook.core.wording import Phrase, phrase

MOST_LISTED = 15


class CellWarnings:
    def __init__(self) -> None:
        self._cells: dict[tuple[str, str], dict[FieldPath, dict[int, Row]]] = {}
        self._notes: dict[tuple[str, str], tuple[Phrase, dict[int, Row]]] = {}

    def warn(self, code: str, row: Row, path: FieldPath, language: str = "") -> None:
        self._cells.setdefault((code, language), {}).setdefault(path, {})[row.number] = row

    def note(self, row: Row, said: Phrase) -> None:
        """What was added to the row's cells."""
        _, rows = self._notes.setdefault((said.key, repr(said.params)), (said, {}))
        rows[row.number] = row

    def findings(self, headers: Callable[[FieldPath], str]) -> Iterator[Finding]:
        """Each is placed at the first of its cells."""
        for (code, language), columns in self._cells.items():
            firsts = (rows[min(rows)].place_of(path) for path, rows in columns.items())
            params = {
                "count": sum(map(len, columns.values())),
                "rows": len({number for rows in columns.values() for number in rows}),
                "language": language,
                "places": [_places(headers(path), rows) for path, rows in columns.items()],
            }
            yield Finding(code, min(firsts), params, Severity.WARNING)
        for said, rows in self._notes.values():
            params = {"note": said, "count": len(rows), "rows": _listed(rows)}
            yield Finding("completed-rows", rows[min(rows)].place, params, Severity.WARNING)


def _places(column: str, rows: dict[int, Row]) -> Phrase:
    return phrase("import.rows-of", column=one_line(column), count=len(rows), rows=_listed(rows))


def _listed(rows: dict[int, Row]) -> list[str]:
    """A few rows go with their ids, and many as runs: `2–301`."""
    numbers = sorted(rows)
    if len(numbers) <= MOST_LISTED:
        ids = (one_line(rows[number].cells.get(ID, "")) for number in numbers)
        listed = [f"{n} ({key})" if key else str(n) for n, key in zip(numbers, ids, strict=True)]
    else:
        groups = groupby(enumerate(numbers), lambda each: each[1] - each[0])
        runs = ([number for _, number in group] for _, group in groups)
        listed = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    listed[MOST_LISTED:] = ["…"] if listed[MOST_LISTED:] else []
    return listed
