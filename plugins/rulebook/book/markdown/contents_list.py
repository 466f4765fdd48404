"""The list of a page's headings that `[TOC]` and kramdown's `{:toc}` ask for."""

from collections.abc import Sequence
from dataclasses import replace

from rulebook.book import document as doc

PLACEHOLDER = doc.Paragraph((), "contents")
# A heading's level, and the link to it.
Entry = tuple[int, doc.Inlines]


def filled(blocks: doc.Blocks, entries: Sequence[Entry]) -> doc.Blocks:
    """`blocks`, with the list in place of the placeholder."""
    result: list[doc.Block] = []
    for block in blocks:
        if block is PLACEHOLDER:
            result += _nested(entries)
        elif isinstance(block, doc.Panel):
            result.append(replace(block, blocks=filled(block.blocks, entries)))
        elif isinstance(block, doc.Bullets | doc.Footnotes):
            result.append(replace(block, items=tuple(filled(it, entries) for it in block.items)))
        else:
            result.append(block)
    return tuple(result)


def _nested(entries: Sequence[Entry]) -> doc.Blocks:
    items: list[tuple[Entry, list[Entry]]] = []
    for entry in entries:
        if items and entry[0] > items[-1][0][0]:
            items[-1][1].append(entry)
        else:
            items.append((entry, []))
    listed = tuple((doc.Paragraph(link, "entry"), *_nested(under)) for (_, link), under in items)
    return (doc.Bullets(listed),) if listed else ()
