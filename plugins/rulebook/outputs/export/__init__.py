"""The Book as JSON, with its schema. `rulebook export` and the site both publish it."""

from collections.abc import Iterator

from rulebook.book.model import Book
from rulebook.outputs.export.book_json import SCHEMA_FILE, book_json, json_pieces
from rulebook.outputs.export.book_schema import schema_json

__all__ = ["BOOK_FILE", "SCHEMA_FILE", "book_json", "json_files", "schema_json"]

BOOK_FILE = "book.json"


def json_files(book: Book) -> Iterator[tuple[str, bytes]]:
    yield BOOK_FILE, b"".join(piece.encode() for piece in json_pieces(book))
    yield SCHEMA_FILE, schema_json(book).encode()
