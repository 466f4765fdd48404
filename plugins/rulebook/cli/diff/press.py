"""Sets pages of changes: a few as a handout, and many as a booklet."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from rulebook.book.document import Heading, Page, Paragraph, nodes_of, plain
from rulebook.cli.print_run import Order, Press
from rulebook.contribute.diff.editions.changes_page import CHAPTERS
from rulebook.outputs.downloads import Download
from rulebook.outputs.print.binding import Binder
from rulebook.outputs.print.model import Binding
from rulebook.outputs.print.options import Kind
from rulebook.outputs.print.own_pages import own_name
from rulebook.outputs.print.pdf.job import prepare

# More text than this needs page numbers and a table of contents.
LONGEST_HANDOUT = 12_000
# What a paragraph or an item wastes of its last line, in characters.
LINE_END = 30


@dataclass
class ChangesPress(Press):
    """`pages` are by game, then by language."""

    pages: Mapping[str, Mapping[str, Page]] = field(default_factory=dict)

    @cached_property
    def binders(self) -> list[Binder]:
        return [
            Binder(self.book, game, lang, self.setup.options, self.setup.site)
            for game, pages in self.pages.items()
            for lang in pages
        ]

    def orders(self, binder: Binder, kinds: set[Kind], folder: Path) -> Iterator[Order]:
        page = self.pages[binder.game][binder.lang]
        length = len(plain(page.blocks)) + LINE_END * len(nodes_of({Paragraph}, page.blocks))
        is_long = length > LONGEST_HANDOUT
        binding = _booklet(binder, page) if is_long else _bound(binder, [page])
        options, theme = self.setup.options, self.setup.theme.value.for_game(binder.game)
        job = prepare(binding, "book" if is_long else "handout", options, theme)
        path = folder / f"{binding.name}.pdf"
        yield Order(Download(path, binder.game, binder.lang, "pdf", page.title), job)


def _bound(binder: Binder, pages: list[Page]) -> Binding:
    name = f"{binder.game or own_name(binder.book)}-changes"
    return binder.of_pages(name, pages)


def _booklet(binder: Binder, page: Page) -> Binding:
    """The list of chapters is one of its own, so that the contents name each of them."""
    headings = [(n, it) for n, it in enumerate(page.blocks) if isinstance(it, Heading)]
    pages = [page]
    for n, heading in headings:
        if heading.anchor == CHAPTERS and n == headings[0][0]:
            pages = [replace(page, blocks=(*page.blocks[:n], *page.blocks[n + 1 :]))]
        elif heading.anchor == CHAPTERS:
            rest = Page(page.game, CHAPTERS, plain(heading.children), page.blocks[n + 1 :])
            pages = [replace(page, blocks=page.blocks[:n]), rest]
    binding = _bound(binder, pages)
    title, lead = f"{binding.imprint.title}: {page.title}", plain(page.blocks[:1])
    return replace(binding, imprint=replace(binding.imprint, title=title, summary=lead))
