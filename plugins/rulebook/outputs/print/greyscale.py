"""Charts and diagrams for a book in black ink alone."""

import re

from rulebook.book.document import Chart, Diagram
from rulebook.outputs import charts

BLACK, WHITE = "#000000", "#ffffff"
# Red and blue are nearly the same grey, so each role has a ground and perhaps a pattern's path.
# A label over it is white where the ground is dark.
FILLS = {
    "fumble": (BLACK, ""),
    "failure": ("#ececec", "M-1 1L1-1M0 6L6 0M5 7L7 5"),
    "cost": (WHITE, "M1 1.5H2M4 4.5H5"),
    "success": ("#c4c4c4", ""),
    "critical": ("#787878", ""),
    "red": (WHITE, "M1 0V6M1.7 0V6M4 0V6M4.7 0V6M0 1.5H6M0 4.5H6"),
    "blue": ("#404040", ""),
}
LINES = "#969696"


def grey_chart(chart: Chart | Diagram, lang: str) -> str:
    """As SVG."""
    svg = charts.draw(chart, lang, _paint)
    tiles = "".join(
        f'<pattern id="{role}" width="6" height="6" patternUnits="userSpaceOnUse">'
        f'<rect width="6" height="6" fill="{ground}"/>'
        f'<path d="{path}" stroke="{LINES}" stroke-width="0.8"/></pattern>'
        for role, (ground, path) in FILLS.items()
        if path and f"url(#{role})" in svg
    )
    # A pale pattern has no edge of its own.
    svg = re.sub(r'(?<= fill="url\(#)(\w+\)")', rf'\1 stroke="{BLACK}" stroke-width="0.5"', svg)
    return svg.replace("</svg>", f"<defs>{tiles}</defs></svg>")


def _paint(role: str) -> str:
    if role in ("ink", "line"):
        return BLACK if role == "ink" else "#b4b4b4"
    ground, path = FILLS.get(role.removeprefix("on-"), FILLS["blue"])
    if role.startswith("on-"):
        return BLACK if ground > LINES else WHITE
    return f"url(#{role})" if path else ground
