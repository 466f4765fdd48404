"""One scalar's text to a number, a range, a yes or no, or an enum's member."""

import re
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import TypeVar

from rulebook.core.dice import Span
from rulebook.core.findings import RefusalError
from rulebook.core.text import fold
from rulebook.core.wording import Words, enum_key, suggestion

T = TypeVar("T")
YES_OR_NO = {"true": True, "yes": True, "si": True, "verdadero": True}
YES_OR_NO |= {"false": False, "no": False, "falso": False}


@cache
def spelling(text: str) -> str:
    """What `Máx 1`, `max-1` and `MAX_1` have in common."""
    return re.sub(r"[\s_.-]+", "", fold(text))


def read_int(text: str) -> int:
    digits = re.sub("^[−–]", "-", text)
    if re.fullmatch(r"[+-]?[0-9]{1,3}([.,][0-9]{3})+", digits):
        raise RefusalError("ambiguous-number", text=text)
    if whole := re.fullmatch(r"([+-]?[0-9]{1,15})([.,]0{1,2})?", digits):
        return int(whole[1])
    raise RefusalError("not-whole", text=text)


def read_fraction(text: str) -> Fraction:
    if not re.fullmatch(r"[0-9]{1,9}(/[1-9][0-9]{0,8}|[.,][0-9]{1,2})?", text):
        raise RefusalError("not-a-fraction", text=text)
    return Fraction(text.replace(",", "."))


def read_span(text: str) -> Span:
    found = re.fullmatch(r"([0-9]{1,4})(?:\s*[-–−]\s*([0-9]{1,4}))?", text)
    if not found or int(found[1]) > int(found[2] or found[1]):
        raise RefusalError("not-a-range", text=text)
    return Span(int(found[1]), int(found[2] or found[1]))


def read_bool(text: str) -> bool:
    if fold(text) not in YES_OR_NO:
        raise RefusalError("bad-value", text=text, fix=suggestion(text, ("true", "false")))
    return YES_OR_NO[fold(text)]


def read_member(kind: type[Enum], text: str, words: Words) -> Enum:
    """The member that `text` spells, by its value or by its name in any language."""
    wanted = spelling(text)
    for member in kind:
        if spelling(str(member.value)) == wanted:
            return member
    for member in kind:
        if wanted in map(spelling, words.texts.get(enum_key(member), {}).values()):
            return member
    fix = suggestion(text, [str(member.value) for member in kind])
    raise RefusalError("bad-value", text=text, fix=fix)


def choose(text: str, options: Mapping[str, T]) -> T:
    """The option that `text` names."""
    if text not in options:
        raise RefusalError("bad-value", text=text, fix=suggestion(text, options))
    return options[text]
