"""One entry's own page. A value may list its `former_ids`, whose addresses then lead to it."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from rulebook.book.document import Block, Mark, Page, Ref
from rulebook.book.interface.context import Context
from rulebook.core.text import sort_key
from rulebook.source.entry import Entry
from rulebook.source.shelf import Dataset, Shelf

T = TypeVar("T")


def by_name(context: Context, dataset: Dataset[T]) -> list[Entry[T]]:
    """In the dictionary order of the context's language."""
    entries: Iterable[Entry[Any]] = context.shelf.all(dataset).values()
    return sorted(entries, key=lambda entry: sort_key(context.name(entry.value.name), context.lang))


def by_order(shelf: Shelf, dataset: Dataset[T]) -> dict[str, T]:
    """The values by id, from the lowest `order` up."""
    values: dict[str, Any] = shelf.values(dataset)
    return dict(sorted(values.items(), key=lambda it: it[1].order))


def former_ids(entry: Entry[Any]) -> tuple[str, ...]:
    return tuple(getattr(entry.value, "former_ids", ()))


def all_ids(entries: Iterable[Entry[Any]]) -> Iterator[str]:
    return (key for entry in entries for key in (entry.id, *former_ids(entry)))


def entry_page(
    context: Context,
    entry: Entry[Any],
    kind: str,
    folder: str,
    blocks: Iterable[Block],
    summary: str = "",
    short: str = "",
    trail: tuple[Ref, ...] = (),
) -> Page:
    """The page `FOLDER/ID`, and the target `KIND:ID`. It is under the page `folder`, or `trail`.

    `short` is what search shows beside its name, if not the `summary`.
    """
    former = former_ids(entry)
    return Page(
        context.game,
        f"{folder}/{entry.id}",
        context.name(entry.value.name),
        tuple(blocks),
        role="entry",
        summary=summary,
        marks=(Mark(kind, entry.id, short or summary, former_ids=former, place=entry.place()),),
        trail=trail or (context.ref("page", folder),),
        former_names=tuple(f"{folder}/{old}" for old in former),
        source=entry.file,
    )
