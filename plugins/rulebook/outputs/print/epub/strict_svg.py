"""A drawing without its editor's additions. Shops refuse a book whose SVG is not SVG 1.1."""

import re
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from rulebook.outputs.print.drawings.labels import SVG
from rulebook.outputs.print.drawings.svg import as_bytes

XLINK = "{http://www.w3.org/1999/xlink}"
KEPT_NAMESPACES = (XLINK, "{http://www.w3.org/XML/1998/namespace}")
COMMON = re.compile(
    "id|class|style|transform|opacity|display|visibility|color|filter|mask|systemLanguage"
    "|required(Features|Extensions)|clip-(path|rule)|fill(-opacity|-rule)?|shape-rendering"
    "|stroke(-(dasharray|dashoffset|linecap|linejoin|miterlimit|opacity|width))?"
)
TEXT = (
    "font-(family|size|stretch|style|variant|weight)|text-(anchor|decoration|rendering)"
    "|(letter|word)-spacing|(dominant|alignment)-baseline|baseline-shift|direction|unicode-bidi"
)
MARKERS = "marker-(start|mid|end)"
GROUP = f"{TEXT}|{MARKERS}|writing-mode|overflow|image-rendering|color-interpolation-filters"
SPAN = f"{TEXT}|d?[xy]|rotate|textLength|lengthAdjust"
# The elements on which editors leave notes of their own, and what else each may have.
OWN = {
    "svg": f"{GROUP}|x|y|width|height|viewBox|preserveAspectRatio",
    "g": GROUP,
    "path": f"{MARKERS}|d|pathLength",
    "line": f"{MARKERS}|[xy][12]",
    "polygon": f"{MARKERS}|points",
    "polyline": f"{MARKERS}|points",
    "rect": "r?[xy]|width|height",
    "circle": "c[xy]|r",
    "ellipse": "[cr][xy]",
    "text": f"{SPAN}|writing-mode",
    "tspan": SPAN,
}
# Later than SVG 1.1, which allows them only as CSS.
AS_STYLE = ("paint-order", "vector-effect", "transform-origin", "mix-blend-mode", "isolation")
REQUIRED = {"rect": ("width", "height"), "circle": ("r",)}
XML_NAME = re.compile(r"[^\W\d][\w.-]*")
REFERENCE = re.compile(r"""(?:^|(?<=url\()|(?<=url\(["']))#([^"')]+)""")


def strict(svg: bytes) -> bytes:
    """It looks the same. Writing it afresh also leaves out its DOCTYPE, which EPUB forbids."""
    root = ElementTree.fromstring(svg)
    for element in list(root.iter()):
        _prune(element)
    elements = list(root.iter())
    for element in elements:
        element.tag = element.tag.removeprefix(SVG)
        _tidy(element)
    _mend_ids(elements)
    return as_bytes(root)


def _prune(element: Element) -> None:
    """Elements of other namespaces draw nothing, outside a `foreignObject`."""
    if element.tag.startswith(SVG) and element.tag != f"{SVG}foreignObject":
        element[:] = [each for each in element if each.tag.startswith(SVG)]


def _tidy(element: Element) -> None:
    if element.tag == "a":
        # A link within a picture cannot be followed.
        element.tag = "tspan" if (element.text or "").strip() or _holds_spans(element) else "g"
        element.attrib = {key: it for key, it in element.items() if not key.startswith(XLINK)}
    given, own = element.attrib, OWN.get(element.tag)
    if styles := [f"{name}: {given.pop(name)}" for name in AS_STYLE if name in given]:
        given["style"] = "; ".join([*styles, given.get("style", "")])
    if "href" in given:
        given[f"{XLINK}href"] = given.pop("href")
    for name in list(given):
        if name.startswith("{"):
            is_known = name.startswith(KEPT_NAMESPACES) and not (own and name.startswith(XLINK))
        else:
            is_known = not own or bool(COMMON.fullmatch(name) or re.fullmatch(own, name))
        if not (is_known or name.startswith("data-")):
            del given[name]
    for name in REQUIRED.get(element.tag, ()):
        given.setdefault(name, "0")
    if element.tag == "style":
        given.setdefault("type", "text/css")


def _holds_spans(element: Element) -> bool:
    return any(each.tag == f"{SVG}tspan" for each in element)


def _mend_ids(elements: list[Element]) -> None:
    """A reference leads to the first element of its id, so only that one keeps it."""
    names: dict[str, str] = {}
    for element in elements:
        name = element.attrib.pop("id", "")
        if name and name not in names:
            names[name] = name if XML_NAME.fullmatch(name) else f"_{name.encode().hex()}"
            element.set("id", names[name])

    def mended(value: str) -> str:
        return REFERENCE.sub(lambda found: f"#{names.get(found[1], found[1])}", value)

    for element in elements:
        for key, value in element.items():
            if "url(" in value or key == f"{XLINK}href":
                element.set(key, mended(value))
        if element.tag == "style" and element.text:
            element.text = mended(element.text)
