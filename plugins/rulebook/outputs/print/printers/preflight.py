"""Measures a file against what its printer asks for. Each finding is a warning."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from math import ceil
from pathlib import Path

import pikepdf
import pypdfium2
from pikepdf import Name

from rulebook.book.document import Image
from rulebook.core.findings import Finding, Place, Severity
from rulebook.outputs.print.printers.figures import Printer
from rulebook.outputs.print.printers.placed_images import (
    Placed,
    in_text_order,
    placed_images,
    sources_of,
)

# Left, bottom, right and top, in points from the lower left corner of the trimmed page.
Box = tuple[float, float, float, float]
# The areas that may hold text, on the page of that number, width and height.
SafeAreas = Callable[[int, float, float], Sequence[Box]]
TOLERANCE = 0.25
# A drawing's letters are placed one by one, so a quotation takes in this much on each side.
AROUND = 120
FONT_FILES = {"/FontFile", "/FontFile2", "/FontFile3"}


@dataclass(frozen=True)
class Preflight:
    """`file` is the PDF's name. In a finding about it, the page stands where a line would."""

    file: str
    printer: Printer

    def page_count(self, pages: int, most: int) -> Iterator[Finding]:
        if pages < (fewest := self.printer.fewest_pages):
            yield self._warning("too-few-pages", Place(self.file), pages=pages, fewest=fewest)
        if pages > most:
            yield self._warning("too-many-pages", Place(self.file), pages=pages, most=most)

    def images(self, data: bytes, root: Path, uses: Sequence[Image]) -> Iterator[Finding]:
        """`uses` has an image for each time that one is placed, in the order of the text."""
        files = list(dict.fromkeys(each.file for each in uses))
        by_files: dict[tuple[str, ...], list[Placed]] = defaultdict(list)
        with pikepdf.open(BytesIO(data)) as pdf:
            every = list(placed_images(pdf))
            coarse = {it.image.objgen: it for it in every if it.ppi < self.printer.ppi}
            sources = {key: sources_of(it, root, files) for key, it in coarse.items()}
            for each in in_text_order(pdf, [it for it in every if it.image.objgen in sources]):
                by_files[sources[each.image.objgen]].append(each)
            for copies, placings in by_files.items():
                own = [each for each in uses if each.file in copies]
                for n, each in enumerate(placings):
                    if each.ppi < self.printer.ppi:
                        yield self._coarse(each, own[min(n, len(own) - 1)] if own else None)

    def text(self, data: bytes, safe: SafeAreas) -> Iterator[Finding]:
        """One finding for each page, which quotes the first stray text."""
        with pypdfium2.PdfDocument(data) as pdf:
            for number, page in enumerate(pdf, 1):
                left, bottom, right, top = page.get_trimbox()
                areas, words = safe(number, right - left, top - bottom), page.get_textpage()
                areas = [(a + left, b + bottom, c + left, d + bottom) for a, b, c, d in areas]
                if box := _stray(words, areas):
                    line = words.get_text_bounded(box[0] - AROUND, box[1], box[2] + AROUND, box[3])
                    yield self._on_page("unsafe-text", number, text=" ".join(line.split())[:80])
                page.close()

    def fonts(self, data: bytes) -> Iterator[Finding]:
        """Each at the first page that has it."""
        missing: dict[str, int] = {}
        with pikepdf.open(BytesIO(data)) as pdf:
            for number, page in enumerate(pdf.pages, 1):
                for font in _fonts(page.obj):
                    if not _is_embedded(font):
                        missing.setdefault(str(font.get(Name.BaseFont, "?")).lstrip("/"), number)
        return (self._on_page("unembedded-font", n, name=name) for name, n in missing.items())

    def _coarse(self, placed: Placed, use: Image | None) -> Finding:
        least = self.printer.ppi
        figures = {"ppi": placed.ppi, "least": least}
        if use is None:
            return self._on_page("coarse-drawing", placed.page, **figures)
        pixels = ceil(round(placed.width * least, 2))
        where = {"image": use.file, "page": placed.page, "file": self.file, "pixels": pixels}
        return self._warning("coarse-image", use.place or Place(use.file), **where, **figures)

    def _on_page(self, code: str, page: int, **params: object) -> Finding:
        return self._warning(code, Place(self.file, page), page=page, **params)

    def _warning(self, code: str, place: Place, **params: object) -> Finding:
        return Finding(code, place, {"printer": self.printer.name, **params}, Severity.WARNING)


def _stray(words: pypdfium2.PdfTextPage, areas: Sequence[Box]) -> Box | None:
    """The first run of text that has a letter outside the areas."""

    def is_out(box: Box) -> bool:
        return not any(_holds(area, box) for area in areas)

    runs = list(filter(is_out, map(words.get_rect, range(words.count_rects()))))
    # A run takes in the space that ends its line, which hangs into the margin and prints nothing.
    for n in range(words.count_chars() if runs else 0):
        letter: Box = words.get_charbox(n)
        if is_out(letter) and words.get_text_range(n, 1).strip():
            return next((run for run in runs if _holds(run, letter)), letter)
    return None


def _holds(area: Box, box: Box) -> bool:
    gaps = (box[0] - area[0], box[1] - area[1], area[2] - box[2], area[3] - box[3])
    return min(gaps) >= -TOLERANCE


def _fonts(owner: pikepdf.Object) -> Iterator[pikepdf.Object]:
    resources = owner.get(Name.Resources, pikepdf.Dictionary())
    yield from resources.get(Name.Font, pikepdf.Dictionary()).as_dict().values()
    for group in resources.get(Name.XObject, pikepdf.Dictionary()).as_dict().values():
        yield from _fonts(group)


def _is_embedded(font: pikepdf.Object) -> bool:
    """A Type 3 font is its own drawings."""
    font = font.DescendantFonts[0] if Name.DescendantFonts in font else font
    descriptor = font.get(Name.FontDescriptor, pikepdf.Dictionary())
    return font.Subtype == Name.Type3 or bool(FONT_FILES & set(descriptor.keys()))
