"""Whether a link, a page's name or a directive's argument means the entry that is being renamed.

Each question holds `PROBE` where the file has the old id.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from urllib.parse import unquote

from rulebook.book.assembly import parts_of
from rulebook.book.content import is_markdown, page_name
from rulebook.book.document import Page, Ref
from rulebook.book.interface.context import Context
from rulebook.book.interface.references import NOT_KINDS, TARGET
from rulebook.book.markdown.addresses import SCHEME
from rulebook.book.markdown.paths import Paths
from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.contribute.rename.formulas import FormulaUses, formula_uses
from rulebook.contribute.rename.occurrences import PROBE
from rulebook.contribute.rename.renaming import Renaming
from rulebook.core.findings import Place

# The id is the last step of an entry's address.
OWN_PAGE = re.compile(rf"(?:^|/){PROBE}(?:/index)?(?:\.\w+)?/?(?:[?#]|$)")


class References:
    def __init__(self, workspace: Workspace, book: Book, renaming: Renaming) -> None:
        self.workspace, self.book, self.renaming = workspace, book, renaming
        self.entry = entry = renaming.entry
        self.lang, edition = next(iter(book.editions.items()))
        self.links = edition.links
        self.page = next((each for each in edition.pages if each.source == entry.file), None)
        # A recipe's mark has its number, which stays.
        self.targets = [
            each
            for each in self.links.targets.values()
            if each.mark.id == entry.id and each.mark.place and each.mark.place.file == entry.file
        ]

    @cached_property
    def formulas(self) -> FormulaUses:
        return formula_uses(self.workspace.shelf, self.renaming)

    def is_link(self, target: str, game: str, file: str) -> bool:
        """`game` is that of the `file` which has the link."""
        if found := re.fullmatch(NOT_KINDS + TARGET, unquote(target)):
            game, kind, key = found["game"] or game, found["kind"], found["id"]
            if kind == "page":
                return self.is_page(key, game)
            is_ours = game == self.renaming.game and key == PROBE
            return is_ours and any(each.mark.kind == kind for each in self.targets)
        if SCHEME.match(target) or target.startswith("//"):
            return False
        if not is_markdown(file):
            return self.is_page(unquote(target).lstrip("/"), game)
        page = self._paths.page_at(target.replace(PROBE, self.entry.id), file)
        return self._is_spot(page, target)

    def is_page(self, name: str, game: str) -> bool:
        """`name` may be written as a file's, and may end in an anchor."""
        path = name.replace(PROBE, self.entry.id).partition("#")[0].rstrip("/")
        path = page_name(path) if is_markdown(path) else path
        return self._is_spot(self.links.page(Ref(game, "page", path)), name)

    def is_entry(self, typed: str, game: str) -> bool:
        """As a supplement chooses one: `ID`, or `KIND:ID`."""
        if not (self.page and self.page.marks and game == self.renaming.game):
            return False
        kind, _, key = (each.strip() for each in typed.rpartition(":"))
        return key == PROBE and kind in ("", self.page.marks[0].kind)

    def is_directive(self, call: str, game: str) -> bool:
        name, *arguments = call.split()
        return self._seeks(game, lambda it: it.directive(name, arguments, Place("")))

    def is_figure(self, call: str, game: str) -> bool:
        table, _, rest = call.strip().removeprefix("+").partition(f".{PROBE}")
        if game == self.renaming.game and tuple(table.split(".")) in self.formulas.tables:
            return PROBE in call and rest[:1] in ("", ".")
        return self._seeks(game, lambda it: it.figure(call, None))

    def _seeks(self, game: str, call: Callable[[Context], object]) -> bool:
        """Whether the call looks for `PROBE` among the entry's kind, whatever game's code it is."""
        if game != self.renaming.game:
            return False
        shelf = self.workspace.shelf
        shelf.missed.pop(PROBE, None)
        call(replace(self._context, findings=[]))
        return self.renaming.dataset in shelf.missed.get(PROBE, ())

    def _is_spot(self, page: Page | None, written: str) -> bool:
        """An entry without a page has a heading, whose anchor holds its id."""
        if page is None:
            return False
        if PROBE not in (anchor := written.partition("#")[2]):
            return page.source == self.entry.file and bool(OWN_PAGE.search(written))
        spot = page.game, page.name, anchor.replace(PROBE, self.entry.id)
        return any((it.page.game, it.page.name, it.anchor) == spot for it in self.targets)

    @cached_property
    def _context(self) -> Context:
        workspace, game = self.workspace, self.renaming.game
        parts = parts_of(game, workspace.game(game))
        return Context(game, self.lang, workspace.shelf, parts, content=workspace.content)

    @cached_property
    def _paths(self) -> Paths:
        pages = {lang: each.pages for lang, each in self.book.editions.items()}
        return Paths(self.workspace.content, pages, self.book.paths, ())
