"""A declared catalogue on paper: one compact chapter, its index, and cards to cut out."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rulebook.book.document import Block, Card, Cards, Facts, Mark, Page, Panel, Paragraph, Strong
from rulebook.book.interface.context import Context
from rulebook.book.interface.printing import Printing, Selection
from rulebook.kit.catalogue.declared.pages.entry_blocks import field_blocks
from rulebook.kit.catalogue.declared.pages.grouping import in_sections
from rulebook.kit.catalogue.declared.pages.tallies import lines_of
from rulebook.kit.catalogue.declared.pages.values import price_badges
from rulebook.kit.catalogue.declared.shelving import Declared
from rulebook.kit.catalogue.entries import all_ids, by_name
from rulebook.kit.catalogue.printed_chapter import printed_entry, printed_list
from rulebook.kit.engine.catalogue.records import Record
from rulebook.source.entry import Entry


def printing_of(catalogue: Declared) -> Printing:
    return Printing(
        stand_ins=(partial(_chapter, catalogue),),
        indexes=(catalogue.id,),
        index_titles={catalogue.id: catalogue.title},
        handouts={f"{catalogue.id}-cards": partial(_cards, catalogue)},
        items=lambda context: all_ids(context.shelf.all(catalogue.dataset).values()),
    )


def _chapter(catalogue: Declared, context: Context, _: Selection) -> Page:
    title, mark = context.name(catalogue.title), Mark("catalogue", catalogue.id)
    parts = in_sections(context, catalogue, by_name(context, catalogue.dataset))
    lead = context.text(catalogue.kind.declaration.summary or "")
    shelf = printed_list(mark, title, lead, parts, partial(_entry, context, catalogue))
    return Page(context.game, catalogue.id, title, (shelf,), source=catalogue.source.file)


def _entry(context: Context, catalogue: Declared, entry: Entry[Any]) -> Panel:
    record = catalogue.record(context.shelf, entry.id)
    blocks = (*field_blocks(context, entry, record, compact=True), *_working(context, record))
    return printed_entry(context, entry, catalogue.id, price_badges(context, record), blocks)


def _working(context: Context, record: Record) -> Iterator[Block]:
    pricing, lines = record.kind.pricing, lines_of(record)
    if not (pricing and lines):
        return
    pairs: list[tuple[object, object]] = [(each.label, each.amount) for each in lines]
    exception = record.value.exception
    pairs += [(context.say("entry.tally.derived"), pricing.total(lines))] if exception else []
    said = (((context.name(step),), (context.name(pricing.phrase(it)),)) for step, it in pairs)
    yield Facts(tuple(said), "working")
    if exception:
        title = Strong((context.say("entry.exception") + ".",))
        yield Paragraph((title, " ", *context.text(exception.reason)), "exception")


def _cards(catalogue: Declared, context: Context, selection: Selection) -> Page:
    """The chosen entries, each as often as it is named; or else all."""
    entries = by_name(context, catalogue.dataset)
    if selection.items:
        known = {key: entry for entry in entries for key in all_ids([entry])}
        entries = [known[key] for key in selection.items if key in known]
    title = context.name(catalogue.title)
    cards = []
    for entry in entries:
        record = catalogue.record(context.shelf, entry.id)
        blocks = (*field_blocks(context, entry, record, compact=True), Paragraph((title,), "foot"))
        name, price = context.name(entry.value.name), price_badges(context, record)
        cards.append(Card((name,), blocks, price, facets={"source": entry.file}))
    return Page(context.game, f"{catalogue.id}-cards", title, (Cards(tuple(cards), "cut-small"),))
