"""Typed values to YAML. PyYAML's dumper writes it; this module chooses the layout."""

import dataclasses
import json
import re
import sys
import unicodedata
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from itertools import chain
from textwrap import indent
from typing import Any

import yaml

from rulebook.core.dice import Span
from rulebook.core.rationals import Rational
from rulebook.core.text import Text

WIDTH = 100
# PyYAML ends a folded line at the first space after this column.
FOLD_AFTER = 85
# An editor's YAML 1.2 types more than PyYAML does, and our reader takes any blank for a space.
NEEDS_QUOTES = re.compile(r"(?is)y|n|yes|no|on|off|true|false|null|\d[\w.:+-]*|[^\w¿¡«(].*|.*:\s.*")
ASTRAL = re.compile("[\U00010000-\U0010ffff]")
TAG = "tag:yaml.org,2002:"


class _Dumper(yaml.SafeDumper):
    """As the book's own files are written: indented lists, double quotes, no wrapped quotes."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow)

    def check_simple_key(self) -> bool:
        return True

    def choose_scalar_style(self) -> str:
        """Between double quotes, PyYAML would write an emoji as its number."""
        style = str(super().choose_scalar_style())
        has_emoji = ASTRAL.search(getattr(self.event, "value", ""))
        return '"' if style == "'" and not has_emoji else style

    def write_folded(self, text: str) -> None:
        self.best_width = FOLD_AFTER
        super().write_folded(text)
        self.best_width = sys.maxsize

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        self.allow_unicode = not _needs_escapes(text)
        super().write_double_quoted(text, split)
        self.allow_unicode = True


def to_yaml(value: object) -> str:
    """A dataclass or a mapping as the text of a file. Fields at their default are left out.

    Any text reads back the same, but for the reader's two rules: accents are composed, and blanks
    at either end are dropped.
    """
    return _dump(_block(written_fields(value) or {}, 0))


def with_bare_texts(value: Any) -> Any:
    """For a book of one language, whose texts need not name it. The result is only for writing."""
    if isinstance(value, Text):
        return next(iter(value.values())) if len(value) == 1 else value
    if isinstance(value, tuple):
        return tuple(map(with_bare_texts, value))
    if not dataclasses.is_dataclass(value) or isinstance(value, type | Span):
        return value
    given = ((it, getattr(value, it.name)) for it in dataclasses.fields(value))
    own = {field.name: with_bare_texts(each) for field, each in given if each != _default(field)}
    return dataclasses.replace(value, **own)


def on_one_line(value: object, inline: bool = False) -> str:
    """Any value, with brackets if it needs them. `inline` says that it goes inside others."""
    line = _dump(yaml.SequenceNode(f"{TAG}seq", [_flow(value)], flow_style=inline))
    return line[1:-2] if inline else line[2:-1]


def entry_text(key: str | None, value: object, margin: str) -> str:
    """The lines of one field or, with no `key`, of one item of a list."""
    return indent(_dump(_block({key: value} if key else [value], len(margin))), margin)[:-1]


def written_fields(value: Any) -> Mapping[Any, Any] | None:
    """What a mapping or a dataclass has to say; nothing for any other value."""
    if isinstance(value, Mapping):
        return value
    if isinstance(value, Span) or not dataclasses.is_dataclass(value):
        return None
    whole = _is_figures(value)
    return {
        field.name.removesuffix("_"): each
        for field in dataclasses.fields(value)
        if (each := getattr(value, field.name)) is not None and (whole or each != _default(field))
    }


def _default(field: dataclasses.Field[Any]) -> object:
    factory = field.default_factory
    return field.default if factory is dataclasses.MISSING else factory()


def _is_figures(value: Any) -> bool:
    """A few numbers, such as a price, read best in full and on one line."""
    return all(type(getattr(value, it.name)) in (int, Rational) for it in dataclasses.fields(value))


def _dump(node: yaml.Node) -> str:
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=sys.maxsize))


def _block(value: Any, column: int) -> yaml.Node:
    """A list or a mapping with one entry to a line, each starting at `column`."""
    if (fields := written_fields(value)) is None:
        items = [_entry("-", each, column) for each in value]
        return yaml.SequenceNode(f"{TAG}seq", items, flow_style=False)
    pairs = [(_flow(key), _entry(f"{key}:", each, column)) for key, each in fields.items()]
    return yaml.MappingNode(f"{TAG}map", pairs, flow_style=False)


def _entry(head: str, value: Any, column: int) -> yaml.Node:
    if _suits_one_line(value):
        line, room = _flow(value), WIDTH - column - len(head)
        # Writing a value to measure it is slow, and most are far too short to need that.
        if _longest(line) < room or len(on_one_line(value)) < room:
            return line
    if _is_collection(value):
        return _block(value, column + 2)
    node = _flow(value)
    # Markdown's paragraphs and lists read best with their lines as they are.
    if (
        isinstance(value, str)
        and "\n\n" in value
        and _can_fold(re.sub("(?<=\n) +(?=\\S)", "", node.value))
    ):
        return yaml.ScalarNode(node.tag, node.value, style="|")
    if isinstance(value, str) and _can_fold(node.value):
        return yaml.ScalarNode(node.tag, node.value, style=">")
    return node


def _longest(node: yaml.Node) -> int:
    """No way of writing it on one line is longer. JSON escapes all that YAML does, but for `'`."""
    if isinstance(node, yaml.ScalarNode):
        return len(json.dumps(node.value)) + str(node.value).count("'")
    inner = chain(*node.value) if isinstance(node, yaml.MappingNode) else node.value
    return len("[]") + sum(_longest(each) + len(", ") for each in inner)


def _flow(value: Any) -> yaml.Node:
    if (fields := written_fields(value)) is not None:
        pairs = [(_flow(key), _flow(each)) for key, each in fields.items()]
        return yaml.MappingNode(f"{TAG}map", pairs, flow_style=True)
    match value:
        case list() | tuple():
            return yaml.SequenceNode(f"{TAG}seq", [*map(_flow, value)], flow_style=True)
        case Enum():
            return _flow(value.value)
        case bool():
            return yaml.ScalarNode(f"{TAG}bool", str(value).lower())
        case int() | Fraction() | Span():
            text = str(value).replace("–", "-")
            return yaml.ScalarNode(TAG + ("int" if text.lstrip("-").isdigit() else "str"), text)
        case str():
            text = unicodedata.normalize("NFC", value)
            if not _is_visible(text):
                return yaml.ScalarNode(f"{TAG}str", text, style='"')
            quoted = not text or text != text.strip() or NEEDS_QUOTES.fullmatch(text)
            return yaml.ScalarNode(f"{TAG}str", text, style="'" if quoted else None)
    raise TypeError(f"{value!r} has no form in YAML")


def _is_collection(value: object) -> bool:
    return isinstance(value, list | tuple) or written_fields(value) is not None


def _suits_one_line(value: Any) -> bool:
    """A name, a price or a list of ids does. A sentence in two languages does not."""
    if not _is_collection(value):
        return not (isinstance(value, str) and "\n" in value)
    fields = written_fields(value)
    children = list(value if fields is None else fields.values())
    if isinstance(value, Text):
        return not any(each.endswith(".") or "\n" in each for each in children)
    is_record = fields and not isinstance(value, Mapping) and not _is_figures(value)
    return not (is_record or any(map(_is_collection, children)))


def _is_visible(text: str) -> bool:
    """U+FFFD, written as it stands, would be refused as a lost character."""
    return text.replace("\xa0", " ").isprintable() and "\ufffd" not in text


def _needs_escapes(text: str) -> bool:
    """U+FFFD does; so does an accent after an escape such as `\\n`, or it would join the `n`."""
    after_escapes = re.findall("(?<=[\n\t\u2028\u2029\ufeff\U00010000-\U0010ffff]).", text)
    return "\ufffd" in text or any(map(unicodedata.combining, after_escapes))


def _can_fold(text: str) -> bool:
    lines = text.split("\n")
    return text == text.strip() and all(it == it.strip() and _is_visible(it) for it in lines)
