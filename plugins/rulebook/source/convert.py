"""Nodes to typed values, led by a dataclass's annotations. Every fault is reported, not the first.

A field may be `str`, `int`, `bool`, `Fraction`, `Span`, `Text`, an enum, another dataclass,
`tuple[X, ...]`, `Mapping[K, V]`, a union of those, or `object` for a tree of plain text.
"""

import dataclasses
from collections.abc import Callable, Mapping
from enum import Enum
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from rulebook.core.dice import Span
from rulebook.core.findings import FieldPath, Finding, Place, RefusalError
from rulebook.core.schema import Between, construct, fields_of
from rulebook.core.text import Text, nearest
from rulebook.core.wording import Words, suggestion
from rulebook.source import scalars
from rulebook.source.nodes import ListNode, MapNode, Node, ScalarNode

INVALID: Any = object()
READERS: dict[Any, Callable[[str], object]] = {
    str: str,
    int: scalars.read_int,
    bool: scalars.read_bool,
    Fraction: scalars.read_fraction,
    Span: scalars.read_span,
}


class Converter:
    """Converts one file. `places` ends up holding the position of each field's value."""

    def __init__(self, languages: tuple[str, ...], words: Words) -> None:
        self.languages = languages
        self.words = words
        self.findings: list[Finding] = []
        self.places: dict[FieldPath, Place] = {}

    def convert(self, hint: Any, node: Node, path: FieldPath = ()) -> Any:
        """The value of `node`, or `INVALID` once the reason is in `findings`."""
        self.places[path] = node.place
        origin, args = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._bounded(self.convert(args[0], node, path), args[1], node)
        if origin in (Union, UnionType):
            return self._union([each for each in args if each is not NoneType], node, path)
        if origin is tuple:
            return self._list(args[0], node, path)
        if hint is object:
            return self._tree(node, path)
        if not _takes_fields(hint):
            return self._scalar(hint, node)
        if hint is Text and not isinstance(node, MapNode):
            return self._lone_text(node)
        if not isinstance(node, MapNode):
            return self._report("expected-fields", node.place)
        if hint is Text:
            return self._text(node, path)
        if origin is None:
            return self._dataclass(hint, node, path)
        return self._mapping(args[0], args[1], node, path)

    def _report(self, code: str, place: Place, **params: object) -> Any:
        self.findings.append(Finding(code, place, params))
        return INVALID

    def _scalar(self, hint: Any, node: Node) -> Any:
        if not isinstance(node, ScalarNode):
            return self._report("expected-value", node.place)
        try:
            if hint in READERS:
                return READERS[hint](node.text.strip())
            return scalars.read_member(hint, node.text.strip(), self.words)
        except RefusalError as refusal:
            self.findings.append(refusal.problem.at(node.place))
            return INVALID

    def _bounded(self, value: Any, bounds: Between, node: Node) -> Any:
        if value is INVALID or bounds.low <= value <= bounds.high:
            return value
        params = {"value": value, "low": bounds.low, "high": bounds.high}
        return self._report("out-of-range", node.place, **params)

    def _union(self, hints: list[Any], node: Node, path: FieldPath) -> Any:
        """The first alternative that fits; if none does, the faults of the first."""
        fitting = [each for each in hints if _takes_fields(each) == isinstance(node, MapNode)]
        start, faults = len(self.findings), None
        for hint in fitting or hints:
            if (value := self.convert(hint, node, path)) is not INVALID:
                return value
            faults = faults or self.findings[start:]
            del self.findings[start:]
        self.findings += faults or []
        return INVALID

    def _list(self, hint: Any, node: Node, path: FieldPath) -> Any:
        items = node.items if isinstance(node, ListNode) else (node,)
        values = tuple(self.convert(hint, each, (*path, n)) for n, each in enumerate(items))
        return INVALID if any(each is INVALID for each in values) else values

    def _tree(self, node: Node, path: FieldPath) -> Any:
        if isinstance(node, ScalarNode):
            return node.text
        if isinstance(node, ListNode):
            return self._list(object, node, path)
        return self._mapping(str, object, node, path)

    def _mapping(self, key_hint: Any, hint: Any, node: MapNode, path: FieldPath) -> Any:
        values: dict[Any, Any] = {}
        seen: dict[Any, Place] = {}
        for key_node, value in node.pairs:
            key = self.convert(key_hint, key_node, (*path, key_node.text))
            if key is INVALID or self._is_new(key, key_node, seen):
                step = key.value if isinstance(key, Enum) else key
                values[key] = self.convert(hint, value, (*path, step))
        return INVALID if any(each is INVALID for each in (*values, *values.values())) else values

    def _is_new(self, key: object, node: ScalarNode, seen: dict[Any, Place]) -> bool:
        if key in seen:
            self._report("duplicate-field", node.place, field=node.text, first=seen[key].line)
            return False
        seen[key] = node.place
        return True

    def _named(self, node: MapNode, names: list[str]) -> dict[str, Node]:
        """A mapping's values by field. A misspelt field is reported, then read as what it meant."""
        found: dict[str, Node] = {}
        seen: dict[str, Place] = {}
        written = {key.text for key, _ in node.pairs}
        for key, value in node.pairs:
            name = key.text if key.text in names else self._respelt(key.text, names)
            if name is None and node.inline and _is_empty(value):
                self._report("split-at-comma", key.place, text=key.text)
            elif name is None:
                fix = suggestion(key.text, names)
                self._report("unknown-field", key.place, field=key.text, fix=fix)
                name = nearest(key.text, set(names) - written - set(seen))
            if name is not None and self._is_new(name, key, seen) and not _is_empty(value):
                found[name] = value
        return found

    def _respelt(self, written: str, names: list[str]) -> str | None:
        for name in names:
            known = (name, *self.words.texts.get(f"field.{name}", {}).values())
            if scalars.spelling(written) in map(scalars.spelling, known):
                return name
        return None

    def _dataclass(self, schema: type, node: MapNode, path: FieldPath) -> Any:
        fields = fields_of(schema)
        values = {
            name: self.convert(fields[name].hint, value, (*path, name))
            for name, value in self._named(node, list(fields)).items()
        }
        for name, field in fields.items():
            if field.required and name not in values:
                values[name] = self._report("missing-field", node.place, field=name)
        if any(each is INVALID for each in values.values()):
            return INVALID
        return construct(schema, values)

    def _text(self, node: MapNode, path: FieldPath) -> Any:
        """A missing language is an error, but the value stays usable for the other checks."""
        written = [key.text for key, _ in node.pairs if len(key.text) == 2 and key.text.islower()]
        nodes = self._named(node, list(dict.fromkeys([*self.languages, *written])))
        versions = {lang: self.convert(str, each, (*path, lang)) for lang, each in nodes.items()}
        for lang in self.languages:
            if not versions.get(lang):
                self._report("missing-language", node.place, language=lang, field=_last(path))
        if not versions or any(each is INVALID for each in versions.values()):
            return INVALID
        return Text(versions, {lang: each.place for lang, each in nodes.items()})

    def _lone_text(self, node: Node) -> Any:
        if isinstance(node, ScalarNode) and len(self.languages) == 1:
            return Text({self.languages[0]: node.text.strip()}, {self.languages[0]: node.place})
        example = ", ".join(f"{lang}: …" for lang in self.languages)
        return self._report("expected-languages", node.place, example=f"{{{example}}}")


def _takes_fields(hint: Any) -> bool:
    if hint is Span:
        return False
    return hint is Text or get_origin(hint) in (dict, Mapping) or dataclasses.is_dataclass(hint)


def _is_empty(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.quoted and node.text in ("", "~")


def _last(path: FieldPath) -> str:
    return next((step for step in reversed(path) if isinstance(step, str)), "")
