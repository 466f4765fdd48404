"""Each place where a file spells an id, tagged so that it can be followed through a parser.

The book's own readers then say what each one is: a link, an argument, a comment or just a word.
"""

import re
from collections.abc import Iterable, Iterator

from rulebook.core.findings import Place
from rulebook.source.files import place_of
from rulebook.source.yaml.edits import Edit

# Letters that may stand wherever an id may, and that no book has.
TAG = "zqxj"
# Stands for the one occurrence that is being asked about.
PROBE = f"{TAG}{TAG}"


class Occurrences:
    """`tagged` is the text with a number after each occurrence that is no part of a longer id.

    One in an anchor may follow its `kind`, as in `#item-rope`.
    """

    def __init__(self, text: str, file: str, key: str, kind: str) -> None:
        self.text, self.file, self.key = text, file, key
        self._starts: list[int] = []
        self._tag = re.compile(rf"{re.escape(key)}{TAG}([0-9]+){TAG}")
        start = rf"(?:(?<![\w-])|(?<=#{re.escape(kind)}-))"
        self.tagged = re.sub(rf"{start}{re.escape(key)}(?![\w-])", self._tagging, text)

    def __bool__(self) -> bool:
        return bool(self._starts)

    def numbers(self, piece: str) -> list[int]:
        """Of those within a piece of the tagged text."""
        return [int(each) for each in self._tag.findall(piece)]

    def plain(self, piece: str) -> str:
        return self._tag.sub(lambda _: self.key, piece)

    def probes(self, piece: str) -> Iterator[tuple[int, str]]:
        """Each occurrence's number, and the piece with `PROBE` in its place alone."""
        for found in self._tag.finditer(piece):
            yield int(found[1]), self.plain(piece[: found.start()] + PROBE + piece[found.end() :])

    def edits(self, numbers: Iterable[int], new: str) -> list[Edit]:
        starts = (self._starts[each] for each in sorted(set(numbers)))
        return [Edit(self._place(at), self._place(at + len(self.key)), new) for at in starts]

    def _place(self, offset: int) -> Place:
        return place_of(offset, self.text, self.file)

    def _tagging(self, found: re.Match[str]) -> str:
        self._starts.append(found.start())
        return f"{self.key}{TAG}{len(self._starts) - 1}{TAG}"
