"""The measures and the shapes that charts and diagrams share."""

from collections.abc import Callable
from html import escape

# A drawing is as wide as a phone, so that its text is never scaled down.
WIDTH, FONT, LETTER_WIDTH = 360, 12, 6.6

Palette = Callable[[str], str]


def svg_box(x: float, y: float, width: float, height: float, fill: str, more: str = "") -> str:
    """`more` is further attributes, each after a space."""
    size = f'width="{width:.1f}" height="{height:.1f}"'
    return f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{fill}"{more}/>'


def svg_text(x: float, y: float, text: str, fill: str, anchor: str = "middle") -> str:
    position = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {position} fill="{fill}">{escape(text)}</text>'
