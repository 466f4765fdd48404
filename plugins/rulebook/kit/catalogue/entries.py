"""One entry's own page. A value may list its `former_ids`, whose addresses then lead to it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from rulebook.book.document import Block, Mark, Page, Ref
from rulebook.book.interface.context import Context
from rulebook.core.text import sort_key
from rulebook.source.entry import Entry
from rulebook.source.shelf import Dataset, Shelf

T = TypeVar("T")
Made = TypeVar("Made")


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


def kept(
    context: Context, dataset: Dataset[T], make: Callable[[Context, Entry[T]], Made]
) -> Callable[[Entry[T]], Made]:
    """`make`, whose result `serve` keeps for as long as only the dataset's other files change.

    So `make` must read nothing but the shelf, and no other entry of `dataset`. Nor may it defer
    anything. An entry whose texts hold a figure is always made again, since that may read any.
    So is one with an `image`, whose file is not on the shelf.
    """
    shelf, key = context.shelf, (make, context.game, context.lang)
    rest = {file: raw for file, raw in shelf.raw.items() if not dataset.matches(file)}
    # The same object for as long as the rest is the same, and far quicker to compare.
    era = shelf.memo.get(key, object, rest)

    def made(entry: Entry[T]) -> Made:
        texts = (each for text in shelf.texts[entry.file] for _, each in text.items())
        if getattr(entry.value, "image", None) or any("{=" in each for each in texts):
            return make(context, entry)
        given = era, shelf.raw[entry.file]
        return shelf.memo.get((key, entry.file), partial(make, context, entry), given)

    return made if shelf.memo.is_keeping else partial(make, context)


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
