"""`::art-credits`, which says where the site lists who made a game's images."""

from collections.abc import Iterator

from rulebook.book.document import Block, Paragraph
from rulebook.book.interface.context import Context
from rulebook.book.interface.game import Part


def art_credits_directive(context: Context) -> Iterator[Block]:
    """It is empty in the Book. The site fills it, and print has a list of its own."""
    yield Paragraph((), "art-credits")


ART_CREDITS_PART = Part(directives={"art-credits": art_credits_directive})
