"""The files that change only to follow an id that was renamed."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from rulebook.book.interface.changes import paired
from rulebook.source.files import decoded
from rulebook.source.shelf import Dataset, Shelf

# An id stands in a directive, a figure, a reference or a path. Elsewhere it is only a word.
HOLDER = re.compile(r"^ *::.*|\{=[^{}\n]*\}|[:/][\w-]+", re.MULTILINE)
WORD = re.compile(r"([\w-]+)")


def renamed_ids(old: Shelf, new: Shelf, datasets: Iterable[Dataset[Any]]) -> dict[str, str]:
    pairs = (pair for each in datasets for pair in paired(old, new, each))
    return {was.id: now.id for was, now in pairs if was and now and was.id != now.id}


def only_follows(before: bytes, after: bytes, renamed: Mapping[str, str]) -> bool:
    was, now = (decoded(each).text.replace("\r\n", "\n") for each in (before, after))
    if not renamed or was == now or HOLDER.split(was) != HOLDER.split(now):
        return False
    old, new = WORD.split(was), WORD.split(now)
    return len(old) == len(new) and all(
        other in (one, renamed.get(one)) for one, other in zip(old, new, strict=True)
    )
