"""Files that would run code in a reader's browser, with the site's own rights."""

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pathspec import GitIgnoreSpec

from rulebook.core.findings import Finding, Place, Severity

PAGES = (".html", ".htm", ".xhtml", ".xhtm", ".xht", ".shtml", ".mht", ".mhtml", ".xsl", ".xslt")
DRAWINGS = (".svg", ".svgz", ".xml")
ACTIVE_ELEMENTS = ("script", "handler", "listener", "iframe", "frame", "object", "embed", "form")
# An address that runs or holds a document. A browser skips the blanks in one.
ACTIVE_ADDRESS = re.compile(r"(?i)(?:^|[;=])(?:javascript:|vbscript:|data:(?:text/html|[^,]*xml))")
MOST_BYTES = 64 * 2**20

ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def script_findings(
    root: Path, folder: str, names: Iterable[str], allowed: GitIgnoreSpec | None
) -> Iterator[Finding]:
    """`names` are relative to `folder`, as the `allowed` patterns are."""
    for name in names:
        if not (allowed and allowed.match_file(name)) and can_run_code(root / folder / name):
            yield Finding("active-content", Place(f"{folder}/{name}"), severity=Severity.WARNING)


def can_run_code(path: Path) -> bool:
    """A drawing that cannot be read counts, since a browser may make more of it."""
    kind = path.suffix.lower()
    if kind not in DRAWINGS or not path.is_file():
        return kind in PAGES
    try:
        with (gzip.open if kind == ".svgz" else open)(path, "rb") as stream:
            data = stream.read(MOST_BYTES)
        return _strip(ElementTree.fromstring(data)) or _is_transformed(data)
    except (OSError, EOFError, zlib.error, ValueError, LookupError, ElementTree.ParseError):
        return True


def without_scripts(svg: bytes) -> bytes:
    """A well-formed SVG; the same bytes if it has nothing to remove."""
    root = ElementTree.fromstring(svg)
    if not (_strip(root) or _is_transformed(svg)):
        return svg
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))


def _is_transformed(data: bytes) -> bool:
    """An XSLT style sheet can turn the file into any page."""
    parser: ElementTree.XMLPullParser[Element] = ElementTree.XMLPullParser(["pi"])
    parser.feed(data)
    orders = (getattr(event[-1], "text", "") for event in parser.read_events())
    return any(each.startswith("xml-stylesheet") and "text/css" not in each for each in orders)


def _strip(root: Element) -> bool:
    """Remove whatever runs code, and say whether there was any."""
    found = _is_active(root)
    if found:
        root.clear()
    for element in list(root.iter()):
        for name, value in list(element.items()):
            if _local(name).startswith("on") or _is_address(element, value):
                del element.attrib[name]
                found = True
        kept: list[Element] = []
        for child in element:
            if not _is_active(child):
                kept.append(child)
            elif kept:  # The text after it stays.
                kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
            else:
                element.text = (element.text or "") + (child.tail or "")
        found |= len(kept) < len(element)
        element[:] = kept
    return found


def _is_active(element: Element) -> bool:
    """An animation is if it sets a handler or such an address."""
    animated = element.get("attributeName")
    if animated and any(_is_address(element, each) for each in element.attrib.values()):
        return True
    return _local(animated or "").startswith("on") or _local(element.tag) in ACTIVE_ELEMENTS


def _is_address(element: Element, value: str) -> bool:
    """A browser runs nothing that it loads as an image."""
    found = ACTIVE_ADDRESS.search(re.sub(r"[\x00-\x20]+", "", value))
    shown = _local(element.tag) in ("image", "img", "feimage")
    return found is not None and not (shown and "data:" in found[0].lower())


def _local(name: str) -> str:
    return re.split("[}:]", name)[-1].lower()
