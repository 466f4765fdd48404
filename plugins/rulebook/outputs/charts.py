"""A chart or a diagram as SVG.

The caller gives the colours: CSS variables for the site, literals for print.
"""

from collections.abc import Iterator
from fractions import Fraction
from html import escape
from math import ceil

from rulebook.book.document import Chart, Diagram
from rulebook.core.wording import decimal, percent
from rulebook.outputs.diagrams import diagram_marks
from rulebook.outputs.svg import FONT, LETTER_WIDTH, WIDTH, Palette, svg_box, svg_text

MARGIN, BAR, GAP, PLOT = 36, 22, 4, 140


def describe(chart: Chart | Diagram, lang: str) -> str:
    """What it shows, in words, for whoever cannot see it."""
    if isinstance(chart, Diagram):
        return chart.description
    rows = (
        f"{category}: "
        + ", ".join(f"{each.name} {percent(each.values[n], lang)}" for each in chart.series)
        for n, category in enumerate(chart.categories)
    )
    return f"{chart.title}. {'; '.join(rows)}"


def draw(chart: Chart | Diagram, lang: str, colour: Palette) -> str:
    """`colour` is asked for `ink`, `line`, each series' role, and `on-ROLE` for text over it."""
    if isinstance(chart, Diagram):
        marks, height = diagram_marks(chart, colour)
    else:
        marks, height = _chart_marks(chart, lang, colour)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img" '
        f'font-size="{FONT}" aria-label="{escape(describe(chart, lang))}">'
        f"{marks}</svg>"
    )


def _chart_marks(chart: Chart, lang: str, colour: Palette) -> tuple[str, int]:
    if chart.kind == "stacked":
        height, marks = len(chart.categories) * (BAR + GAP), _stacked(chart, lang, colour)
    else:
        height, marks = PLOT + 28, _columns(chart, lang, colour)
    legend, height = _legend(chart, colour, height + GAP)
    return "".join(marks) + legend, height


def _stacked(chart: Chart, lang: str, colour: Palette) -> Iterator[str]:
    for index, category in enumerate(chart.categories):
        x, y = float(MARGIN), index * (BAR + GAP)
        yield svg_text(MARGIN - 6, y + 15, category, colour("ink"), "end")
        for series in chart.series:
            value = series.values[index]
            width = float(value) * (WIDTH - MARGIN)
            if value:
                yield svg_box(x, y, max(width - 1, 0.5), BAR, colour(series.role))
            label = decimal(value * 100, lang, 0)
            if width > LETTER_WIDTH * len(label) + 5:
                yield svg_text(x + width / 2, y + 15, label, colour(f"on-{series.role}"))
            x += width


def _columns(chart: Chart, lang: str, colour: Palette) -> Iterator[str]:
    tallest = max(value for series in chart.series for value in series.values)
    top = Fraction(max(ceil(tallest * 10), 1), 10)
    base, left = PLOT + 8, MARGIN + 4
    for share in (Fraction(0), Fraction(1, 2), Fraction(1)):
        y = base - float(share) * PLOT
        yield svg_box(left, y, WIDTH - left, 0.6, colour("line"))
        yield svg_text(left - 4, y + 4, percent(top * share, lang), colour("ink"), "end")
    step = (WIDTH - left) / len(chart.categories)
    width = step * 0.8 / len(chart.series)
    for index, category in enumerate(chart.categories):
        x = left + index * step
        yield svg_text(x + step / 2, base + 14, category, colour("ink"))
        for n, series in enumerate(chart.series):
            height = float(series.values[index] / top) * PLOT
            yield svg_box(
                x + step * 0.1 + n * width, base - height, width, height, colour(series.role)
            )


def _legend(chart: Chart, colour: Palette, top: int) -> tuple[str, int]:
    marks, x, y = [], 0.0, top
    for series in chart.series:
        width = 22 + LETTER_WIDTH * len(series.name)
        if x + width > WIDTH:
            x, y = 0, y + 18
        marks.append(svg_box(x, y + 2, 10, 10, colour(series.role)))
        marks.append(svg_text(x + 14, y + 11, series.name, colour("ink"), "start"))
        x += width
    return "".join(marks), y + 16
