"""Which field each key of a mapping names. A slip is reported once, then read as what it meant."""

import dataclasses
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, get_args, get_origin

from rulebook.core.dice import Span
from rulebook.core.findings import Finding, Place
from rulebook.core.schema import fields_of
from rulebook.core.text import Text, nearest
from rulebook.core.wording import Phrase, Words, phrase, suggestion
from rulebook.source.scalars import spelling, spellings
from rulebook.source.yaml.nodes import MapNode, Node, ScalarNode

Pair = tuple[ScalarNode, Node]
_is_dataclass = cache(dataclasses.is_dataclass)


@dataclass
class Fields:
    """One mapping's values, by the names in `hints`.

    It is `garbled` if a key may stand for any field, so that none can be called missing; and
    `doubtful` if a value was lost that could change the meaning of the rest.
    """

    hints: Mapping[str, Any]
    languages: tuple[str, ...]
    words: Words
    top: bool = False
    labels: Mapping[str, Text] = field(default_factory=dict)
    values: dict[str, Node] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    respelt: list[tuple[ScalarNode, str]] = field(default_factory=list)
    garbled: bool = False
    doubtful: bool = False

    def read(self, node: MapNode) -> "Fields":
        seen: dict[str, Place] = {}
        named = [(self._name(key.text), key, value) for key, value in self._nested(node.pairs)]
        taken = {name for name, key, _ in named if not key.bare}
        for name, key, value in named:
            if key.bare:
                self.findings.append(bare_key(key))
                self.garbled = self.doubtful = True
                continue
            if name is None:
                name = self._guess(key, value, [each for each in self.hints if each not in taken])
                taken.add(name)
            elif name != key.text:
                self.respelt.append((key, name))
            if name in seen:
                self._report("duplicate-field", key, field=key.text, first=seen[name].line)
                self.doubtful = True
            elif name is not None:
                seen[name] = key.place
                is_blank = isinstance(value, ScalarNode) and value.empty and not value.comment
                # Where any value will do, so will none, as in `default: ~`.
                if not is_blank or object in get_args(self.hints[name]):
                    self.values[name] = value
        return self

    def _name(self, written: str) -> str | None:
        return written if written in self.hints else self._among(written, list(self.hints))

    def _among(self, written: str, names: list[str]) -> str | None:
        wanted = spelling(written)
        same = (name for name in names if spelling(name) == wanted)
        translated = (name for name in names if wanted in self._spellings(name))
        return next(same, None) or next(translated, None)

    def _spellings(self, name: str) -> list[str]:
        own = map(spelling, self.labels.get(name, {}).values())
        return [*own, *spellings(f"field.{name}", self.words)]

    def _nested(self, pairs: tuple[Pair, ...]) -> Iterator[Pair]:
        """Put back under an empty field the lines that lost their indentation."""
        index = 0
        while index < len(pairs):
            key, value = pairs[index]
            index = end = index + 1
            if isinstance(value, ScalarNode) and value.empty and (name := self._name(key.text)):
                while end < len(pairs) and self._belongs(pairs[end][0], name):
                    end += 1
            if end > index:
                child = pairs[index][0]
                self._report("not-indented", child, field=child.text, parent=key.text)
                value, index = MapNode(child.place, pairs[index:end], inline=False), end
            yield key, value

    def _belongs(self, key: ScalarNode, parent: str) -> bool:
        children = list(_children(self.hints[parent], self.languages))
        return not self._name(key.text) and bool(self._among(key.text, children))

    def _guess(self, key: ScalarNode, value: Node, free: list[str]) -> str | None:
        known = {each: name for name in free for each in self._spellings(name)}
        known |= {name: name for name in free}
        near = known.get(nearest(key.text, known) or "")
        parents = [name for name in self.hints if self._belongs(key, name)]
        fix: Phrase
        if parents:
            near, fix = None, phrase("fix.move-under", parents=parents)
        elif near:
            fix = phrase("fix.did-you-mean", name=near)
        elif self.top and spelling(key.text) == "id":
            fix = phrase("fix.id-is-file-name")
        else:
            fix = suggestion(key.text, self.hints)
        self._report("unknown-field", key, field=key.text, fix=fix)
        if near is None:
            self.garbled |= not self.top
            self.doubtful |= bool(parents) or not (self.top and isinstance(value, ScalarNode))
        return near

    def _report(self, code: str, key: ScalarNode, **params: object) -> None:
        self.findings.append(Finding(code, key.place, params))


def bare_key(key: ScalarNode) -> Finding:
    """What is wrong with something between braces that is not `field: value`."""
    if found := re.match(r"\w+:", key.text):
        column = key.place.column + found.end() - 1
        return Finding("missing-space", replace(key.place, column=column))
    if re.match(r"[a-z_]+\b", key.text):
        return Finding("missing-colon", key.place)
    return Finding("needs-quotes", key.place)


def takes_fields(hint: Any) -> bool:
    kind = hint if isinstance(hint, type) else get_origin(hint)
    return kind in (Text, dict, Mapping) or (kind is not Span and _is_dataclass(kind))


def _children(hint: Any, languages: tuple[str, ...]) -> Iterator[str]:
    """The names that may be written directly under a field of this type."""
    if hint is Text:
        yield from languages
    elif get_origin(hint) not in (None, dict, Mapping):
        for each in get_args(hint):
            yield from _children(each, languages)
    elif isinstance(hint, type) and takes_fields(hint):
        yield from fields_of(hint)
