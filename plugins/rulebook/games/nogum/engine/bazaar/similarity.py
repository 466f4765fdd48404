"""How alike two items are: in name, which suggests a duplicate, and in rules."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from rulebook.core.text import slug
from rulebook.games.nogum.engine.bazaar.items import Item

SMALL_WORDS = frozenset(
    ("a", "an", "the", "of", "el", "la", "los", "las", "un", "una", "de", "del")
)
# In a shorter name, one letter makes another word.
LEAST_LETTERS_FOR_A_SLIP = 7


def name_keys(item: Item) -> Iterator[tuple[str, Hashable]]:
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


def traits(item: Item) -> frozenset[Hashable]:
    """What an item does. The fewer traits that only one of two items has, the closer they are."""
    found: set[Hashable] = {item.category, ("adjustment", item.adjustment), ("free", item.free)}
    if attack := item.attack:
        found |= {("reaps", attack.reaper is not None), ("harm", attack.damage, attack.reaper)}
        found |= {("dodge", attack.dodge), ("soak", attack.soak), ("bar", attack.bar)}
    for effect in item.effects:
        found |= {effect.kind, (effect.kind, abs(effect.amount or 0), effect.levels)}
    return frozenset(found)
