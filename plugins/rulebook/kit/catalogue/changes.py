"""What a branch does to a catalogue, for `diff`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from rulebook.book.interface.changes import Change, Comparison, field_changes, paired
from rulebook.core.wording import Phrase
from rulebook.source.entry import Entry
from rulebook.source.shelf import Dataset, Shelf

T = TypeVar("T")
TOPICS = ("added", "removed", "renamed", "repriced", "exceptions", "lifted", "edited")


@dataclass(frozen=True)
class Version:
    """An entry on one side of the comparison, worked out by that side's rules.

    Its `price` is the `derived` one, unless it keeps another as an exception, for a `reason`.
    `params` are more parameters for the game's phrases.
    """

    entry: Entry[Any]
    price: Phrase | None = None
    derived: Phrase | None = None
    working: Sequence[Phrase] = ()
    reason: object = None
    params: Mapping[str, object] = field(default_factory=dict)


def entry_changes(
    dataset: Dataset[T],
    name: str,
    version: Callable[[Entry[T], Shelf], Version],
    former: Dataset[T] | None = None,
) -> Comparison:
    """The game words each of `TOPICS` as `diff.NAME-TOPIC` and `diff.NAME-TOPIC.line`.

    `former` reads the old files, if `dataset` does not.
    """

    def compare(old: Shelf, new: Shelf) -> list[Change]:
        told: list[_Told] = []
        for before, after in paired(old, new, dataset, former):
            if before and after:
                told += _revisions(version(before, old), version(after, new))
            elif before:
                told.append(_Told("removed", version(before, old)))
            # A file that could not be read before has been mended, not added.
            elif after and after.file not in old.files:
                now = version(after, new)
                told.append(_Told("added", now, now.working))
                told += [_Told("exceptions", now, [now.reason])] if now.reason else []
        return [each.change(name) for each in sorted(told, key=lambda it: TOPICS.index(it.topic))]

    return compare


@dataclass(frozen=True)
class _Told:
    topic: str
    version: Version
    details: Sequence[object] = ()
    params: Mapping[str, object] = field(default_factory=dict)

    def change(self, name: str) -> Change:
        version, entry, topic = self.version, self.version.entry, f"{name}-{self.topic}"
        params = {"name": entry.value.name, "id": entry.id, **version.params, **self.params}
        params |= {"price": version.price, "derived": version.derived}
        summary = Phrase(f"diff.{topic}.line", params)
        return Change(topic, summary, tuple(self.details), (entry.file,))


def _revisions(was: Version, now: Version) -> Iterator[_Told]:
    """Each field that differs is told once."""
    before, after, told = was.entry, now.entry, []
    if before.file != after.file:
        paths = {"before": f"{before.folder}/{before.id}", "after": f"{after.folder}/{after.id}"}
        yield _Told("renamed", now, params=paths)
        told.append("former_ids")
    if bool(was.reason) != bool(now.reason):
        yield _Told("exceptions", now, [now.reason]) if now.reason else _Told("lifted", now)
        told.append("exception")
    if (was.price, was.derived) != (now.price, now.derived):
        fields = field_changes(before.value, after.value, [*told, "price"])
        yield _Told("repriced", now, [*fields, *now.working], {"before": was.price})
    elif fields := field_changes(before.value, after.value, told):
        yield _Told("edited", now, fields)
