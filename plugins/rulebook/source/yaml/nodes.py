"""YAML text to a tree of nodes with positions. Every scalar stays text: the schema types it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NoReturn

import yaml

from rulebook.core.findings import Finding, FindingsError, Place
from rulebook.source.files import CONTROL
from rulebook.source.yaml.syntax_errors import explain

MOST_DEPTH = 20
MOST_VALUES = 50_000
LOST_TO_A_COMMENT = re.compile(r" +(#[^\s#].*)")
LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
BLANKS = " \t\xa0\u2002\u2003\u2007\u2009\u202f\u3000"
ODD_BLANK = re.compile(f"[{BLANKS[1:]}]")
# The start of a line, where a blank is layout and not text: indentation, dashes and a field's name.
LAYOUT = re.compile(rf"[{BLANKS}]*(?:-[{BLANKS}]+)*(?:[\w.-]+:[{BLANKS}]+)?")
TAB_WIDTHS = (2, 4, 8)
NOT_CHARACTERS = tuple(map(chr, range(0xFDD0, 0xFDF0)))


# Nothing changes a node. This one is not `frozen` only because that makes it slow to build.
@dataclass(slots=True, unsafe_hash=True)
class ScalarNode:
    """`end` is just past it. The other fields note slips that only the schema can judge.

    `comment` followed it with no space after the `#`. `split` is what an unquoted comma cut off,
    put back in `text`. A `bare` one stands between braces with no colon after it.
    """

    place: Place
    text: str
    quoted: bool
    end: Place | None = None
    comment: str = ""
    split: str = ""
    bare: bool = False

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text in ("", "~")


@dataclass(frozen=True, slots=True)
class ListNode:
    """A list or a mapping between brackets has an `end`, just past the closing one."""

    place: Place
    items: tuple["Node", ...]
    end: Place | None = None


@dataclass(frozen=True, slots=True)
class MapNode:
    place: Place
    pairs: tuple[tuple[ScalarNode, "Node"], ...]
    inline: bool
    end: Place | None = None


Node = ScalarNode | ListNode | MapNode


def parse(text: str, file: str) -> MapNode:
    """Parse decoded text that holds one mapping. Raises `FindingsError`."""
    lines = [line.rstrip(BLANKS) for line in text.split("\n")]
    if "\t" not in text:
        return _Parser(lines, file, 1).document()
    indents = [line[: len(line) - len(line.lstrip(BLANKS))] for line in lines]
    tabbed = [number for number, indent in enumerate(indents, 1) if "\t" in indent]
    if not tabbed:
        return _Parser(lines, file, 1).document()
    readings, errors = [], []
    mixed = any(indent and not indent.startswith("\t") for indent in indents)
    for width in TAB_WIDTHS:
        try:
            readings.append(_Parser(lines, file, width).document())
        except FindingsError as error:
            errors.append(error)
    if readings and not (mixed and any(each != readings[0] for each in readings)):
        return readings[0]
    other = [each for each in errors if each.findings[0].code != "bad-indentation"]
    if not readings and (not mixed or len(other) == len(errors)):
        raise errors[0]
    raise FindingsError.of("mixed-indentation", Place(file, tabbed[0]))


def _with_spaces(line: str, tab_width: int) -> str:
    if not ODD_BLANK.search(line):
        return line
    layout = len(found[0]) if (found := LAYOUT.match(line)) else 0
    line = re.sub(f"[{BLANKS[2:]}]", " ", line[:layout]) + line[layout:]
    body = line.lstrip(" \t")
    return line[: len(line) - len(body)].replace("\t", " " * tab_width) + body.replace("\t", " ")


class _Parser:
    """Builds nodes from events, so that aliases and deep nesting are refused before they cost."""

    def __init__(self, lines: list[str], file: str, tab_width: int) -> None:
        self.written = lines
        is_odd = ODD_BLANK.search("".join(lines))
        self.lines = [_with_spaces(line, tab_width) for line in lines] if is_odd else lines
        self.shifted = self.lines != lines
        self.file = file
        self.values = 0
        text = "\n".join(self.lines)
        # Between braces, PyYAML's Python scanner ends a text at `?` and its C one does not.
        spare = (c for c in NOT_CHARACTERS if c not in text and f"{ord(c):x}" not in text.lower())
        self.question = next(spare, "?") if "?" in text else "?"
        self.text = text.replace("?", self.question) + "\n"
        self.has_comments = "#" in text

    def document(self) -> MapNode:
        try:
            self.events: Iterator[Any] = iter(LOADER(self.text).get_event, None)
            roots = list(self._roots())
        except yaml.YAMLError as error:
            finding = explain(error, self.lines, self.file, MOST_DEPTH)
            raise FindingsError([self._moved(finding)]) from error
        except (ValueError, OverflowError) as error:
            # The Python scanner hands an escape's number to `chr` unchecked.
            raise FindingsError.of("bad-escape", Place(self.file)) from error
        if not roots:
            raise FindingsError.of("empty-file", Place(self.file))
        if not isinstance(roots[0], MapNode):
            raise FindingsError.of("expected-fields", roots[0].place)
        return roots[0]

    def _roots(self) -> Iterator[Node]:
        """The one document that says something: a `---` at either end is only a ruled line."""
        next(self.events)
        seen = False
        while not isinstance(start := next(self.events), yaml.StreamEndEvent):
            first = next(self.events)
            if not (isinstance(first, yaml.ScalarEvent) and first.value == ""):
                if seen:
                    self._refuse("two-documents", start)
                seen = True
                yield self._node(first, 1)
            next(self.events)

    def _node(self, event: Any, depth: int) -> Node:
        self.values += 1
        if self.values > MOST_VALUES:
            self._refuse("too-many-values", event, limit=MOST_VALUES)
        if event.anchor or event.tag:
            self._refuse("yaml-extras", event)
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event)
        if depth > MOST_DEPTH:
            self._refuse("too-deep", event, limit=MOST_DEPTH)
        children = []
        while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        end = self._place(child.end_mark) if event.flow_style else None
        if isinstance(event, yaml.SequenceStartEvent):
            return ListNode(self._place(event.start_mark), tuple(children), end)
        pairs: list[tuple[ScalarNode, Node]] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, ScalarNode):
                raise FindingsError.of("needs-quotes", key.place)
            if not (event.flow_style and self._lacks_colon(key)):
                pairs.append((key, value))
            elif pairs and (whole := self._rejoined(pairs[-1][1], key)):
                pairs[-1] = (pairs[-1][0], whole)
            else:
                pairs.append((replace(key, bare=True), value))
        return MapNode(self._place(event.start_mark), tuple(pairs), bool(event.flow_style), end)

    def _scalar(self, event: Any) -> ScalarNode:
        text, end = event.value.replace(self.question, "?"), self._place(event.end_mark)
        if event.style == '"' and CONTROL.search(text):
            self._refuse("bad-escape", event)
        plain = self.has_comments and not event.style
        lost = plain and LOST_TO_A_COMMENT.match(self._after(end, 80))
        place = self._place(event.start_mark)
        return ScalarNode(place, text, bool(event.style), end, lost[1] if lost else "")

    def _lacks_colon(self, key: ScalarNode) -> bool:
        return not self._after(key.end or key.place, 80).lstrip(BLANKS).startswith(":")

    def _rejoined(self, head: Node, tail: ScalarNode) -> ScalarNode | None:
        """The text that a comma cut in two, as in `{es: Espada, larga}`."""
        if not isinstance(head, ScalarNode) or head.quoted or re.match(r"[^\W\d]+:", tail.text):
            return None
        comma = ", " if self._after(head.end or head.place, 2) != f",{tail.text[:1]}" else ","
        text = head.text + comma + tail.text
        return replace(head, text=text, end=tail.end, split=head.split or tail.text)

    def _after(self, place: Place, length: int) -> str:
        line = self.written[place.line - 1] if place.line <= len(self.written) else ""
        return line[place.column - 1 : place.column - 1 + length]

    def _place(self, mark: Any) -> Place:
        if self.shifted:
            return self._unshifted(mark.line, mark.column)
        return Place(self.file, mark.line + 1, mark.column + 1)

    def _moved(self, finding: Finding) -> Finding:
        place = self._unshifted(finding.place.line - 1, finding.place.column - 1)
        return replace(finding, place=place)

    def _unshifted(self, row: int, column: int) -> Place:
        """Columns count a tab as one, however wide it was read."""
        if row < len(self.lines):
            column = max(column - len(self.lines[row]) + len(self.written[row]), 0)
        return Place(self.file, row + 1, column + 1)

    def _refuse(self, code: str, event: Any, **params: object) -> NoReturn:
        raise FindingsError.of(code, self._place(event.start_mark), **params)
