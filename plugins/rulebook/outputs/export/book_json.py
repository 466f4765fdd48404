"""The Book's data, what its rules derive and its pages, as one JSON document."""

import dataclasses
import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from rulebook.book import document
from rulebook.book.document import Page, Ref
from rulebook.book.model import Book, Edition, Volume
from rulebook.checks.awaiting import awaiting
from rulebook.core.json_values import compact, to_plain
from rulebook.core.text import Text

# Fields may be added within a format. Removing one, or changing its meaning, needs a new format.
FORMAT = 1
SCHEMA_FILE = "book.schema.json"
# Positions in files, and what only this site's own scripts can use.
PRIVATE_FIELDS = {"button", "extras", "place", "config", "optional"}


def book_json(book: Book) -> str:
    return "".join(json_pieces(book))


def json_pieces(book: Book) -> Iterator[str]:
    """The document in order. It runs to megabytes, so each copy of the whole would count."""
    head: dict[str, object] = {
        "$schema": SCHEMA_FILE,
        "format": FORMAT,
        "book": to_plain(book.settings, _filled),
        "games": {game: _game(volume) for game, volume in book.volumes.items()},
    }
    if awaited := awaiting(book.findings):
        head["awaiting"] = [
            {"file": it.place.file, "line": it.place.line, "language": it.params["language"]}
            for it in awaited
        ]
    yield compact(head).removesuffix("}") + ',"editions":{'
    for n, (lang, edition) in enumerate(book.editions.items()):
        yield f"{',' if n else ''}{json.dumps(lang)}:"
        yield _edition_json(edition)
    yield "}}\n"


def is_node(kind: object) -> bool:
    """Whether `kind` is a class of the document tree."""
    return getattr(kind, "__module__", "").startswith(f"{document.__name__}.")


@cache
def node_fields(kind: type) -> tuple[tuple[str, object], ...]:
    """A node's public fields, each with the default at which it is left out."""
    return tuple(
        (each.name, each.default if each.default_factory is dataclasses.MISSING else {})
        for each in dataclasses.fields(kind)
        if each.name not in PRIVATE_FIELDS
    )


def _filled(value: object) -> object:
    """Programs count on every text's having each of the book's languages."""
    if isinstance(value, Text) and value.awaited:
        return {lang: value[lang] for lang in (*value, *value.awaited)}
    return value


def _game(volume: Volume) -> dict[str, object]:
    data = {
        name: {
            key: {"file": it.file, "folder": it.folder, "value": to_plain(it.value, _filled)}
            for key, it in records.by_id.items()
        }
        for name, records in volume.data.items()
    }
    derived = {name: to_plain(each.by_id, _filled) for name, each in volume.derived.items()}
    return {"settings": to_plain(volume.settings, _filled), "data": data, "derived": derived}


def _edition_json(edition: Edition) -> str:
    """The pages are most of the Book, so `json` walks them itself and asks only for each node."""
    links = edition.links
    # Pages share nodes, such as an item's card. Each is alive in the Book, so its id is its own.
    known: dict[int, dict[str, object]] = {}

    def plain(node: Any) -> Any:
        if fields := known.get(id(node)):
            return fields
        kind: type = type(node)
        if not (tag := _tag(kind)):
            return dict(node) if isinstance(node, Mapping) else str(node)
        fields = known[id(node)] = {"type": tag}
        for name, default in node_fields(kind):
            if (value := getattr(node, name)) != default:
                fields[name] = value
        if kind is Ref and (target := links.find(node)):
            fields["title"], fields["path"] = target.title, links.destination(target).address
        elif kind is Page:
            fields["path"] = node.path
        return fields

    contents = {
        game: [{"title": title, "pages": [page.name for page in pages]} for title, pages in runs]
        for game, runs in edition.contents.items()
    }
    return compact({"contents": contents, "pages": edition.pages}, plain)


@cache
def _tag(kind: type) -> str:
    """A node's `type`. What is not a node has none."""
    return kind.__name__.lower() if is_node(kind) else ""
