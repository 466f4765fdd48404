"""Leaves in a PDF only what goes on paper, with its greys in black ink alone."""

import re
from collections.abc import Iterator
from io import BytesIO

import pikepdf
from pikepdf import Name, Rectangle

FOR_SCREENS = ("/Annots", "/StructParents", "/Tabs")
# As Typst writes a fill and a stroke: one value, or three that are equal.
GREY_FILL = re.compile(rb"/c[0-9]+ cs ([0-9.]+)(?: \1 \1)? scn\b")
GREY_STROKE = re.compile(rb"/c[0-9]+ CS ([0-9.]+)(?: \1 \1)? SCN\b")
# For a blank page. pikepdf marks an empty stream as compressed, which makes it a damaged one.
BLANK = b"\n"


def bare(typeset: bytes, pages: int = 0) -> bytes:
    """Without links, bookmarks or tags, which printers refuse. Its title and credits stay.

    Blank pages at the end bring it up to `pages`.
    """
    with pikepdf.open(BytesIO(typeset)) as pdf:
        for number in range(len(pdf.pages), pages):
            # The bleed changes sides from one page to the next.
            like, blank = pdf.pages[number % 2], pdf.add_blank_page()
            blank.mediabox, blank.trimbox = Rectangle(like.mediabox), Rectangle(like.trimbox)
        for key in set(pdf.Root.keys()) - {"/Type", "/Pages", "/Lang"}:
            del pdf.Root[key]
        for page in pdf.pages:
            for key in set(page.obj.keys()).intersection(FOR_SCREENS):
                del page.obj[key]
            page.trimbox, page.bleedbox = Rectangle(page.trimbox), Rectangle(page.mediabox)
        # A grey that has a colour profile is printed in four inks, which blurs small type.
        for stream in drawings(pdf):
            greys = GREY_STROKE.sub(rb" \1 G", GREY_FILL.sub(rb" \1 g", stream.read_bytes()))
            stream.write(greys or BLANK)
        # Typst gives every GIF a mask, and one that hides nothing still counts as transparency.
        for each in pdf.objects:
            is_masked = isinstance(each, pikepdf.Stream) and Name.SMask in each
            if is_masked and not each.SMask.read_bytes().strip(b"\xff"):
                del each[Name.SMask]
        return saved(pdf)


def drawings(pdf: pikepdf.Pdf) -> Iterator[pikepdf.Object]:
    """The streams of drawing operators: each page's, and those of groups and tiles."""
    yield from (page.obj.Contents for page in pdf.pages if Name.Contents in page.obj)
    for each in pdf.objects:
        if isinstance(each, pikepdf.Stream) and Name.BBox in each:
            yield each


def saved(pdf: pikepdf.Pdf) -> bytes:
    stream = BytesIO()
    pdf.save(stream, deterministic_id=True)
    return stream.getvalue()


def page_count(data: bytes) -> int:
    with pikepdf.open(BytesIO(data)) as pdf:
        return len(pdf.pages)
