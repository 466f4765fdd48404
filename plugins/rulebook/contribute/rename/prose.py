"""The references within Markdown, and within a data file's plain text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from urllib.parse import unquote

from rulebook.book.interface.references import FIGURE, MARKS
from rulebook.book.markdown.syntax.elements import Element, TooDeepError
from rulebook.book.markdown.syntax.reader import read
from rulebook.contribute.rename.occurrences import PROBE, Occurrences
from rulebook.contribute.rename.references import References
from rulebook.core.findings import FindingsError, Place
from rulebook.source.yaml.nodes import MOST_DEPTH

# A label must still match its definition, as in `[rope]` and `[rope]: item:rope`.
LABEL = re.compile(r"\[[^\[\]{}]*\]")


@dataclass(frozen=True)
class ProseReader:
    """Takes pieces of the tagged text of a file of `game`, and gives its references' numbers."""

    references: References
    found: Occurrences
    game: str

    def markdown(self, text: str, book_format: int) -> Iterator[int]:
        try:
            tree = read(LABEL.sub(lambda it: self.found.plain(it[0]), text), book_format)
        except TooDeepError as error:
            place = Place(self.found.file, error.line + 1)
            raise FindingsError.of("too-deep", place, limit=MOST_DEPTH) from None
        for element in (tree.root, *tree.notes):
            yield from self._element(element)

    def text(self, text: str) -> Iterator[int]:
        yield from self._figures(text)
        for mark in MARKS.finditer(text):
            if mark["kind"]:
                yield from self._link(text[mark.end("label") + 2 : mark.end() - 1])

    def asking(self, piece: str, is_reference: Callable[[str, str], bool]) -> Iterator[int]:
        return (n for n, probe in self.found.probes(piece) if is_reference(probe, self.game))

    def _element(self, element: Element, is_code: bool = False) -> Iterator[int]:
        is_code |= element.tag == "code"
        if element.tag == "directive":
            yield from self._call(element.text, self.references.is_directive)
        elif target := element.attributes.get("href"):
            yield from self._link(target)
            yield from self._figures(unquote(target))
        if not is_code:
            yield from self.text(
                "".join(it if isinstance(it, str) else "\n" for it in element.children)
            )
        for child in element.elements:
            yield from self._element(child, is_code)

    def _link(self, target: str) -> Iterator[int]:
        file = self.found.file
        return self.asking(target, lambda it, game: self.references.is_link(it, game, file))

    def _figures(self, text: str) -> Iterator[int]:
        for figure in FIGURE.finditer(text):
            yield from self._call(figure["figure"], self.references.is_figure)

    def _call(self, call: str, is_argument: Callable[[str, str], bool]) -> Iterator[int]:
        """A call stops at its first unknown id, so one that repeats a dead id is asked again."""
        renaming = self.references.renaming
        for number, probe in self.found.probes(call):
            tries = [probe]
            if renaming.is_moved:
                before, _, after = probe.partition(PROBE)
                words = (renaming.new if it == renaming.old else it for it in before.split(" "))
                tries.append(" ".join(words) + PROBE + after)
            if any(is_argument(each, self.game) for each in dict.fromkeys(tries)):
                yield number
