"""Markdown to a document tree. The format is in docs/guide/markdown.md."""

from dataclasses import dataclass, field

from rulebook.book import document as doc
from rulebook.book.interface.context import Context
from rulebook.book.markdown.blocks import NUMBERED, BlockReader, Landmark, section_anchor
from rulebook.book.markdown.boxes import CALLOUTS
from rulebook.book.markdown.places import Places
from rulebook.book.markdown.syntax.elements import TooDeepError
from rulebook.book.markdown.syntax.reader import read
from rulebook.core.findings import FindingsError, Place
from rulebook.source.yaml.nodes import MOST_DEPTH

__all__ = ["CALLOUTS", "NUMBERED", "Landmark", "Prose", "section_anchor"]


@dataclass
class Prose:
    """Parses one file. Headings without an anchor of their own are left with an empty one."""

    context: Context
    file: str
    lines: list[str]
    landmarks: list[Landmark] = field(default_factory=list)

    def blocks(self) -> doc.Blocks:
        """Raises `FindingsError` if the page is nested too deep to read."""
        text, version = "\n".join(self.lines), self.context.content.format
        try:
            tree = self.context.shelf.memo.get((text, version), lambda: read(text, version))
        except TooDeepError as error:
            place = Place(self.file, error.line + 1)
            raise FindingsError.of("too-deep", place, limit=MOST_DEPTH) from None
        reader = BlockReader(self.context, tree, Places(self.file, self.lines))
        self.landmarks = reader.landmarks
        return reader.page()
