"""Prices with their working, as programs get them from `price` and `export`."""

from dataclasses import dataclass

from rulebook.api import Entry, Shelf, Text
from rulebook.games.nogum.data import ITEMS, RATES
from rulebook.games.nogum.engine.bazaar.items import Item, Price
from rulebook.games.nogum.engine.bazaar.pricing import Quote, Rule, quote
from rulebook.games.nogum.engine.bazaar.working import line_phrase


@dataclass(frozen=True)
class WorkedLine:
    rule: Rule
    points: int
    keys: int
    text: Text


@dataclass(frozen=True)
class WorkedPrice:
    """The lines add up to `points` and `keys`. `declared` is what the item's file says."""

    id: str
    name: Text
    points: int
    keys: int
    lines: tuple[WorkedLine, ...]
    declared: Price | None


def worked_price(entry: Entry[Item], tally: Quote, shelf: Shelf) -> WorkedPrice:
    lines = tuple(
        WorkedLine(
            line.rule,
            line.price.points,
            line.price.keys,
            Text({lang: shelf.words.say(line_phrase(line), lang) for lang in shelf.languages}),
        )
        for line in tally.lines
    )
    item, total = entry.value, tally.total
    return WorkedPrice(entry.id, item.name, total.points, total.keys, lines, item.price)


def worked_prices(shelf: Shelf) -> dict[str, WorkedPrice]:
    rates = shelf.one(RATES)
    return {
        key: worked_price(entry, shelf.derive(quote, entry.value, rates), shelf)
        for key, entry in shelf.all(ITEMS).items()
    }
