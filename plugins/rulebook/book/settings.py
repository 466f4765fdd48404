"""`data/book.yml` and each game's `game.yml`."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from rulebook.core.findings import Problem
from rulebook.core.ids import id_problem
from rulebook.core.schema import ADDED, Between
from rulebook.core.text import Text
from rulebook.core.wording import suggestion
from rulebook.source.shelf import Dataset, Shelf

FORMAT = 2
LANGUAGE = re.compile("[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
# Not a `Text`: one language's edition is no translation of another's, and may not exist.
ByLanguage = str | Mapping[str, str]


@dataclass(frozen=True)
class Isbns:
    only_field = "print"

    print: ByLanguage | None = None
    pdf: ByLanguage | None = None
    epub: ByLanguage | None = None


@dataclass(frozen=True)
class EditionSettings:
    """`name` is such as "Second edition". `cover_credit` says whose the cover's picture is."""

    only_field = "name"

    name: ByLanguage | None = None
    date: ByLanguage | None = None
    publisher: ByLanguage | None = None
    cover_credit: ByLanguage | None = None
    isbn: Isbns | None = None


@dataclass(frozen=True)
class BookSettings:
    """`format` is the version of every file in the book. The first language is the default.

    With `require_translations`, a text or a chapter that lacks a language is an error.
    """

    format: Annotated[int, Between(1, FORMAT)]
    title: Text
    languages: tuple[str, ...]
    games: tuple[str, ...]
    tagline: Text | None = None
    notice: Text | None = None
    edition: EditionSettings | None = field(default=None, metadata=ADDED)
    require_translations: bool = field(default=False, metadata=ADDED)


@dataclass(frozen=True)
class Division:
    title: Text
    pages: tuple[str, ...]


@dataclass(frozen=True)
class GameSettings:
    """`package` names the Python package that has the game's code, if it must be installed.

    `handouts` names pages to print alone. `tagline` and `notice` replace the book's.
    """

    name: Text
    summary: Text | None = None
    credit: Text | None = None
    contents: tuple[Division, ...] = ()
    package: str | None = None
    handouts: tuple[str, ...] = ()
    tagline: Text | None = None
    notice: Text | None = None
    edition: EditionSettings | None = field(default=None, metadata=ADDED)

    def renaming_pages(self, names: Mapping[str, str]) -> "GameSettings":
        """With each page that it lists under its name in `names`, if it has one there."""

        def renamed(pages: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(names.get(each, each) for each in pages)

        contents = tuple(replace(each, pages=renamed(each.pages)) for each in self.contents)
        return replace(self, contents=contents, handouts=renamed(self.handouts))


def _problems(book: BookSettings, shelf: Shelf) -> Iterator[Problem]:
    """A slip in these two lists would otherwise be blamed on every other file."""
    folders = sorted({file.split("/")[1] for file in shelf.files if file.count("/") > 1})
    for name, entries in (("languages", book.languages), ("games", book.games)):
        for index, entry in enumerate(entries):
            path = (name, index)
            if entry in entries[:index]:
                yield Problem("listed-twice", path, {"text": entry})
            elif name == "languages":
                if not LANGUAGE.fullmatch(entry):
                    yield Problem("bad-language", path, {"text": entry})
            elif problem := id_problem(entry, path):
                yield problem
            elif entry not in folders:
                fix = suggestion(entry, [each for each in folders if each != "ui"])
                yield Problem("dead-reference", path, {"target": f"data/{entry}/", "fix": fix})


BOOK = Dataset("book.yml", BookSettings, _problems)


def settings_of(game: str) -> Dataset[GameSettings]:
    return Dataset(f"{game}/game.yml", GameSettings)
