"""What shares a page: short chapters, a line and its table, and the strips of a long table."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from rulebook.book import document as doc
from rulebook.book.markdown.art.placement import is_opener
from rulebook.outputs.print.model import Chapter, is_catalogue
from rulebook.outputs.print.pdf.size_estimates import LINE, weight

# About a third of a page.
SHORT = 1700
TITLE = 4 * LINE
SHOWN = ("table", "chart", "cards", "facts", "panel", "figure", "listing")
# The roles of paragraphs that describe a heading, and are not yet its text.
OPENING = ("lead", "headline", "tags", "chips", "corner", "small")
MOST_OPENING_LINES = 4


def page_runs(chapters: Sequence[Chapter], may_share: bool) -> list[list[Chapter]]:
    """Each run starts a page. A chapter joins the run before it while that is short, unless its
    opener is a picture or a band of colour, or it heads a folder that is not short itself.

    A short catalogue may always share a page, and a long one never."""
    if not (may_share or any(is_catalogue(each.blocks) for each in chapters)):
        return [[chapter] for chapter in chapters]
    weights = [_room(chapter) for chapter in chapters]
    runs: list[list[Chapter]] = []
    filled = SHORT
    for n, chapter in enumerate(chapters):
        later = range(n + 1, len(chapters))
        end = next((k for k in later if chapters[k].depth <= chapter.depth), len(chapters))
        is_first_child = n > 0 and chapter.depth > chapters[n - 1].depth
        is_grand = chapter.number and "." not in chapter.number
        is_long_folder = end > n + 1 and sum(weights[n:end]) >= SHORT
        is_apart = takes_pages(chapter) if is_catalogue(chapter.blocks) else not may_share
        is_apart = is_apart or opening_picture(chapter.blocks)[0] is not None
        if is_apart or filled >= SHORT or ((is_grand or is_long_folder) and not is_first_child):
            runs.append([])
            filled = 0
        runs[-1].append(chapter)
        filled += weights[n]
    return runs


def takes_pages(chapter: Chapter) -> bool:
    """Whether it is a catalogue long enough for pages that are set in columns."""
    return is_catalogue(chapter.blocks) and weight(chapter.blocks) > 2 * SHORT


def _room(chapter: Chapter) -> int:
    """An item of a list takes a whole line, however few its words. Records stand two abreast."""
    if is_catalogue(chapter.blocks):
        return TITLE + weight(chapter.blocks) // 2
    items = sum(len(block.items) for block in chapter.blocks if isinstance(block, doc.Bullets))
    return TITLE + weight(chapter.blocks) + items * LINE // 2


def opening_picture(blocks: doc.Blocks) -> tuple[doc.Figure | None, doc.Blocks]:
    """The picture for over a chapter's title, and the other blocks. What the title held, such as
    a note, may come before it."""
    for n, block in enumerate(blocks[:2]):
        if is_opener(block):
            return block, blocks[:n] + blocks[n + 1 :]
    return None, blocks


def announces(paragraph: doc.Paragraph) -> bool:
    """Whether it ends with a colon, or is a few words in bold that serve as a heading."""
    text = doc.plain(paragraph.children)
    is_bold = [type(each) for each in paragraph.children] == [doc.Strong]
    return text.endswith(":") or (is_bold and len(text) < LINE)


def keep_item_head(item: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """An item's first line or two stay with the list that they head."""
    if len(item) > 1 and item[0].get("brief") and item[1]["t"] == "bullets":
        return [item[0] | {"sticky": True}, *item[1:]]
    return item


def keep_together(blocks: list[dict[str, Any]], is_prose: bool, is_headed: bool = False) -> None:
    """Marks as `sticky` the lines that must not end a page, since they only announce what follows.

    Those are the first few under a heading, or under a box's title if `is_headed`, and, in prose,
    a line before a table.
    """
    _keep_with_figures(blocks)
    level, left = 0, MOST_OPENING_LINES if is_headed else 0
    for block, after in pairwise(each for each in blocks if each["t"] != "anchors"):
        if block["t"] == "heading":
            level, left = block["level"], MOST_OPENING_LINES
        elif left and _only_opens(block, after, level, is_prose):
            block["sticky"] = True
            left -= 1
        else:
            left = 0
            if is_prose and block.get("brief") and after["t"] == "table":
                block["sticky"] = True
            # Alone at the head of a page, it would seem to belong to the next entry.
            if after["role"] == "mentions" and block.get("weight", SHORT) < SHORT:
                block["sticky"] = True


def _keep_with_figures(blocks: list[dict[str, Any]]) -> None:
    """A short section stays with the side-by-side figures that it leads up to. They would
    otherwise head the next page, over another section's title."""
    start = None
    for n, block in enumerate(blocks):
        if block["t"] == "heading":
            start = n + 1
        elif block["role"] == "columns" and start is not None:
            text = blocks[start:n]
            if sum(each.get("weight", SHORT) for each in text) < SHORT // 2:
                for each in text:
                    each["sticky"] = True


def _only_opens(block: dict[str, Any], after: dict[str, Any], level: int, is_prose: bool) -> bool:
    """Whether it is a lead, a line of tags, or a line or two before the substance of a section."""
    describes = block["t"] == "paragraph" and block["role"] in OPENING
    if after["t"] == "heading":
        return after["level"] > level and (describes or block.get("brief", False))
    shows = after["t"] in SHOWN or (is_prose and after["t"] == "bullets")
    return describes or (shows and block.get("brief", False))


def is_a_list(table: doc.Table) -> bool:
    """Whether its rows still read well in strips. One with more columns may be in strips already,
    and in one without a head the first row may serve as such."""
    most = 4 if table.role == "die" else 3  # Its last column holds only chances.
    if table.spans or table.foot or not table.rows or len(table.rows[0]) > most:
        return False
    return any(table.head) or doc.plain(table.rows[0][:1])[:1].isdigit()
