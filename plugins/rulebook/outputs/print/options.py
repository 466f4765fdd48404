"""The `print:` options of mkdocs.yml."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, TypeVar

from rulebook.book.mkdocs_config import FILES, MkdocsConfig
from rulebook.core.findings import stop_on_errors
from rulebook.core.schema import Between
from rulebook.core.wording import Words
from rulebook.source.convert import Converter
from rulebook.source.entry import Entry
from rulebook.source.yaml.nodes import Node

T = TypeVar("T")


class Paper(StrEnum):
    A4 = "a4"
    A5 = "a5"
    LETTER = "letter"
    TRADE = "6x9"
    DIGEST = "5.5x8.5"


class Profile(StrEnum):
    SCREEN = "screen"
    HOME = "home"
    PRESS = "press"


class Kind(StrEnum):
    PDF = "pdf"
    EPUB = "epub"
    HANDOUTS = "handouts"


@dataclass(frozen=True)
class PrintOptions:
    """`make` is what `rulebook build` makes beside the site."""

    paper: Paper = Paper.A4
    profile: Profile = Profile.SCREEN
    settings: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    make: tuple[Kind, ...] = tuple(Kind)
    columns: Annotated[int, Between(1, 2)] = 1
    greyscale: bool = False


def read_options(config: MkdocsConfig, words: Words) -> Entry[PrintOptions]:
    """Raises `FindingsError`."""
    path = ("plugins", "rulebook", "print")
    if config.get(*path) in (None, ""):
        return Entry(FILES[0], PrintOptions(), {})
    return read_entry(PrintOptions, config.node(*path), words)


def site_address(config: MkdocsConfig) -> str:
    url = str(config.get("site_url"))
    return url if url.startswith(("https://", "http://")) else ""


def read_entry(schema: type[T], node: Node, words: Words) -> Entry[T]:
    converter = Converter((), words)
    value = converter.convert(schema, node)
    stop_on_errors(converter.findings)
    return Entry(node.place.file, value, converter.places)
