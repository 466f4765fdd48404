"""The Book: everything that an output needs, and nothing that it may change."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rulebook.book.document import Page
from rulebook.book.editions.supplements import Supplement
from rulebook.book.interface.game import Game
from rulebook.book.links import Links, Target
from rulebook.book.menu import Menu, Runs
from rulebook.book.print_pages import PrintPages
from rulebook.book.settings import BookSettings, GameSettings
from rulebook.core.findings import Finding
from rulebook.core.schema import ADDED
from rulebook.core.wording import Words


@dataclass(frozen=True)
class Records:
    """Values of the type `schema`, by id."""

    schema: Any
    by_id: Mapping[str, Any]


@dataclass(frozen=True)
class Volume:
    """One game of the book.

    `data` holds the entries of each dataset, by its place under the game's folder: `bazaar`,
    `rules/pricing`. `derived` holds what the rules work out from them, such as prices.
    """

    settings: GameSettings
    game: Game
    data: Mapping[str, Records]
    derived: Mapping[str, Records]


@dataclass(frozen=True)
class Edition:
    """The book in one language. `contents` gives each game's titled runs of pages, in order.

    `menus` nests the same pages, without the game's front page. Under no game, `""`, it has the
    book's own pages, without the home page. `synonyms` has the other words to search a target by.
    `supplements` go by game, and then by id.
    """

    lang: str
    pages: tuple[Page, ...]
    links: Links
    contents: Mapping[str, Runs]
    print_pages: Mapping[str, PrintPages]
    menus: Mapping[str, Menu] = field(default_factory=dict)
    synonyms: tuple[tuple[Target, tuple[str, ...]], ...] = ()
    supplements: Mapping[str, Mapping[str, Supplement]] = field(
        default_factory=dict, metadata=ADDED
    )


@dataclass(frozen=True)
class Book:
    """A Book whose `findings` hold errors lacks whatever they broke, and is not for publishing.

    `folder` holds the chapters: MkDocs's `docs_dir`, relative to `root`. `claimed` has the files
    in it that MkDocs must not publish by itself: the chapters, in the book or not, and copies.
    """

    root: Path
    settings: BookSettings
    words: Words
    volumes: Mapping[str, Volume]
    editions: Mapping[str, Edition]
    findings: tuple[Finding, ...]
    folder: str = "content"
    directory_urls: bool = True
    claimed: frozenset[str] = frozenset()
    # The paths that each chapter's links and images give, for reading one again.
    paths: Mapping[str, Sequence[str]] = field(default_factory=dict, repr=False)

    def address(self, page: Page) -> str:
        """Where the site has `page`, under its language, encoded for a link."""
        if self.directory_urls:
            return quote(page.path)
        return quote(f"{page.game}/{page.name}.html".lstrip("/"))

    def file_address(self, file: str) -> str:
        """Where MkDocs publishes a file of the chapters' folder, from the site's root."""
        name = file.removeprefix(f"{self.folder}/")
        if found := re.fullmatch(r"(.*/)?([^/]+)\.(md|markdown|mdown|mkdn|mkd)", name):
            folder, stem = found[1] or "", found[2].replace("README", "index")
            if not self.directory_urls:
                return quote(f"{folder}{stem}.html")
            name = folder if stem == "index" else f"{folder}{found[2]}/"
        return quote(name)

    def file_in(self, lang: str, chapter: str) -> str:
        """The file that a chapter has, or would have, in `lang`."""
        return f"{self.folder}/{lang}/{chapter.removeprefix(f'{self.folder}/').partition('/')[2]}"

    @property
    def engines(self) -> list[str]:
        """The Python packages that its games run in the browser."""
        return list(dict.fromkeys(it for each in self.volumes.values() for it in each.game.engines))

    @property
    def has_engines(self) -> bool:
        return bool(self.engines)
