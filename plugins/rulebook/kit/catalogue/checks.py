"""Checks of a catalogue as a whole. Each function makes one for a `Part`'s `checks`."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, TypeVar

from rulebook.checks.renamed_files import former_id_findings
from rulebook.core.findings import Finding, Severity
from rulebook.core.ids import is_id
from rulebook.core.problems import dead_reference
from rulebook.kit.catalogue.entries import all_ids
from rulebook.source.entry import Entry
from rulebook.source.shelf import Dataset, Shelf

T = TypeVar("T")
Check = Callable[[Shelf], Iterator[Finding]]


def former_ids_check(dataset: Dataset[Any]) -> Check:
    """A former id keeps its address, so no other entry may have it."""
    return lambda shelf: former_id_findings(shelf, dataset)


def duplicates_check(
    dataset: Dataset[T], keys: Callable[[T], Iterable[tuple[str, Hashable]]]
) -> Check:
    """Warns of two entries that share a key in some language, unless `distinct_from` parts them.

    Entries meet through their keys, so the work grows with their number, not its square.
    """

    def check(shelf: Shelf) -> Iterator[Finding]:
        entries = shelf.all(dataset)
        known = {*all_ids(entries.values()), *shelf.broken}
        holders: dict[Hashable, list[Entry[T]]] = {}
        for entry in entries.values():
            for index, name in enumerate(_distinct_from(entry)):
                if name not in known:
                    yield from entry.locate(
                        [dead_reference(name, entries, ("distinct_from", index))]
                    )
            warned = False
            for lang, key in keys(entry.value) if is_id(entry.id) else ():
                earlier = holders.setdefault((lang, key), [])
                twin = next((each for each in earlier if not _told_apart(entry, each)), None)
                if twin and not warned:
                    warned = True
                    yield _warning(entry, twin, lang)
                earlier.append(entry)

    return check


def _distinct_from(entry: Entry[Any]) -> tuple[str, ...]:
    return tuple(getattr(entry.value, "distinct_from", ()))


def _told_apart(one: Entry[Any], other: Entry[Any]) -> bool:
    pairs = ((one, other), (other, one))
    return one is other or any(set(all_ids([a])) & set(_distinct_from(b)) for a, b in pairs)


def _warning(entry: Entry[Any], twin: Entry[Any], lang: str) -> Finding:
    params = {
        "text": entry.value.name[lang],
        "name": twin.value.name[lang],
        "other": twin.place("name", lang),
        "id": twin.id,
    }
    return Finding("likely-duplicate", entry.place("name", lang), params, Severity.WARNING)
