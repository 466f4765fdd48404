"""The raster images in a PDF, with the resolution that each has at its size on the page."""

import filecmp
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import hypot
from pathlib import Path
from typing import Any

import pikepdf
from pikepdf import Matrix, Name
from PIL import Image, ImageChops, ImageOps, ImageStat

from rulebook.outputs.print.checks import suffix
from rulebook.outputs.rasters import UNREADABLE, opened

THUMBNAIL = (16, 16)


@dataclass(frozen=True)
class Placed:
    """Pages count from 1. `width` is in inches, and `mark` is its tag's number on that page."""

    page: int
    ppi: int
    image: pikepdf.Stream
    width: float
    mark: int | None

    @property
    def size(self) -> tuple[int, int]:
        return int(self.image.Width), int(self.image.Height)


def placed_images(pdf: pikepdf.Pdf) -> Iterator[Placed]:
    for number, page in enumerate(pdf.pages, 1):
        for image, matrix, mark in _drawn(page.obj, Matrix(), None):
            across, down = hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d)
            if across and down:
                ppi = 72 * min(int(image.Width) / across, int(image.Height) / down)
                # A camera's picture may be stored on its side.
                width = across if abs(matrix.a) >= abs(matrix.b) else down
                yield Placed(number, round(ppi), image, width / 72, mark)


def in_text_order(pdf: pikepdf.Pdf, placings: Sequence[Placed]) -> list[Placed]:
    """Art may float past the text that follows it, but the tags keep the order as written."""
    if len({each.image.objgen for each in placings}) == len(placings):
        return list(placings)
    order = {tag: n for n, tag in enumerate(_tags(pdf.Root.StructTreeRoot, None))}
    pages = [page.obj.objgen for page in pdf.pages]
    return sorted(placings, key=lambda it: order.get((pages[it.page - 1], it.mark), len(order)))


def _tags(node: Any, page: object) -> Iterator[tuple[object, int | None]]:
    """The page and the number of each piece of content under `node`."""
    if isinstance(node, int):
        yield page, node
    elif isinstance(node, pikepdf.Array):
        for each in node.as_list():
            yield from _tags(each, page)
    elif isinstance(node, pikepdf.Dictionary):
        page = node.Pg.objgen if Name.Pg in node else page
        yield from _tags(node.get(Name.K, node.get(Name.MCID)), page)


def sources_of(placed: Placed, root: Path, files: Sequence[str]) -> tuple[str, ...]:
    """Which of the book's `files` it is, with any copies of that file.

    A PDF keeps no names, so they are told by their pixels.
    """
    alike = []
    for file in (each for each in files if suffix(each) != ".svg"):
        with suppress(*UNREADABLE), opened(root / file) as picture:
            if sorted(picture.size) == sorted(placed.size):
                alike.append(file)
    if len(alike) < 2:
        return tuple(alike)
    seen = _thumbnail(pikepdf.PdfImage(placed.image).as_pil_image())

    def distance(file: str) -> float:
        with opened(root / file) as picture:
            return sum(ImageStat.Stat(ImageChops.difference(seen, _thumbnail(picture))).mean)

    nearest = root / min(alike, key=distance)
    return tuple(file for file in alike if filecmp.cmp(root / file, nearest, shallow=False))


def _thumbnail(picture: Image.Image) -> Image.Image:
    small = ImageOps.exif_transpose(picture).convert("RGBA").resize(THUMBNAIL)
    return Image.alpha_composite(Image.new("RGBA", THUMBNAIL, "white"), small).convert("RGB")


def _drawn(
    owner: pikepdf.Object, matrix: Matrix, mark: int | None
) -> Iterator[tuple[pikepdf.Stream, Matrix, int | None]]:
    """`owner` is a page, or a group within one."""
    resources = owner.get(Name.Resources)
    if resources is None or Name.XObject not in resources:
        return
    stack, marks = [matrix], [mark]
    for step in pikepdf.parse_content_stream(owner, "q Q cm Do BDC BMC EMC"):
        match str(step.operator):
            case "q":
                stack.append(stack[-1])
            case "Q":
                stack.pop()
            case "cm":
                stack[-1] = Matrix(*map(float, step.operands)) @ stack[-1]
            case "BDC" | "BMC":
                about: Any = step.operands[-1]
                is_tag = isinstance(about, pikepdf.Dictionary) and Name.MCID in about
                marks.append(int(about.MCID) if is_tag else marks[-1])
            case "EMC":
                marks.pop()
            case _:
                drawn = resources.XObject[str(step.operands[0])]
                if isinstance(drawn, pikepdf.Stream) and drawn.Subtype == Name.Image:
                    yield drawn, stack[-1], marks[-1]
                else:
                    own = Matrix(drawn.Matrix) if Name.Matrix in drawn else Matrix()
                    yield from _drawn(drawn, own @ stack[-1], marks[-1])
