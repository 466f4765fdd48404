"""Each entry's own page."""

from collections.abc import Iterator
from typing import Any

from rulebook.book.document import Blocks, Mentions, Page, Paragraph, plain
from rulebook.book.interface.context import Context
from rulebook.kit.blocks import section
from rulebook.kit.catalogue.declared.pages.entry_blocks import field_blocks
from rulebook.kit.catalogue.declared.pages.tallies import derived_table, price_tally
from rulebook.kit.catalogue.declared.pages.values import price_badges
from rulebook.kit.catalogue.declared.pages.workshop import workshop_link
from rulebook.kit.catalogue.declared.shelving import Declared
from rulebook.kit.catalogue.entries import entry_page
from rulebook.source.entry import Entry

LONGEST_SUMMARY = 200


def entry_pages(catalogue: Declared, context: Context) -> Iterator[Page]:
    for entry in context.shelf.all(catalogue.dataset).values():
        yield _page(context, catalogue, entry)


def entry_body(context: Context, catalogue: Declared, key: str) -> Blocks:
    """Its price and its fields. A chapter may show them too."""
    entry, record = context.shelf.all(catalogue.dataset)[key], catalogue.record(context.shelf, key)
    price = price_badges(context, record)
    headline = [Paragraph(price, "headline")] if price else []
    return (*headline, *field_blocks(context, entry, record, compact=False))


def _page(context: Context, catalogue: Declared, entry: Entry[Any]) -> Page:
    record, kind = catalogue.record(context.shelf, entry.id), catalogue.id
    body = context.once(entry_body, catalogue, entry.id)
    blocks = (
        *body,
        *section(context, "entry.section", "tally", price_tally(context, record)),
        *section(context, "entry.section", "derived", derived_table(context, record)),
        *workshop_link(context, catalogue, entry.id),
        Mentions(context.ref(kind, entry.id), context.say("entry.mentions")),
    )
    short = " · ".join(
        [context.name(catalogue.title), *(it.text for it in price_badges(context, record))]
    )
    prose = (plain(it.children) for it in body if isinstance(it, Paragraph) and not it.role)
    return entry_page(context, entry, kind, kind, blocks, _cut(next(prose, short)), short)


def _cut(text: str) -> str:
    words = " ".join(text.split())
    return (
        words if len(words) <= LONGEST_SUMMARY else words[:LONGEST_SUMMARY].rsplit(" ", 1)[0] + "…"
    )
