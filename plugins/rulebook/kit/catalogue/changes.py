"""What a branch does to a catalogue, for `diff`."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from rulebook.book.interface.changed_fields import ChangedField, changed_fields
from rulebook.book.interface.changes import Change, Comparison, is_untouched, paired, rejected
from rulebook.book.interface.entry_cards import (
    MOST_MEASURED,
    EntryCard,
    Fact,
    card_of,
    nearest_table,
    traits_of,
)
from rulebook.core.schema import ADDED
from rulebook.core.wording import Phrase, phrase
from rulebook.source.entry import Entry
from rulebook.source.shelf import Dataset, Shelf

__all__ = ["TOPICS", "EntryCard", "Fact", "Version", "card_of", "entry_changes", "traits_of"]

T = TypeVar("T")
TOPICS = ("added", "removed", "renamed", "repriced", "exceptions", "lifted", "edited")


@dataclass(frozen=True)
class Version:
    """An entry on one side of the comparison, worked out by that side's rules.

    Its `price` is the `derived` one, unless it keeps another as an exception, for a `reason`.
    `params` are more parameters for the game's phrases. If the entry's value includes what the
    rules work out, `written` is that value without it.
    """

    entry: Entry[Any]
    price: Phrase | None = None
    derived: Phrase | None = None
    working: Sequence[Phrase] = ()
    reason: object = None
    params: Mapping[str, object] = field(default_factory=dict)
    written: object = field(default=None, metadata=ADDED)


Describe = Callable[[Entry[T], Shelf], EntryCard]


def entry_changes(
    dataset: Dataset[T],
    name: str,
    version: Callable[[Entry[T], Shelf], Version],
    former: Dataset[T] | None = None,
    describe: Describe[T] | None = None,
    can_price: Callable[[T, Shelf], bool] | None = None,
) -> Comparison:
    """The game words each of `TOPICS` as `diff.NAME-TOPIC` and `diff.NAME-TOPIC.line`.

    `former` reads the old files, if `dataset` does not. `describe` gives a new entry's card,
    which otherwise lists its fields. An entry that breaks a rule is compared too, if the game
    `can_price` it.
    """

    def compare(old: Shelf, new: Shelf) -> list[Change]:
        told: list[_Told] = []
        added, kept = [], []
        faulty = [it for it in rejected(new, dataset) if can_price and can_price(it.value, new)]
        for before, after in paired(old, new, dataset, former, faulty):
            if before and after:
                kept.append(now := version(after, new))
                told += _revisions(version(before, old), now, old, new)
            elif before:
                told.append(_Told("removed", version(before, old)))
            # A file that could not be read before has been mended, not added.
            elif after and after.file not in old.files:
                added.append(version(after, new))
        told += _additions(added, kept, lambda entry: (describe or _plain_card)(entry, new))
        return [each.change(name) for each in sorted(told, key=lambda it: TOPICS.index(it.topic))]

    return compare


@dataclass(frozen=True)
class _Told:
    topic: str
    version: Version
    details: Sequence[object] = ()
    params: Mapping[str, object] = field(default_factory=dict)
    is_effect: bool = False
    former_files: tuple[str, ...] = ()

    def change(self, name: str) -> Change:
        version, entry, topic = self.version, self.version.entry, f"{name}-{self.topic}"
        params = {"name": entry.value.name, "id": entry.id, **version.params, **self.params}
        params |= {"price": version.price, "derived": version.derived}
        summary, files = Phrase(f"diff.{topic}.line", params), (entry.file, *self.former_files)
        return Change(topic, summary, tuple(self.details), files, is_effect=self.is_effect)


def _plain_card(entry: Entry[Any], shelf: Shelf) -> EntryCard:
    return card_of(entry, shelf.words, ("price",))


def _additions(
    added: Sequence[Version], kept: Sequence[Version], describe: Callable[[Entry[Any]], EntryCard]
) -> Iterator[_Told]:
    def card(version: Version) -> EntryCard:
        own = describe(version.entry)
        if not version.derived:
            return own
        return replace(own, columns=[*own.columns, Fact(phrase("field.price"), version.price)])

    by_id = sorted(kept if added else (), key=lambda each: each.entry.id)
    others = [(each.entry.value.name, card(each)) for each in by_id]
    for number, now in enumerate(added):
        own = card(now)
        nearest: Iterable[object] = nearest_table(now.entry.value.name, own, others)
        if others and number >= MOST_MEASURED:
            nearest = [phrase("diff.card.unmeasured", limit=MOST_MEASURED)]
        yield _Told("added", now, [*own.facts, *nearest, *now.working])
        if now.reason:
            yield _Told("exceptions", now, [now.reason])


def _revisions(was: Version, now: Version, old: Shelf, new: Shelf) -> Iterator[_Told]:
    """Each field that differs is told once."""
    before, after, told = was.entry, now.entry, []
    if before.file != after.file:
        paths = {"before": f"{before.folder}/{before.id}", "after": f"{after.folder}/{after.id}"}
        yield _Told("renamed", now, params=paths, former_files=(before.file,))
        told.append("former_ids")
    if bool(was.reason) != bool(now.reason):
        yield _Told("exceptions", now, [now.reason]) if now.reason else _Told("lifted", now)
        told.append("exception")

    def differing(one: object, other: object) -> list[ChangedField]:
        return [it for it in changed_fields(one, other, new.languages) if it.path[0] not in told]

    is_repriced = (was.price, was.derived) != (now.price, now.derived)
    told += ["price"] if is_repriced else []
    fields: list[object] = [*differing(before.value, after.value)]
    if not (fields or is_repriced):
        return
    written = differing(was.written or before.value, now.written or after.value)
    # What `check --fix` writes, and the total that an exception records, follow from the rules.
    is_effect = is_untouched(old, new, after.file) or not (
        any(each.path[:2] != ("exception", "derived") for each in written)
        or "exception" in told
        or (now.reason and was.price != now.price)
    )
    if not is_repriced:
        yield _Told("edited", now, fields, is_effect=is_effect)
        return
    if not is_effect:
        fields += now.working
    elif now.reason:
        fields = [phrase("diff.kept-price", before=was.derived, after=now.derived)]
    yield _Told("repriced", now, fields, {"before": was.price}, is_effect)
