"""Which field each key of a mapping names. A slip is reported once, then read as what it meant."""

import dataclasses
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, get_args, get_origin

from rulebook.core.dice import Span
from rulebook.core.findings import Finding, Place
from rulebook.core.schema import ADDED, fields_of
from rulebook.core.text import Text, nearest
from rulebook.core.wording import Phrase, Words, phrase
from rulebook.source.hints import GameHints, as_value, filled, nested_lines
from rulebook.source.scalars import in_each_language, offer, spelling, spellings, translations
from rulebook.source.yaml.nodes import ListNode, MapNode, Node, ScalarNode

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
    schema: type | None = None
    pairs: tuple[Pair, ...] = ()
    keys: dict[str, ScalarNode] = field(default_factory=dict)
    in_file: bool = field(default=True, metadata=ADDED)

    @classmethod
    def of(
        cls, schema: type, languages: tuple[str, ...], words: Words, top: bool = False
    ) -> "Fields":
        wanted = fields_of(schema)
        hints = {name: each.hint for name, each in wanted.items()}
        labels = {name: each.label for name, each in wanted.items() if each.label}
        return cls(hints, languages, words, top, labels, schema=schema)

    def read(self, node: MapNode) -> "Fields":
        self.pairs = node.pairs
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
                    self.keys[name], self.values[name] = key, value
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
        known |= {spelling(name): name for name in free}
        parents = [name for name in self.hints if self._belongs(key, name)]
        hint = self._hint(key, key.text, value)
        near = None if hint or parents else known.get(nearest(spelling(key.text), known) or "")
        if not (hint or parents or near):
            hint = self._hint(key, key.text, value, loosely=True)
        if hint:
            fix = hint
        elif parents:
            fix = self._move_under(parents)
        elif self.top and not near and spelling(key.text) == "id":
            fix = phrase("fix.id-is-file-name")
        else:
            every = {spelling(name): name for name in self.hints}
            every |= {each: name for name in self.hints for each in self._spellings(name)}
            fix = offer(key.text, known if near else every, self.names)
        self._report("unknown-field", key, field=key.text, fix=fix)
        if near is None:
            self.garbled |= not self.top
            is_harmless = self.top and isinstance(value, ScalarNode) and not (hint or parents)
            self.doubtful |= not is_harmless
        return near

    def advised(self, name: str, finding: Finding) -> Finding:
        """A fault in the value of the field `name`, with the lines to write if there are any."""
        key, value = self.keys[name], self.values[name]
        items = value.items if isinstance(value, ListNode) else (value,)
        if len(items) != 1 or not isinstance(items[0], ScalarNode):
            return finding
        fix, usual = None, finding.params.get("fix")
        if finding.code == "expected-languages":
            params = {"language": self._language(key), "text": as_value(value), **finding.params}
            fix = phrase("fix.one-language", field=key.text, **params)
        elif finding.code in ("bad-value", "expected-fields"):
            fix = self._hint(key, name, value)
            if not fix and not (isinstance(usual, Phrase) and usual.key == "fix.did-you-mean"):
                fix = self._hint(key, name, value, loosely=True)
        return replace(finding, params={**finding.params, "fix": fix}) if fix else finding

    @cached_property
    def names(self) -> dict[str, Text]:
        """How a hint spells each field, in each language."""

        def named(name: str) -> Text:
            label = {**translations(f"field.{name}", self.words), **self.labels.get(name, {})}
            return in_each_language(name, label, lambda it: self._name(it) == name, is_field=True)

        return {name: named(name) for name in self.hints}

    def _language(self, key: ScalarNode) -> Text:
        """That of a text: the one in which its field was translated, or else the reader's."""
        label = translations(f"field.{self._name(key.text)}", self.words)
        typed = [it for it in self.languages if spelling(label.get(it, "")) == spelling(key.text)]
        return Text({lang: lang for lang in typed[:1] or self.languages or ("en",)})

    def _hint(
        self, key: ScalarNode, field: str, value: Node, loosely: bool = False
    ) -> Phrase | None:
        """The game's own lines for this slip, minding the fields that the file has already."""
        own = GameHints.of(self.schema, self.words)
        if not (found := own.key_for(field, value, loosely)):
            return None
        wanted = set(map(self._name, own.fields_set_by(found)))
        if wanted and not self.in_file:
            return None
        hint = filled(found, value, self._language(key))
        others = (self._name(each.text) for each, _ in self.pairs if each is not key)
        present = [self.names[name] for name in others if name and name in wanted]
        return phrase("fix.merge", hint=hint, fields=present) if present else hint

    def _move_under(self, parents: list[str]) -> Phrase:
        """With one parent, the lines too: those of every field that has strayed from it."""
        names = [self.names[each] for each in parents]
        child = _record(self.hints[parents[0]])
        if len(parents) > 1 or child is None:
            return phrase("fix.move-under", parents=names, lines="")
        inner = Fields.of(child, self.languages, self.words)
        strays = [
            (inner.names[name], value)
            for other, value in self.pairs
            if not self._name(other.text) and (name := inner._name(other.text))
        ]
        is_list = get_origin(self.hints[parents[0]]) is tuple
        lines = nested_lines(names[0], strays, is_list)
        return phrase("fix.move-under", parents=names, lines=lines)

    def _report(self, code: str, key: ScalarNode, **params: object) -> None:
        self.findings.append(Finding(code, key.place, params))


def bare_key(key: ScalarNode) -> Finding:
    """What is wrong with something between braces that is not `field: value`."""
    if found := re.match(r"\w+:", key.text):
        column = key.place.column + found.end() - 1
        return Finding("missing-space", replace(key.place, column=column))
    if re.match(r"[a-zà-ÿ_]+\b", key.text):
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


def _record(hint: Any) -> type | None:
    """The dataclass that a field of this type holds, alone or in a list."""
    if get_origin(hint) not in (None, dict, Mapping):
        return next(filter(None, map(_record, get_args(hint))), None)
    return hint if isinstance(hint, type) and hint is not Text and takes_fields(hint) else None
