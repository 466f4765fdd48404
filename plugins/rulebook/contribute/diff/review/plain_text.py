"""The summary for a terminal. Nothing is folded or cut."""

from collections.abc import Iterator, Sequence

from rulebook.checks.report import as_text
from rulebook.contribute.diff.review.github_text import in_reading_order
from rulebook.contribute.diff.review.outline import Part, Point, Spans, Style

# Struck and inserted words are marked as `git diff --word-diff` marks them.
MARKS = {
    Style.STRUCK: ("[-", "-]"),
    Style.INSERTED: ("{+", "+}"),
    Style.CODE: ("`", "`"),
    Style.REMARK: ("[", "]"),
}


def plain_text(title: str, parts: Sequence[Part]) -> str:
    lines = [title]
    for part in parts:
        lines += ["", _line(part.heading), *_lines(part.points, "  ")]
    return as_text(in_reading_order("\n".join(lines)))


def _lines(points: Sequence[Point], margin: str) -> Iterator[str]:
    for point in points:
        if point.table:
            widths = [max(map(len, column)) for column in zip(*point.table, strict=False)]
            for row in point.table:
                yield f"{margin}| {' | '.join(map(str.ljust, row, widths))} |"
        else:
            yield margin + _line(point.spans)
            yield from _lines(point.points, f"{margin}  ")


def _line(spans: Spans) -> str:
    return "".join(text.join(MARKS.get(style, ("", ""))) for style, text in spans)
