"""Images and figures as HTML. `3-art.css` lays them out, and its measures are repeated here."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.book import document as doc
from rulebook.book.markdown.art.placement import SPANNING, is_opener
from rulebook.book.markdown.syntax.image_attributes import FLOATS
from rulebook.outputs.html import classes, tag, text
from rulebook.outputs.site.art.sizes import Source

# In CSS pixels.
COLUMN, WIDEST, GUTTERS, THUMBNAIL = 704, 1024, 32, 72
FLOAT_PERCENT = 40
# A float no wider than this leaves room for text on a phone.
SMALL_FLOAT = 120
TALLEST_FLOAT = 600
# About as many characters as a first screen holds.
FIRST_SCREEN = 700


def image_tag(
    image: doc.Image, layout: str, address: str, source: Source | None, root: str, is_lazy: bool
) -> str:
    """`layout` is its figure's, or `thumbnail`, or nothing."""
    width = "" if layout in (*FLOATS, "thumbnail") else image.width
    attributes = {"src": address, "alt": image.alt, "loading": "lazy" if is_lazy else ""}
    if source:
        size = source.size
        width = width or ("100%" if size.is_fluid and layout != "thumbnail" else "")
        kind = classes("sized", "line-art" * source.is_line_art)
        attributes |= {"class_": kind, "width": str(size.width), "height": str(size.height)}
    if source and source.names:
        candidates = (f"{root}{name} {pixels}w" for pixels, name in source.names.items())
        attributes |= {"srcset": ", ".join(candidates), "sizes": _sizes(image, layout, source)}
    # Once a file has loaded, its own proportions would count, and those are rounded.
    ratio = f"aspect-ratio:{source.size.width}/{source.size.height}" if source else ""
    style = ";".join(filter(None, (width and f"width:{width}", ratio)))
    return tag("img", **attributes, style=style)


def figure_tag(figure: doc.Figure, picture: str, caption: str, source: Source | None) -> str:
    image = image_of(figure)
    lines = tag("span", caption, class_="caption") if caption else ""
    if image and image.credit:
        lines += " " * bool(lines) + tag("small", text(image.credit), class_="credit")
    style, is_small = "", False
    if image and figure.layout in FLOATS:
        pixels = _pixels(image, figure.layout, source)
        share = image.width or f"min({FLOAT_PERCENT}%,{pixels}px)"
        style, is_small = f"--share:{share};--pixels:{pixels}px", pixels <= SMALL_FLOAT
    elif source and figure.layout in ("page", "opener"):
        style = f"--ratio:{source.size.width / source.size.height:.4f}"
    body = picture + (tag("figcaption", lines) if lines else "")
    kind = classes("art", f"art-{figure.layout}", "art-small" * is_small)
    return tag("figure", body, class_=kind, style=style)


def image_of(figure: doc.Figure) -> doc.Image | None:
    return next(iter(doc.nodes_of({doc.Image}, figure.children)), None)


def first_screen(blocks: doc.Blocks) -> Iterator[doc.Image]:
    """The images that a reader sees before scrolling: those of the first block that has any."""
    room = FIRST_SCREEN
    for block in blocks:
        if room < 0 or not isinstance(block, doc.Paragraph | doc.Heading | doc.Figure):
            return
        if images := doc.nodes_of({doc.Image}, block.children):
            yield from images
            return
        room -= len(doc.plain(block.children))


def openers_first(blocks: doc.Blocks) -> doc.Blocks:
    """In the tree, the opener of a `#` chapter follows the title that it stands over."""
    ordered = list(blocks)
    for n, block in enumerate(blocks):
        if n and is_opener(block):
            ordered[n - 1], ordered[n] = block, blocks[n - 1]
    return tuple(ordered)


def _pixels(image: doc.Image, layout: str, source: Source | None) -> int:
    """Its width on a desktop."""
    room = WIDEST if layout in SPANNING else COLUMN
    if image.width.endswith("%"):
        return room * int(image.width[:-1]) // 100
    if image.width:
        return min(int(image.width.removesuffix("px")), room)
    if room == WIDEST:
        return room
    room = room * FLOAT_PERCENT // 100 if layout in FLOATS else room
    if source and layout in FLOATS:
        room = min(room, max(TALLEST_FLOAT * source.size.width // source.size.height, 1))
    return min(source.size.width, room) if source else room


def _sizes(image: doc.Image, layout: str, source: Source) -> str:
    if layout == "thumbnail":
        return f"{THUMBNAIL}px"
    pixels = _pixels(image, layout, source)
    gutters = 0 if layout in SPANNING else GUTTERS
    room = f"calc(100vw - {gutters}px)" if gutters else "100vw"
    if image.width.endswith("%") and layout not in FLOATS:
        full = _pixels(replace(image, width="100%"), layout, source)
        share = f"calc((100vw - {gutters}px) * {int(image.width[:-1]) / 100})"
        return f"(max-width: {full + gutters}px) {share}, {pixels}px"
    return f"(max-width: {pixels + gutters}px) {room}, {pixels}px"
