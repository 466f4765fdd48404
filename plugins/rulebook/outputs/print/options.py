"""The `print:` options of mkdocs.yml, read without MkDocs."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

import yaml

from rulebook.book.mkdocs_config import FILES, yaml_finding
from rulebook.core.findings import FindingsError, has_errors
from rulebook.core.wording import Words
from rulebook.source.convert import Converter
from rulebook.source.files import read_text
from rulebook.source.shelf import Entry
from rulebook.source.yaml.nodes import LOADER, parse

T = TypeVar("T")


class Paper(StrEnum):
    A4 = "a4"
    A5 = "a5"
    LETTER = "letter"
    TRADE = "6x9"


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


def read_options(root: Path, words: Words) -> tuple[Entry[PrintOptions], str]:
    """The options and the site's address. Raises `FindingsError`."""
    file = next((name for name in FILES if (root / name).exists()), None)
    if file is None:
        return Entry(FILES[0], PrintOptions(), {}), ""
    text = read_text(root / file, file, [])
    try:
        top = yaml.compose(text, LOADER)
    except yaml.YAMLError as error:
        raise FindingsError([yaml_finding(error, file)]) from error
    urls = (url for node in _under(top, "site_url") for url in _values(node))
    site = next((url for url in urls if url.startswith(("https://", "http://"))), "")
    node = next(_under(top, "plugins", "rulebook", "print"), None)
    if node is None or node.value in ("", "~", "null"):
        return Entry(file, PrintOptions(), {}), site
    return read_entry(PrintOptions, _alone(node, text), file, words), site


def read_entry(schema: type[T], text: str, file: str, words: Words) -> Entry[T]:
    converter = Converter((), words)
    value = converter.convert(schema, parse(text, file))
    if has_errors(converter.findings):
        raise FindingsError(converter.findings)
    return Entry(file, value, converter.places)


def _under(node: Any, *path: str) -> Iterator[Any]:
    """The nodes at `path`. MkDocs takes `plugins` as a mapping or as a list of them."""
    if not path:
        yield node
        return
    for each in node.value if isinstance(node, yaml.SequenceNode) else [node]:
        for key, value in each.value if isinstance(each, yaml.MappingNode) else ():
            if key.value == path[0]:
                yield from _under(value, *path[1:])


def _values(node: Any) -> Iterator[str]:
    """A scalar, or the values of `!ENV NAME` or `!ENV [NAME, ..., default]` in turn."""
    nodes = node.value if isinstance(node, yaml.SequenceNode) else [node]
    texts = [each.value for each in nodes if isinstance(each.value, str)]
    if node.tag == "!ENV":
        yield from (os.environ.get(name, "") for name in texts[:-1] or texts)
    yield from texts[-1:]


def _alone(node: Any, text: str) -> str:
    """The text of `node` where it stands, without the rest, which may use MkDocs' own tags."""
    start, end = node.start_mark, node.end_mark
    lines = text.split("\n")[start.line : end.line + 1]
    if start.line + len(lines) > end.line:
        lines[-1] = lines[-1][: end.column]
    lines[0] = " " * start.column + lines[0][start.column :]
    return "\n" * int(start.line) + "\n".join(lines)
