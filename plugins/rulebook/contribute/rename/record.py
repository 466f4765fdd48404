"""Carries the record of translations across a renaming, which is no change to any text's sense."""

from collections.abc import Mapping, Sequence

from rulebook.checks.translations import Unit
from rulebook.checks.translations_lock import Record, Stamp
from rulebook.contribute.rename.renaming import Renaming
from rulebook.source.entry import id_of

Units = Mapping[str, Sequence[Unit]]


def carried(record: Record, renaming: Renaming, before: Units, after: Units) -> Record:
    """Each language's fingerprint follows its own text, so a stale text stays stale."""
    moved = {renaming.entry.file: renaming.new_file}
    moved |= {
        name: renaming.new_file
        for name in record
        if renaming.dataset.matches(name) and id_of(name) == renaming.old
    }
    fresh: dict[str, list[Stamp]] = {}
    for name, stamps in record.items():
        now = moved.get(name, name)
        units = before.get(renaming.entry.file if name in moved else name, ()), after.get(now, ())
        fresh.setdefault(now, []).extend(_followed(stamps, *units))
    return fresh


def _followed(
    stamps: Sequence[Stamp], before: Sequence[Unit], after: Sequence[Unit]
) -> list[Stamp]:
    parts = {
        (lang, mark): (lang, dict(new.stamp).get(lang, mark))
        for old, new in zip(before, after, strict=False)
        for lang, mark in old.stamp
    }
    return [frozenset(parts.get(part, part) for part in each) for each in stamps]
