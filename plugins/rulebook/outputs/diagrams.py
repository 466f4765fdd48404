"""Laying out a diagram: rows of boxes that grow to hold their words, and straight arrows."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import atan2, cos, sin
from textwrap import wrap

from rulebook.book.document import Diagram, DiagramArrow, DiagramBox
from rulebook.outputs.svg import FONT, LETTER_WIDTH, WIDTH, Palette, svg_box, svg_text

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
    ways = {(each.start, each.end) for each in diagram.arrows}
    for arrow in diagram.arrows:
        is_paired = (arrow.end, arrow.start) in ways
        shift = is_paired * (HEAD if arrow.start > arrow.end else -HEAD)
        marks += _arrow(arrow, frames[arrow.start], frames[arrow.end], shift, colour("ink"))
    return "".join(marks), bottom + 1


def _edges(diagram: Diagram, row: int) -> Iterator[tuple[float, float]]:
    """Two boxes that an arrow joins stand further apart."""
    boxes, x = diagram.boxes[row], 0.0
    joined = [{it.start, it.end} for it in diagram.arrows]

    def margin(one: int, other: int) -> float:
        return (ARROW if {(row, one), (row, other)} in joined else GAP) / 2

    for place, box in enumerate(boxes):
        width = WIDTH * box.width / sum(each.width for each in boxes)
        before, after = (min(margin(place, place + step), width / 4) for step in (-1, 1))
        yield x + before, x + width - after
        x += width


def _lines(box: DiagramBox, left: float, right: float) -> list[str]:
    """No word is split: `_box` makes the type smaller if one is too long."""
    letters = max([int((right - left - PADDING) / LETTER_WIDTH), 1, *map(len, box.text.split())])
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
    middle = (frame.left + frame.right) / 2
    texts = "".join(svg_text(middle, first + LINE * n, line, ink) for n, line in enumerate(lines))
    share = (frame.right - frame.left) / (LETTER_WIDTH * max(map(len, lines), default=1) or 1)
    yield texts if share >= 1 else f'<g font-size="{FONT * share:.1f}">{texts}</g>'


def _arrow(arrow: DiagramArrow, start: Frame, end: Frame, shift: int, ink: str) -> Iterator[str]:
    """`shift` moves it aside from one that goes the other way, and its label to that side."""
    if arrow.start[0] == arrow.end[0]:
        x1, x2 = (start.right, end.left) if start.left < end.left else (start.left, end.right)
        y1 = y2 = (start.top + start.bottom + shift) / 2
        label = svg_text((x1 + x2) / 2, y1 + (14 if shift > 0 else -6), arrow.label, ink)
    else:
        y1, y2 = (start.bottom, end.top) if start.top < end.top else (start.top, end.bottom)
        x1, x2 = (x + shift for x in _upright(start, end))
        x, y = (x1 + x2) / 2, (y1 + y2) / 2 + 3
        if shift < 0 or x + HEAD + LETTER_WIDTH * len(arrow.label) > WIDTH:
            label = svg_text(x - HEAD, y, arrow.label, ink, "end")
        else:
            label = svg_text(x + HEAD, y, arrow.label, ink, "start")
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
