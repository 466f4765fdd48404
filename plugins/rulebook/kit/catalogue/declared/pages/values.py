"""One field of an entry, as words within a line."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from rulebook.book.document import Badge, Dice, Inline, Inlines, Strong
from rulebook.book.interface.context import Context
from rulebook.core.rationals import Rational
from rulebook.core.text import Text, strung
from rulebook.kit.engine.catalogue.fields import NUMBERS, Field, T, every_field
from rulebook.kit.engine.catalogue.kinds import stated
from rulebook.kit.engine.catalogue.records import Record, UnworkableError


def values_of(record: Record, field: Field) -> tuple[Any, ...]:
    """Its items, or its one value, or none. A group is a record, and so is a live reference."""
    given = stated(record.value, field)
    if field.formula or field.fields:
        try:
            given = record[field.key]
        except UnworkableError:
            return ()
    values = given if field.many else () if given is None else (given,)
    if field.target:
        return tuple(record.library.find(field.target, each) or each for each in values)
    return tuple(values)


def fits_a_line(field: Field) -> bool:
    inner = (field, *every_field(field.fields))
    return not any(each.type in (T.MARKDOWN, T.IMAGE) for each in inner)


def is_unremarkable(record: Record, field: Field) -> bool:
    """It has no value, or says no where that goes without saying."""
    values = values_of(record, field)
    is_no = field.type is T.BOOLEAN and values == (False,)
    return not values or (is_no and not field.required and field.default in (None, "false"))


def field_inlines(context: Context, record: Record, field: Field) -> Inlines:
    values = [one_value(context, field, each) for each in values_of(record, field)]
    return separated(values, "; " if field.fields or field.type is T.TEXT else ", ")


def one_value(context: Context, field: Field, value: Any) -> Inlines:
    if isinstance(value, Record):
        if value.is_entry:
            return (context.ref(field.target, value.id),)
        return separated(labelled(context, value, *value.fields.values()), ", ")
    if field.type is T.DICE:
        return (Dice(value),)
    if isinstance(value, Text):
        return context.text(value)
    return (value_words(context, field, value),)


def value_words(context: Context, field: Field, value: Any) -> str:
    """Any single value but a group, with no links."""
    if isinstance(value, Record):
        return context.name(value.value.name)
    if isinstance(value, bool):
        return context.say("entry.yes" if value else "entry.no")
    if field.type in NUMBERS:
        return number_words(context, field, value)
    if isinstance(value, Text):
        return context.summary(value)
    return context.name(field.options.get(value, value))


def number_words(context: Context, field: Field, value: int | Fraction) -> str:
    sign = "+" if field.declared.signed and value >= 0 else ""
    unit = [context.name(field.declared.unit)] if field.declared.unit else []
    return strung((sign + context.name(Rational(value)), *unit), "\N{NO-BREAK SPACE}")


def labelled(
    context: Context, record: Record, *fields: Field, bold: bool = False
) -> Iterator[Inlines]:
    """Each as `Label value`. A yes needs only its label."""
    for field in fields:
        if not is_unremarkable(record, field):
            name = context.name(field.label)
            label: Inline = Strong((name,)) if bold else name
            if field.type is T.BOOLEAN and values_of(record, field) == (True,):
                yield (label,)
            else:
                yield (label, " " if bold else ": ", *field_inlines(context, record, field))


def separated(parts: Iterator[Inlines] | list[Inlines], separator: str) -> Inlines:
    return tuple(each for part in parts for each in (separator, *part))[1:]


def price_of(record: Record) -> dict[str, Any] | None:
    """Nothing if its kind has no price, or it cannot be worked out."""
    try:
        return dict(record.price) or None
    except UnworkableError:
        return None


def price_badges(context: Context, record: Record) -> tuple[Badge, ...]:
    price, pricing = price_of(record), record.kind.pricing
    return (Badge(context.name(pricing.phrase(price)), "price"),) if price and pricing else ()
