"""WebP pictures as PNG. Only readers of EPUB 3.3 need to know WebP, and many are older."""

import io

from PIL import Image, ImageOps, ImageSequence

# What a reader's screen has. PNG takes several times the room of WebP.
LONGEST_SIDE = 1800
UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError)


def as_png(webp: bytes) -> bytes | None:
    """An animation keeps its frames. `None` if the picture is damaged."""
    stream = io.BytesIO()
    try:
        first, *rest = map(_fitted, ImageSequence.Iterator(Image.open(io.BytesIO(webp))))
    except UNREADABLE:
        return None
    first.save(stream, "PNG", save_all=bool(rest), append_images=rest)
    return stream.getvalue()


def _fitted(frame: Image.Image) -> Image.Image:
    upright = ImageOps.exif_transpose(frame)
    upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return upright
