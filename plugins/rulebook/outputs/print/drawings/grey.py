"""A drawing with each colour of its shapes, text and gradients as the grey that is as light."""

from typing import Any
from xml.etree import ElementTree

import tinycss2
from tinycss2.color4 import parse_color

from rulebook.outputs.print.drawings.styles import name_of
from rulebook.outputs.print.drawings.svg import as_bytes

PAINTS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}


def grey_svg(svg: bytes) -> bytes:
    root = ElementTree.fromstring(svg)
    for element in root.iter():
        for name, value in element.items():
            if name in PAINTS or name == "style":
                element.set(name, _css(value, name))
        if name_of(element) == "style":
            element.text = _css(element.text or "", "")
    return as_bytes(root)


def _css(css: str | list[Any], name: str) -> str:
    """`name` is the property whose value it starts in."""
    tokens = tinycss2.parse_component_value_list(css) if isinstance(css, str) else css
    written, word = [], ""
    for token in tokens:
        if token in (":", ";"):
            name = word if token == ":" else ""
        word = getattr(token, "lower_value", word)
        if token.type == "{} block":
            written.append(f"{{{_css(token.content, '')}}}")
        else:
            written.append(_grey(token) if name in PAINTS else token.serialize())
    return "".join(written)


def _grey(token: Any) -> str:
    """What is no colour, such as `none`, stays as it is."""
    colour = parse_color(token)
    if getattr(colour, "space", None) not in ("srgb", "hsl", "hwb"):
        return str(token.serialize())
    red, green, blue = (each or 0 for each in colour.to("srgb").coordinates)
    level = round(255 * (0.299 * red + 0.587 * green + 0.114 * blue))
    return f"rgba({level},{level},{level},{colour.alpha:.3g})"
