"""What `diff` shows of a new entry: all that it has, and the entries that are most like it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from rulebook.book.interface.changed_fields import is_list_of_groups
from rulebook.core.findings import FieldPath
from rulebook.core.flattening import flatten, named_fields
from rulebook.core.rationals import Rational
from rulebook.core.text import Text
from rulebook.core.wording import Phrase, Words, phrase
from rulebook.source.entry import Entry

MOST_NEIGHBOURS = 3
MOST_COLUMNS = 4
# Each new entry is measured against every old one, so only so many of an import are.
MOST_MEASURED = 50
# These say how an entry is filed or paid for, rather than what it is.
FILING = ("price", "exception", "former_ids", "distinct_from", "intended", "source", "image")
# The name of the id that a field holds, if it holds one.
Naming = Callable[[FieldPath, str], Text | None]


def _unnamed(*_: object) -> None:
    return None


@dataclass(frozen=True)
class Fact:
    """Both parts are anything that `Words.say` takes."""

    label: object
    value: object

    @property
    def as_phrase(self) -> Phrase:
        return phrase("diff.card.part", label=self.label, value=self.value)


@dataclass(frozen=True)
class FactTable:
    head: tuple[object, ...]
    rows: tuple[tuple[object, ...], ...]

    @property
    def as_phrase(self) -> Phrase:
        rows = [Fact(row[0], [it for it in row[1:] if it is not None]) for row in self.rows]
        return phrase("diff.card.rows", head=self.head, rows=rows)


@dataclass(frozen=True)
class EntryCard:
    """`columns` are what a table of entries shows of it.

    Entries of the same `kind` are nearest, and among them those whose `traits` differ least.
    """

    facts: Sequence[Fact | FactTable]
    columns: Sequence[Fact] = ()
    kind: tuple[object, ...] = ()
    traits: Mapping[FieldPath, object] = field(default_factory=dict)


def card_of(
    entry: Entry[Any], words: Words, without: Collection[str] = (), naming: Naming = _unnamed
) -> EntryCard:
    """Of any entry: the fields that its file gives, but for those `without`."""
    fields = {k: it for k, it in (named_fields(entry.value) or {}).items() if k not in without}
    facts = {key: [*facts_of(entry, words, (key,), each, naming)] for key, each in fields.items()}
    traits = traits_of(entry.value)
    short = {path[0] for path in traits if path and not is_list_of_groups(fields.get(str(path[0])))}
    return EntryCard(
        [fact for own in facts.values() for fact in own],
        [fact for key, own in facts.items() if key in short for fact in own],
        traits=traits,
    )


def facts_of(
    entry: Entry[Any], words: Words, path: FieldPath, value: object, naming: Naming = _unnamed
) -> Iterator[Fact]:
    """Nothing if the file leaves the field out. A list of groups gives a fact for each."""
    if path not in entry.places or not flatten(value):
        return
    label = field_label(str(path[-1]), words)
    if isinstance(value, tuple) and is_list_of_groups(value):
        for index, each in enumerate(value):
            numbered = phrase("diff.card.numbered", label=label, number=index + 1)
            yield Fact(numbered, _within(entry, words, (*path, index), each, naming))
    else:
        yield Fact(label, _within(entry, words, path, value, naming))


def field_label(key: str, words: Words) -> object:
    return words.texts.get(f"field.{key}") or words.texts.get(f"diff.label.{key}", key)


def traits_of(value: object) -> dict[FieldPath, object]:
    """Its figures, choices and ids."""
    return {
        path: leaf
        for path, leaf in flatten(value).items()
        if not (path and path[0] in FILING) and not _is_in_a_text(value, path)
    }


def nearest_table(
    name: object, card: EntryCard, others: Iterable[tuple[object, EntryCard]]
) -> Iterator[FactTable]:
    """The entry, then its neighbours. Of those equally near, the first in `others` wins."""
    near = sorted(others, key=lambda other: _distance(card, other[1]))[:MOST_NEIGHBOURS]
    cells = [
        (each, {repr(fact.label): fact.value for fact in its.columns})
        for each, its in ((phrase("diff.card.new", name=name), card), *near)
    ]
    labels = [
        fact.label
        for fact in card.columns
        if any(row.get(repr(fact.label)) not in (None, []) for _, row in cells)
    ]
    # The last column stays, since it is the price if there is one.
    labels = [*labels[:-1][:MOST_COLUMNS], *labels[-1:]]
    if near:
        rows = ((each, *(row.get(repr(it)) for it in labels)) for each, row in cells)
        yield FactTable((phrase("diff.card.nearest"), *labels), tuple(rows))


def _distance(one: EntryCard, other: EntryCard) -> tuple[int, Fraction]:
    kinds = sum(a != b for a, b in zip(one.kind, other.kind, strict=False))
    paths = {*one.traits, *other.traits}
    return kinds, sum((_gap(one.traits.get(it), other.traits.get(it)) for it in paths), Fraction())


def _gap(one: Any, other: Any) -> Fraction:
    """From 0 to 1. It is exact, so that the order of a sum cannot break a tie."""
    if one == other:
        return Fraction(0)
    if all(isinstance(it, int | Fraction) and not isinstance(it, bool) for it in (one, other)):
        return Fraction(abs(one - other), abs(one) + abs(other) + 1)
    if isinstance(one, tuple) and isinstance(other, tuple):
        return Fraction(len({*one} ^ {*other}), len({*one, *other}))
    return Fraction(1)


def _is_in_a_text(value: Any, path: FieldPath) -> bool:
    for step in path[:-1]:
        value = value[step] if isinstance(step, int) else (named_fields(value) or {})[step]
    return isinstance(value, Text)


def _within(
    entry: Entry[Any], words: Words, path: FieldPath, value: object, naming: Naming
) -> object:
    if isinstance(value, str) and (name := naming(path, value)):
        # In a list, it is said in the reader's language alone.
        return [name]
    if isinstance(value, tuple):
        return [_within(entry, words, (*path, n), each, naming) for n, each in enumerate(value)]
    if isinstance(value, Text) or (fields := named_fields(value)) is None:
        return _said(value)
    stated = {key: each for key, each in fields.items() if (*path, key) in entry.places}
    return [
        phrase(
            "diff.card.part",
            label=(isinstance(value, Mapping) and naming(path, key)) or field_label(key, words),
            value=_within(entry, words, (*path, key), each, naming),
        )
        for key, each in (stated or fields).items()
        if flatten(each)
    ]


def _said(value: object) -> object:
    if isinstance(value, bool):
        return phrase("entry.yes" if value else "entry.no")
    return Rational(value) if isinstance(value, Fraction) else value
