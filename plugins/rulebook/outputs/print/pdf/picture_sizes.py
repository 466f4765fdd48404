"""How wide a picture asks to be, and how wide its pixels allow."""

from contextlib import suppress
from pathlib import Path

from rulebook.book import document as doc
from rulebook.book.markdown.art.image_files import HugeImageError, size_of


def picture_size(root: Path, image: doc.Image) -> dict[str, float]:
    """The width asked for, as a `share` of the text's or in `points`, or else its `pixels`."""
    if image.width.endswith("%"):
        return {"share": float(image.width[:-1]) / 100}
    if image.width:
        return {"points": float(image.width.removesuffix("px")) * 0.75}
    # The book's own check reports one that is too large.
    with suppress(HugeImageError):
        if (size := size_of(root / image.file)) and size.is_raster:
            return {"pixels": size.width}
    return {}
