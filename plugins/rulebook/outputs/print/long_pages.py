"""Cuts a page that holds several chapters, such as a whole book in one file."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rulebook.book import document as doc
from rulebook.book.content import is_markdown
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.book.outline import title_from_name
from rulebook.core.text import marked_like
from rulebook.outputs.print.chapter_order import Gathering

# In characters, about a page. Sections that average less are those of one chapter.
SHORTEST_CHAPTER = 2500
# Beside a book in one file there may be a front page and a licence.
FEW_PAGES = 3


def as_chapters(run: Sequence[Gathering], sole: doc.Page | None, name: str) -> list[Gathering]:
    """Each `#` heading opens a chapter. So do the top headings of the book's `sole` page.

    `name` is the title on the cover.
    """
    depths = [each.depth for each in run[1:]]
    return [
        chapter
        for each, following in zip(run, [*depths, 0], strict=True)
        for chapter in _cut(each, each.page is sole, following > each.depth, name)
    ]


def sole_page(gatherings: Sequence[Gathering]) -> doc.Page | None:
    """The written page that holds nearly all the text, if there is one."""
    pages = [each.page for each in gatherings if is_markdown(each.page.source)]
    if len(pages) > FEW_PAGES:
        return None
    sizes = [len(doc.plain(page.blocks)) for page in pages]
    found = (page for page, size in zip(pages, sizes, strict=True) if size > 0.9 * sum(sizes))
    return next(found, None)


def _cut(whole: Gathering, is_sole: bool, has_children: bool, name: str) -> Iterator[Gathering]:
    page = whole.page
    starts = _starts(page, is_sole)
    if not starts:
        yield whole
        return
    last = page.blocks[-1]
    notes = last.items if isinstance(last, doc.Footnotes) else ()
    blocks = page.blocks[:-1] if notes else page.blocks
    opening = replace(page, blocks=_with_notes(blocks[: starts[0][0]], notes))
    is_bare = all(getattr(block, "role", "") == "anchor" for block in opening.blocks)
    depth = whole.depth + (has_children or (is_bare and not is_sole))
    ends = [*(index for index, _ in starts[1:]), len(blocks)]
    parts = [
        Gathering(_part(page, heading, blocks[index + 1 : end], notes), depth=depth)
        for (index, heading), end in zip(starts, ends, strict=True)
    ]
    parts[-1].entries = whole.entries
    # A title is left out only if the cover has it, or if it is just the file's name.
    if is_bare and depth == whole.depth and page.title in (name, title_from_name(page.name)):
        parts[0].covers = [page, *whole.covers]
    else:
        yield replace(whole, page=opening, entries=[])
    yield from parts


def _starts(page: doc.Page, is_sole: bool) -> list[tuple[int, doc.Heading]]:
    headings = [
        (index, block)
        for index, block in enumerate(page.blocks)
        if isinstance(block, doc.Heading) and doc.plain(block.children).strip()
    ]
    tops = [each for each in headings if each[1].opens_chapter]
    if tops or not is_sole or page.number or not headings:
        return tops
    level = min(heading.level for _, heading in headings)
    tops = [each for each in headings if each[1].level == level]
    return tops if 1 < len(tops) <= len(doc.plain(page.blocks)) / SHORTEST_CHAPTER else []


def _part(
    page: doc.Page, heading: doc.Heading, blocks: doc.Blocks, notes: Sequence[doc.Blocks]
) -> doc.Page:
    """A chapter's title is plain text, so whatever else its heading holds goes under it."""
    found = list(doc.walk(heading.children))
    names = (heading.anchor, *(each.id for each in found if isinstance(each, doc.Anchor)))
    marks = (*heading.marks, *(doc.Mark("page", f"{page.name}#{name}") for name in names))
    if kept := tuple(each for each in found if isinstance(each, doc.Image | doc.FootnoteMark)):
        blocks = (doc.Paragraph(kept), *blocks)
    name = doc.plain(heading.children)
    title, blocks = marked_like(name, name.strip()), _with_notes(blocks, notes)
    return replace(page, title=title, number=heading.number, marks=marks, blocks=blocks)


def _with_notes(blocks: doc.Blocks, notes: Sequence[doc.Blocks]) -> doc.Blocks:
    """`blocks`, and then those of the page's `notes` that they call, numbered afresh."""
    numbers: dict[int, int] = {}
    called: list[int] = []

    def renumber(node: Any) -> list[doc.FootnoteMark] | None:
        if not isinstance(node, doc.FootnoteMark):
            return None
        if node.number not in numbers:
            called.append(node.number)
            numbers[node.number] = len(called)
        return [doc.FootnoteMark(numbers[node.number])]

    blocks = rewrite(blocks, renumber) if notes else blocks
    # A note may call another, which joins the list while it is being read.
    items = tuple(rewrite(notes[number - 1], renumber) for number in called)
    return (*blocks, doc.Footnotes(items)) if items else blocks
