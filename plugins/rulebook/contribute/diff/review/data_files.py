"""The data files that no game has accounted for, by value: layout and comments are no change."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from rulebook.book.interface.changed_fields import ChangedField, changed_fields
from rulebook.book.interface.changes import Change, as_written, paired, rejected
from rulebook.book.interface.entry_cards import FactTable, Naming, card_of, nearest_table
from rulebook.contribute.diff.review.changed_files import ChangedFile
from rulebook.contribute.diff.review.id_names import naming_for
from rulebook.contribute.diff.review.renamed_ids import only_follows
from rulebook.core.text import Text
from rulebook.core.wording import phrase
from rulebook.kit.dice.tables import DataTable
from rulebook.source.entry import Entry
from rulebook.source.shelf import Dataset, Shelf

# What prices, limits and odds are worked out from.
RULES = re.compile(r"data/[^/]+/(rules|catalogues|rolls|cards|modes)/")


def data_changes(
    old: Shelf,
    new: Shelf,
    datasets: Sequence[Dataset[Any]],
    told: Collection[str],
    renamed: Mapping[str, str],
) -> list[Change]:
    """The rules come first. A file that only follows an id that was renamed is an effect."""
    # A rule file is read twice: typed by its game, and as text, which has fields of its own.
    typed_first = sorted(datasets, key=lambda each: each.schema is object)
    pairs = [
        (it, *pair) for it in typed_first for pair in paired(old, new, it, also=rejected(new, it))
    ]
    changes: dict[str, Change] = {}
    for dataset, before, after in pairs:
        entry = after or before
        if entry is None or entry.file in told or entry.file in changes:
            continue
        # One that could not be read before has been mended, not added.
        was = before.file if before else entry.file * (entry.file in old.files)
        file = ChangedFile(was, after.file if after else "")
        if before and after:
            fields = tuple(changed_fields(before.value, after.value, new.languages))
            if was != after.file:
                own = tuple(each for each in fields if each.path != ("former_ids",))
                changes[entry.file] = Change("data", file.said, own, file.names)
            elif fields:
                follows = all(_follows(each, renamed) for each in fields)
                follows = follows or only_follows(old.raw[was], new.raw[was], renamed)
                topic = "references" if follows else "data"
                changes[entry.file] = Change(topic, file.said, fields, (was,), is_effect=follows)
        else:
            others = [it for key, it in new.all(dataset).items() if key in old.all(dataset)]
            naming = naming_for(dataset, datasets, new)
            card = tuple(_card(after, others, new, naming)) if after else ()
            changes[entry.file] = Change("data", file.said, card, file.names)
    return [changes[file] for file in sorted(changes, key=lambda it: (not RULES.match(it), it))]


def _follows(field: ChangedField, renamed: Mapping[str, str]) -> bool:
    def written(value: object) -> str:
        return "\n".join(value.values()) if isinstance(value, Text) else as_written(value)

    # In a text, an id stands in a reference or a figure. The same word elsewhere is only a word.
    ids = r"(?<=[: ])[\w-]+(?=[)}#])" if isinstance(field.after, Text) else r"[\w-]+"
    updated = re.sub(ids, lambda it: renamed.get(it[0], it[0]), written(field.before))
    return updated != written(field.before) and updated == written(field.after)


def _card(
    entry: Entry[Any], others: Sequence[Entry[Any]], shelf: Shelf, naming: Naming
) -> Iterator[object]:
    if isinstance(entry.value, DataTable):
        yield from card_of(entry, shelf.words, ("columns", "rows")).facts
        yield _rows(entry.value)
        return
    card = card_of(entry, shelf.words, naming=naming)
    yield from card.facts
    if not card.facts:
        yield as_written(entry.value)
    if card.columns and (name := getattr(entry.value, "name", None)):
        cards = ((each.value.name, card_of(each, shelf.words, naming=naming)) for each in others)
        yield from nearest_table(name, card, cards)


def _rows(table: DataTable) -> FactTable:
    head: list[object] = [*table.columns]
    rows: list[list[object]] = [[*each.cells] for each in table.rows]
    if any(each.roll is not None for each in table.rows):
        head.insert(0, phrase("field.roll"))
        rows = [[it.roll, *row] for it, row in zip(table.rows, rows, strict=True)]
    if any(each.then for each in table.rows):
        head.append(phrase("field.then"))
        rows = [[*row, it.then] for it, row in zip(table.rows, rows, strict=True)]
    return FactTable(tuple(head), tuple(map(tuple, rows)))
