"""What a chapter's table shows, filters and sorts by: a field, the price, the folder, the name."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulebook.book.document import Inlines
from rulebook.book.interface.context import Context
from rulebook.core.findings import RefusalError
from rulebook.core.rationals import Rational, read_rational
from rulebook.core.text import strung
from rulebook.core.wording import Phrase, phrase
from rulebook.kit.catalogue.declared.pages.grouping import group_titles, rank
from rulebook.kit.catalogue.declared.pages.values import (
    field_inlines,
    price_of,
    value_words,
    values_of,
)
from rulebook.kit.catalogue.declared.shelving import Declared, catalogue_named, library_of
from rulebook.kit.catalogue.entries import by_name
from rulebook.kit.engine.catalogue.fields import NUMBERS, Field, T
from rulebook.kit.engine.catalogue.formula_checks import PRICE
from rulebook.kit.engine.catalogue.records import Record
from rulebook.source.scalars import in_each_language, offer, read_bool, spelling
from rulebook.source.shelf import UnavailableError

ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def entry_named(context: Context, kind: str, key: str) -> tuple[Declared, Record]:
    catalogue = catalogue_named(context.shelf, context.game, kind)
    found = library_of(context.shelf, context.game).find(catalogue.id, key)
    # The shelf knows why it is not there.
    key = found.id if found else context.shelf.get(catalogue.dataset, key).id
    return catalogue, catalogue.record(context.shelf, key)


@dataclass(frozen=True)
class Column:
    """`read` types a filter's value."""

    label: object
    values: Callable[[Record], tuple[Any, ...]]
    words: Callable[[Record], str]
    read: Callable[[str], object] = read_rational
    drawn: Callable[[Record], Inlines] | None = None
    rank: Callable[[Any], Any] = lambda value: value

    @property
    def is_number(self) -> bool:
        return self.read is read_rational

    def inlines(self, record: Record) -> Inlines:
        return (self.drawn(record) if self.drawn else (self.words(record),)) or ("—",)

    def sorted(self, records: list[Record], falling: bool) -> list[Record]:
        """Those with no value go last."""
        keyed = [each for each in records if self.values(each)]
        keyed.sort(key=lambda it: [*map(self.rank, self.values(it))], reverse=falling)
        return keyed + [each for each in records if not self.values(each)]

    def test(self, sign: str, given: list[str]) -> Callable[[Record], bool]:
        wanted = [*map(self.read, given)]
        if sign not in ORDERS:
            return lambda record: any(it in wanted for it in self.values(record)) != (sign == "!=")
        if not self.is_number or len(wanted) > 1:
            raise RefusalError("bad-table-option", text=f"{sign}{','.join(given)}")
        return lambda record: any(ORDERS[sign](it, wanted[0]) for it in self.values(record))


def column_named(context: Context, catalogue: Declared, name: str) -> Column:
    kind = catalogue.kind
    fields = dict(_short_fields(kind.fields))
    priced = (PRICE, *kind.pricing.names) if kind.pricing else ()
    own = {key: each[0] for key, each in fields.items() if len(each) == 1}
    known = {spelling(it): key for key, each in own.items() for it in each.label.values()}
    known |= {spelling(key): key for key in (*fields, "name", "folder", *priced, *own)}
    if (key := known.get(spelling(name))) is None:
        labels = {key: each.label for key, each in own.items()}
        fix = _offer(name, known, labels, is_field=True)
        raise RefusalError("unknown-field", field=name, fix=fix)
    if key in fields:
        return _field_column(context, *fields[key])
    if key == "folder":
        return _folder_column(context, catalogue)
    if key == "name":
        order = {it.id: n for n, it in enumerate(by_name(context, catalogue.dataset))}
        return Column(
            context.say("field.name"),
            lambda record: (record,),
            lambda record: context.name(record.value.name),
            lambda text: entry_named(context, kind.id, text)[1],
            rank=lambda record: order[record.id],
        )
    return _price_column(context, catalogue, key)


def _short_fields(fields: Mapping[str, Field]) -> Iterator[tuple[str, tuple[Field, ...]]]:
    """Each after the groups that hold it, under a name such as `might.score`."""
    for key, field in fields.items():
        if field.is_short:
            yield key, (field,)
        elif not field.many:
            for name, inner in _short_fields(field.fields):
                yield f"{key}.{name}", (field, *inner)


def _price_column(context: Context, catalogue: Declared, key: str) -> Column:
    pricing = catalogue.kind.pricing
    if pricing is None:
        raise UnavailableError

    def amounts(record: Record) -> tuple[Any, ...]:
        price = price_of(record) or {}
        return tuple(each for name, each in price.items() if key in (PRICE, name))

    def words(record: Record) -> str:
        if key == PRICE and (price := price_of(record)):
            return context.name(pricing.phrase(price))
        return context.name([*map(Rational, amounts(record))])

    return Column(
        context.say("entry.price-label") if key == PRICE else pricing.label(key), amounts, words
    )


def _folder_column(context: Context, catalogue: Declared) -> Column:
    titles, entries = group_titles(context, catalogue), context.shelf.all(catalogue.dataset)

    def folder(record: Record) -> str:
        return catalogue.group_of(entries[record.id])

    return Column(
        context.say("entry.filter.folder"),
        lambda record: tuple(filter(None, [folder(record)])),
        lambda record: titles.get(folder(record), ""),
        lambda text: _one_of(text, {key: {context.lang: it} for key, it in titles.items()}),
        rank=list(titles).index,
    )


def _field_column(context: Context, *trail: Field) -> Column:
    field = trail[-1]

    def owners(record: Record) -> list[Record]:
        """The entry or its group, unless that is left out."""
        found = [record]
        for group in trail[:-1]:
            found = [inner for each in found for inner in values_of(each, group)]
        return found

    def values(record: Record) -> tuple[Any, ...]:
        return tuple(each for owner in owners(record) for each in values_of(owner, field))

    def words(record: Record) -> str:
        return strung((value_words(context, field, each) for each in values(record)), ", ")

    def read(text: str) -> object:
        if field.options:
            return _one_of(text, field.options)
        if field.target:
            return entry_named(context, field.target, text)[1]
        return read_bool(text) if field.type is T.BOOLEAN else _Spelt(text)

    return Column(
        phrase("entry.step", step=[each.label for each in trail]),
        values,
        words,
        read_rational if field.type in NUMBERS else read,
        lambda record: next((field_inlines(context, it, field) for it in owners(record)), ()),
        lambda value: rank(context, field, value),
    )


@dataclass(frozen=True, eq=False)
class _Spelt:
    """Equals a text that it spells in any language."""

    text: str

    def __eq__(self, other: object) -> bool:
        versions = other.values() if isinstance(other, Mapping) else [str(other)]
        return spelling(self.text) in map(spelling, versions)

    __hash__ = None  # type: ignore[assignment]


def _one_of(text: str, names: Mapping[str, Mapping[str, str]]) -> str:
    known = {spelling(name): key for key, each in names.items() for name in (*each.values(), key)}
    if text not in names and spelling(text) not in known:
        raise RefusalError("bad-value", text=text, fix=_offer(text, known, names))
    return text if text in names else known[spelling(text)]


def _offer(
    text: str,
    known: Mapping[str, str],
    labels: Mapping[str, Mapping[str, str]],
    is_field: bool = False,
) -> Phrase:
    """It gives a label where a directive would take one, as a single word."""

    def named(key: str) -> object:
        def accepts(typed: str) -> bool:
            return " " not in typed and known.get(spelling(typed)) == key

        return in_each_language(key, labels.get(key, {}), accepts, is_field)

    return offer(text, known, {key: named(key) for key in known.values()})
