"""The encoding of the standard streams. Python would give a file or a pipe the system's code page,
which on Windows has no `−`."""

import io
import sys


def use_utf8() -> None:
    """A terminal keeps its own encoding, since it could not show another."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file's name need not be valid Unicode.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
