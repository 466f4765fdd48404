"""Small changes to a data file that leave every other byte as it was."""

import os
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rulebook.core.findings import Finding, FindingsError, Place, Repair
from rulebook.source.files import LINE_END, decode, encoding_of, tidy
from rulebook.source.nodes import ListNode, MapNode, Node, ScalarNode, parse


@dataclass(frozen=True, order=True)
class Edit:
    """Replaces `length` characters at `place`. A `\\n` in `text` becomes the file's line end."""

    place: Place
    length: int
    text: str


def replacing(node: ScalarNode, text: str) -> Iterator[Edit]:
    """Nothing, for a value that runs over several lines."""
    if node.end and node.end.line == node.place.line:
        length = node.end.column - node.place.column
        yield Edit(node.place, length, text if length else f" {text}")


def edited(raw: bytes, edits: Iterable[Edit]) -> bytes:
    encoding = encoding_of(raw)
    pieces = LINE_END.split(raw.decode(encoding))
    line_end = pieces[1] if len(pieces) > 1 else "\n"
    for edit in sorted(set(edits), reverse=True):
        index, column = 2 * (edit.place.line - 1), edit.place.column - 1
        line = pieces[index]
        start, end = _offset(line, column), _offset(line, column + edit.length)
        pieces[index] = line[:start] + edit.text.replace("\n", line_end) + line[end:]
    return "".join(pieces).encode(encoding)


def _offset(line: str, column: int) -> int:
    """A column counts composed letters; the line may hold loose accents and a byte-order mark."""
    fits = (n for n in range(column, len(line)) if len(tidy(line[: n + 1])) > column)
    return next(fits, len(line.removesuffix("\x1a")))


def repaired(raw: bytes, file: str, repair: Repair) -> bytes:
    """The file, whose fields are in their canonical spelling, with `repair` made."""
    text = decode(raw, file, [])
    node, lines = parse(text, file), text.split("\n")
    whole = "{" + ", ".join(f"{name}: {value}" for name, value in repair.numbers.items()) + "}"
    for step in repair.path:
        child = _field(node, step)
        if child is None:
            return edited(raw, [_adding(node, f"{step}: {whole}", lines)])
        if isinstance(child, ScalarNode):
            return edited(raw, replacing(child, whole))
        if isinstance(child, ListNode):
            return raw
        node = child
    edits: list[Edit] = []
    lacking = []
    for name, value in repair.numbers.items():
        child = _field(node, name)
        if isinstance(child, ScalarNode) and child.text != str(value):
            edits += replacing(child, str(value))
        elif child is None and value:
            lacking.append(f"{name}: {value}")
    if lacking:
        edits.append(_adding(node, ", ".join(lacking) if node.inline else lacking[0], lines))
    return edited(raw, edits)


def _field(node: MapNode, name: str) -> Node | None:
    return next((value for key, value in node.pairs if key.text == name), None)


def _adding(node: MapNode, pair: str, lines: list[str]) -> Edit:
    """Adds a field after a mapping's last one or, if that is not a short one, before it."""
    file, first = node.place.file, node.place
    if node.inline:
        last = node.pairs[-1][1] if node.pairs else None
        if isinstance(last, ScalarNode) and last.end and not last.empty:
            return Edit(last.end, 0, f", {pair}")
        return Edit(Place(file, first.line, first.column + 1), 0, f"{pair}, " if last else pair)
    indent = lines[first.line - 1][: first.column - 1]
    key, value = node.pairs[-1]
    row = key.place.line
    if _ends_on(value, row, lines):
        return Edit(Place(file, row, len(lines[row - 1]) + 1), 0, f"\n{indent}{pair}")
    return Edit(key.place, 0, f"{pair}\n{indent}")


def _ends_on(value: Node, row: int, lines: list[str]) -> bool:
    if isinstance(value, ScalarNode):
        return value.end is not None and value.end.line == row
    return value.place.line == row and lines[row - 1].partition(" #")[0].rstrip()[-1] in "}]"


def save(path: Path, raw: bytes, file: str) -> None:
    """All or nothing: a write that is cut short leaves the file as it was."""
    target = path.resolve()
    spare = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        if path.exists() and not path.is_file():  # A pipe or a device must not be replaced.
            path.write_bytes(raw)
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        spare.write_bytes(raw)
        if target.exists():
            shutil.copymode(target, spare)
        spare.replace(target)
    except OSError as error:
        if os.path.lexists(spare):
            spare.unlink()
        finding = Finding("unwritable-file", Place(file), {"reason": error.strerror})
        raise FindingsError([finding]) from error
