"""A new entry of a declared catalogue, as `diff` shows it to a reviewer."""

from collections.abc import Iterator
from typing import Any

from rulebook.book.interface.entry_cards import MOST_COLUMNS, EntryCard, Fact, facts_of, traits_of
from rulebook.core.rationals import Rational
from rulebook.core.wording import phrase
from rulebook.kit.catalogue.declared.pages.values import is_unremarkable, price_of, values_of
from rulebook.kit.catalogue.declared.shelving import Declared
from rulebook.kit.engine.catalogue.fields import NUMBERS, Field, T
from rulebook.kit.engine.catalogue.records import Record
from rulebook.source.entry import Entry
from rulebook.source.shelf import Shelf


def entry_card(catalogue: Declared, entry: Entry[Any], shelf: Shelf) -> EntryCard:
    """With its defaults and derived values. Its kind is what it has in its first choice."""
    record = catalogue.record(shelf, entry.id)
    fields = record.fields.values()
    facts = [Fact(phrase("field.name"), entry.value.name), *_facts(record)]
    for key in ("exception", "former_ids", "distinct_from"):
        facts += facts_of(entry, shelf.words, (key,), getattr(entry.value, key, None))
    short = [each for each in fields if each.is_short and not each.is_text][:MOST_COLUMNS]
    choices = (values_of(record, each) for each in fields if each.options and not each.many)
    price = {("price", key): amount for key, amount in (price_of(record) or {}).items()}
    return EntryCard(
        facts,
        [Fact(each.label, _values(record, each)) for each in short],
        (next(choices, ()),),
        traits_of(entry.value) | price,
    )


def _facts(record: Record) -> Iterator[Fact]:
    for field in record.fields.values():
        if is_unremarkable(record, field):
            continue
        values = _values(record, field)
        if field.many and (field.fields or field.is_text):
            for number, each in enumerate(values, 1):
                yield Fact(phrase("diff.card.numbered", label=field.label, number=number), each)
        else:
            yield Fact(field.label, values if field.many else values[0])


def _values(record: Record, field: Field) -> list[object]:
    return [_said(field, each) for each in values_of(record, field)]


def _said(field: Field, value: Any) -> object:
    if isinstance(value, Record):
        if value.is_entry:
            return value.value.name
        return [phrase("diff.card.part", label=it.label, value=it.value) for it in _facts(value)]
    if field.type is T.BOOLEAN:
        return phrase("entry.yes" if value else "entry.no")
    if field.type in NUMBERS:
        sign = "+" if field.declared.signed and value >= 0 else ""
        unit = field.declared.unit
        key = "diff.card.measure" if unit else "diff.card.figure"
        return phrase(key, sign=sign, number=Rational(value), unit=unit)
    return field.options.get(value, value) if field.options else value
