"""Where a piece of a paragraph stands in its file. markdown-it knows only the paragraph's lines."""

from bisect import bisect_right
from itertools import accumulate

from rulebook.core.findings import Place

MOST_SEARCHED = 20_000


class Places:
    def __init__(self, file: str, lines: list[str]) -> None:
        self.file = file
        self.text = "\n".join(lines)
        self._starts = list(accumulate((len(line) + 1 for line in lines), initial=0))
        self._last = 0

    def at(self, line: int, column: int) -> Place:
        """`line` counts from 0."""
        return Place(self.file, line + 1, column)

    def find(self, text: str, lines: range) -> Place:
        """Marks come in order, so each is sought from the last: a long paragraph stays quick."""
        first, stop = self._starts[lines.start], self._starts[lines.stop]
        start = self._last if first <= self._last < stop else first
        if (found := self.text.find(text, start, min(stop, start + MOST_SEARCHED))) >= 0:
            self._last = found
        elif (found := self.text.find(text, first, min(stop, first + MOST_SEARCHED))) < 0:
            return Place(self.file, bisect_right(self._starts, start))
        line = bisect_right(self._starts, found)
        return Place(self.file, line, found - self._starts[line - 1] + 1)
