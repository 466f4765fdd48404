"""The working of an entry's price and of its derived fields."""

from collections.abc import Iterator
from contextlib import suppress

from rulebook.book.document import Block, Break, Inlines, Panel, Styled, Table, row
from rulebook.book.interface.context import Context
from rulebook.core.rationals import Rational
from rulebook.kit.catalogue.declared.pages.values import field_inlines
from rulebook.kit.catalogue.declared.shelving import catalogues_of
from rulebook.kit.engine.catalogue.entry_checks import derived_fields
from rulebook.kit.engine.catalogue.fields import every_field
from rulebook.kit.engine.catalogue.kinds import Kind
from rulebook.kit.engine.catalogue.records import Names, Record, UnworkableError, WorkedLine
from rulebook.kit.engine.catalogue.working import said_values
from rulebook.kit.engine.formulas import read_formula
from rulebook.kit.formula_words import in_figures, in_words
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

    rows = (
        (_with_working(context, it.label, *_line_working(context, record, it)), figures(it.amount))
        for it in lines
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
        working = _working(context, entry, field.formula or "", record.names)
        rows.append((_with_working(context, label, working), field_inlines(context, record, field)))
    if rows:
        head = row(context.say("entry.tally.field"), context.say("entry.tally.value"))
        yield Table(head, tuple(rows), numeric=(1,), role="tally")


def _line_working(context: Context, entry: Record, line: WorkedLine) -> Iterator[str]:
    if line.declared and line.names is not None:
        if when := line.declared.when:
            yield context.say("formula.if", condition=context.once(_words, entry.kind, when.text))
        for each in line.declared.amounts.values():
            yield _working(context, entry, each.text, line.names)


def _working(context: Context, entry: Record, formula: str, names: Names) -> str:
    """The formula in words, and then in figures. One that only gives a value needs neither."""
    if read_formula(formula).is_one_value:
        return ""
    words = context.once(_words, entry.kind, formula)
    labels = context.once(_labels, entry.kind)
    figures = in_figures(context, formula, said_values(formula, names), labels)
    return f"{words} = {figures}" if figures not in ("", words) else words


def _words(context: Context, kind: Kind, formula: str) -> str:
    return in_words(context, formula, context.once(_labels, kind))


def _labels(context: Context, kind: Kind) -> dict[str, object]:
    """Those of every kind, since a formula may read any. Its own kind's prevail."""
    labels: dict[str, object] = {}
    for each in (*(it.kind for it in catalogues_of(context.shelf, context.game).values()), kind):
        fields, pricing = list(every_field(each.fields)), each.pricing
        labels |= {key: label for field in fields for key, label in field.options.items()}
        labels |= {name: pricing.label(name) for name in pricing.names} if pricing else {}
        labels |= {field.key: field.label for field in fields}
    return labels


def _with_working(context: Context, label: object, *working: object) -> Inlines:
    said = (Styled("small", (context.name(each),)) for each in working if each)
    return (context.name(label), *(part for each in said for part in (Break(), each)))
