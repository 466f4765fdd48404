"""Gives each page and heading an anchor of its own in the book, and finds it again."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rulebook.book.document import (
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
from rulebook.outputs.print.chapter_order import Gathering
from rulebook.outputs.print.model import Chapter
from rulebook.outputs.print.tree_rewrite import rewrite


class Spots:
    def __init__(self) -> None:
        self.anchors: dict[tuple[str, str], str] = {}
        self._taken: set[str] = set()

    def find(self, target: Target) -> str | None:
        """Where `target` is printed or, failing that, the page that the site has it on."""
        page = target.page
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
        return Chapter(anchor, page.title, page.number, blocks, page.source)

    def _page(self, page: Page) -> str:
        return self._mark(self._fresh(page.name), *page.marks, Mark("page", page.name))

    def _mark(self, anchor: str, *marks: Mark) -> str:
        for mark in marks:
            self.anchors.setdefault((mark.kind, mark.id), anchor)
        return anchor

    def _fresh(self, name: str) -> str:
        anchor = "p-" + name.replace("/", ".")
        while anchor in self._taken:
            anchor += "_"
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
                    return [replace(node, level=min(top + len(above), 6), anchor=anchor)]
                case Catalogue():
                    return rewrite(node.blocks, change)
                case Paragraph(role="opens-tool"):
                    return []
                case Tool():
                    config = {"path": page.path}
                    return [replace(node, config=config, fallback=rewrite(node.fallback, change))]
            return None

        return rewrite(page.blocks, change)
