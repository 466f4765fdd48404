"""Laying out a diagram: rows of boxes that grow to hold their words, and straight arrows."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import atan2, cos, sin
from textwrap import wrap

from rulebook.book.document import Diagram, DiagramArrow, DiagramBox
from rulebook.outputs.svg import LETTER_WIDTH, WIDTH, Palette, svg_box, svg_text

LINE, PADDING, GAP, ARROW, HEAD = 15, 5, 4, 30, 7


@dataclass(frozen=True)
class Frame:
    left: float
    top: float
    right: float
    bottom: float


def diagram_marks(diagram: Diagram, colour: Palette) -> tuple[str, int]:
    """The shapes, and the height that they take."""
    marks: list[str] = []
    frames: dict[tuple[int, int], Frame] = {}
    top = bottom = 1
    for row, boxes in enumerate(diagram.boxes):
        edges = list(_edges(diagram, row))
        texts = [_lines(box, *each) for box, each in zip(boxes, edges, strict=True)]
        bottom = top + LINE * max(map(len, texts), default=0) + 2 * PADDING
        for place, (box, (left, right), lines) in enumerate(zip(boxes, edges, texts, strict=True)):
            frames[row, place] = Frame(left, top, right, bottom)
            marks += _box(box, frames[row, place], lines, colour)
        is_crossed = any(
            min(it.start, it.end)[0] <= row < max(it.start, it.end)[0] for it in diagram.arrows
        )
        top = bottom + (ARROW if is_crossed else GAP)
    for arrow in diagram.arrows:
        marks += _arrow(arrow, frames[arrow.start], frames[arrow.end], colour("ink"))
    return "".join(marks), bottom + 1


def _edges(diagram: Diagram, row: int) -> Iterator[tuple[float, float]]:
    """Two boxes that an arrow joins stand further apart."""
    boxes, x = diagram.boxes[row], 0.0
    joined = [{it.start, it.end} for it in diagram.arrows]

    def margin(one: int, other: int) -> float:
        return (ARROW if {(row, one), (row, other)} in joined else GAP) / 2

    for place, box in enumerate(boxes):
        width = WIDTH * box.width / sum(each.width for each in boxes)
        yield x + margin(place, place - 1), x + width - margin(place, place + 1)
        x += width


def _lines(box: DiagramBox, left: float, right: float) -> list[str]:
    letters = max(int((right - left - PADDING) / LETTER_WIDTH), 1)
    return [line for part in box.text.splitlines() for line in wrap(part, letters)]


def _box(box: DiagramBox, frame: Frame, lines: list[str], colour: Palette) -> Iterator[str]:
    place = frame.left, frame.top, frame.right - frame.left, frame.bottom - frame.top
    ink = colour("ink")
    if lines and box.role == "plain":
        yield svg_box(*place, "none", f' rx="4" stroke="{ink}"')
    elif lines and box.role != "label":
        yield svg_box(*place, colour(box.role), ' rx="4"')
        ink = colour(f"on-{box.role}")
    first = (frame.top + frame.bottom - LINE * (len(lines) - 1)) / 2 + 4
    for number, line in enumerate(lines):
        yield svg_text((frame.left + frame.right) / 2, first + LINE * number, line, ink)


def _arrow(arrow: DiagramArrow, start: Frame, end: Frame, ink: str) -> Iterator[str]:
    if arrow.start[0] == arrow.end[0]:
        x1, x2 = (start.right, end.left) if start.left < end.left else (start.left, end.right)
        y1 = y2 = (start.top + start.bottom) / 2
        label = svg_text((x1 + x2) / 2, y1 - 6, arrow.label, ink)
    else:
        y1, y2 = (start.bottom, end.top) if start.top < end.top else (start.top, end.bottom)
        x1, x2 = _upright(start, end)
        label = svg_text((x1 + x2) / 2 + 7, (y1 + y2) / 2 + 3, arrow.label, ink, "start")
    angle = atan2(y2 - y1, x2 - x1)
    one, other = (
        f"{x2 - HEAD * cos(angle + turn):.1f} {y2 - HEAD * sin(angle + turn):.1f}"
        for turn in (0.5, -0.5)
    )
    tip = f"{x2:.1f} {y2:.1f}"
    yield f'<path d="M{x1:.1f} {y1:.1f}L{tip}M{one}L{tip}L{other}" fill="none" stroke="{ink}"/>'
    if arrow.label:
        yield label


def _upright(start: Frame, end: Frame) -> tuple[float, float]:
    """Where one box stands over the other, the arrow is vertical."""
    left, right = max(start.left, end.left), min(start.right, end.right)
    if left < right:
        return (left + right) / 2, (left + right) / 2
    return (start.left + start.right) / 2, (end.left + end.right) / 2
