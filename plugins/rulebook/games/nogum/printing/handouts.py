"""What a table prints to play with."""

from collections.abc import Iterator

from rulebook.api import Block, Card, Cards, Context, Page, Paragraph, Selection
from rulebook.games.nogum.bazaar.catalogue import price_badge
from rulebook.games.nogum.bazaar.tags import attack_tags
from rulebook.games.nogum.data import CARDS, ITEMS, ROLL, SETTINGS
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.games.nogum.engine.dice.tone import ToneCard
from rulebook.games.nogum.printing.bazaar_chapter import shelves, tags_line
from rulebook.games.nogum.tone.cards import card_facts, cards_in_order, chart_by_bonus


def tone_cards(context: Context, _: Selection) -> Page:
    cards = (
        Card(
            (context.name(card.name),),
            tuple(_tone_card(context, card)),
            facets={"source": context.shelf.get(CARDS, key).file},
        )
        for key, card in cards_in_order(context.shelf).items()
    )
    title = context.say("nogum.cards")
    return Page(context.game, "tone-cards", title, (Cards(tuple(cards), "cut-large"),))


def _tone_card(context: Context, card: ToneCard) -> Iterator[Block]:
    rules = context.shelf.one(ROLL)
    if card.mood:
        yield Paragraph(context.text(card.mood), "lead")
    yield card_facts(context, card)
    yield chart_by_bonus(context, rules, card, context.say("nogum.print.odds"))


def item_cards(context: Context, selection: Selection) -> Page:
    """The chosen items, each as often as it is named; or else all that the edition has."""
    entries = [context.shelf.get(ITEMS, key) for key in selection.items] or [
        entry for each in shelves(context, selection).values() for entry in each
    ]
    settings = context.shelf.values(SETTINGS)
    cards = (
        Card(
            (context.name(entry.value.name),),
            (
                tags_line(context, entry.value),
                *context.paragraphs(entry.value.notes),
                *_reminders(context, entry.value),
                Paragraph((context.name(settings[entry.folder].name),), "foot"),
            ),
            (price_badge(context, entry.value),),
            facets={"source": entry.file},
        )
        for entry in entries
    )
    title = context.say("nogum.print.item-cards")
    return Page(context.game, "item-cards", title, (Cards(tuple(cards), "cut-small"),))


def _reminders(context: Context, item: Item) -> Iterator[Block]:
    """What its combat tags mean, since a card is read away from the book."""
    for tag in attack_tags(context, item.attack) if item.attack else ():
        yield Paragraph((tag.tip,), "small")
