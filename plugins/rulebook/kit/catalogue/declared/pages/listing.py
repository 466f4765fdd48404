"""A catalogue's own page: a card for each entry, with filters and orders."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from rulebook.book.document import Card, Mark, Page, Paragraph
from rulebook.book.interface.context import Context
from rulebook.core.findings import Finding, Place
from rulebook.core.ids import INDEX
from rulebook.core.rationals import Rational
from rulebook.kit.catalogue.declared.pages.entry_blocks import pictures_of
from rulebook.kit.catalogue.declared.pages.grouping import (
    group_titles,
    in_sections,
    labels,
    token_of,
)
from rulebook.kit.catalogue.declared.pages.values import (
    labelled,
    price_badges,
    price_of,
    separated,
    values_of,
)
from rulebook.kit.catalogue.declared.pages.workshop import workshop_link
from rulebook.kit.catalogue.declared.shelving import Declared, library_of
from rulebook.kit.catalogue.lists import CardLists, Facet, card_facets, list_page
from rulebook.kit.catalogue.pictures import with_thumbnail
from rulebook.kit.engine.catalogue.declaration import Limited
from rulebook.kit.engine.catalogue.fields import NUMBERS, Field, token
from rulebook.kit.engine.catalogue.kinds import Kind
from rulebook.source.entry import Entry

# The list's form and its cards use these names themselves.
TAKEN = ("text", "sort", "names", "elements")
FOLDER = "folder"


def list_pages(catalogue: Declared, context: Context) -> Iterator[Page]:
    kind, summary = catalogue.kind, catalogue.kind.declaration.summary
    chapters = context.content.chapters(context.game)
    if chapter := chapters.get(kind.id) or chapters.get(f"{kind.id}/{INDEX}"):
        places = map(Place, chapter.files.values())
        context.findings += (Finding("chapter-on-list", it, {"kind": kind.id}) for it in places)
        return
    facets, orders = list(_facets(context, catalogue)), list(_orders(context, kind))
    lists = CardLists(context, catalogue.dataset, partial(_card, catalogue), facets, orders)
    blocks = (
        *context.paragraphs(summary),
        *workshop_link(context, catalogue),
        lists.catalogue(in_sections(context, catalogue, lists.entries)),
    )
    mark = Mark("catalogue", kind.id, context.summary(summary))
    page = list_page(context, kind.id, context.name(catalogue.title), blocks, mark)
    yield replace(page, source=catalogue.source.file)


def _facet_name(key: str) -> str:
    """Its name in the list's address."""
    return f"{key.lower()}_" if key.lower() in TAKEN else key.lower()


def _currency_facet(kind: Kind, currency: str) -> str:
    return _facet_name(f"price_{currency}" if currency in kind.fields else currency)


def _sorted_by(kind: Kind) -> list[Field]:
    shown = (each for each in kind.fields.values() if each.declared.filter or each in kind.columns)
    return [each for each in shown if each.type in NUMBERS and not each.many]


def _card(catalogue: Declared, context: Context, entry: Entry[Any]) -> Card:
    kind, record = catalogue.kind, catalogue.record(context.shelf, entry.id)
    fields = [*(it for it in kind.fields.values() if it.declared.filter), *_sorted_by(kind)]
    facets = {_facet_name(it.key): " ".join(map(token_of, values_of(record, it))) for it in fields}
    facets |= {_currency_facet(kind, it): token_of(n) for it, n in (price_of(record) or {}).items()}
    facets[FOLDER] = token(catalogue.group_of(entry))
    line = separated(labelled(context, record, *kind.columns, bold=True), " · ")
    card = Card(
        (context.ref(kind.id, entry.id),),
        (Paragraph(line),) if line else (),
        price_badges(context, record),
        facets=card_facets(entry, facets),
    )
    for _, art, place in pictures_of(context, entry, record):
        return with_thumbnail(context, card, entry, art, place)
    return card


def _facets(context: Context, catalogue: Declared) -> Iterator[Facet]:
    kind = catalogue.kind
    records = library_of(context.shelf, catalogue.game).records[kind.id].values()
    folders = {token(key): title for key, title in group_titles(context, catalogue).items()}
    yield Facet(FOLDER, "one", folders, context.say("entry.filter.folder"))
    for field in (each for each in kind.fields.values() if each.declared.filter):
        name, label = _facet_name(field.key), context.name(field.label)
        options = labels(context, field, records)
        if field.declared.filter is Limited.AT_MOST and not field.many:
            yield Facet(name, "most", options, context.say("entry.filter.most", field=label))
        else:
            yield Facet(name, "any" if field.many and field.options else "one", options, label)
    prices = [price for record in records if (price := price_of(record))]
    for currency in kind.pricing.names if kind.pricing else ():
        amounts = sorted({each[currency] for each in prices})
        options = {token_of(each): context.name(Rational(each)) for each in amounts}
        label = context.say(
            "entry.filter.most", field=kind.pricing and kind.pricing.label(currency)
        )
        yield Facet(_currency_facet(kind, currency), "most", options, label)


def _orders(context: Context, kind: Kind) -> Iterator[tuple[str, str]]:
    yield context.say("field.name"), "name"
    keys = [(each.label, _facet_name(each.key)) for each in _sorted_by(kind)]
    if pricing := kind.pricing:
        keys += ((pricing.label(each), _currency_facet(kind, each)) for each in pricing.names)
    for label, key in keys:
        yield context.say("entry.order.rising", field=label), key
        yield context.say("entry.order.falling", field=label), f"-{key}"
