"""Small changes to a data file that leave every other byte as it was."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulebook.core.findings import Place, Repair
from rulebook.source.files import LINE_END, decode, decoded, tidy
from rulebook.source.yaml.nodes import ListNode, MapNode, Node, ScalarNode, parse


@dataclass(frozen=True, order=True)
class Edit:
    """Replaces what is from `place` to `end`. A `\\n` in `text` becomes the file's line end."""

    place: Place
    end: Place
    text: str


def replacing(node: ScalarNode, text: str) -> Iterator[Edit]:
    """Nothing, for a value that runs over several lines."""
    if node.end and node.end.line == node.place.line:
        yield Edit(node.place, node.end, text if node.end != node.place else f" {text}")


def edited(raw: bytes, edits: Iterable[Edit]) -> bytes:
    """In the file's own encoding; in UTF-8 if that lacks one of the new characters."""
    file = decoded(raw)
    pieces = LINE_END.split(file.text)
    usual = pieces[1] if len(pieces) > 1 else "\n"
    for edit in sorted(set(edits), reverse=True):
        first, last = 2 * (edit.place.line - 1), 2 * (edit.end.line - 1)
        line_end = pieces[first + 1] if first + 1 < len(pieces) else usual
        before = pieces[first][: _offset(pieces[first], edit.place.column - 1)]
        after = pieces[last][_offset(pieces[last], edit.end.column - 1) :]
        pieces[first : last + 1] = [before + edit.text.replace("\n", line_end) + after]
    try:
        return file.mark + "".join(pieces).encode(file.encoding)
    except UnicodeEncodeError:
        return "".join(pieces).encode()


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
            return _inserting(last.end, f", {pair}")
        return _inserting(Place(file, first.line, first.column + 1), f"{pair}, " if last else pair)
    indent = lines[first.line - 1][: first.column - 1]
    key, value = node.pairs[-1]
    row = key.place.line
    if _ends_on(value, row, lines):
        return _inserting(Place(file, row, len(lines[row - 1]) + 1), f"\n{indent}{pair}")
    return _inserting(key.place, f"{pair}\n{indent}")


def _inserting(place: Place, text: str) -> Edit:
    return Edit(place, place, text)


def _ends_on(value: Node, row: int, lines: list[str]) -> bool:
    if isinstance(value, ScalarNode):
        return value.end is not None and value.end.line == row
    return value.place.line == row and lines[row - 1].partition(" #")[0].rstrip()[-1] in "}]"
