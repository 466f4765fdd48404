"""A catalogue on paper, where each entry is printed once, in place of its page and its cards."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from rulebook.book.document import Block, Heading, Inlines, Mark, Panel, Paragraph
from rulebook.book.interface.context import Context
from rulebook.kit.catalogue.lists import Section
from rulebook.source.entry import Entry

T = TypeVar("T")


def printed_entry(
    context: Context, entry: Entry[Any], kind: str, corner: Inlines, blocks: Iterable[Block]
) -> Panel:
    """It takes over the target `KIND:ID`. `corner` is set beside its name, as a price is."""
    name, marks = context.name(entry.value.name), (Mark(kind, entry.id),)
    heading = Heading(4, (name,), f"{kind}.{entry.id}", marks=marks)
    return Panel("record", (heading, Paragraph(corner, "corner"), *blocks))


def printed_list(
    mark: Mark,
    title: str,
    lead: Inlines,
    parts: Iterable[Section[T]],
    draw: Callable[[Entry[T]], Panel],
) -> Panel:
    """A run of entries on pages of its own. It takes over `mark` from the site's list."""
    blocks: list[Block] = [Heading(2, (title,), mark.id, marks=(mark,)), Paragraph(lead, "lead")]
    for key, heading, entries in parts:
        blocks += [Heading(3, (heading,), f"{mark.id}.{key}")] if heading else []
        blocks += map(draw, entries)
    return Panel("shelf", tuple(blocks))
