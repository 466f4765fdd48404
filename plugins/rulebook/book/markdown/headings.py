"""A page's title, and an anchor for each of its headings."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from rulebook.book import document as doc
from rulebook.book.document import Block, Blocks, Heading, Page, Paragraph, plain
from rulebook.book.markdown.art.placement import is_opener
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.core.text import slug

# Only HTML and attribute lists make an `Anchor`.
MAY_HAVE_ANCHORS = re.compile(r"<|\{(?!=)")
DEEPEST = 6


def titled(page: Page, stated: str, is_ordinary: bool) -> Page:
    """`page` with its title taken out of its blocks, if they have one.

    `stated` is the front matter's title. Failing both, the page keeps the one that it has.
    """
    headings = [(n, it) for n, it in enumerate(page.blocks) if isinstance(it, Heading)]
    tops = [it for _, it in headings if it.level == 1]
    blocks, title = page.blocks, tops[0] if tops and headings[0][1] is tops[0] else None
    if title and len(tops) > 1 and _is_one_of_many(title, tops[1], stated):
        title = None
    if title:
        index = headings[0][0]
        # A title is plain text, so its anchor, its logo or its note goes under it.
        extras = (doc.Image, doc.Anchor, doc.FootnoteMark)
        kept = tuple(it for it in doc.walk(title.children) if isinstance(it, extras))
        if title.anchor and not title.number:
            kept = (doc.Anchor(title.anchor, title.place), *kept)
        under = (Paragraph(kept),) if kept and is_ordinary else ()
        opener = tuple(filter(is_opener, blocks[index + 1 : index + 2]))
        blocks = (*opener, *blocks[:index], *under, *blocks[index + 1 + len(opener) :])
        page = replace(page, number=title.number, marks=title.marks)
    if len(tops) > bool(title):
        blocks = _lowered(blocks)
    text = plain(title.children).strip() if title else ""
    leads = (plain(it.children) for it in blocks if isinstance(it, Paragraph))
    summary = next((it for it in leads if it.strip() or not is_ordinary), "")
    return replace(page, title=text or stated or page.title, blocks=blocks, summary=summary)


def _is_one_of_many(first: Heading, second: Heading, stated: str) -> bool:
    """Whether the first `#` heading opens a chapter like the next, rather than titling the file."""
    if stated:
        return stated.casefold() != plain(first.children).strip().casefold()
    return bool(first.number and second.number)


def _lowered(blocks: Blocks) -> Blocks:
    """From the first `#` heading on, each goes down a level, since the page has a title above."""
    reached = False

    def lower(heading: Heading) -> Heading:
        nonlocal reached
        reached |= heading.level == 1
        level = min(heading.level + reached, DEEPEST)
        return replace(heading, level=level, opens_chapter=heading.level == 1)

    return _with_headings(blocks, lower)


def headings_of(blocks: Blocks) -> Iterator[Heading]:
    """Those that Markdown can write. It is quicker than a walk, which visits every word."""
    for block in blocks:
        if isinstance(block, Heading):
            yield block
        elif isinstance(block, doc.Panel):
            yield from headings_of(block.blocks)
        elif isinstance(block, doc.Bullets | doc.Footnotes):
            for item in block.items:
                yield from headings_of(item)


def _with_headings(blocks: Blocks, change: Callable[[Heading], Heading]) -> Blocks:
    def changed(block: Block) -> Block:
        match block:
            case Heading():
                return change(block)
            case doc.Panel():
                return replace(block, blocks=_with_headings(block.blocks, change))
            case doc.Bullets() | doc.Footnotes():
                return replace(block, items=tuple(_with_headings(it, change) for it in block.items))
        return block

    return tuple(map(changed, blocks))


class Anchors:
    """Gives headings that have no anchor the next of `shared`, adding to it when it runs out.

    In `ordinary` Markdown, an anchor that the page repeats is made different. Otherwise it stays,
    and is reported with the links. An empty place in `shared` asks for a new anchor.
    """

    def __init__(self, shared: list[str], is_ordinary: bool) -> None:
        self.shared = shared
        self.is_ordinary = is_ordinary
        self._used = 0
        self._taken = set(shared)
        self._given: set[str] = set()
        self._counts: Counter[str] = Counter()

    def give(self, blocks: Blocks, text: str) -> Blocks:
        """`text` is the Markdown that the blocks came from."""
        self._taken.update(each.anchor for each in headings_of(blocks))
        spots = []
        if self.is_ordinary and MAY_HAVE_ANCHORS.search(text):
            spots = [it.id for it in doc.walk(blocks) if isinstance(it, doc.Anchor)]
            self._taken.update(spots)
        blocks = _with_headings(blocks, self._heading)
        if len(self._given.union(spots)) < len(self._given) + len(spots):
            blocks = rewrite(blocks, self._without_repeats)
        return blocks

    def _heading(self, heading: Heading) -> Heading:
        anchor = heading.anchor
        if not anchor:
            if self._used == len(self.shared):
                self.shared.append("")
            if not self.shared[self._used]:
                self.shared[self._used] = self._fresh(slug(plain(heading.children)) or "section")
            anchor = self.shared[self._used]
            self._used += 1
        if self.is_ordinary and anchor in self._given:
            anchor = self._fresh(anchor)
        self._given.add(anchor)
        return heading if anchor == heading.anchor else replace(heading, anchor=anchor)

    def _fresh(self, base: str) -> str:
        anchor = base
        while anchor in self._taken:
            self._counts[base] += 1
            anchor = f"{base}-{self._counts[base] + 1}"
        self._taken.add(anchor)
        return anchor

    def _without_repeats(self, node: object) -> tuple[()] | None:
        if not isinstance(node, doc.Anchor):
            return None
        if node.id in self._given:
            return ()
        self._given.add(node.id)
        return None
