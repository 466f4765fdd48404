"""What an image's attributes ask for, in any of the ways that people write it."""

import re
from collections.abc import Mapping

from rulebook.book.document.blocks import Layout

LAYOUTS: tuple[Layout, ...] = ("left", "right", "wide", "page", "opener")
FLOATS = ("left", "right")
WIDTH = re.compile(r"([1-9][0-9]{0,3})(?:\.[0-9]+)?\s*(px|%)?")
STYLED_WIDTH = re.compile(r"(?:^|;)\s*width\s*:([^;]*)")
STYLED_FLOAT = re.compile(r"(?:^|;)\s*float\s*:\s*(left|right)\b")
# The classes of Jekyll's themes, WordPress and Bootstrap.
FLOAT_CLASS = re.compile(r"^(?:align-?|float-|pull-)(?=left$|right$)")
# What an author may write for a layout: its Spanish name, or another tool's.
GUESSES: dict[Layout, str] = {
    "left": "izquierda izq",
    "right": "derecha der dcha",
    "wide": "ancha ancho full-width fullwidth",
    "page": "pagina página pagina-completa página-completa full-page fullpage full-bleed bleed",
    "opener": "apertura cabecera opening chapter-opener",
}


def layouts(attributes: Mapping[str, str]) -> list[Layout]:
    names = [FLOAT_CLASS.sub("", each) for each in attributes.get("class", "").lower().split()]
    names += STYLED_FLOAT.findall(attributes.get("style", "").lower())
    side = attributes.get("align", "").lower()
    names += [side] if side in FLOATS else []
    return [each for name in dict.fromkeys(names) for each in LAYOUTS if each == name]


def mistyped_layouts(attributes: Mapping[str, str]) -> list[tuple[str, Layout]]:
    """Any other class may be for a stylesheet, so only letters out of order and `GUESSES` count."""
    names = attributes.get("class", "").split()
    return [(it, good) for it in names for good in LAYOUTS if _stands_for(it.lower(), good)]


def _stands_for(name: str, good: Layout) -> bool:
    return name in GUESSES[good].split() or (name != good and sorted(name) == sorted(good))


def typed_width(attributes: Mapping[str, str]) -> str:
    styled = STYLED_WIDTH.search(attributes.get("style", ""))
    return (styled[1] if styled else attributes.get("width", "")).strip()


def width(attributes: Mapping[str, str]) -> str:
    found = WIDTH.fullmatch(typed_width(attributes))
    if not found:
        return ""
    return f"{min(int(found[1]), 100)}%" if found[2] == "%" else f"{found[1]}px"


def credit(attributes: Mapping[str, str]) -> str:
    return " ".join(re.sub(r"""\\(["'\\])""", r"\1", attributes.get("credit", "")).split())
