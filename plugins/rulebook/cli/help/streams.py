"""The encoding of the standard streams. Python would give a file or a pipe the system's code page,
which on Windows has no `−`."""

import codecs
import io
import sys
from contextlib import suppress

from rulebook.source.files import LEGACY


def _as_legacy(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode(LEGACY, "replace"), error.end


codecs.register_error("rulebook-legacy", _as_legacy)


def use_utf8() -> None:
    """A terminal keeps its own encoding, since it could not show another."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file's name need not be valid Unicode.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        with suppress(io.UnsupportedOperation):  # A program that calls us has read from it.
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="rulebook-legacy", newline=None)
