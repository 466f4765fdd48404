"""Bytes to text, however the editor saved them."""

import codecs
import re
import unicodedata
from pathlib import Path

from rulebook.core.findings import Finding, FindingsError, Place, Severity

MOST_BYTES = 1024 * 1024
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What UTF-8's accents, ¿¡«» and curly quotes look like when read as Windows-1252.
DECODED_TWICE = re.compile("[ÃÂ][\xa0-\xbf‘“š‰]|â€")
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")


def read_text(path: Path, file: str, findings: list[Finding]) -> str:
    """Read `path`, known to the user as `file`. Warnings go to `findings`; errors are raised."""
    try:
        with path.open("rb") as stream:
            raw = stream.read(MOST_BYTES + 1)
    except OSError as error:
        finding = Finding("unreadable-file", Place(file), {"reason": error.strerror})
        raise FindingsError([finding]) from error
    return decode(raw, file, findings)


def decode(raw: bytes, file: str, findings: list[Finding]) -> str:
    """Composed text with `\\n` line ends."""
    if len(raw) > MOST_BYTES:
        raise FindingsError([Finding("file-too-large", Place(file), {"limit": "1 MiB"})])
    encoding = next((name for mark, name in BYTE_ORDER_MARKS if raw.startswith(mark)), "utf-8")
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        text = _decode_legacy(raw, error, file, findings)
    text = unicodedata.normalize("NFC", re.sub("\r\n?|[\u2028\u2029]", "\n", text))
    for code, pattern in (("decoded-twice", DECODED_TWICE), ("control-character", CONTROL)):
        if found := pattern.search(text):
            params = {"text": found[0], "point": f"U+{ord(found[0][0]):04X}"}
            raise FindingsError([Finding(code, place_of(found.start(), text, file), params)])
    return text


def place_of(offset: int, text: str, file: str) -> Place:
    return Place(file, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


def _decode_legacy(
    raw: bytes, error: UnicodeDecodeError, file: str, findings: list[Finding]
) -> str:
    place = place_of(error.start, raw.decode("latin-1"), file)
    if error.encoding == "utf-8" and not raw.startswith(codecs.BOM_UTF8):
        try:
            text = raw.decode("cp1252")
        except UnicodeDecodeError:
            pass
        else:
            findings.append(Finding("legacy-encoding", place, severity=Severity.WARNING))
            return text
    raise FindingsError([Finding("unknown-encoding", place)]) from error
