"""Which section holds a node. That is not always the one of the last heading before it."""

from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from rulebook.book.document.blocks import Blocks, Footnotes, Heading, Panel
from rulebook.book.document.inlines import FootnoteMark
from rulebook.book.document.traversal import branches


class Sections:
    """Follows a page in reading order. `open` has the headings over the spot, outermost first."""

    def __init__(self) -> None:
        self.open: tuple[Heading, ...] = ()
        self._callers: dict[int, tuple[Heading, ...]] = {}

    def begin(self, heading: Heading) -> None:
        self.open = (*(each for each in self.open if each.level < heading.level), heading)

    @contextmanager
    def panel(self) -> Iterator[None]:
        """A section that begins in a panel ends with it."""
        around = self.open
        yield
        self.open = around

    def call(self, mark: FootnoteMark) -> None:
        self._callers.setdefault(mark.number, self.open)

    def notes(self, footnotes: Footnotes) -> Iterator[Blocks]:
        """A note belongs to the section that first calls it."""
        for number, note in enumerate(footnotes.items, 1):
            self.open = self._callers.get(number, ())
            yield note


def in_sections(kinds: Container[type], blocks: Blocks) -> list[tuple[Any, tuple[Heading, ...]]]:
    """The nodes of some classes, each with the headings over it. A heading is over itself."""
    found: list[tuple[Any, tuple[Heading, ...]]] = []
    sections = Sections()

    def gather(nodes: Iterable[Any]) -> None:
        for node in nodes:
            kind: type = type(node)
            if kind is tuple:
                gather(node)
                continue
            if isinstance(node, str):
                continue
            if kind is Heading:
                sections.begin(node)
            elif kind is FootnoteMark:
                sections.call(node)
            if kind in kinds:
                found.append((node, sections.open))
            if kind is Panel:
                with sections.panel():
                    gather((node.title, node.blocks))
            elif kind is Footnotes:
                gather(sections.notes(node))
            else:
                for name in branches(kind):
                    gather(getattr(node, name))

    gather(blocks)
    return found
