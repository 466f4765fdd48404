"""`data/translations.lock`: the fingerprints of each text when its languages last agreed.

A file's name is followed by one line for each of its texts. No line names a field or a position,
so texts may be moved; and repeated or surplus lines do no harm, so a merge may keep both sides.
"""

import hashlib
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from rulebook.core.findings import FindingsError, Place
from rulebook.source.files import decoded, tidy
from rulebook.source.saving import ANYTHING, Expected, in_book, save_all

FILE = "data/translations.lock"
FORMAT = 1
HEADER = "# rulebook translations --record"
ANY_FORMAT = re.compile("format [0-9]+")
STAMP = re.compile(r"(?: +[\w-]+:[0-9a-f]{8})+")

# A text's fingerprint in each of its languages.
Stamp = frozenset[tuple[str, str]]
Record = Mapping[str, Sequence[Stamp]]


def stamp(versions: Mapping[str, str]) -> Stamp:
    """Rewrapping a text does not change its stamp."""
    return frozenset(
        (lang, hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:8])
        for lang, text in versions.items()
    )


def read_record(root: Path) -> Record:
    """Empty if the book keeps none. Raises `FindingsError` if it cannot be understood."""
    try:
        text = tidy(decoded((root / FILE).read_bytes()).text)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise FindingsError.of("unreadable-file", Place(FILE), reason=error.strerror) from error
    record: dict[str, list[Stamp]] = {}
    stamps, versioned = None, False
    for number, line in enumerate(map(str.rstrip, text.split("\n")), 1):
        if stamps is not None and STAMP.fullmatch(line):
            stamps.append(frozenset([(each[:-9], each[-8:]) for each in line.split()]))
        elif line == f"format {FORMAT}":
            versioned = True
        elif ANY_FORMAT.fullmatch(line):
            raise FindingsError.of("newer-record", Place(FILE, number), text=line)
        elif versioned and line.startswith(("data/", "content/")):
            stamps = record.setdefault(line, [])
        elif line and not line.startswith("#"):
            raise FindingsError.of("bad-record", Place(FILE, number))
    return record


def write_record(root: Path, record: Record, was: Expected = ANYTHING) -> None:
    """The blank lines keep changes to neighbouring files apart, so that git merges them."""
    lines = [HEADER, f"format {FORMAT}"]
    for file, stamps in sorted(record.items()):
        # A name with a line break is no id, and would be read back as two lines.
        if stamps and file.isprintable():
            lines += ["", file]
            lines += ["  " + " ".join(map(":".join, sorted(s))) for s in dict.fromkeys(stamps)]
    save_all([in_book(root, FILE, "\n".join([*lines, ""]).encode("utf-8", "replace"), was)])
