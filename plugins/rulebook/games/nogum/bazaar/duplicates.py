"""Items that are probably in the Bazaar twice."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from rulebook.core.findings import Finding, Severity
from rulebook.core.text import slug
from rulebook.core.wording import suggestion
from rulebook.games.nogum.data import ITEMS
from rulebook.games.nogum.engine.items import Item
from rulebook.source.shelf import Entry, Shelf, is_id

SMALL_WORDS = frozenset(
    ("a", "an", "the", "of", "el", "la", "los", "las", "un", "una", "de", "del")
)
# In a shorter name, one letter makes another word.
LEAST_LETTERS_FOR_A_SLIP = 7


def check_duplicates(shelf: Shelf) -> Iterator[Finding]:
    """Items meet through shared keys, so the work grows with their number, not its square."""
    holders: dict[Hashable, list[Entry[Item]]] = {}
    for entry in shelf.all(ITEMS).values():
        if not is_id(entry.id):
            continue
        warned = False
        for lang, key in _keys(entry.value):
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


def _keys(item: Item) -> Iterator[tuple[str, Hashable]]:
    """The same name, give or take order and plurals; or one letter apart, with the same rules."""
    rules = (
        item.category,
        item.attack and (item.attack.damage, item.attack.reaper, item.attack.dodge),
        item.attack and item.attack.soak,
        tuple(replace(effect, for_=None) for effect in item.effects),
    )
    for lang, name in item.name.items():
        words = [
            word.removesuffix("s") for word in slug(name).split("-") if word not in SMALL_WORDS
        ]
        letters = "".join(words)
        yield lang, tuple(sorted(words)) if letters else name
        yield lang, letters or name
        if LEAST_LETTERS_FOR_A_SLIP <= len(letters) <= 60 and letters.isalpha():
            slips = {letters[:n] + letters[n + 1 :] for n in range(len(letters) + 1)}
            kind = hash(rules)
            yield from ((lang, (each, kind)) for each in slips)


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
