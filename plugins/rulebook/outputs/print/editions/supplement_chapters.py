"""What a supplement keeps of its game's chapters."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any

from rulebook.book.document import (
    Blocks,
    Bullets,
    Footnotes,
    Heading,
    Page,
    Panel,
    Paragraph,
    Ref,
    nodes_of,
)
from rulebook.book.editions.supplements import Supplement
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.core.findings import Finding, Place
from rulebook.outputs.print.anchors import Spots
from rulebook.outputs.print.chapter_order import Gathering
from rulebook.outputs.print.long_pages import as_chapters

Marks = Collection[tuple[str, str]]


def chosen_marks(supplement: Supplement) -> frozenset[tuple[str, str]]:
    return frozenset((mark.kind, mark.id) for page in supplement.entries for mark in page.marks)


def kept_chapters(
    supplement: Supplement, whole: Sequence[Gathering], stand_ins: Mapping[str, Page]
) -> list[Gathering]:
    """The chapters that it lists, in that order, and then those that its other entries need.

    `whole` are the game's chapters.
    """
    marks = chosen_marks(supplement)
    listed = {name for name, anchor in supplement.chapters if not anchor}
    wanted = listed | {page.name for page in supplement.entries}
    order = {spot: n for n, spot in enumerate(supplement.chapters)}
    kept: list[tuple[int, Gathering]] = []
    for chapter in whole:
        page = chapter.page
        entries = [each for each in chapter.entries if each.name in wanted]
        covers = [each for each in chapter.covers if each.name != "index"]
        names = [each.name for each in (page, *covers, *entries)]
        rank = min(order.get((name, ""), len(order)) for name in names)
        is_listed = not wanted.isdisjoint(each.name for each in (page, *covers))
        if page.name in stand_ins:
            page = replace(page, blocks=_with_records(page.blocks, marks))
            is_listed |= any(_is_marked(each, marks) for each in nodes_of({Heading}, page.blocks))
        if is_listed:
            kept.append((rank, Gathering(page, entries, covers, chapter.depth)))
            continue
        if entries:
            kept += ((rank, each) for each in _of_entries(page, entries))
        kept += ((order[page.name, it], _section(page, it)) for it in _anchors(page, supplement))
    return list(_levelled(chapter for _, chapter in sorted(kept, key=lambda each: each[0])))


def unprinted_entries(supplement: Supplement, spots: Spots) -> Iterator[Finding]:
    """The chosen entries that the game's code leaves out on paper."""
    for mark in (page.marks[0] for page in supplement.entries if page.marks):
        if (mark.kind, mark.id) not in spots.anchors:
            params = {"target": f"{mark.kind}:{mark.id}"}
            yield Finding("unprinted-target", Place(supplement.file), params)


def _of_entries(listing: Page, entries: list[Page]) -> list[Gathering]:
    """Chapters for entries whose own is left out: one for each, or a list and then each."""
    # An entry with a character sheet starts a page, which would leave the list alone on its own.
    has_sheet = any(each.role == "sheet" for each in nodes_of({Panel}, entries[0].blocks))
    if len(entries) == 1 or has_sheet:
        return [Gathering(each) for each in entries]

    def line(entry: Page) -> Blocks:
        summary = (": ", entry.summary) if entry.summary else ()
        return (Paragraph((Ref(entry.game, "page", entry.name), *summary)),)

    # Under a name of its own, since a reference to the listing means the main book's.
    blocks = (Bullets(tuple(map(line, entries))),)
    return [Gathering(Page(listing.game, f"_{listing.name}", listing.title, blocks), entries)]


def _anchors(page: Page, supplement: Supplement) -> Iterator[str]:
    """Those of the page's chosen sections that do not lie within another."""
    level = 0
    for heading in (each for each in page.blocks if isinstance(each, Heading)):
        if not 0 < level < heading.level:
            level = heading.level if (page.name, heading.anchor) in supplement.chapters else 0
            yield from (heading.anchor,) if level else ()


def _section(page: Page, anchor: str) -> Gathering:
    """One section as a chapter, with the notes that it calls."""
    headings = ((n, it) for n, it in enumerate(page.blocks) if isinstance(it, Heading))
    start, heading = next((n, it) for n, it in headings if it.anchor == anchor)

    def is_within(block: object) -> bool:
        is_next = isinstance(block, Heading) and block.level <= heading.level
        return not (is_next or isinstance(block, Footnotes))

    notes = (each for each in page.blocks[-1:] if isinstance(each, Footnotes))
    blocks = (*takewhile(is_within, page.blocks[start + 1 :]), *notes)
    alone = replace(page, blocks=(replace(heading, opens_chapter=True), *blocks))
    return Gathering(as_chapters([Gathering(alone)], None, "")[-1].page)


def _levelled(chapters: Iterable[Gathering]) -> Iterator[Gathering]:
    """A chapter stays under another only if that heads its folder."""
    above: list[str] = []
    for chapter in chapters:
        above = [folder for folder in above if chapter.page.name.startswith(folder)]
        yield replace(chapter, depth=len(above))
        above.append(chapter.page.name.removesuffix("/index") + "/")


def _is_marked(heading: Heading, marks: Marks) -> bool:
    return any((mark.kind, mark.id) in marks for mark in heading.marks)


def _with_records(blocks: Blocks, marks: Marks) -> Blocks:
    """Only the chosen records of a stand-in, under the headings that still have some."""

    def change(node: Any) -> list[Panel] | None:
        if not (isinstance(node, Panel) and node.role in ("shelf", "records")):
            return None
        kept: list[Any] = []
        # From the end, so that a heading knows whether anything is left under it.
        level, has_records = 0, False
        for block in reversed(node.blocks):
            if isinstance(block, Panel) and block.role == "record":
                if any(_is_marked(each, marks) for each in nodes_of({Heading}, block.blocks)):
                    kept.append(block)
                    level, has_records = 7, True
            elif not isinstance(block, Heading):
                kept.append(block)
            elif block.level < level:
                kept.append(block)
                level = block.level
        is_empty = node.role == "shelf" and not has_records
        return [] if is_empty else [replace(node, blocks=tuple(reversed(kept)))]

    return rewrite(blocks, change)
