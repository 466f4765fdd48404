"""What a branch does to a game's declared catalogues. Each side is read by its own declarations."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from rulebook.book.interface.changes import Change, is_untouched
from rulebook.core.wording import Phrase, phrase
from rulebook.kit.catalogue.changes import Version, entry_changes
from rulebook.kit.catalogue.declared.pages.tallies import lines_of
from rulebook.kit.catalogue.declared.pages.values import price_of, values_of
from rulebook.kit.catalogue.declared.review_card import entry_card
from rulebook.kit.catalogue.declared.shelving import Declared, catalogues_of, declarations_of
from rulebook.kit.engine.catalogue.entry_checks import entry_problems
from rulebook.kit.engine.catalogue.kinds import stated
from rulebook.kit.engine.catalogue.records import Record
from rulebook.kit.engine.catalogue.schema import attribute
from rulebook.source.entry import Entry
from rulebook.source.shelf import Shelf


def catalogue_changes(game: str, old: Shelf, new: Shelf) -> Iterator[Change]:
    was, now = catalogues_of(old, game), catalogues_of(new, game)
    filed = {*old.files_of(declarations_of(game)).values()} & {
        *new.files_of(declarations_of(game)).values()
    }
    for key, catalogue in {**was, **now}.items():
        # A declaration that one side cannot read leaves nothing to compare.
        if key in filed and not (key in was and key in now):
            continue
        before, after = was.get(key, catalogue), now.get(key, catalogue)
        version = partial(_version, {old: was.get(key), new: now.get(key)})
        describe = partial(entry_card, after)
        compare = entry_changes(after.dataset, "entries", version, before.dataset, describe)
        changes = [*compare(old, new)]
        changes += _newly_broken(old, new, before, after) if key in was and key in now else ()
        yield from (replace(each, about=catalogue.title) for each in changes)


def _version(sides: Mapping[Shelf, Declared | None], entry: Entry[Any], shelf: Shelf) -> Version:
    """Its price is the rules', whatever the file says, unless an exception keeps a printed one."""
    if (catalogue := sides[shelf]) is None:
        return Version(entry, params={"priced": ""})
    record, pricing = catalogue.record(shelf, entry.id), catalogue.kind.pricing
    written, price = entry.value, price_of(record)
    entry = replace(entry, value=_with_derived(record))
    if not (pricing and price):
        return Version(entry, phrase("entry.no-price"), params={"priced": ""}, written=written)
    lines, said = lines_of(record), pricing.phrase(price)
    exception = entry.value.exception if pricing.lines else None
    return Version(
        entry,
        said,
        pricing.phrase(pricing.total(lines)) if lines is not None else said,
        pricing.working(lines) if lines else (),
        exception and exception.reason,
        {"priced": phrase("diff.entries.priced", price=said)},
        written,
    )


def _with_derived(record: Record) -> Any:
    """So that a change of the rules shows in the fields that it moves."""
    changes = {}
    for key, field in record.fields.items():
        if field.formula or field.fields:
            values = [_with_derived(it) if field.fields else it for it in values_of(record, field)]
            own = tuple(values) if field.many else next(iter(values), stated(record.value, field))
            changes[attribute(key)] = own
    return replace(record.value, **changes)


def _newly_broken(old: Shelf, new: Shelf, before: Declared, after: Declared) -> Iterator[Change]:
    def broken(catalogue: Declared, shelf: Shelf, key: str) -> list[Phrase]:
        problems = entry_problems(catalogue.record(shelf, key))[0]
        limits = (each for each in problems if each.code == "broken-limit")
        return [Phrase("finding.broken-limit", each.params) for each in limits]

    for key, entry in new.all(after.dataset).items():
        causes = broken(after, new, key) if after.kind.declaration.limits else []
        if causes and not (key in old.all(before.dataset) and broken(before, old, key)):
            name = phrase("diff.named", name=entry.value.name, id=key)
            is_effect = is_untouched(old, new, entry.file)
            yield Change("entries-illegal", name, tuple(causes), is_effect=is_effect)
