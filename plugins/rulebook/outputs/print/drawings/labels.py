"""Lays out the HTML of one `foreignObject`, and draws it as SVG text.

It knows the boxes that diagram editors write: blocks, a flex box that aligns one, lists and rows.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement

from rulebook.outputs.print.drawings.lines import BREAK, Line, Run, is_bold, lines_of, run_of
from rulebook.outputs.print.drawings.styles import SIDES, Style, font_size, name_of, pixels

SVG = "{http://www.w3.org/2000/svg}"
# Boxes that are only as wide as what they hold.
HUGGING = ("inline-block", "inline-flex", "table", "table-cell")
NOT_TEXT = {"img", "svg", "math", "canvas", "video", "iframe", "object", "embed", "input"}
ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
# From the middle of a line down to its baseline, in ems.
BASELINE = 0.35


@dataclass(frozen=True)
class Shape:
    """A `line` of text that is anchored at `x`, or else a rectangle in `colour`."""

    x: float
    y: float
    width: float = 0
    height: float = 0
    colour: str = ""
    line: Line | None = None
    anchor: float = 0


class Label:
    """`canvas` is the drawing's width and height, of which the label's may be percentages."""

    def __init__(
        self, holder: Element, styles: Mapping[Element, Style], canvas: tuple[float, float]
    ) -> None:
        self.holder, self.styles = holder, styles
        sides = zip(("x", "y", "width", "height"), canvas * 2, strict=True)
        self.x, self.y, self.width, self.height = (
            pixels(holder.get(name), whole=whole) or 0 for name, whole in sides
        )

    @property
    def is_all_text(self) -> bool:
        """Whether `drawn` leaves nothing out."""
        inside = [each for child in self.holder for each in child.iter()]
        return not any(name_of(it) in NOT_TEXT or _is_elaborate(self.styles[it]) for it in inside)

    def drawn(self) -> Element:
        kept = ("transform", "opacity", "clip-path")
        group = Element(f"{SVG}g", {key: it for key, it in self.holder.items() if key in kept})
        if self.styles[self.holder].get("display") == "none":
            return group
        shapes, height = self._content(self.holder, self.width)
        is_measured = any(self.styles[each].get("display") in HUGGING for each in self.holder)
        # The editor cut such a holder to its text, which may take fewer lines here, or more.
        slack = (self.height - height) / 2 if is_measured and self.height < 2.1 * height else 0
        for shape in _moved(shapes, self.x, self.y + slack):
            if shape.line:
                _draw_line(group, shape, shape.line)
            else:
                _draw_rectangle(group, shape)
        return group

    def _box(self, element: Element, room: float, hugs: bool) -> tuple[list[Shape], float, float]:
        """Its shapes, and its width and height with its margins."""
        style = self.styles[element]
        margin, padding = _edges(style, "margin"), _edges(style, "padding")
        top, right, bottom, left = (a + b for a, b in zip(margin, padding, strict=True))
        width = self._width(element, room, hugs) - left - right
        shapes, natural = self._content(element, width)
        height = pixels(style.get("height"), font_size(style), self.height) or natural
        shapes = _moved(shapes, left, top + (height - natural) * self._drop(element))
        if colour := _shade(style):
            size = (width + padding[1] + padding[3], height + padding[0] + padding[2])
            shapes.insert(0, Shape(margin[3], margin[0], *size, colour))
        if name_of(element) == "hr":
            shapes.append(Shape(left, top, width, 1, "#808080"))
        if style.get("position") in ("absolute", "relative"):
            shapes = _moved(shapes, pixels(style.get("left")) or 0, pixels(style.get("top")) or 0)
        return shapes, left + width + right, top + height + bottom

    def _drop(self, element: Element) -> float:
        """How much of its spare height goes above what it holds."""
        style = self.styles[element]
        if style.get("display") == "table" and len(element):
            style = self.styles[element[0]]
        if style.get("display") == "table-cell":
            return _share(style.get("vertical-align", ""))
        return _share(style.get("align-items", "")) if _is_flex(style) else 0

    def _width(self, element: Element, room: float, hugs: bool) -> float:
        """With its margins."""
        style = self.styles[element]
        edges = sum(sum(_edges(style, kind)[1::2]) for kind in ("margin", "padding"))
        if given := pixels(style.get("width"), font_size(style), room - edges):
            return given + edges
        most = pixels(style.get("max-width"), font_size(style), room) or room
        inner = min(room - edges, most)
        if not hugs:
            return inner + edges
        widths = [
            self._width(each, inner, True)
            if isinstance(each, Element)
            else max((line.width for line in lines_of(each, inner, style)), default=0)
            for each in self._parts(element)
        ]
        return (sum(widths) if name_of(element) == "tr" else max(widths, default=0)) + edges

    def _content(self, element: Element, width: float) -> tuple[list[Shape], float]:
        style, parts = self.styles[element], self._parts(element)
        across = _share(style.get("justify-content" if _is_flex(style) else "text-align", ""))
        loose = (run.text for each in parts if isinstance(each, list) for run in each)
        if name_of(element) == "tr" and not "".join(loose).strip():
            return self._row([each for each in parts if isinstance(each, Element)], width)
        shapes: list[Shape] = []
        y = gap = 0.0
        for part in parts:
            if not isinstance(part, Element):
                for line in lines_of(part, width, style):
                    shapes.append(Shape(width * across, y, line=line, anchor=across))
                    y, gap = y + line.height, 0
                continue
            own = self.styles[part]
            hugs = own.get("display") in HUGGING or _is_flex(style)
            fills = element is self.holder or style.get("display") == "table"
            inner, wide, tall = self._box(part, width, hugs and not fills)
            # The margins between two blocks overlap.
            y -= min(gap, _edges(own, "margin")[0])
            shapes += _moved(inner, (width - wide) * across if hugs else 0, y)
            y, gap = y + tall, _edges(own, "margin")[2]
        return shapes, y

    def _row(self, cells: list[Element], width: float) -> tuple[list[Shape], float]:
        step = width / max(len(cells), 1)
        boxes = [self._box(cell, step, False) for cell in cells]
        shapes = [it for n, (inner, _, _) in enumerate(boxes) for it in _moved(inner, n * step, 0)]
        return shapes, max((tall for _, _, tall in boxes), default=0)

    def _parts(self, element: Element) -> list[Element | list[Run]]:
        """Its blocks, and the stretches of text between them."""
        parts: list[Element | list[Run]] = []
        for is_text, group in groupby(self._flow(element, ""), lambda it: isinstance(it, Run)):
            found = list(group)
            runs = [each for each in found if isinstance(each, Run)]
            parts += [runs] if is_text else [each for each in found if isinstance(each, Element)]
        return parts

    def _flow(self, element: Element, shade: str) -> Iterator[Element | Run]:
        style = self.styles[element]
        yield run_of(style.get("marker", "") + (element.text or ""), style, shade)
        for child in element:
            own = self.styles[child]
            if name_of(child) == "br":
                yield Run(BREAK, style)
            elif own.get("display") == "none" or name_of(child) in NOT_TEXT:
                pass
            elif own.get("display", "inline") == "inline":
                yield from self._flow(child, _shade(own) or shade)
            else:
                yield child
            if child.tail:
                yield run_of(child.tail, style, shade)


def _is_elaborate(style: Style) -> bool:
    painted = style.get("background-image", "") + style.get("background-color", "")
    is_turned = "rotate" in style.get("transform", "") or "vertical" in style.get(
        "writing-mode", ""
    )
    return is_turned or "url(" in painted or "gradient(" in painted


def _is_flex(style: Style) -> bool:
    return style.get("display", "").endswith("flex")


def _edges(style: Style, kind: str) -> list[float]:
    values = (style.get(f"{kind}-{side}") for side in SIDES)
    return [pixels(each, font_size(style)) or 0 for each in values]


def _share(alignment: str) -> float:
    """How much of the spare room goes before what is aligned."""
    if alignment.endswith(("center", "middle")):
        return 0.5
    return 1 if alignment.endswith(("end", "right", "bottom")) else 0


def _shade(style: Style) -> str:
    colour = style.get("background-color", "")
    is_plain = colour.startswith(("#", "rgb", "hsl")) or colour.isalpha()
    return colour if is_plain and colour not in ("transparent", "none", "unset") else ""


def _moved(shapes: list[Shape], x: float, y: float) -> list[Shape]:
    return [replace(each, x=each.x + x, y=each.y + y) for each in shapes]


def _draw_rectangle(group: Element, shape: Shape) -> None:
    if shape.width > 0 and shape.height > 0:
        box = {name: f"{getattr(shape, name):.2f}" for name in ("x", "y", "width", "height")}
        style = f"fill: {shape.colour}; stroke: none; opacity: 1; filter: none"
        SubElement(group, f"{SVG}rect", box, style=style)


def _draw_line(group: Element, shape: Shape, line: Line) -> None:
    """Anchored, so that it stays aligned in a font of other widths.

    Everything is said in `style`, which outweighs the drawing's rules for its own text and shapes.
    """
    runs = [run for run in line.runs if run.style.get("visibility") != "hidden"]
    x = shape.x - line.width * shape.anchor
    for run in runs:
        if run.shade:
            _draw_rectangle(group, Shape(x, shape.y, run.width, line.height, run.shade))
        x += run.width
    if runs:
        y = shape.y + line.height / 2 + line.size * BASELINE
        style = f"text-anchor: {ANCHORS[shape.anchor]}; dominant-baseline: auto"
        text = SubElement(group, f"{SVG}text", x=f"{shape.x:.2f}", y=f"{y:.2f}", style=style)
        for run in runs:
            SubElement(text, f"{SVG}tspan", style=_text_style(run.style)).text = run.text


def _text_style(style: Style) -> str:
    shift = style.get("vertical-align")
    said = {
        "fill": style.get("color", "#000"),
        "stroke": "none",
        "font-family": style.get("font-family"),
        "font-size": f"{font_size(style):.2f}px",
        "font-weight": "bold" if is_bold(style) else "normal",
        "font-style": style.get("font-style", "normal"),
        "text-decoration": style.get("text-decoration"),
        "baseline-shift": shift if shift in ("sub", "super") else None,
    }
    return "; ".join(f"{name}: {value}" for name, value in said.items() if value)
