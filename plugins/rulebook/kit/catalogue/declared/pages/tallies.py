"""The working of an entry's price and of its derived fields."""

from collections.abc import Iterator
from contextlib import suppress

from rulebook.book.document import Block, Break, Inlines, Panel, Styled, Table, row
from rulebook.book.interface.context import Context
from rulebook.core.rationals import Rational
from rulebook.kit.catalogue.declared.pages.values import field_inlines
from rulebook.kit.catalogue.declared.shelving import catalogues_of
from rulebook.kit.engine.catalogue.entry_checks import derived_fields
from rulebook.kit.engine.catalogue.kinds import Kind
from rulebook.kit.engine.catalogue.records import Record, UnworkableError, WorkedLine
from rulebook.kit.engine.catalogue.working import Explainer
from rulebook.kit.tally import tally_table


def lines_of(record: Record) -> list[WorkedLine] | None:
    """Nothing if its price is only stated, or cannot be worked out."""
    if record.kind.pricing and record.kind.pricing.lines:
        with suppress(UnworkableError):
            return record.lines
    return None


def price_tally(context: Context, record: Record) -> Iterator[Block]:
    pricing, lines = record.kind.pricing, lines_of(record)
    if pricing is None or lines is None:
        return

    def figures(price: object) -> list[Rational]:
        return [*map(Rational, pricing.amounts(price).values())]

    explainer = context.once(_explainer, record.kind)
    rows = (
        (_with_working(context, it.label, *explainer.line(it)), figures(it.amount)) for it in lines
    )
    exception = record.value.exception
    totals = {"derived" if exception else "total": pricing.total(lines)}
    totals |= {"printed": record.value.price} if exception and record.value.price else {}
    foot = ((context.say(f"entry.tally.{key}"), figures(each)) for key, each in totals.items())
    head = [
        context.say("entry.tally.step"),
        *(context.name(pricing.label(it)) for it in pricing.names),
    ]
    yield tally_table(context, head, rows, foot)
    if exception:
        title = (context.say("entry.exception"),)
        yield Panel("warning", context.paragraphs(exception.reason), title)


def derived_table(context: Context, entry: Record) -> Iterator[Block]:
    rows = []
    for record, field in derived_fields(entry):
        label = record.trail(field)
        working = context.once(_explainer, entry.kind).formula(field.formula or "", record.names)
        rows.append((_with_working(context, label, working), field_inlines(context, record, field)))
    if rows:
        head = row(context.say("entry.tally.field"), context.say("entry.tally.value"))
        yield Table(head, tuple(rows), numeric=(1,), role="tally")


def _explainer(context: Context, kind: Kind) -> Explainer:
    kinds = (each.kind for each in catalogues_of(context.shelf, context.game).values())
    return Explainer(context, kinds, kind)


def _with_working(context: Context, label: object, *working: object) -> Inlines:
    said = (Styled("small", (context.name(each),)) for each in working if each)
    return (context.name(label), *(part for each in said for part in (Break(), each)))
