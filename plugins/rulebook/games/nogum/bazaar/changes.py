"""What a branch does to the Bazaar."""

from collections.abc import Iterator

from rulebook.api import Entry, Phrase, Shelf, phrase
from rulebook.games.nogum.bazaar.tags import GIFTS
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS
from rulebook.games.nogum.engine.bazaar.items import Effect, Item, Protection, item_problems
from rulebook.games.nogum.engine.bazaar.labels import attack_labels, further_labels
from rulebook.games.nogum.engine.bazaar.pricing import quote
from rulebook.games.nogum.engine.bazaar.working import price_phrase, working
from rulebook.kit.catalogue.changes import (
    EntryCard,
    Fact,
    Version,
    card_of,
    entry_changes,
    traits_of,
)


def _version(entry: Entry[Item], shelf: Shelf) -> Version:
    """Its price is the rules', whatever the file says, unless an exception keeps a printed one."""
    item, setting = entry.value, shelf.all(SETTINGS).get(entry.folder)
    worked = quote(item, shelf.one(RATES))
    lines = working(worked)
    if item.price and item.price != worked.total:
        lines.append(phrase("nogum.working.declared", price=price_phrase(item.price)))
    return Version(
        entry,
        price_phrase(item.price if item.exception and item.price else worked.total),
        price_phrase(worked.total),
        lines,
        item.exception and item.exception.reason,
        {"setting": setting.value.name if setting else entry.folder},
    )


def _card(entry: Entry[Item], shelf: Shelf) -> EntryCard:
    """Its nearest items share its category, and are spells if it is one."""
    item, price = entry.value, quote(entry.value, shelf.one(RATES)).total
    access = Fact(phrase("field.access"), "—" if item.access is None else item.access)
    category = Fact(phrase("field.category"), item.category)
    doings = list(_doings(item))
    worded = ("category", "access", "attack", "effects", "protection", "price", "exception")
    name, *rest = card_of(entry, shelf.words, worded).facts
    if item.exception:
        rest.append(Fact(phrase(f"nogum.exception.{item.exception.kind}"), item.exception.reason))
    tags = [
        *([phrase("field.spell")] if item.spell else []),
        *(each.text for each in (attack_labels(item.attack) if item.attack else ())),
        *(next(further_labels(None, (each,))).text for each in item.effects),
        *(_gifts(item.protection) if item.protection else ()),
    ]
    traits = traits_of(item) | {(key,): amount for key, amount in vars(price).items()}
    return EntryCard(
        [name, category, access, *doings, *rest],
        [category, access, Fact(phrase("nogum.item.tags"), tags)],
        (item.category, item.spell),
        {path: each for path, each in traits.items() if path != ("group",)},
    )


def _doings(item: Item) -> Iterator[Fact]:
    if item.attack:
        labels = (*attack_labels(item.attack), *further_labels(item.attack, ()))
        yield Fact(phrase("field.attack"), [each.text for each in labels])
    if item.effects:
        yield Fact(phrase("field.effects"), [*map(_effect, item.effects)])
    if given := item.protection:
        against = phrase(f"nogum.protection.against.{given.bar}")
        note = [against, given.when] if given.when else against
        said = phrase("nogum.label.noted", label=_gifts(given), note=note)
        yield Fact(phrase("field.protection"), said)


def _effect(effect: Effect) -> Phrase:
    size, *notes = (each.text for each in further_labels(None, (effect,)))
    if effect.covers:
        notes.append(phrase("diff.card.part", label=phrase("field.covers"), value=effect.covers))
    if effect.sheet:
        sheet = price_phrase(effect.sheet)
        notes.append(phrase("diff.card.part", label=phrase("field.sheet"), value=sheet))
    return phrase("nogum.label.noted", label=size, note=notes) if notes else size


def _gifts(given: Protection) -> list[Phrase]:
    return [
        phrase(f"nogum.protection.{name.replace('_', '-')}", amount=amount)
        for name in GIFTS
        if (amount := getattr(given, name))
    ]


def _can_price(item: Item, shelf: Shelf) -> bool:
    """Protection, a tag or a spell that goes unpaid does not stop the tally."""
    rates = shelf.one(RATES)
    return not any(item_problems(item, rates.max_damage, rates.top_level))


item_changes = entry_changes(ITEMS, "items", _version, describe=_card, can_price=_can_price)
