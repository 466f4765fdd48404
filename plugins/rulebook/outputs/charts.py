"""A chart as SVG. The caller gives the colours: CSS variables for the site, literals for print."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from html import escape
from math import ceil

from rulebook.book.document import Chart
from rulebook.core.wording import decimal, percent

# The drawing is as wide as a phone, so that its text is never scaled down.
WIDTH, MARGIN, BAR, GAP, PLOT, FONT = 360, 36, 22, 4, 140, 12
LETTER_WIDTH = 6.6

Palette = Callable[[str], str]


def describe(chart: Chart, lang: str) -> str:
    """The chart's figures as a sentence, for whoever cannot see it."""
    rows = (
        f"{category}: "
        + ", ".join(f"{each.name} {percent(each.values[n], lang)}" for each in chart.series)
        for n, category in enumerate(chart.categories)
    )
    return f"{chart.title}. {'; '.join(rows)}"


def draw(chart: Chart, lang: str, colour: Palette) -> str:
    """`colour` is asked for `ink`, `line`, each series' role, and `on-ROLE` for text over it."""
    if chart.kind == "stacked":
        height, marks = len(chart.categories) * (BAR + GAP), _stacked(chart, lang, colour)
    else:
        height, marks = PLOT + 28, _columns(chart, lang, colour)
    legend, height = _legend(chart, colour, height + GAP)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img" '
        f'font-size="{FONT}" aria-label="{escape(describe(chart, lang))}">'
        f"{''.join(marks)}{legend}</svg>"
    )


def _stacked(chart: Chart, lang: str, colour: Palette) -> Iterator[str]:
    for index, category in enumerate(chart.categories):
        x, y = float(MARGIN), index * (BAR + GAP)
        yield _text(MARGIN - 6, y + 15, category, colour("ink"), "end")
        for series in chart.series:
            value = series.values[index]
            width = float(value) * (WIDTH - MARGIN)
            if value:
                yield _box(x, y, max(width - 1, 0.5), BAR, colour(series.role))
            label = decimal(value * 100, lang, 0)
            if width > LETTER_WIDTH * len(label) + 5:
                yield _text(x + width / 2, y + 15, label, colour(f"on-{series.role}"))
            x += width


def _columns(chart: Chart, lang: str, colour: Palette) -> Iterator[str]:
    tallest = max(value for series in chart.series for value in series.values)
    top = Fraction(max(ceil(tallest * 10), 1), 10)
    base, left = PLOT + 8, MARGIN + 4
    for share in (Fraction(0), Fraction(1, 2), Fraction(1)):
        y = base - float(share) * PLOT
        yield _box(left, y, WIDTH - left, 0.6, colour("line"))
        yield _text(left - 4, y + 4, percent(top * share, lang), colour("ink"), "end")
    step = (WIDTH - left) / len(chart.categories)
    width = step * 0.8 / len(chart.series)
    for index, category in enumerate(chart.categories):
        x = left + index * step
        yield _text(x + step / 2, base + 14, category, colour("ink"))
        for n, series in enumerate(chart.series):
            height = float(series.values[index] / top) * PLOT
            yield _box(
                x + step * 0.1 + n * width, base - height, width, height, colour(series.role)
            )


def _legend(chart: Chart, colour: Palette, top: int) -> tuple[str, int]:
    marks, x, y = [], 0.0, top
    for series in chart.series:
        width = 22 + LETTER_WIDTH * len(series.name)
        if x + width > WIDTH:
            x, y = 0, y + 18
        marks.append(_box(x, y + 2, 10, 10, colour(series.role)))
        marks.append(_text(x + 14, y + 11, series.name, colour("ink"), "start"))
        x += width
    return "".join(marks), y + 16


def _box(x: float, y: float, width: float, height: float, fill: str) -> str:
    size = f'width="{width:.1f}" height="{height:.1f}"'
    return f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{fill}"/>'


def _text(x: float, y: float, text: str, fill: str, anchor: str = "middle") -> str:
    position = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {position} fill="{fill}">{escape(text)}</text>'
