"""A book's folder, opened: its settings, its words and its shelf of data."""

import locale
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from rulebook.book.content import FOLDER, Content
from rulebook.book.interface.context import Context
from rulebook.book.interface.entry_points import DECLARED
from rulebook.book.interface.game import Game, installed_games
from rulebook.book.mkdocs_config import FILES, MkdocsConfig, SiteSettings, read_mkdocs_config
from rulebook.book.print_pages import PrintPages
from rulebook.book.publication import Publication
from rulebook.book.settings import BOOK, BookSettings, settings_of
from rulebook.checks.report import Reporter
from rulebook.core.findings import FindingsError, Place, has_errors, in_order, stop_on_errors
from rulebook.core.ids import id_for
from rulebook.core.wording import Words
from rulebook.source.cache import Memo
from rulebook.source.entry import Entry
from rulebook.source.listing import is_inside
from rulebook.source.phrase_files import shipped_words, with_book_words
from rulebook.source.saving import in_book, save_all
from rulebook.source.shelf import Dataset, Shelf, UnavailableError

T = TypeVar("T")


def user_language() -> str:
    """The language for messages: Spanish if the system is, else English."""
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return "es" if re.match("(?i)(es|spanish)(?![a-z])", name) else "en"


class Workspace:
    """`chosen_lang` is what the user asked for, if anything; `lang` is what messages use.

    `site` stands in for the book's mkdocs.yml. With `drafts`, its `draft_docs` are in the book.
    """

    def __init__(
        self,
        root: Path,
        chosen_lang: str | None = None,
        memo: Memo | None = None,
        site: SiteSettings | None = None,
        drafts: bool = False,
    ) -> None:
        self._site, self._drafts = site, drafts
        self._games: dict[str, Game] = {}
        self.memo = memo
        self.root = root
        self.chosen_lang = chosen_lang
        self.lang = chosen_lang or user_language()
        packages = tuple(game.package for game in installed_games().values() if game.package)
        self.words: Words = shipped_words(packages)

    @cached_property
    def mkdocs(self) -> MkdocsConfig:
        return read_mkdocs_config(self.root)

    @cached_property
    def publication(self) -> Publication:
        """Raises `FindingsError`, before anything is read, if a link leads where it may not."""
        site = self._site or self.mkdocs.site_settings()
        folder = FOLDER if self._keeps_content(site.docs_dir) else site.docs_dir
        if set(folder.split("/")) <= {".", ".."}:
            raise FindingsError.of("bad-docs-dir", Place(FILES[0]))
        found = Publication(self.root, site, self._drafts, folder)
        stop_on_errors(found.link_findings())
        return found

    def _keeps_content(self, docs_dir: str) -> bool:
        """Whether the chapters are in `content/`, where they once were whatever `docs_dir` said."""
        if docs_dir == FOLDER or not os.path.lexists(self.root / FOLDER):
            return False
        # Links have not been checked yet, and the faults of book.yml are reported later.
        if is_inside(self.root, Path(os.path.realpath(self.root / "data" / BOOK.pattern))):
            with suppress(UnavailableError):
                book = Shelf(self.root, (), self.words).one(BOOK)
                old, new = (
                    any(os.path.lexists(self.root / folder / lang) for lang in book.languages)
                    for folder in (FOLDER, docs_dir)
                )
                return old and (book.format == 1 or not new)
        return True

    @cached_property
    def content(self) -> Content:
        languages, games = self.settings.languages, self.settings.games
        folders = {file.split("/")[1] for file in self.shelf.files} - set(games)
        left_out = (each for each in folders if self.shelf.has(settings_of(each)))
        content = self.publication.content(languages, games, left_out)
        return replace(content, format=self.settings.format)

    @cached_property
    def settings(self) -> BookSettings:
        """Read before the languages are known, so its texts are checked later, from the shelf."""
        shelf = Shelf(self.publication.root, (), self.words)
        try:
            settings = shelf.one(BOOK)
        except UnavailableError:
            raise FindingsError(shelf.findings) from None
        if not settings.languages:
            place = shelf.entry(BOOK).place("languages")
            raise FindingsError.of("missing-field", place, field="languages")
        return settings

    @cached_property
    def shelf(self) -> Shelf:
        shelf = Shelf(self.root, self.settings.languages, self.words, self.memo)
        self.words = shelf.words = with_book_words(shelf)
        return shelf

    @property
    def reporter(self) -> Reporter:
        return Reporter(self.words, self.lang, self.root)

    def game(self, name: str) -> Game:
        """What the game's package offers, if it has one, and what its files declare."""
        if name not in self._games:
            own = installed_games().get(name, Game())
            declared: Game = DECLARED.load()(name, self.shelf) if name else Game()
            parts, engines = (*declared.parts, *own.parts), (*own.engines, *declared.engines)
            self._games[name] = replace(own, parts=parts, engines=engines)
        return self._games[name]

    def context(self, game: str, lang: str | None = None) -> Context:
        """For a command to word its answer with the game's own helpers."""
        return Context(game, lang or self.lang, self.shelf, self.game(game).parts)

    def print_pages(self, game: str, lang: str | None = None) -> PrintPages:
        offers = tuple(part.printing for part in self.game(game).parts)
        return PrintPages(lambda: replace(self.context(game, lang), content=self.content), offers)

    @contextmanager
    def needing(self) -> Iterator[Shelf]:
        """Lend the shelf to a command, and stop it only if something that it needs is broken."""
        try:
            yield self.shelf
        except UnavailableError:
            raise FindingsError(in_order(self.shelf.findings)) from None

    @contextmanager
    def reading(self) -> Iterator[Shelf]:
        """Lend the shelf to a command, and stop it if anything that it read has errors."""
        with self.needing() as shelf:
            yield shelf
        if has_errors(self.shelf.findings):
            raise FindingsError(in_order(self.shelf.findings))

    def save(self, file: str, text: str) -> None:
        """Write one of the book's files, whole or not at all. Raises `FindingsError`."""
        save_all([in_book(self.root, file, text.encode())])

    def lookup(self, dataset: Dataset[T], name: str) -> Entry[T]:
        """What a user means by a file's path or an id. Faults in other files do not matter."""
        shelf = self.shelf
        by_id = (
            file for file, key in shelf.files_of(dataset).items() if key in (name, id_for(name))
        )
        places = [(Path(name), name), *((self.root / file, file) for file in (name, *by_id))]
        for path, file in places:
            if os.path.isfile(path):
                known = len(shelf.findings)
                entry = shelf.read(dataset, path, file.replace(os.sep, "/"))
                if entry is None or has_errors(shelf.findings[known:]):
                    raise FindingsError(in_order(shelf.findings[known:] or shelf.findings))
                return entry
        return shelf.get(dataset, name)
