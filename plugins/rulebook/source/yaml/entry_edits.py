"""Adds, replaces or removes one entry of a YAML text. All else stays, comments included."""

import re
from collections.abc import Iterator
from itertools import accumulate

from rulebook.core.findings import Place
from rulebook.source.files import place_of
from rulebook.source.yaml.edits import Edit
from rulebook.source.yaml.nodes import BLANKS, ListNode, MapNode, Node, ScalarNode, parse
from rulebook.source.yaml.writer import entry_text, on_one_line

Collection = MapNode | ListNode
COMMENT = re.compile(r"#.*")
DASH = re.compile(r"#.*|(-)")


class EntryEdits:
    """An entry is a mapping's `key: value` or a list's item. It is given by parent and index."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self._lines = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def replace(self, parent: Collection, index: int, value: object) -> list[Edit]:
        node, entry = _values(parent)[index], self._start(parent, index)
        start, end = self._offset(node.place), self._end(node)
        written = on_one_line(value, bool(parent.end))
        in_brackets = parent.end or (node.end and not isinstance(node, ScalarNode))
        if not (in_brackets or self.text[end : self._line_end(end)].strip(BLANKS)):
            # With the line to itself, a long text may be folded and a mapping spread out.
            margin = self._margin(entry)
            key = None if isinstance(parent, ListNode) else "key"
            written = entry_text(key, value, margin).removeprefix(margin + ("key:" if key else "-"))
        written = written.removeprefix(" ")
        if start == end or node.end is None or written.startswith("\n"):
            start = self._head_end(parent, index)
            written = written if written.startswith("\n") else f" {written}"
        comments = self._comments(start, end, node)
        return [self._edit(start, max(start, end), written), *self._keeping(comments, entry)]

    def remove(self, parent: Collection, index: int) -> list[Edit]:
        """`parent` has other entries, or brackets."""
        nodes = _values(parent)
        start, end = self._start(parent, index), self._end(nodes[index])
        comments = self._comments(start, end, nodes[index], *_keys(parent)[index : index + 1])
        if parent.end and (comma := re.compile(r"(?:\s|#.*)*+,[ \t]*").match(self.text, end)):
            comments += COMMENT.findall(comma[0])
            end = comma.end()
        elif parent.end and index and self.text[:start].rstrip(BLANKS).endswith(","):
            start = len(self.text[:start].rstrip(BLANKS)) - 1
        first, last = self._line_start(start), self._line_end(end)
        before, after = self.text[first:start], self.text[end:last].strip(BLANKS)
        margin = self._margin(start)
        if before.strip(BLANKS):
            following = re.compile(r"\s*").match(self.text, end)
            if not parent.end and following and not after and self.text[following.end()] != "#":
                end = following.end()  # The next field takes its place after the dash.
            return [self._edit(start, end, ""), *self._keeping(comments, start)]
        kept = "".join(f"{margin}{each}\n" for each in comments)
        if after:
            return [self._edit(first, self.text.index(after, end), kept + margin)]
        if last == len(self.text):  # The file has no final line end.
            return [self._edit(first - 1, last, f"\n{kept}".removesuffix("\n"))]
        return [self._edit(first, last + 1, kept)]

    def insert(self, parent: Collection, index: int, key: str | None, value: object) -> list[Edit]:
        """Before the entry at `index`, or last. A list's item has no `key`."""
        nodes = _values(parent)
        if parent.end:
            entry = (f"{key}: " if key else "") + on_one_line(value, True)
            if index:
                return [self._edit(end := self._end(nodes[index - 1]), end, f", {entry}")]
            start = self._offset(parent.place) + 1
            return [self._edit(start, start, f"{entry}, " if nodes else entry)]
        first = self._start(parent, 0)
        margin = self._margin(first)
        entry = entry_text(key, value, margin)
        if not index:
            return [self._edit(first, first, f"{entry.removeprefix(margin)}\n{margin}")]
        end = self._line_end(self._end(nodes[index - 1]))
        return [self._edit(end, end, f"\n{entry}")]

    def _keeping(self, comments: list[str], offset: int) -> list[Edit]:
        """Comments that lose their place go above the line that holds `offset`."""
        if not comments:
            return []
        start = self._line_start(offset)
        for each in reversed([*_scalars(parse(self.text, self.file))]):
            if self._offset(each.place) < start < self._end(each):  # A text of several lines.
                start = self._line_start(self._offset(each.place))
        line = self.text[start : self._line_end(start)]
        margin = line[: len(line) - len(line.lstrip(BLANKS))]
        kept = "".join(f"{margin}{each}\n" for each in comments)
        return [self._edit(start, start, kept)]

    def _comments(self, start: int, end: int, *nodes: Node) -> list[str]:
        """A `#` starts a comment between the scalars, and on a block scalar's first line."""
        scalars = (each for node in nodes for each in _scalars(node))
        found = []
        for first, last in sorted((self._offset(it.place), self._end(it)) for it in scalars):
            if self.text[first : first + 1] in ("|", ">"):
                first = min(self._line_end(first), last)
            found += COMMENT.findall(self.text, start, max(first, start))
            start = max(last, start)
        return found + COMMENT.findall(self.text, start, max(end, start))

    def _start(self, parent: Collection, index: int) -> int:
        """Where an entry's key, or its dash, is."""
        if isinstance(parent, MapNode):
            return self._offset(parent.pairs[index][0].place)
        if parent.end:
            return self._offset(parent.items[index].place)
        after = self._end(parent.items[index - 1]) if index else self._offset(parent.place)
        return next(found.start() for found in DASH.finditer(self.text, after) if found[1])

    def _head_end(self, parent: Collection, index: int) -> int:
        """Just past an entry's colon or dash."""
        if isinstance(parent, ListNode):
            return self._start(parent, index) + 1
        return self.text.index(":", self._end(parent.pairs[index][0])) + 1

    def _end(self, node: Node) -> int:
        """Just past a node's last character: the parser counts a block scalar's blank lines."""
        if node.end is None and not isinstance(node, ScalarNode):
            return self._end(_values(node)[-1])
        start, end = self._offset(node.place), self._offset(node.end or node.place)
        return start + len(self.text[start:end].rstrip(BLANKS + "\n"))

    def _margin(self, offset: int) -> str:
        return self.text[self._line_start(offset) : offset].replace("-", " ")

    def _line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def _offset(self, place: Place) -> int:
        line = self._lines[min(place.line, len(self._lines)) - 1]
        return min(line + place.column - 1, len(self.text))

    def _edit(self, start: int, end: int, text: str) -> Edit:
        return Edit(
            place_of(start, self.text, self.file), place_of(end, self.text, self.file), text
        )


def _values(parent: Collection) -> list[Node]:
    return [*parent.items] if isinstance(parent, ListNode) else [it for _, it in parent.pairs]


def _keys(parent: Collection) -> list[ScalarNode]:
    return [] if isinstance(parent, ListNode) else [key for key, _ in parent.pairs]


def _scalars(node: Node) -> Iterator[ScalarNode]:
    if isinstance(node, ScalarNode):
        yield node
    else:
        for each in (*_keys(node), *_values(node)):
            yield from _scalars(each)
