"""The summary for a pull request: folded to fit a screen, and cut to fit GitHub's limit."""

import html
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from rulebook.checks.excerpt import visible
from rulebook.contribute.diff.review.github_text import (
    as_code,
    as_html,
    as_markdown,
    in_reading_order,
)
from rulebook.contribute.diff.review.outline import Part, Point, Spans, Style, plain
from rulebook.core.wording import Speaker

# GitHub drops a step's summary at 1 MiB, and a workflow writes one for each of two languages.
MOST_BYTES = 300_000
LONGEST_LINE = 3000
MOST_POINTS = 200
# A part taller than this has the details of its taller points folded.
SCREEN = 60
FEW_LINES = 4
SHORT_FACT = 30
TAGS = {Style.STRONG: "b", Style.REMARK: "i", Style.STRUCK: "del", Style.INSERTED: "ins"}


class MarkdownWriter(Speaker):
    def summary(self, title: str, flags: Sequence[Part], parts: Sequence[Part]) -> str:
        """The `flags` are never cut. The other parts share the room, the smallest first."""
        lines = [f"## {as_markdown(title)}"]
        for part in flags:
            said = [f"<b>{self._line(part.heading)}</b>", "", *self._list(part.points, "")]
            lines += ["", "> [!CAUTION]", *(f"> {each}".rstrip() for each in said)]
        written = [self._points(part, MOST_BYTES) for part in parts]
        room = MOST_BYTES
        for done, n in enumerate(sorted(range(len(parts)), key=lambda n: _size(written[n]))):
            if _size(written[n]) > (share := room // (len(parts) - done)):
                written[n] = self._points(parts[n], share)
            room -= _size(written[n])
        for part, points in zip(parts, written, strict=True):
            lines += ["", *self._part(part, points)]
        return visible(in_reading_order("\n".join(lines))).rstrip("\n")

    def _part(self, part: Part, points: list[str]) -> list[str]:
        if part.fold:
            return _fold(as_html(part.fold), points)
        heading = self._line(part.heading)
        heading = f"<b>{heading}</b>" if part.is_remark else f"### {heading}"
        return [heading, *[""] * bool(points), *points]

    def _points(self, part: Part, room: int) -> list[str]:
        """Past half the room, only each point's first line is left; past all of it, a count."""
        is_tall = not part.fold and sum(each.height for each in part.points) > SCREEN
        points = (
            replace(each, is_folded=True) if is_tall and each.height > FEW_LINES else each
            for each in part.points
        )
        whole = [[*self._list([self._capped(each)], "")] for each in points]
        if sum(map(_size, whole)) <= room:
            return [line for each in whole for line in each]
        lines: list[str] = []
        used = bare = shown = 0
        for point, own in zip(part.points, whole, strict=True):
            is_bare = bool(point.points) and used + _size(own) > room // 2
            kept = [f"- {self._line(_cut(point.spans))}"] if is_bare else own
            if (used := used + _size(kept)) > room:
                break
            lines += kept
            bare, shown = bare + is_bare, shown + 1
        cuts = {"diff.cut.details": bare, "diff.cut.points": len(part.points) - shown}
        said = [self.say(key, count=count) for key, count in cuts.items() if count]
        return [*lines, "", f"<i>{as_markdown(' '.join([*said, self.say('diff.cut.where')]))}</i>"]

    def _capped(self, point: Point) -> Point:
        points, table = [*map(self._capped, point.points[:MOST_POINTS])], point.table
        left_out = len(point.points[MOST_POINTS:]) + len(table[MOST_POINTS:])
        if left_out:
            said = f"{self.say('diff.cut.points', count=left_out)} {self.say('diff.cut.where')}"
            points.append(Point(((Style.REMARK, said),)))
        rows = (tuple(_shortened(it, LONGEST_LINE // 10) for it in row) for row in table)
        spans = _cut(point.spans)
        if spans != point.spans:
            spans = (*spans, *plain(" "), (Style.REMARK, self.say("diff.cut.line")))
        return replace(point, spans=spans, points=tuple(points), table=(*rows,)[:MOST_POINTS])

    def _list(self, points: Sequence[Point], margin: str) -> Iterator[str]:
        for point in _facts_joined(points):
            inner = f"{margin}  "
            if point.table:
                head, *rows = ([as_markdown(cell) for cell in row] for row in point.table)
                rows.insert(0, ["---"] * len(head))
                yield from ("", *(f"{margin}| {' | '.join(it)} |" for it in (head, *rows)), "")
                yield from self._list(point.points, margin)
            elif point.is_folded and point.points:
                first, *rest = _fold(_html(point.spans), [*self._list(point.points, "")])
                yield from (f"{margin}- {first}", *(it and inner + it for it in rest))
            else:
                yield f"{margin}- {self._line(point.spans)}"
                yield from self._list(point.points, inner)

    def _line(self, spans: Spans) -> str:
        written = []
        for style, run in groupby(spans, lambda each: each[0]):
            text = "".join(each for _, each in run)
            if style in (Style.FILE, Style.CODE):
                written.append(as_code(text))
            else:
                written.append(_tagged(style, as_markdown(text)))
        # Two pieces of code that touch would run together.
        parted = (
            f"<span></span>{it}" if it.startswith("`") and last.endswith("`") else it
            for last, it in zip(["", *written], written, strict=False)
        )
        return "".join(parted).strip()


def _fold(summary: str, lines: list[str]) -> list[str]:
    return [f"<details><summary>{summary}</summary>", "", *lines, "", "</details>"]


def _html(spans: Spans) -> str:
    return "".join(
        f"<code>{html.escape(text)}</code>"
        if style in (Style.FILE, Style.CODE)
        else _tagged(style, as_html(text))
        for style, text in spans
    )


def _tagged(style: Style, markup: str) -> str:
    markup = f"({markup})" if style is Style.REMARK else markup
    return f"<{TAGS[style]}>{markup}</{TAGS[style]}>" if style in TAGS else markup


def _facts_joined(points: Sequence[Point]) -> Iterator[Point]:
    def is_short(point: Point) -> bool:
        return point.is_fact and sum(len(text) for _, text in point.spans) <= SHORT_FACT

    for are_short, run in groupby(points, is_short):
        if are_short:
            yield Point(tuple(span for it in run for span in (*plain(" · "), *it.spans))[1:])
        else:
            yield from run


def _cut(spans: Spans) -> Spans:
    kept, room = [], LONGEST_LINE
    for style, text in spans:
        if room > 0:
            kept.append((style, _shortened(text, room)))
        room -= len(text)
    return tuple(kept)


def _shortened(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}…"


def _size(lines: Sequence[str]) -> int:
    return sum(len(each.encode(errors="replace")) + 1 for each in lines)
