"""The record of translations: the fingerprints of each text when its languages last agreed.

It is `data/translations.lock`, and then the *updates* in `data/translations.updates/`, in order.
In both, a file's name is followed by one line for each of its texts. No line names a field or a
position, so texts may be moved; and a surplus line does no harm.

A change to the record is a new update, whose name comes from its content. Branches that only add
such files cannot conflict. A file for each source would not do: `--record` also catches up on
texts that the branch never touched, and two branches may have found them in different states.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from rulebook.core.findings import FindingsError, Place
from rulebook.source.files import decoded, tidy
from rulebook.source.listing import list_files
from rulebook.source.saving import ANYTHING, Expected, Write, in_book, present, save_all

FILE = "data/translations.lock"
UPDATES = "data/translations.updates"
UPDATE = re.compile(rf"{re.escape(UPDATES)}/([0-9]{{1,9}})-[0-9a-f]+\.lock")
FORMAT = 2
HEADER = "# rulebook translations --record"
KNOWN_FORMAT = re.compile("format [12]")
ANY_FORMAT = re.compile("format [0-9]+")
STAMP = re.compile(r"[-+]?(?: +[\w-]+:[0-9a-f]{8})+")

# A text's fingerprint in each of its languages.
Stamp = frozenset[tuple[str, str]]
Record = Mapping[str, Sequence[Stamp]]


def stamp(versions: Mapping[str, str]) -> Stamp:
    """Rewrapping a text does not change its stamp."""
    return frozenset(
        (lang, hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:8])
        for lang, text in versions.items()
    )


def is_record(file: str) -> bool:
    return file == FILE or bool(UPDATE.fullmatch(file))


def read_record(root: Path) -> Record:
    """Empty if the book has no lock. Raises `FindingsError` if it cannot be understood."""
    record: dict[str, dict[Stamp, None]] = {}
    for file in [FILE, *_updates(root)] if (root / FILE).exists() else []:
        for name, each, is_dropped in _stamps_in(root, file):
            if is_dropped:
                record.get(name, {}).pop(each, None)
            else:
                record.setdefault(name, {})[each] = None
    return {name: list(stamps) for name, stamps in record.items() if stamps}


def write_record(root: Path, record: Record, was: Expected = ANYTHING) -> None:
    save_all(record_writes(root, record, was))


def record_writes(root: Path, record: Record, was: Expected = ANYTHING) -> list[Write]:
    """What makes `record` the book's, for `save_all`. `was` is what the lock must still hold."""
    lock, old = present(root / FILE), read_record(root)
    if was is not ANYTHING and was != lock:
        raise FindingsError.of("changed-meanwhile", Place(FILE))
    changes = {
        name: _lines("-", old.get(name, ()), record.get(name, ()))
        + _lines("+", record.get(name, ()), old.get(name, ()))
        for name in {*old, *record}
    }
    update, blank = _content(changes), _content({})
    writes, earlier = [], _updates(root)
    if lock is None:
        # Updates that outlived their lock would count again under a new one.
        writes = [in_book(root, FILE, blank, None), *(in_book(root, it, None) for it in earlier)]
    if update != blank:
        if lock is not None and (migrated := _migrated(lock)) != lock:
            writes.append(in_book(root, FILE, migrated, lock))
        number = max(earlier.values(), default=0) + 1
        name = f"{number:04}-{hashlib.sha256(update).hexdigest()[:12]}.lock"
        writes.append(in_book(root, f"{UPDATES}/{name}", update))
    return writes


def compacting_writes(root: Path, record: Record, was: Expected = ANYTHING) -> list[Write]:
    """What leaves the whole of `record` in the lock, and no updates."""
    whole = _content({name: _lines(" ", stamps) for name, stamps in record.items()})
    return [in_book(root, FILE, whole, was), *(in_book(root, it, None) for it in _updates(root))]


def _updates(root: Path) -> dict[str, int]:
    """Each with its number, in order. One is numbered after all those that its author had."""
    found = filter(None, map(UPDATE.fullmatch, list_files(root, UPDATES)))
    return {each[0]: int(each[1]) for each in sorted(found, key=lambda each: int(each[1]))}


def _stamps_in(root: Path, file: str) -> Iterator[tuple[str, Stamp, bool]]:
    """Each stamp, with the name that it is under and whether the line drops it."""
    try:
        text = tidy(decoded((root / file).read_bytes()).text)
    except OSError as error:
        raise FindingsError.of("unreadable-file", Place(file), reason=error.strerror) from error
    name, versioned = "", False
    for number, line in enumerate(map(str.rstrip, text.split("\n")), 1):
        if name and STAMP.fullmatch(line):
            yield name, frozenset([(it[:-9], it[-8:]) for it in line[1:].split()]), line[0] == "-"
        elif KNOWN_FORMAT.fullmatch(line):
            versioned = True
        elif ANY_FORMAT.fullmatch(line):
            raise FindingsError.of("newer-record", Place(file, number), text=line)
        elif versioned and line.startswith(("data/", "content/")):
            name = line
        elif line and not line.startswith("#"):
            raise FindingsError.of("bad-record", Place(file, number))


def _migrated(lock: bytes) -> bytes:
    """Only the version changes, so that every branch makes the same change.

    A release that knows no updates then refuses the lock, instead of reading half a record.
    """
    found = decoded(lock)
    line = rf"(?m)^{KNOWN_FORMAT.pattern}(?=\s|$)"
    text, count = re.subn(line, f"format {FORMAT}", found.text)
    if not count:
        text += f"\nformat {FORMAT}\n"
    return found.mark + text.encode(found.encoding, "replace")


def _lines(sign: str, stamps: Iterable[Stamp], but: Iterable[Stamp] = ()) -> list[str]:
    left_out = set(but)
    kept = (each for each in dict.fromkeys(stamps) if each not in left_out)
    return [" ".join([sign, *map(":".join, sorted(each))]) for each in kept]


def _content(blocks: Mapping[str, Sequence[str]]) -> bytes:
    lines = [HEADER, f"format {FORMAT}"]
    for name, own in sorted(blocks.items()):
        # A name with a line break is no id, and would be read back as two lines.
        if own and name.isprintable():
            lines += ["", name, *own]
    return "\n".join([*lines, ""]).encode("utf-8", "replace")
