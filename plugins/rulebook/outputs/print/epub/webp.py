"""WebP pictures as PNG. Only readers of EPUB 3.3 need to know WebP, and many are older."""

import io

from PIL import Image, ImageOps, ImageSequence
from PIL.WebPImagePlugin import WebPImageFile

from rulebook.outputs.rasters import UNREADABLE

# What a reader's screen has. PNG takes several times the room of WebP.
LONGEST_SIDE = 1800


def as_png(webp: bytes) -> bytes | None:
    """An animation keeps its frames. `None` if the picture is damaged."""
    stream = io.BytesIO()
    try:
        first, *rest = map(_fitted, ImageSequence.Iterator(WebPImageFile(io.BytesIO(webp))))
    except UNREADABLE:
        return None
    first.save(stream, "PNG", save_all=bool(rest), append_images=rest)
    return stream.getvalue()


def _fitted(frame: Image.Image) -> Image.Image:
    if max(frame.size) > LONGEST_SIDE:
        width, height = (max(1, side * LONGEST_SIDE // max(frame.size)) for side in frame.size)
        frame = frame.resize((width, height), reducing_gap=3)
    return ImageOps.exif_transpose(frame)
