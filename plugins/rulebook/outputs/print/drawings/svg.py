"""A drawing from draw.io, Mermaid or the like, rewritten with nothing that only browsers draw."""

import re
from dataclasses import dataclass
from functools import lru_cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulebook.outputs.print.drawings.labels import SVG, Label
from rulebook.outputs.print.drawings.styles import COMPUTED, cascade, name_of, pixels

XLINK = "http://www.w3.org/1999/xlink"
XHTML = "{http://www.w3.org/1999/xhtml}"
# draw.io's link for readers whose viewer draws no HTML.
NOTICE = "svg-export-text-problems"
# Each level takes several of Python's frames. No editor nests a drawing so deep.
DEEPEST = 100


@dataclass(frozen=True)
class Drawing:
    """It `is_whole` unless some of its HTML could not be drawn."""

    data: bytes
    is_whole: bool = True


def plain_svg(data: bytes) -> bytes:
    """The drawing with its HTML labels as SVG text, and its colours as in light mode.

    One that needs neither comes back as it is. Raises what `ElementTree` does for bad XML.
    """
    return redrawn(data).data


# A drawing is asked for twice in each file that shows it: to draw it, and for its warning.
@lru_cache(maxsize=32)
def redrawn(data: bytes) -> Drawing:
    root = ElementTree.fromstring(data)
    holders = list(root.iter(f"{SVG}foreignObject"))
    said = (text for each in root.iter() for text in (each.text or "", *each.attrib.values()))
    if not holders and not any(map(COMPUTED.search, said)):
        return Drawing(data)
    if _is_too_deep(root):
        return Drawing(data, not holders)
    styles, canvas = cascade(root), _canvas(root)
    for element, style in styles.items():
        items = [each for each in element if each.tag == f"{XHTML}li"]
        start = element.get("start", "")
        for n, item in enumerate(items, int(start) if re.fullmatch("-?[0-9]{1,9}", start) else 1):
            marker = f"{n}. " if name_of(element) == "ol" else "• "
            styles[item] = {**styles[item], "marker": "" if "list-style" in style else marker}
    parents = {child: parent for parent in root.iter() for child in parent}
    is_whole = True
    for holder in holders:
        is_whole &= _replace(Label(holder, styles, canvas), parents[holder])
    for link in list(root.iter(f"{SVG}a")):
        if NOTICE in "".join(link.attrib.values()):
            parents[link].remove(link)
    return Drawing(as_bytes(root), is_whole)


def as_bytes(root: Element) -> bytes:
    """With the usual prefixes, which `ElementTree` gives only by a global setting."""
    root.attrib |= {"xmlns": SVG.strip("{}"), "xmlns:xlink": XLINK}
    for element in root.iter():
        element.tag = element.tag.removeprefix(SVG)
        element.attrib = {key.replace(f"{{{XLINK}}}", "xlink:"): it for key, it in element.items()}
    return ElementTree.tostring(root, "unicode").encode()


def _replace(label: Label, parent: Element) -> bool:
    """Whether all of it is drawn. A `switch` draws the first child that it can."""
    holder = label.holder
    at = list(parent).index(holder)
    others = parent[at + 1 :] if name_of(parent) == "switch" else []
    is_html = any(each.tag.startswith(XHTML) for each in holder.iter())
    # Illustrator keeps its own data in one, and draw.io may give a picture of the label.
    has_picture = not label.is_all_text and any(name_of(each) == "image" for each in others)
    if has_picture or (others and not is_html):
        parent.remove(holder)
        return True
    parent[at : at + 1 + len(others)] = [label.drawn()]
    return label.is_all_text


def _canvas(root: Element) -> tuple[float, float]:
    box = re.split(r"[\s,]+", root.get("viewBox", "").strip())
    width, height = box[2:] if len(box) == 4 else (root.get("width", ""), root.get("height", ""))
    return pixels(width) or 0, pixels(height) or 0


def _is_too_deep(root: Element) -> bool:
    level = [root]
    for _ in range(DEEPEST):
        level = [child for each in level for child in each]
    return bool(level)
