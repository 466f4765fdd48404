"""A declared catalogue on paper: one compact chapter, its index, and cards to cut out."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from rulebook.book.document import (
    Block,
    Blocks,
    Card,
    Cards,
    Facts,
    Figure,
    Heading,
    Image,
    Mark,
    Page,
    Panel,
    Paragraph,
    Strong,
    nodes_of,
)
from rulebook.book.interface.context import Context
from rulebook.book.interface.printing import Printing, Selection
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.kit.catalogue.declared.pages.entry_blocks import field_blocks
from rulebook.kit.catalogue.declared.pages.grouping import in_sections
from rulebook.kit.catalogue.declared.pages.nesting import shallow
from rulebook.kit.catalogue.declared.pages.tallies import lines_of
from rulebook.kit.catalogue.declared.pages.values import price_badges
from rulebook.kit.catalogue.declared.shelving import Declared
from rulebook.kit.catalogue.entries import all_ids, by_name
from rulebook.kit.catalogue.printed_chapter import printed_entry
from rulebook.kit.engine.catalogue.records import Record
from rulebook.source.entry import Entry


def printing_of(catalogue: Declared) -> Printing:
    cards = f"{catalogue.id}-cards"
    return Printing(
        stand_ins=(partial(_chapter, catalogue),),
        indexes=(catalogue.id,),
        index_titles={catalogue.id: catalogue.title},
        handouts={cards: partial(_cards, catalogue)},
        item_handouts=(cards,),
        items=partial(_by_id, catalogue),
    )


def _by_id(catalogue: Declared, context: Context) -> dict[str, Entry[Any]]:
    """`KIND:ID` tells apart two catalogues' entries of the same id."""
    entries = context.shelf.all(catalogue.dataset).values()
    plain = {key: entry for entry in entries for key in all_ids([entry])}
    return plain | {f"{catalogue.id}:{key}": entry for key, entry in plain.items()}


def _chapter(catalogue: Declared, context: Context, _: Selection) -> Page:
    entries = by_name(context, catalogue.dataset)
    records: list[Block] = []
    for key, heading, members in in_sections(context, catalogue, entries):
        records += [Heading(2, (heading,), key)] if heading else []
        records += (_entry(context, catalogue, entry) for entry in members)
    summary = context.text(catalogue.kind.declaration.summary or "")
    lead = [Paragraph(summary, "lead")] if summary else []
    lead += [] if entries else [Paragraph((context.say("print.no-entries"),))]
    return Page(
        context.game,
        catalogue.id,
        context.name(catalogue.title),
        (*lead, Panel("records", tuple(records))),
        marks=(Mark("catalogue", catalogue.id),),
        source=catalogue.source.file,
    )


def _entry(context: Context, catalogue: Declared, entry: Entry[Any]) -> Panel:
    record = catalogue.record(context.shelf, entry.id)
    blocks = (*_fields(context, entry, record), *_working(context, record))
    return printed_entry(context, entry, catalogue.id, price_badges(context, record), blocks)


def _fields(context: Context, entry: Entry[Any], record: Record) -> Blocks:
    return shallow(field_blocks(context, entry, record, compact=True))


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


def _on_a_card(node: object) -> Blocks | None:
    """A card is cut between lines. It leaves the book, so it carries its picture's credit."""
    if not isinstance(node, Figure):
        return None
    credits = [each.credit for each in nodes_of({Image}, node.children) if each.credit]
    lines = (Paragraph(each, "small") for each in (node.title, tuple(credits)) if each)
    return (Paragraph(node.children, "centred"), *lines)


def _cards(catalogue: Declared, context: Context, selection: Selection) -> Page:
    """The chosen entries, each as often as it is named; or else all."""
    entries = by_name(context, catalogue.dataset)
    if selection.items:
        known = _by_id(catalogue, context)
        entries = [known[key] for key in selection.items]
    title = context.name(catalogue.title)
    cards = []
    for entry in entries:
        record = catalogue.record(context.shelf, entry.id)
        fields = rewrite(_fields(context, entry, record), _on_a_card)
        blocks = (*fields, Paragraph((title,), "foot"))
        name, price = context.name(entry.value.name), price_badges(context, record)
        cards.append(Card((name,), blocks, price, facets={"source": entry.file}))
    sheet = context.say("print.cards-of", title=catalogue.title)
    return Page(context.game, f"{catalogue.id}-cards", sheet, (Cards(tuple(cards), "cut-entries"),))
