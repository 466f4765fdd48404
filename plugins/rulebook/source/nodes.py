"""YAML text to a tree of nodes with positions. Every scalar stays text: the schema types it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

import yaml

from rulebook.core.findings import Finding, FindingsError, Place, Severity

MOST_DEPTH = 20
LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
ODD_INDENT = re.compile("^[ ]*[\t\xa0]", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class ScalarNode:
    place: Place
    text: str
    quoted: bool


@dataclass(frozen=True, slots=True)
class ListNode:
    place: Place
    items: tuple["Node", ...]


@dataclass(frozen=True, slots=True)
class MapNode:
    place: Place
    pairs: tuple[tuple[ScalarNode, "Node"], ...]
    inline: bool


Node = ScalarNode | ListNode | MapNode


def parse(text: str, file: str, findings: list[Finding]) -> MapNode:
    """Parse a file that holds one mapping. Warnings go to `findings`; errors are raised."""
    text = _with_spaces(text, file)
    parser = _Parser(text, file, findings)
    try:
        return parser.document()
    except yaml.YAMLError as error:
        raise FindingsError([_syntax_finding(error, text, file)]) from error


def _with_spaces(text: str, file: str) -> str:
    """Turn tab and no-break-space indentation into spaces, where that has only one reading."""
    if not ODD_INDENT.search(text):
        return text
    indents = [re.match("[ \t\xa0]*", line) for line in text.split("\n")]
    used = [(n, found[0]) for n, found in enumerate(indents, 1) if found and found.string.strip()]
    tabbed = [number for number, indent in used if "\t" in indent]
    if tabbed and any(indent and not indent.startswith("\t") for _, indent in used):
        raise FindingsError([Finding("mixed-indentation", Place(file, tabbed[0]))])
    return re.sub(
        "(?m)^[ \t\xa0]+", lambda found: found[0].replace("\xa0", " ").replace("\t", "  "), text
    )


def _syntax_finding(error: yaml.YAMLError, text: str, file: str) -> Finding:
    problem = getattr(error, "problem", None) or ""
    context = getattr(error, "context", None) or ""
    mark = getattr(error, "problem_mark", None)
    code = "bad-yaml"
    if "quoted scalar" in context or "flow" in context:
        mark, code = getattr(error, "context_mark", mark), "unclosed"
    elif "simple key" in context:
        mark, code = getattr(error, "context_mark", mark), "missing-colon"
    place = Place(file, mark.line + 1, mark.column + 1) if mark else Place(file)
    before = "".join(text.split("\n")[place.line - 1 : place.line])[: place.column - 1]
    if code == "bad-yaml" and ": " in before:
        code = "needs-quotes"
    elif code == "bad-yaml" and ("block" in context or "mapping values" in problem):
        code = "bad-indentation"
    return Finding(code, place, {"detail": problem})


class _Parser:
    """Builds nodes from events, so that aliases and deep nesting are refused before they cost."""

    def __init__(self, text: str, file: str, findings: list[Finding]) -> None:
        self.lines = text.split("\n")
        self.file = file
        self.findings = findings
        self.text = text

    def document(self) -> MapNode:
        self.events: Iterator[Any] = yaml.parse(self.text, LOADER)
        next(self.events)
        if isinstance(next(self.events), yaml.StreamEndEvent):
            raise FindingsError([Finding("empty-file", Place(self.file))])
        root = self._node(next(self.events), 1)
        next(self.events)
        if not isinstance(after := next(self.events), yaml.StreamEndEvent):
            self._refuse("two-documents", after)
        if not isinstance(root, MapNode):
            raise FindingsError([Finding("expected-fields", root.place)])
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if event.anchor or event.tag:
            self._refuse("yaml-extras", event)
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event)
        if depth > MOST_DEPTH:
            self._refuse("too-deep", event, limit=MOST_DEPTH)
        children = []
        while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return ListNode(self._place(event), tuple(children))
        pairs = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, ScalarNode):
                raise FindingsError([Finding("needs-quotes", key.place)])
            pairs.append((key, value))
        return MapNode(self._place(event), tuple(pairs), bool(event.flow_style))

    def _scalar(self, event: Any) -> ScalarNode:
        end = event.end_mark
        if not event.style and end.line < len(self.lines):
            rest = self.lines[end.line][end.column :]
            if re.match(r" #[^\s#]", rest):
                place = Place(self.file, end.line + 1, end.column + 2)
                params = {"rest": rest.strip()}
                self.findings.append(Finding("became-comment", place, params, Severity.WARNING))
        return ScalarNode(self._place(event), event.value, bool(event.style))

    def _place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def _refuse(self, code: str, event: Any, **params: object) -> NoReturn:
        raise FindingsError([Finding(code, self._place(event), params)])
