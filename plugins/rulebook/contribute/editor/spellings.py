"""Patterns for the ways to write a field or a choice, in the syntax that every validator shares."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache

from rulebook.core.text import fold
from rulebook.source.scalars import spelling

BREAK = r"[\s_.–-]"


def unshared(names: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    """Each name and its other spellings. One that two share is its namesake's, or the first's."""
    owners = {spelling(name): name for name in reversed([*names])}
    return {
        name: [it for it in (name, *others) if owners.setdefault(spelling(it), name) == name]
        for name, others in names.items()
    }


def any_of(texts: Iterable[str]) -> str:
    """In any case, with or without the accents, and with any break between words or none."""
    words = (re.findall(rf"(?:(?!{BREAK})\D)+|\d+", text.lower()) for text in texts)
    ways = (f"{BREAK}*".join("".join(map(_letter, word)) for word in each) for each in words)
    return f"{BREAK}*(?:{'|'.join(dict.fromkeys(ways))}){BREAK}*"


def literal(text: str) -> str:
    """`re.escape` also escapes characters that JavaScript's Unicode patterns refuse to have so."""
    return re.sub(r"[\^$\\.*+?()[\]{}|]", r"\\\g<0>", text)


@cache
def _letter(letter: str) -> str:
    if not letter.isalpha():
        return literal(letter)
    forms = (fold(letter), fold(letter).upper(), letter, letter.upper())
    # Some editors save an accent as a character of its own.
    accents = "".join(filter(unicodedata.combining, unicodedata.normalize("NFD", letter)))
    single = "".join(each for each in dict.fromkeys(forms) if len(each) == 1)
    return f"[{single}]" + "".join(f"{accent}?" for accent in accents)
