"""The order of a catalogue's values, and the sections in which its entries are listed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import Any

from rulebook.book.interface.context import Context
from rulebook.book.outline import natural
from rulebook.core.text import Text, slug, sort_key
from rulebook.kit.catalogue.declared.pages.values import value_words, values_of
from rulebook.kit.catalogue.declared.shelving import Declared
from rulebook.kit.catalogue.lists import OTHER, Section
from rulebook.kit.engine.catalogue.fields import NUMBERS, Field, T, plain_label, token
from rulebook.kit.engine.catalogue.records import Record
from rulebook.source.entry import Entry


def token_of(value: Any) -> str:
    """One word for a value, the same in every language. A script can compare a number's."""
    if isinstance(value, Record):
        return value.id
    if isinstance(value, Fraction) and value.denominator > 1:
        return f"{float(value):.12g}"
    return token(next(iter(value.values())) if isinstance(value, Text) else str(value))


def rank(context: Context, field: Field, value: Any) -> Any:
    """Numbers go by size, choices as they are declared, yes before no, and the rest by name."""
    if field.options:
        return list(field.options).index(value)
    if field.type in (*NUMBERS, T.BOOLEAN):
        return -value if field.type is T.BOOLEAN else value
    words = value_words(context, field, value)
    return natural(words) if words[:1].isdigit() else ((2,),), sort_key(words, context.lang)


def labels(context: Context, field: Field, records: Iterable[Record]) -> dict[str, str]:
    """The words for each value that some entry has, by its token, in order."""
    values = {token_of(each): each for record in records for each in values_of(record, field)}
    ordered = sorted(values, key=lambda key: rank(context, field, values[key]))
    return {key: value_words(context, field, values[key]) for key in ordered}


def group_titles(context: Context, catalogue: Declared) -> dict[str, str]:
    """Each folder's: those that the declaration names, and then the others."""
    named = catalogue.kind.declaration.groups
    folders = {catalogue.group_of(it) for it in context.shelf.all(catalogue.dataset).values()}
    rest = {it: plain_label(it) for it in sorted(folders - {"", *named}, key=natural)}
    return {key: context.name(title) for key, title in {**named, **rest}.items()}


def in_sections(
    context: Context, catalogue: Declared, entries: list[Entry[Any]]
) -> Iterator[Section[Any]]:
    """By the field `group_by`, or else by folder. With neither, there is one untitled section."""
    members: dict[str, list[Entry[Any]]] = defaultdict(list)
    if field := catalogue.kind.group_by:
        records = [catalogue.record(context.shelf, entry.id) for entry in entries]
        titles = labels(context, field, records)
        if field.type in (*NUMBERS, T.BOOLEAN):
            name = context.name(field.label)
            form = "entry.section.by" if field.type is T.BOOLEAN else "entry.section.number"
            titles = {key: context.say(form, field=name, value=it) for key, it in titles.items()}
        for entry, record in zip(entries, records, strict=True):
            members["".join(map(token_of, values_of(record, field)))].append(entry)
    else:
        titles = group_titles(context, catalogue)
        for entry in entries:
            members[catalogue.group_of(entry)].append(entry)
    anchors = {OTHER}
    for n, (key, title) in enumerate(titles.items(), 1):
        anchor = slug(key) if slug(key) not in (*anchors, "") else f"{slug(key)}--{n}"
        anchors.add(anchor)
        if key and members.get(key):
            yield anchor, title, members[key]
    if rest := members.get(""):
        yield OTHER, context.say("entry.others") if len(rest) < len(entries) else "", rest
