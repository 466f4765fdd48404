"""Gives each page and heading an anchor of its own in the book, and finds it again."""

import re
from collections import Counter
from collections.abc import Callable, Container, Iterable
from dataclasses import replace
from typing import Any

from rulebook.book.document import (
    Anchor,
    Blocks,
    Catalogue,
    Heading,
    Mark,
    Page,
    Panel,
    Paragraph,
    Tool,
    plain,
)
from rulebook.book.links import Target
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.core.text import fold
from rulebook.outputs.print.chapter_order import Gathering
from rulebook.outputs.print.model import Chapter


class Spots:
    """`address` gives a page's address on the site, for a tool to point to.

    `excerpts` names the pages of which only some sections are printed.
    """

    def __init__(
        self, address: Callable[[Page], str] = lambda page: page.path, excerpts: Container[str] = ()
    ) -> None:
        self._excerpts = excerpts
        self._address = address
        self._repeats: Counter[str] = Counter()
        self.anchors: dict[tuple[str, str], str] = {}
        self._taken: set[str] = set()

    def find(self, target: Target) -> str | None:
        """Where `target` is printed or, failing that, the page that the site has it on."""
        page = target.page
        if page.name in self._excerpts:
            return self.anchors.get((target.mark.kind, target.mark.id)) if target.anchor else None
        keys = [(mark.kind, mark.id) for mark in (target.mark, *page.marks)]
        return next(filter(None, map(self.anchors.get, [*keys, ("page", page.name)])), None)

    def chapter(self, gathering: Gathering) -> Chapter:
        page = gathering.page
        anchor = self._page(page)
        for covered in gathering.covers:
            self._mark(anchor, *covered.marks, Mark("page", covered.name))
        blocks = self._blocks(page, 1)
        for entry in gathering.entries:
            heading = Heading(2, (entry.title,), self._page(entry), entry.number)
            blocks += (Panel("entry", (heading, *self._blocks(entry, 2))),)
        return Chapter(anchor, page.title, page.number, blocks, page.source, gathering.depth)

    def _page(self, page: Page) -> str:
        return self._mark(self._fresh(page.name), *page.marks, Mark("page", page.name))

    def _mark(self, anchor: str, *marks: Mark) -> str:
        for mark in marks:
            self.anchors.setdefault((mark.kind, mark.id), anchor)
        return anchor

    def _fresh(self, name: str) -> str:
        """Fit for an XML id and for an address, whatever the page's name holds."""
        anchor = base = "p-" + re.sub("[^a-z0-9._-]", "-", fold(name).replace("/", "."))
        while anchor in self._taken:
            self._repeats[base] += 1
            anchor = f"{base}_{self._repeats[base]}"
        self._taken.add(anchor)
        return anchor

    def _blocks(self, page: Page, top: int) -> Blocks:
        """The page's blocks, with its headings under one of level `top`."""
        above: list[int] = []

        def change(node: Any) -> Iterable[Any] | None:
            match node:
                case Heading() if plain(node.children).strip() or node.number:
                    above[:] = [*(level for level in above if level < node.level), node.level]
                    anchor = self._fresh(f"{page.name}--{node.anchor}")
                    self._mark(anchor, *node.marks, Mark("page", f"{page.name}#{node.anchor}"))
                    level, children = min(top + len(above), 6), rewrite(node.children, change)
                    return [replace(node, level=level, children=children, anchor=anchor)]
                case Anchor():
                    anchor = self._fresh(f"{page.name}--{node.id}")
                    return [Anchor(self._mark(anchor, Mark("page", f"{page.name}#{node.id}")))]
                case Panel(blocks=(Panel(role="folded" | "unfolded") as inner,), title=()):
                    # Paper does not fold, so a callout that does is just a callout.
                    return rewrite([Panel(node.role, inner.blocks, inner.title)], change)
                case Catalogue():
                    return rewrite(node.blocks, change)
                case Paragraph(role="opens-tool"):
                    return []
                case Tool():
                    config = {"path": self._address(page), "alone": page.role == "tool"}
                    return [replace(node, config=config, fallback=rewrite(node.fallback, change))]
            return None

        return rewrite(page.blocks, change)
