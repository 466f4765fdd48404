"""A chapter's notes, each set at the foot of the page that first calls it."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from rulebook.book import document as doc
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.outputs.print.model import Chapter

Json = dict[str, Any]


class Notes:
    """A `note` holds its text, and shows its mark unless it is `silent`. A `note-mark` leads to a
    note that is set elsewhere."""

    def __init__(self, encode: Callable[[doc.Blocks], list[Json]]) -> None:
        self._encode = encode
        self._items: tuple[doc.Blocks, ...] = ()
        self._chapter = ""
        self._before = 0
        self._called: set[int] = set()
        self._waiting: deque[int] = deque()

    def take(self, chapter: Chapter, runs_on: bool) -> doc.Blocks:
        """The chapter's other blocks. One that shares a page with the last goes on counting."""
        self._before = self._before + len(self._items) if runs_on else 0
        self._chapter, self._called = chapter.anchor, set()
        notes = [each for each in chapter.blocks if isinstance(each, doc.Footnotes)]
        self._items = notes[0].items if notes else ()
        return tuple(each for each in chapter.blocks if not (notes and each is notes[0]))

    def call(self, number: int) -> list[Json]:
        """The notes that a note calls follow it, since Typst limits how deep things may nest."""
        mark = {"t": "note-mark", **self._names(number)}
        if number in self._called:
            return [mark]
        self._called.add(number)
        self._waiting.append(number)
        if len(self._waiting) > 1:
            return [mark]
        notes: list[Json] = []
        while self._waiting:
            blocks = self._encode(self._items[self._waiting[0] - 1])
            names = self._names(self._waiting.popleft())
            notes.append({"t": "note", "blocks": blocks, "silent": bool(notes), **names})
        return notes

    def out_of(self, head: doc.Row) -> tuple[doc.Row, list[Json]]:
        """A table's head with bare numbers for its marks, and what must go before the table.

        A head is repeated on each page, where PDF/UA allows no link.
        """
        before: list[Json] = []

        def change(node: Any) -> Iterable[Any] | None:
            if isinstance(node, doc.Anchor):
                before.append({"t": "anchor", "name": node.id})
                return []
            if isinstance(node, doc.FootnoteMark):
                called = self.call(node.number)
                before.extend(each | {"silent": True} for each in called if each["t"] == "note")
                return [doc.Styled("sup", (self._names(node.number)["number"],))]
            return None

        return rewrite(head, change), before

    def _names(self, number: int) -> dict[str, str]:
        return {"number": str(self._before + number), "name": f"note-{self._chapter}-{number}"}


def set_apart(nodes: doc.Inlines) -> tuple[doc.Inlines, doc.Inlines]:
    """`nodes` without their notes' marks and their anchors, and then those."""
    kinds = (doc.FootnoteMark, doc.Anchor)
    apart = tuple(each for each in doc.walk(nodes) if isinstance(each, kinds))
    return rewrite(nodes, lambda it: [] if isinstance(it, kinds) else None), apart
