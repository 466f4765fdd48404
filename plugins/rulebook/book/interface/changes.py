"""What differs between two versions of a book's data. Games put it in their own terms."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, TypeVar

from rulebook.core.findings import FieldPath, Finding, errors_in
from rulebook.core.flattening import flatten
from rulebook.core.schema import ADDED
from rulebook.core.text import Text
from rulebook.core.wording import Phrase, percent, phrase
from rulebook.source.entry import Entry
from rulebook.source.files import with_unix_ends
from rulebook.source.shelf import Dataset, Shelf

T = TypeVar("T")
# The chance of each outcome, in each situation. Both are named by phrases or enum members.
Odds = Iterable[tuple[Phrase, Mapping[Any, Fraction]]]


@dataclass(frozen=True)
class Change:
    """One entry under the heading `diff.TOPIC`. `files` are those whose change it accounts for.

    What it is `about`, such as a catalogue's title, goes before the heading. One that
    `is_effect` follows from a change made elsewhere, and is folded under it.
    """

    topic: str
    summary: object
    details: tuple[object, ...] = ()
    files: tuple[str, ...] = ()
    about: Text | None = None
    is_effect: bool = field(default=False, metadata=ADDED)


# Takes the shelf as it was, then as it is. Either may hold errors.
Comparison = Callable[[Shelf, Shelf], Iterable[Change]]


def paired(
    old: Shelf,
    new: Shelf,
    dataset: Dataset[T],
    former: Dataset[T] | None = None,
    also: Iterable[Entry[T]] = (),
) -> Iterator[tuple[Entry[T] | None, Entry[T] | None]]:
    """Each entry as it was and as it is, matched by id or former id.

    A file that can no longer be read is left out: it has not been removed. `former` reads
    the old files, if `dataset` does not. `also` are new entries that the shelf leaves out.
    """
    unmatched = dict(old.all(former or dataset))
    entries = {**new.all(dataset), **{each.id: each for each in also}}
    for key, entry in entries.items():
        earlier = (each for each in getattr(entry.value, "former_ids", ()) if each not in entries)
        was = next((each for each in (key, *earlier) if each in unmatched), key)
        yield unmatched.pop(was, None), entry
    present = set(new.files_of(dataset).values())
    yield from ((entry, None) for key, entry in unmatched.items() if key not in present)


def rejected(shelf: Shelf, dataset: Dataset[T]) -> list[Entry[T]]:
    """The entries that can be read, but that the shelf leaves out for breaking a rule."""
    sound, unchecked = shelf.all(dataset), replace(dataset, check=None)
    files = [file for file, key in shelf.files_of(dataset).items() if key not in sound]
    # Another shelf, so that this one's findings are not told twice.
    spare = Shelf(shelf.root, shelf.languages, shelf.words)
    return [it for file in files if (it := spare.read(unchecked, shelf.root / file, file))]


def is_untouched(old: Shelf, new: Shelf, file: str) -> bool:
    """Of a file that both have read."""
    was, now = (with_unix_ends(each.raw.get(file, b"")) for each in (old, new))
    return was == now


def field_changes(before: object, after: object, without: Collection[str] = ()) -> list[Phrase]:
    """One phrase for each field that differs, named as in the file, but for those `without`."""
    was, now = flatten(before), flatten(after)
    return [
        phrase(
            "diff.field",
            field=field_name(path),
            before=as_written(was.get(path)),
            after=as_written(now.get(path)),
        )
        for path in {**was, **now}
        if was.get(path) != now.get(path) and not (path and path[0] in without)
    ]


def field_name(path: FieldPath) -> str:
    """As in the file, with a list's items counted from 1."""
    return ".".join(str(step + 1 if isinstance(step, int) else step) for step in path)


def as_written(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(as_written, value)) or "—"
    if isinstance(value, bool):
        return str(value).lower()
    return "—" if value is None else str(getattr(value, "value", value))


def moved_odds(odds: Callable[[Shelf], Odds]) -> Comparison:
    """Reports each situation that both versions have, and whose chances differ."""

    def compare(old: Shelf, new: Shelf) -> Iterator[Change]:
        was = {_identity(situation): chances for situation, chances in odds(old)}
        for situation, now in odds(new):
            before = was.get(_identity(situation), now)
            moves = [
                _move(each, before.get(each, Fraction(0)), now.get(each, Fraction(0)), new)
                for each in {**before, **now}
                if before.get(each, 0) != now.get(each, 0)
            ]
            if moves:
                line = phrase("diff.odds.line", situation=situation, moves=moves)
                yield Change("odds", line, is_effect=True)

    return compare


def _identity(situation: Phrase) -> str:
    """Leaves out names, which a branch may reword: a situation carries their ids too."""
    params = {key: each for key, each in situation.params.items() if not isinstance(each, Text)}
    return f"{situation.key} {params}"


def _move(outcome: object, before: Fraction, after: Fraction, shelf: Shelf) -> Phrase:
    def worded(chance: Fraction) -> Text:
        return Text({lang: percent(chance, lang, 2) for lang in (*shelf.languages, "es", "en")})

    return phrase("diff.odds.move", outcome=outcome, before=worded(before), after=worded(after))


def made_illegal(
    topic: str, dataset: Dataset[Any], check: Callable[[Shelf], Iterable[Finding]]
) -> Comparison:
    """Reports each entry that was free of errors and now has some, with their causes."""

    def errors(shelf: Shelf) -> list[Finding]:
        shelf.all(dataset)
        return errors_in([*check(shelf), *shelf.findings])

    def compare(old: Shelf, new: Shelf) -> Iterator[Change]:
        already, now = {each.place.file for each in errors(old)}, errors(new)
        for entry in old.all(dataset).values():
            causes = tuple(
                Phrase(f"finding.{each.code}", each.params)
                for each in now
                if each.place.file == entry.file
            )
            if causes and entry.file not in already:
                name = phrase("diff.named", name=entry.value.name, id=entry.id)
                is_effect = is_untouched(old, new, entry.file)
                # An edit of its own is told with the other data.
                yield Change(topic, name, causes, (entry.file,) * is_effect, is_effect=is_effect)

    return compare
