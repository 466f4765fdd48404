"""Bytes to text, however the editor saved them."""

import codecs
import re
import unicodedata
from pathlib import Path
from typing import NoReturn

from rulebook.core.findings import Finding, FindingsError, Place, Severity

MOST_BYTES = 1024 * 1024
# These codecs keep the mark as a character, so that encoding the text gives the same bytes back.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
LINE_END = re.compile("(\r{0,2}\n|\r)")
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
# What UTF-8's accents, signs and curly quotes look like when read as Windows-1252 or Latin-1.
DECODED_TWICE = re.compile(
    "Â[\xa0-\xbf]|Ã[\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]|â[€ˆ†\x80\x88][^\x00-\x7f]?|ï»¿"
)
DAMAGE = (
    ("decoded-twice", DECODED_TWICE),
    ("lost-character", re.compile("\ufffd")),
    ("control-character", CONTROL),
    ("merge-conflict", re.compile("^<{7}(?= |$)", re.MULTILINE)),
)


def read_text(path: Path, file: str, findings: list[Finding]) -> str:
    """Read `path`, known to the user as `file`. Warnings go to `findings`; errors are raised."""
    return decode(read_bytes(path, file), file, findings)


def read_bytes(path: Path, file: str, most: int = MOST_BYTES) -> bytes:
    """At most one byte more than a file may hold."""
    try:
        with path.open("rb") as stream:
            return stream.read(most + 1)
    except OSError as error:
        finding = Finding("unreadable-file", Place(file), {"reason": error.strerror})
        raise FindingsError([finding]) from error


def decode(raw: bytes, file: str, findings: list[Finding], most: int = MOST_BYTES) -> str:
    """Composed text with `\\n` line ends."""
    if len(raw) > most:
        _refuse("file-too-large", Place(file), limit=f"{most // 2**20} MiB")
    encoding = encoding_of(raw)
    text = tidy(raw.decode(encoding, "replace"))
    if encoding == "cp1252" and DECODED_TWICE.search(text):
        _refuse("mixed-encoding", _first_legacy_byte(raw, file))
    try:
        raw.decode(encoding)
    except UnicodeDecodeError:
        _refuse("unknown-encoding", place_of(max(text.find("\ufffd"), 0), text, file))
    if "\x00" in text[:2]:
        _refuse("unknown-encoding", Place(file))
    for code, pattern in DAMAGE:
        if found := pattern.search(text):
            point = f"U+{ord(found[0][0]):04X}"
            _refuse(code, place_of(found.start(), text, file), text=found[0], point=point)
    if encoding == "cp1252":
        findings.append(
            Finding("legacy-encoding", _first_legacy_byte(raw, file), severity=Severity.WARNING)
        )
    return text


def encoding_of(raw: bytes) -> str:
    for mark, name in BYTE_ORDER_MARKS:
        if raw.startswith(mark):
            return name
    try:
        raw.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def tidy(text: str) -> str:
    """The text that every line and column refers to."""
    text = LINE_END.sub("\n", text) if "\r" in text else text
    text = text.replace("\ufeff", "").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.replace("\u2028", " ").replace("\u2029", " "))


def place_of(offset: int, text: str, file: str) -> Place:
    return Place(file, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


def _first_legacy_byte(raw: bytes, file: str) -> Place:
    text = tidy(raw.decode("utf-8", "replace"))
    return place_of(text.find("\ufffd"), text, file)


def _refuse(code: str, place: Place, **params: object) -> NoReturn:
    raise FindingsError([Finding(code, place, params)])
