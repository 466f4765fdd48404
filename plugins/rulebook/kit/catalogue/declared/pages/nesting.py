"""Undoes nesting for which a column or a card has no room."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulebook.book.document import Block, Blocks, Bullets, Panel, Paragraph, Strong

# How many lists may lie one within another. A panel's margins are as wide as two lists'.
DEEPEST = 4


def shallow(blocks: Iterable[Block], room: int = DEEPEST) -> Blocks:
    """What lies too deep becomes paragraphs, which keep its title, its bullet or its number."""
    return tuple(each for block in blocks for each in _within(block, room))


def _within(block: Block, room: int) -> Iterator[Block]:
    match block:
        case Panel() if room >= 2:
            yield replace(block, blocks=shallow(block.blocks, room - 2))
        case Panel():
            yield from [Paragraph((Strong(block.title),))] if block.title else ()
            yield from shallow(block.blocks, room)
        case Bullets() if room:
            yield replace(block, items=tuple(shallow(item, room - 1) for item in block.items))
        case Bullets(items, start):
            for n, item in enumerate(items):
                yield from _marked("• " if start is None else f"{start + n}. ", shallow(item, 0))
        case _:
            yield block


def _marked(mark: str, blocks: Blocks) -> Blocks:
    if blocks and isinstance(first := blocks[0], Paragraph):
        return (replace(first, children=(mark, *first.children)), *blocks[1:])
    return (Paragraph((mark,)), *blocks)
