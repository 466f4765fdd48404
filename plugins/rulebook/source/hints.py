"""The lines that a finding tells a contributor to write, in their language and with their value.

A game adds its own as phrases: `hint.GAME.CLASS.NAME` is what to say, and the phrase `spelling.`
of that key lists the slips that call for it. docs/guide/data.md has their syntax.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rulebook.core.findings import Problem
from rulebook.core.text import Text, fold, nearest
from rulebook.core.wording import Phrase, Words, class_key, phrase
from rulebook.source.scalars import YES_OR_NO, by_spelling, in_each_language, spelling, spellings
from rulebook.source.yaml.nodes import ListNode, Node, ScalarNode

NUMBER = re.compile(r"[-+−]?[0-9]{1,9}")
# What needs no quotes, even between braces.
PLAIN = re.compile(r"[\w+(¿¡][\w +./()'’!¡-]*")
# A hint's first line explains, and the rest are to be pasted. This finds the fields that they set.
LINE = re.compile(r"\n(\w[^:\n]*):")
MOST_REPEATED = 120


@dataclass(frozen=True)
class GameHints:
    """The hints for one dataclass. `keys` gives each one's phrase, by the slips that it answers."""

    keys: Mapping[str, str]
    words: Words

    @classmethod
    def of(cls, schema: type | None, words: Words) -> "GameHints":
        prefix = f"hint.{class_key(schema)}" if schema else ""
        own = (f"{prefix}.{name}" for name in words.under(prefix, "") if "." not in name)
        return cls({slip: key for key in own for slip in spellings(key, words)}, words)

    def key_for(self, field: str, value: Node, loosely: bool = False) -> str | None:
        """A hint for `field: value` comes before one for `field` alone. Numbers are passed over."""
        text = _text_of(value)
        if YES_OR_NO.get(fold(text)) is False:
            return None
        name, rest = spelling(field), spelling(NUMBER.sub("", text))
        if not loosely:
            return self.keys.get(f"{name}:{rest}") or self.keys.get(name)
        values = {
            slip.partition(":")[2]: key
            for slip, key in self.keys.items()
            if slip.startswith(f"{name}:")
        }
        fields = {slip: key for slip, key in self.keys.items() if ":" not in slip}
        return values.get(nearest(rest, values) or "") or fields.get(nearest(name, fields) or "")

    def fields_set_by(self, key: str) -> Iterator[str]:
        for version in self.words.texts[key].values():
            yield from LINE.findall(version)


def filled(key: str, value: Node, language: Text) -> Phrase:
    """The hint `key`, with what the contributor wrote in its slots."""
    found = NUMBER.search(_text_of(value))
    number = str(int(found[0].replace("−", "-"))) if found else "1"
    return phrase(key, number=number, text=as_value(value), language=language)


def as_value(node: Node) -> str:
    """What `node` says, fit to stand between braces. A long or empty one is left as a gap."""
    text = _text_of(node)
    if not text or len(text) > MOST_REPEATED:
        return '"…"'
    return text if PLAIN.fullmatch(text) else json.dumps(text, ensure_ascii=False)


def nested_lines(parent: Text, pairs: Sequence[tuple[Text, Node]], is_list: bool) -> Phrase:
    """`parent`, with each field and its value below it."""
    lines = [phrase("fix.pair", field=name, value=as_value(value)) for name, value in pairs]
    if is_list:
        lines = [phrase("fix.entry", pairs=lines)]
    return phrase("fix.nested", field=parent, lines=lines)


def with_names(problem: Problem, names: Mapping[str, Mapping[str, Text]]) -> Problem:
    """Where a file may call an id by its name, so does the fix. `names` is a `Dataset`'s."""
    fix = problem.params.get("fix")
    own = next((names[str(step)] for step in reversed(problem.path) if step in names), None)
    if not own or not isinstance(fix, Phrase):
        return problem
    accepted = by_spelling(own)

    def named(key: object) -> object:
        if not isinstance(key, str) or key not in own:
            return key
        return in_each_language(key, own[key], lambda it: accepted.get(spelling(it)) == key)

    if fix.key == "fix.did-you-mean":
        fix = phrase(fix.key, name=named(fix.params["name"]))
    elif fix.key == "fix.one-of" and isinstance(options := fix.params["options"], list):
        fix = phrase(fix.key, options=list(map(named, options)))
    return replace(problem, params={**problem.params, "fix": fix})


def _text_of(node: Node) -> str:
    if isinstance(node, ListNode) and node.items:
        node = node.items[0]
    return node.text.strip() if isinstance(node, ScalarNode) and not node.empty else ""
