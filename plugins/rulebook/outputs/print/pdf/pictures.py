"""Each of the book's pictures, as Typst is given it."""

import base64
import re
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from PIL import Image

from rulebook.outputs.print.checks import is_xml, suffix
from rulebook.outputs.print.drawings.grey import grey_svg
from rulebook.outputs.print.drawings.svg import plain_svg
from rulebook.outputs.print.pdf.typefaces import with_symbols
from rulebook.outputs.rasters import UNREADABLE, in_rgb, opened

EMBEDDED = re.compile(rb"""(data:image/(?:png|jpe?g|gif|webp);base64,)([^"']+)""")
# What sets a picture's size and which way is up.
KEPT = ("dpi", "exif")


def prepared(path: Path, grey: bool = False, opaque: bool = False) -> bytes:
    """Printers want their pictures `opaque`: what is transparent in one is laid on white."""
    data = path.read_bytes()
    if suffix(path.name) != ".svg":
        return _raster(data, grey, opaque)
    if not is_xml(data):
        return data

    def embedded(found: re.Match[bytes]) -> bytes:
        with suppress(ValueError):
            return found[1] + base64.b64encode(_raster(base64.b64decode(found[2]), grey, False))
        return found[0]

    data = with_symbols(plain_svg(data))
    return EMBEDDED.sub(embedded, grey_svg(data)) if grey else data


def _raster(data: bytes, grey: bool, opaque: bool) -> bytes:
    """One that Pillow cannot read is left for Typst to report."""
    if not (grey or opaque):
        return data
    with suppress(*UNREADABLE), opened(data) as image:
        is_clear = image.has_transparency_data
        is_grey = Image.getmodebase(image.mode) == "L" and image.mode != "P"
        if (is_grey or not grey) and not (opaque and is_clear):
            return data
        made = in_rgb(image).convert("RGBA")
        if opaque:
            made = Image.alpha_composite(Image.new("RGBA", made.size, "white"), made)
        made = made.convert(("L" if grey or is_grey else "RGB") + "A" * (is_clear and not opaque))
        # Pillow keeps a GIF's transparency only from RGBA.
        made = made.convert("RGBA") if image.format == "GIF" and made.mode == "LA" else made
        kept = {key: image.info[key] for key in KEPT if key in image.info}
        profile = image.info.get("icc_profile") if made.mode == "RGB" else None
        stream, kind = BytesIO(), "JPEG" if image.format == "MPO" else image.format
        made.save(stream, kind, quality=95, lossless=True, icc_profile=profile, **kept)
        return stream.getvalue()
    return data
