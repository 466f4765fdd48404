"""An entry's picture: on its page, in print, and beside its name in a list."""

from dataclasses import replace
from typing import Any

from rulebook.book.document import Blocks, Card, Figure, Inlines, Paragraph
from rulebook.book.document.blocks import Layout
from rulebook.book.interface.context import Context
from rulebook.book.markdown.fragments import picture
from rulebook.core.findings import Place
from rulebook.core.schema import Illustration
from rulebook.source.entry import Entry


def illustration(
    context: Context, entry: Entry[Any], art: Illustration, place: Place, layout: Layout
) -> tuple[Figure, ...]:
    """Nothing, and a finding at `place`, if the book has no such file."""
    image = _image(context, entry, art, place)
    return (Figure(image, context.text(art.caption or ""), layout),) if image else ()


def entry_picture(context: Context, entry: Entry[Any], layout: Layout = "column") -> Blocks:
    """For an entry whose field `image` holds an `Illustration`, or nothing."""
    art = entry.value.image
    return illustration(context, entry, art, entry.place("image", "file"), layout) if art else ()


def with_thumbnail(
    context: Context, card: Card, entry: Entry[Any], art: Illustration | None, place: Place
) -> Card:
    """For the site's lists. Its credit is on the entry's page, to which the card leads."""
    if art and (image := _image(context, entry, replace(art, credit=None), place)):
        return replace(card, blocks=(Paragraph(image, "thumbnail"), *card.blocks))
    return card


def _image(context: Context, entry: Entry[Any], art: Illustration, place: Place) -> Inlines:
    alt = context.summary(art.alt) or context.name(entry.value.name)
    return picture(context, art.file, alt, place, credit=" ".join((art.credit or "").split()))
