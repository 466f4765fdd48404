"""Items that are probably in the Bazaar twice."""

from collections.abc import Hashable, Iterator

from rulebook.api import Entry, Finding, Severity, Shelf, is_id, suggestion
from rulebook.games.nogum.data import ITEMS
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.games.nogum.engine.bazaar.similarity import name_keys


def check_duplicates(shelf: Shelf) -> Iterator[Finding]:
    """Items meet through shared keys, so the work grows with their number, not its square."""
    holders: dict[Hashable, list[Entry[Item]]] = {}
    for entry in shelf.all(ITEMS).values():
        if not is_id(entry.id):
            continue
        warned = False
        for lang, key in name_keys(entry.value):
            earlier = holders.setdefault((lang, key), [])
            twin = next((each for each in earlier if not _told_apart(entry, each)), None)
            if twin and not warned:
                warned = True
                yield _warning(entry, twin, lang)
            earlier.append(entry)


def check_distinct_from(shelf: Shelf) -> Iterator[Finding]:
    items = shelf.all(ITEMS)
    known = {name for entry in items.values() for name in _ids(entry)} | shelf.broken
    for entry in items.values():
        for index, name in enumerate(entry.value.distinct_from):
            if name not in known:
                params = {"target": name, "fix": suggestion(name, items)}
                yield Finding("dead-reference", entry.place("distinct_from", index), params)


def _ids(entry: Entry[Item]) -> set[str]:
    return {entry.id, *entry.value.former_ids}


def _told_apart(one: Entry[Item], other: Entry[Item]) -> bool:
    return one is other or bool(
        _ids(one) & set(other.value.distinct_from) or _ids(other) & set(one.value.distinct_from)
    )


def _warning(entry: Entry[Item], twin: Entry[Item], lang: str) -> Finding:
    params = {
        "text": entry.value.name[lang],
        "name": twin.value.name[lang],
        "other": twin.place("name", lang),
        "id": twin.id,
    }
    return Finding("likely-duplicate", entry.place("name", lang), params, Severity.WARNING)
