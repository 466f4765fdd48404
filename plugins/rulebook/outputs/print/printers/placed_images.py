"""The raster images in a PDF, with the resolution that each has at its size on the page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import hypot
from pathlib import Path

import pikepdf
from pikepdf import Matrix, Name
from PIL import Image, ImageChops, ImageOps, ImageStat

from rulebook.outputs.print.checks import suffix

THUMBNAIL = (16, 16)


@dataclass(frozen=True)
class Placed:
    """Pages count from 1."""

    page: int
    ppi: int
    image: pikepdf.Stream

    @property
    def size(self) -> tuple[int, int]:
        return int(self.image.Width), int(self.image.Height)


def placed_images(pdf: pikepdf.Pdf) -> Iterator[Placed]:
    for number, page in enumerate(pdf.pages, 1):
        for image, matrix in _drawn(page.obj, Matrix()):
            across, down = hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d)
            if across and down:
                ppi = 72 * min(int(image.Width) / across, int(image.Height) / down)
                yield Placed(number, round(ppi), image)


def source_of(placed: Placed, root: Path, files: Sequence[str]) -> str | None:
    """Which of the book's `files` it is. A PDF keeps no names, so they are told by their pixels."""
    alike = []
    for file in (each for each in files if suffix(each) != ".svg"):
        with Image.open(root / file) as picture:
            if sorted(picture.size) == sorted(placed.size):
                alike.append(file)
    if len(alike) < 2:
        return next(iter(alike), None)
    seen = _thumbnail(pikepdf.PdfImage(placed.image).as_pil_image())

    def distance(file: str) -> float:
        with Image.open(root / file) as picture:
            return sum(ImageStat.Stat(ImageChops.difference(seen, _thumbnail(picture))).mean)

    return min(alike, key=distance)


def _thumbnail(picture: Image.Image) -> Image.Image:
    small = ImageOps.exif_transpose(picture).convert("RGBA").resize(THUMBNAIL)
    return Image.alpha_composite(Image.new("RGBA", THUMBNAIL, "white"), small).convert("RGB")


def _drawn(owner: pikepdf.Object, matrix: Matrix) -> Iterator[tuple[pikepdf.Stream, Matrix]]:
    """`owner` is a page, or a group within one."""
    resources = owner.get(Name.Resources)
    if resources is None or Name.XObject not in resources:
        return
    stack = [matrix]
    for step in pikepdf.parse_content_stream(owner, "q Q cm Do"):
        match str(step.operator):
            case "q":
                stack.append(stack[-1])
            case "Q":
                stack.pop()
            case "cm":
                stack[-1] = Matrix(*map(float, step.operands)) @ stack[-1]
            case _:
                drawn = resources.XObject[str(step.operands[0])]
                if isinstance(drawn, pikepdf.Stream) and drawn.Subtype == Name.Image:
                    yield drawn, stack[-1]
                else:
                    own = Matrix(drawn.Matrix) if Name.Matrix in drawn else Matrix()
                    yield from _drawn(drawn, own @ stack[-1])
