"""Typed values to YAML, laid out as a tidy person would: the inverse of `source`."""

import dataclasses
import re
import unicodedata
from collections.abc import Iterator, Mapping
from enum import Enum
from fractions import Fraction
from typing import Any

from rulebook.core.dice import Span
from rulebook.core.text import Text

WIDTH = 100
INDENT = "  "
# Left bare, these would be a boolean, a null, a number or a date to an editor's YAML reader.
LOOKS_TYPED = re.compile(r"(?i)y|n|yes|no|on|off|true|false|null|\d[\w.:+-]*")
# Written as it stands, it would be refused as a lost character.
REPLACEMENT = "\ufffd"
ESCAPES = {'"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}


def to_yaml(value: object) -> str:
    """A dataclass or a mapping as the text of a file. Fields at their default are left out.

    Any text reads back the same, but for the reader's two rules: accents are composed, and blanks
    at either end are dropped.
    """
    fields = written_fields(value)
    return "\n".join(_block(fields, "") if fields else ["{}"]) + "\n"


def on_one_line(value: object, inline: bool = False) -> str:
    """Any value, with brackets if it needs them. `inline` says that it goes inside others."""
    if (fields := written_fields(value)) is not None:
        pairs = (f"{_scalar(key, True)}: {on_one_line(each, True)}" for key, each in fields.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(on_one_line(each, True) for each in value)}]"
    return _scalar(value, inline)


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
    return all(type(getattr(value, each.name)) is int for each in dataclasses.fields(value))


def _block(fields: Mapping[Any, Any], indent: str) -> Iterator[str]:
    for key, value in fields.items():
        yield from entry_lines(f"{indent}{_scalar(key, inline=True)}:", value, indent + INDENT)


def entry_lines(head: str, value: Any, indent: str) -> Iterator[str]:
    """The lines of one `key:` or `-`, whose children go at `indent`."""
    fields, line = written_fields(value), _one_line(value)
    if line is not None and (len(head) + len(line) < WIDTH or line in ("{}", "[]")):
        yield f"{head} {line}"
    elif fields is not None:
        first, *rest = _block(fields, indent)
        yield from [f"{head} {first.lstrip()}"] if head.endswith("-") else [head, first]
        yield from rest
    elif isinstance(value, list | tuple):
        yield head
        for each in value:
            yield from entry_lines(f"{indent}-", each, indent + INDENT)
    elif isinstance(value, str) and _can_fold(value):
        yield f"{head} >-"
        yield from _folded(unicodedata.normalize("NFC", value), indent)
    else:
        yield f"{head} {_scalar(value)}"


def _one_line(value: Any) -> str | None:
    """The value on one line, if that is how it reads best."""
    fields = written_fields(value)
    if fields is None and not isinstance(value, list | tuple):
        return None if isinstance(value, str) and "\n" in value else _scalar(value)
    children = list(value if fields is None else fields.values())
    if any(written_fields(each) is not None or isinstance(each, list | tuple) for each in children):
        return None
    if fields is None:
        return f"[{', '.join(_scalar(each, inline=True) for each in children)}]"
    if isinstance(value, Text) and any(each.endswith(".") or "\n" in each for each in children):
        return None
    if fields and not isinstance(value, Mapping) and not _is_figures(value):
        return None
    pairs = (f"{_scalar(key, True)}: {_scalar(each, True)}" for key, each in fields.items())
    return f"{{{', '.join(pairs)}}}"


def _scalar(value: object, inline: bool = False) -> str:
    match value:
        case Enum():
            return _scalar(value.value, inline)
        case bool():
            return str(value).lower()
        case int() | Fraction():
            return str(value)
        case Span(low, high):
            return str(low) if low == high else f"{low}-{high}"
        case str():
            text = unicodedata.normalize("NFC", value)
            return text if _can_go_bare(text, inline) else _quoted(text)
    raise TypeError(f"{value!r} has no form in YAML")


def _is_visible(text: str) -> bool:
    return text.replace("\xa0", " ").isprintable() and REPLACEMENT not in text


def _can_go_bare(text: str, inline: bool) -> bool:
    return bool(
        re.match(r"[^\W_]|[¿¡«(]", text)
        and text == text.strip()
        and _is_visible(text)
        and not LOOKS_TYPED.fullmatch(text)
        and not re.search(r"[:#,?\[\]{}]" if inline else r":\s|:$|\s#", text)
    )


def _quoted(text: str) -> str:
    pieces = ['"']
    for letter in text:
        # After an escape, an accent would be composed with the escape's last letter.
        loose_accent = len(pieces[-1]) > 1 and unicodedata.category(letter).startswith("M")
        if letter in ESCAPES:
            pieces.append(ESCAPES[letter])
        elif loose_accent or not _is_visible(letter):
            point = ord(letter)
            pieces.append(f"\\u{point:04x}" if point <= 0xFFFF else f"\\U{point:08x}")
        else:
            pieces.append(letter)
    return "".join(pieces) + '"'


def _can_fold(text: str) -> bool:
    lines = unicodedata.normalize("NFC", text).split("\n")
    return text == text.strip() != "" and all(
        line == line.strip() and _is_visible(line) for line in lines
    )


def _folded(text: str, indent: str) -> Iterator[str]:
    """In a folded block a line break reads as one space, and a blank line as a line break."""
    for number, paragraph in enumerate(text.split("\n")):
        if number:
            yield ""
        line = ""
        for word in re.split(r"(?<=\S) (?=\S)", paragraph):
            if line and len(indent) + len(line) + len(word) >= WIDTH:
                yield indent + line
                line = ""
            line = f"{line} {word}" if line else word
        if line:
            yield indent + line
