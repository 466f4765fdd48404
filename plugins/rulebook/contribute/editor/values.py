"""Schemas of single values. An editor types a value by its look, and the checker by its field."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from rulebook.contribute.editor.spellings import any_of
from rulebook.core.dice import Span
from rulebook.core.rationals import VULGAR, Rational
from rulebook.source.json_schema import Schema
from rulebook.source.scalars import YES_OR_NO

BLANK = {"type": "null"}
WORDS_OF_YAML = {"null": None, "true": True, "false": False}
# A range with more numbers than this is not spelt out in a pattern.
MOST_NUMBERS = 101


def also(usual: Schema, other: Schema) -> Schema:
    """Accepts both. An editor looks into no `if` for completions, and reports against `usual`."""
    return {"anyOf": [usual, {"if": other, "else": usual}]}


def text_like(pattern: str) -> Schema:
    """A word processor's curly quotes may be around it."""
    return {"type": "string", "pattern": rf"^[\s“‘«]*(?:{pattern})[\s”’»]*$"}


def spelt(texts: Iterable[str]) -> Schema:
    """Any of the texts, or what an editor makes of one that has no quotes."""
    texts = list(texts)
    typed = [each for each in map(as_an_editor_reads, texts) if not isinstance(each, str)]
    written = text_like(any_of(texts))
    return {"anyOf": [written, *({"const": each} for each in typed)]} if typed else written


def as_an_editor_reads(text: str) -> object:
    """By the core schema of YAML 1.2."""
    if re.fullmatch("[-+]?[0-9]+", text):
        return int(text)
    if re.fullmatch(r"[-+]?[0-9]*\.[0-9]+", text):
        return float(text)
    return WORDS_OF_YAML.get(text.lower(), text)


def whole_number(low: int | None = None, high: int | None = None) -> Schema:
    """The limits are for the number as text, such as `"2"` or `−1`. `minimum` knows no text."""
    if low is None or high is None or high - low >= MOST_NUMBERS:
        digits = r"\+?[0-9]+" if low is not None and low >= 0 else "[-+−–]?[0-9]+"
    else:
        digits = "|".join(rf"\+?{n}" if n >= 0 else f"[-−–]{-n}" for n in range(low, high + 1))
    return also({"type": "integer"}, text_like(f"(?:{digits})(?:[.,]00?)?"))


SCALARS: dict[Any, Schema] = {
    # `5.10`, `true` and `Null` are all text to the checker.
    str: also({"type": "string"}, {"type": ["number", "boolean", "null"]}),
    int: whole_number(),
    bool: also(
        {"type": "boolean"},
        text_like(any_of([*YES_OR_NO, "sí"])),
    ),
    Fraction: also({"type": "number", "minimum": 0}, text_like("[0-9]+(?:[/.,][0-9]+)?")),
    Span: also({"type": "integer", "minimum": 0}, text_like(r"[0-9]+(?:\s*[-–—−]\s*[0-9]+)?")),
    Rational: also(
        {"type": "number"},
        text_like(
            f"[-+−–]?(?:(?:[0-9]*[.,])?[0-9]+|(?:[0-9]+ )?[0-9]+ ?[/⁄] ?[0-9]+|[0-9]* ?{VULGAR})"
        ),
    ),
    object: {},
}
