"""The fields in which two values differ. A text is one field, whatever its languages."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest

from rulebook.book.interface.changes import as_written, field_name
from rulebook.core.findings import FieldPath
from rulebook.core.flattening import flatten, named_fields
from rulebook.core.text import Text
from rulebook.core.wording import Phrase, phrase


@dataclass(frozen=True)
class ChangedField:
    """A side that lacks it has `None`. If either side is a `Text`, both are."""

    path: FieldPath
    before: object
    after: object

    @property
    def name(self) -> str:
        return field_name(self.path)

    @property
    def as_phrase(self) -> Phrase:
        sides = (self.before, self.after)
        before, after = (it if isinstance(it, Text) else as_written(it) for it in sides)
        return phrase("diff.field", field=self.name, before=before, after=after)


def changed_fields(
    before: object, after: object, languages: Collection[str], path: FieldPath = ()
) -> Iterator[ChangedField]:
    """An item that joins or leaves a list does not make the later ones differ."""
    if _is_text(before, languages) or _is_text(after, languages):
        was, now = (_as_text(each, languages) for each in (before, after))
        if dict(was.items()) != dict(now.items()):
            yield ChangedField(path, was, now)
    elif branches := _branches(before, after):
        for step, one, other in branches:
            yield from changed_fields(one, other, languages, (*path, step))
    elif flatten(before) != flatten(after):
        yield ChangedField(path, before, after)


def is_list_of_groups(value: object) -> bool:
    return isinstance(value, tuple) and any(
        isinstance(each, tuple) or named_fields(each) is not None for each in value
    )


def _is_text(value: object, languages: Collection[str]) -> bool:
    """A rule file that no game types has its texts as plain mappings."""
    if isinstance(value, Text):
        return True
    if not (isinstance(value, Mapping) and value):
        return False
    return all(key in languages and isinstance(each, str) for key, each in value.items())


def _as_text(value: object, languages: Collection[str]) -> Text:
    if isinstance(value, Text):
        return value
    if isinstance(value, Mapping):
        return Text({str(key): str(each) for key, each in value.items()})
    return Text({} if value is None else dict.fromkeys(languages, str(value)))


def _branches(before: object, after: object) -> list[tuple[str | int, object, object]]:
    """Nothing unless both sides have the same shape, or one is absent."""
    given = [each for each in (before, after) if each is not None]
    if all(isinstance(each, tuple) for each in given) and any(map(is_list_of_groups, given)):
        old, new = (each if isinstance(each, tuple) else () for each in (before, after))
        return list(_aligned(old, new))
    if any(named_fields(each) is None for each in given):
        return []
    was, now = named_fields(before) or {}, named_fields(after) or {}
    return [(key, was.get(key), now.get(key)) for key in {**was, **now}]


def _aligned(
    old: tuple[object, ...], new: tuple[object, ...]
) -> Iterator[tuple[str | int, object, object]]:
    """Each item goes by its id, if it has one."""
    was, now = ([_id_of(it) or repr(flatten(it)) for it in each] for each in (old, new))
    for _, a, b, c, d in SequenceMatcher(None, was, now).get_opcodes():
        for one, other in zip_longest(range(a, b), range(c, d)):
            before = None if one is None else old[one]
            after = None if other is None else new[other]
            yield _id_of(after or before) or (one if other is None else other), before, after


def _id_of(item: object) -> str:
    key = getattr(item, "id", "")
    return key if isinstance(key, str) else ""
