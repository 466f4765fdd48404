"""The fonts that Typst is given: its own, our symbols, and the book's."""

import re
from pathlib import Path
from xml.etree import ElementTree

import typst

from rulebook.outputs.print.drawings.labels import SVG
from rulebook.outputs.print.drawings.svg import as_bytes
from rulebook.outputs.print.theme import FOLDER

SHIPPED = Path(__file__).parent / "fonts"
SYMBOLS = "Rulebook Game Symbols"
# What that font draws, but for the four plain arrows, which text fonts have.
SYMBOL = re.compile("([\u2194-\u21ff\u25a0-\u27bf\u27f0-\u27ff\u2b00-\u2b55🌟🖤🤍🔲🔳🎲]+)")
INVISIBLE = re.compile("[\ufe0e\ufe0f\u00ad\u200b\u2060\ufeff]")


def fonts_of(root: Path) -> typst.Fonts:
    """Never the system's fonts: they would make the bytes depend on the machine."""
    own = sorted((root / FOLDER / "fonts").rglob("*.[oOtT][tT][fFcC]"))
    folders = sorted({str(path.parent) for path in own})
    return typst.Fonts(False, True, [*folders, str(SHIPPED)])


def with_symbols(svg: bytes) -> bytes:
    """A drawing whose symbols name their font, where they stand among words.

    In a drawing, Typst finds no other font for a line that has a ligature, such as "fi", and
    refuses a character that draws nothing, such as the one that a phone types after an emoji.
    """
    root = ElementTree.fromstring(svg)
    said = {each: "".join(each.itertext()) for each in root.iter(f"{SVG}text")}
    texts = [it for it, text in said.items() if SYMBOL.search(text) or INVISIBLE.search(text)]
    for text in texts:
        has_words = bool(re.search(r"[^\W\d]{2}", said[text]))
        for element in list(text.iter()):
            if not element.tag.endswith(("}title", "}desc")):
                _set_apart(element, has_words)
    return as_bytes(root) if texts else svg


def _set_apart(element: ElementTree.Element, has_words: bool) -> None:
    children: list[ElementTree.Element] = []

    def split(text: str | None) -> str:
        text = INVISIBLE.sub("", text or "")
        first, *rest = SYMBOL.split(text) if has_words else [text]
        for symbols, after in zip(rest[::2], rest[1::2], strict=True):
            span = ElementTree.Element(f"{SVG}tspan", style=f"font-family: '{SYMBOLS}'")
            span.text, span.tail = symbols, after
            children.append(span)
        return first

    element.text = split(element.text)
    for child in element:
        children.append(child)
        child.tail = split(child.tail)
    element[:] = children
