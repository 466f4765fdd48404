"""How large an image is, from the start of its file. Nothing here decodes it."""

import math
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

from rulebook.book.document import Image, Page
from rulebook.core.findings import Finding, Place, Severity

# More than an A1 poster at 300 ppi. Decoded, it takes 320 MB.
MOST_PIXELS = 80_000_000
FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
ORIENTATION = 0x0112
# The orientations that swap width and height.
SIDEWAYS = (5, 6, 7, 8)
LENGTH = re.compile(r"\s*([0-9.]+(?:e[+-]?[0-9]+)?)\s*(px|pt|pc|in|cm|mm|em|)\s*")
PIXELS_IN = {"pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16}
FLUID_WIDTH = 1000


@dataclass(frozen=True)
class Size:
    """In pixels, as it is shown. A `fluid` drawing has only proportions, and fills its column."""

    width: int
    height: int
    is_raster: bool = False
    is_fluid: bool = False
    orientation: int = 1
    may_be_clear: bool = False


class HugeImageError(Exception):
    """It has no `size` if Pillow refuses even to open it."""

    def __init__(self, size: Size | None = None) -> None:
        self.size = size


def size_of(path: Path) -> Size | None:
    """Nothing if the file does not say. Raises `HugeImageError`."""
    try:
        state = path.stat()
        return _size(path, state.st_mtime_ns, state.st_size)
    except (OSError, SyntaxError, ValueError, LookupError):
        return None


def huge_images(root: Path, images: Iterable[tuple[Image, Page]]) -> Iterator[Finding]:
    """Each at its first use."""
    firsts: dict[str, Place] = {}
    for image, page in images:
        firsts.setdefault(image.file, image.place or Place(page.source))
    for file, place in firsts.items():
        try:
            size_of(root / file)
        except HugeImageError:
            params = {"image": file, "limit": MOST_PIXELS // 10**6}
            yield Finding("huge-image", place, params, Severity.WARNING)


@lru_cache(maxsize=8192)
def _size(path: Path, *version: int) -> Size | None:
    return _drawing(path) if path.suffix.lower() == ".svg" else _raster(path)


def _raster(path: Path) -> Size:
    from PIL import Image as Raster  # Slow to load, and many books have no image.

    try:
        with warnings.catch_warnings(action="ignore"), Raster.open(path, formats=FORMATS) as image:
            # Pillow would decode a whole PNG to look for EXIF after it, where browsers do not.
            orientation = image.getexif().get(ORIENTATION, 1) if "exif" in image.info else 1
            width, height = image.size[:: -1 if orientation in SIDEWAYS else 1]
            may_be_clear = image.has_transparency_data
    except Raster.DecompressionBombError:
        raise HugeImageError from None
    if width * height > MOST_PIXELS:
        raise HugeImageError(Size(width, height))
    orientation = orientation if orientation in range(9) else 1
    return Size(width, height, True, orientation=orientation, may_be_clear=may_be_clear)


def _drawing(path: Path) -> Size | None:
    with path.open("rb") as stream:
        _, root = next(ElementTree.iterparse(stream, ("start",)))
    width, height = (_pixels(root.get(name, "")) for name in ("width", "height"))
    is_fluid = not (width or height)
    if not (width and height):
        _, _, across, down = map(float, root.get("viewBox", "").replace(",", " ").split())
        if not (across > 0 and down > 0):
            return None
        width = width or height * across / down or FLUID_WIDTH
        height = width * down / across
    if not math.isfinite(width * height):
        return None
    return Size(max(round(width), 1), max(round(height), 1), is_fluid=is_fluid, may_be_clear=True)


def _pixels(length: str) -> float:
    """0 for a percentage, which depends on the page."""
    found = LENGTH.fullmatch(length)
    return float(found[1]) * PIXELS_IN.get(found[2], 1) if found else 0
