"""One of the two editions that are compared, and what its readers could see."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from rulebook.book.assembly import assemble, parts_of
from rulebook.book.content import composed, is_markdown
from rulebook.book.document import Page, plain
from rulebook.book.editions.statements import stated
from rulebook.book.interface.context import Context
from rulebook.book.interface.references import FIGURE
from rulebook.book.markdown.chapters import draft_of
from rulebook.book.model import Book
from rulebook.book.outline import every_branch, outline
from rulebook.book.reread import reread
from rulebook.book.workspace import Workspace
from rulebook.contribute.diff.editions.saved_page import is_changes_page
from rulebook.contribute.diff.git_revision import Revision
from rulebook.core.findings import Finding, errors_in
from rulebook.source.files import read_text
from rulebook.source.yaml.front_matter import front_matter

# A directive or a figure with one of these findings leaves a gap in its chapter.
UNREAD = ("unknown-directive", "bad-arguments", "unknown-figure", "dead-reference")
DIRECTIVE = re.compile(r"[\s>]*::[a-z]")


@dataclass
class Side:
    """Without a `revision`, it is the files on disk."""

    workspace: Workspace
    revision: Revision | None = None

    @cached_property
    def book(self) -> Book:
        return assemble(self.workspace)

    @cached_property
    def findings(self) -> list[Finding]:
        """A page of changes is not compared, and may be about to be replaced."""
        return [each for each in self.book.findings if each.place.file not in self._changes_pages]

    @cached_property
    def errors(self) -> list[Finding]:
        return errors_in(self.findings)

    @cached_property
    def _changes_pages(self) -> set[str]:
        content = self.workspace.content
        return {
            file
            for file in content.files
            if (page := content.page_of(file)) and is_changes_page(self.book.root, file, page[1])
        }

    def has(self, game: str, lang: str) -> bool:
        return lang in self.book.editions and game in ("", *self.book.settings.games)

    def edition_name(self, game: str, lang: str) -> str:
        own = self.book.volumes[game].settings.edition if game in self.book.volumes else None
        return stated("name", lang, own, self.book.settings.edition)

    def pages(self, game: str, lang: str) -> list[Page]:
        """In the order of the menu. Tools have no text of the book's."""
        names = ["index"]
        with (context := self._context(game, lang)).reporting(None):
            names += (each.name for each in every_branch(outline(context)))
        order = {name: n for n, name in enumerate(names)}
        found = [
            page
            for page in self.book.editions[lang].pages
            if page.game == game and page.role != "tool" and page.source not in self._changes_pages
        ]

        def place(page: Page) -> int:
            return order.get(composed(page.name).removesuffix("/index"), len(names))

        return sorted(found, key=place)

    def failed_to_make(self, page: Page, lang: str) -> bool:
        """Whether errors are why it lacks a `page` that the other side has."""
        if not self.errors:
            return False
        if is_markdown(page.source):
            chapter = self.workspace.content.chapters(page.game).get(composed(page.name))
            return chapter is not None and lang in chapter.files
        if page.role == "entry":
            return page.source in self.workspace.shelf.files
        return any(each.place.file.startswith("data/") for each in self.errors)

    def has_unread_rules(self, game: str) -> bool:
        """Then what its entries work out, such as their prices, may be missing."""
        folders = (f"data/{game}/rules/", f"data/{game}/catalogues/")
        return any(each.place.file.startswith(folders) for each in self.errors)

    def has_gaps(self, page: Page, lang: str) -> bool:
        """Whether errors kept some of a chapter's directives or figures from being drawn."""
        if not (self.errors and is_markdown(page.source)):
            return False
        lines, context = self._lines(page), self._context(page.game, lang)
        draft = draft_of(context, page.name, page.source, lines, front_matter([], page.source))
        unread = any(each.code in UNREAD for each in context.findings)
        return context.incomplete or unread or bool(FIGURE.search(plain(draft.page.blocks)))

    def prose_alone(self, page: Page, lang: str) -> Page:
        """The chapter without what it draws from the data."""
        if not is_markdown(page.source):
            return page
        text = "\n".join(_without_data(self._lines(page)))
        return reread(self.workspace, self.book, lang, page, text)[0]

    def _lines(self, page: Page) -> list[str]:
        lines = read_text(self.book.root / page.source, page.source, []).split("\n")
        return lines[front_matter(lines, page.source).length :]

    def _context(self, game: str, lang: str) -> Context:
        parts = parts_of(game, self.workspace.game(game))
        return Context(game, lang, self.workspace.shelf, parts, content=self.workspace.content)


def _without_data(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        yield "" if DIRECTIVE.match(line) else FIGURE.sub("…", line)
