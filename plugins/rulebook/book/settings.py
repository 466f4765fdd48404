"""`data/book.yml` and each game's `game.yml`."""

from dataclasses import dataclass
from typing import Annotated

from rulebook.core.schema import Between
from rulebook.core.text import Text
from rulebook.source.shelf import Dataset

FORMAT = 1


@dataclass(frozen=True)
class BookSettings:
    """`format` is the version of every file in the book. The first language is the default."""

    format: Annotated[int, Between(1, FORMAT)]
    title: Text
    languages: tuple[str, ...]
    games: tuple[str, ...]
    tagline: Text | None = None
    notice: Text | None = None


@dataclass(frozen=True)
class Division:
    title: Text
    pages: tuple[str, ...]


@dataclass(frozen=True)
class GameSettings:
    """`package` names the Python package that has the game's code, if it must be installed.

    `handouts` names pages to print alone. In print, `tagline` and `notice` replace the book's.
    """

    name: Text
    summary: Text | None = None
    credit: Text | None = None
    contents: tuple[Division, ...] = ()
    package: str | None = None
    handouts: tuple[str, ...] = ()
    tagline: Text | None = None
    notice: Text | None = None


BOOK = Dataset("book.yml", BookSettings)


def settings_of(game: str) -> Dataset[GameSettings]:
    return Dataset(f"{game}/game.yml", GameSettings)
