"""Bytes to text, however the editor saved them."""

import re
import unicodedata
from codecs import BOM_UTF8
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from rulebook.core.findings import Finding, FindingsError, Place, Severity

if TYPE_CHECKING:
    from bs4.dammit import UnicodeDammit

MOST_BYTES = 1024 * 1024
LEGACY = "windows-1252"
LINE_END = re.compile("(\r{0,2}\n|\r)")
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
DAMAGE = (
    ("lost-character", re.compile("\ufffd")),
    ("control-character", CONTROL),
    # Seven, at the start of a line. A pattern that opens with a letter is far quicker to seek.
    ("merge-conflict", re.compile(r"<(?<![^\n]<)<{6}(?![^ \n])")),
)


@dataclass(frozen=True)
class Decoded:
    """`mark + text.encode(encoding)` gives the bytes back, unless the reading is a `guess`."""

    text: str
    encoding: str
    mark: bytes
    guess: bool


def with_unix_ends(raw: bytes) -> bytes:
    """For comparing files: on Windows, git changes line ends as it checks them out."""
    return raw.replace(b"\r\n", b"\n")


def decoded(raw: bytes) -> Decoded:
    if not raw.startswith(BOM_UTF8):
        with suppress(UnicodeDecodeError):
            return Decoded(raw.decode(), "utf-8", b"", guess=False)
    found = _library()(raw, user_encodings=["utf-8", LEGACY])
    text, encoding = found.unicode_markup or "", found.original_encoding or ""
    offered = encoding in ("utf-8", LEGACY, found.detector.sniffed_encoding)
    guess = bool(text) and (found.contains_replacement_characters or not offered)
    return Decoded(text, encoding, raw[: len(raw) - len(found.markup)], guess)


@cache
def _library() -> "type[UnicodeDammit]":
    """Imported late: it is slow to load, and plain UTF-8 does not need it."""
    import logging

    from bs4.dammit import UnicodeDammit

    # It would log in English what a finding says in the user's language.
    logging.getLogger("bs4.dammit").disabled = True
    return UnicodeDammit


def read_text(path: Path, file: str, findings: list[Finding]) -> str:
    """Read `path`, known to the user as `file`. Warnings go to `findings`; errors are raised."""
    return decode(read_bytes(path, file), file, findings)


def read_bytes(path: Path, file: str, most: int = MOST_BYTES) -> bytes:
    """At most one byte more than a file may hold."""
    try:
        with path.open("rb") as stream:
            return stream.read(most + 1)
    except OSError as error:
        raise FindingsError.of("unreadable-file", Place(file), reason=error.strerror) from error


def decode(
    raw: bytes, file: str, findings: list[Finding], most: int = MOST_BYTES, encoding: str = ""
) -> str:
    """Composed text with `\\n` line ends. `encoding` is the one that the user named, if any."""
    if len(raw) > most:
        raise FindingsError.of("file-too-large", Place(file), limit=f"{most // 2**20} MiB")
    if encoding:
        return checked(raw.decode(encoding, "replace"), file)
    found = decoded(raw)
    if found.guess or "\x00" in found.text[:2]:
        raise FindingsError.of("unknown-encoding", Place(file))
    text = checked(found.text, file)
    if found.encoding == LEGACY:
        first = next((n for n, letter in enumerate(text) if not letter.isascii()), 0)
        place = place_of(first, text, file)
        findings.append(Finding("legacy-encoding", place, severity=Severity.WARNING))
    return text


def checked(text: str, file: str) -> str:
    """The text made tidy, if it holds nothing that a book cannot."""
    text = tidy(text)
    for code, pattern in DAMAGE:
        if found := pattern.search(text):
            place, point = place_of(found.start(), text, file), f"U+{ord(found[0][0]):04X}"
            raise FindingsError.of(code, place, text=found[0], point=point)
    return text


def tidy(text: str) -> str:
    """The text that every line and column refers to."""
    text = LINE_END.sub("\n", text) if "\r" in text else text
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.replace("\u2028", " ").replace("\u2029", " "))


def place_of(offset: int, text: str, file: str) -> Place:
    return Place(file, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))
