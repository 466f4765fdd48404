"""A sheet need not hold every language. What it lacks, the book keeps; what it adds, translates."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from rulebook.book.interface.forms import Cells
from rulebook.contribute.columns import hint_at, shape_of
from rulebook.core.findings import FieldPath
from rulebook.core.flattening import flatten
from rulebook.core.text import Text

Versions = dict[str, str]


def texts_in(schema: Any, cells: Mapping[FieldPath, Any]) -> dict[FieldPath, Versions]:
    """The cells of each text, by language."""
    texts: dict[FieldPath, Versions] = defaultdict(dict)
    for path, cell in cells.items():
        if path[1:] and isinstance(path[-1], str) and hint_at(schema, path[:-1]) is Text:
            texts[path[:-1]][path[-1]] = cell
    return dict(texts)


def translations(schema: Any, given: Cells, book: Cells) -> Iterator[tuple[FieldPath, str]]:
    """What becomes of the languages that a row does not give, for each text that it has cells for.

    In a list, they follow their text when it moves, and go when it goes.
    """
    old = texts_in(schema, book)
    for path, cells in texts_in(schema, given).items():
        written = {lang: cell for lang, cell in cells.items() if cell}
        was = kept = old.get(path, {})
        if not written and not (_is_listed(path) and was.keys() & cells):
            continue
        if not written:
            kept = {}
        elif _is_listed(path) and not written.items() <= was.items():
            siblings = (it for other, it in old.items() if shape_of(other) == shape_of(path))
            kept = next((it for it in siblings if written.items() <= it.items()), was)
        for lang in {**was, **kept}:
            if lang not in written:
                yield (*path, lang), kept.get(lang, "")


def is_same_name(one: Text, other: Text) -> bool:
    """In every language that both have."""
    shared = [lang for lang in one if lang in other]
    return bool(shared) and all(one[lang] == other[lang] for lang in shared)


def differs_only_in_languages(schema: Any, old: Any, new: Any) -> bool:
    """Whether two values would be equal if each text had only the languages that both give."""
    one, other = flatten(old), flatten(new)
    ours, theirs = texts_in(schema, one), texts_in(schema, other)
    return all(
        one[path] == other[path]
        if path in one and path in other
        else path[:-1] in ours and path[:-1] in theirs
        for path in {**one, **other}
    )


def _is_listed(path: FieldPath) -> bool:
    return any(isinstance(step, int) for step in path)
