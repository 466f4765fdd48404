"""Whether an image is dark lines on a transparent ground, which a dark page would hide."""

import io
import re
from pathlib import Path

from PIL import Image

from rulebook.book.markdown.art.image_files import FORMATS, Size

SAMPLE = 128
DARK = 70
FOLLOWS_THE_THEME = re.compile(rb"color-scheme|light-dark\(")
ON_NO_GROUND = """#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.svg), format: "svg", width: 256pt, height: 256pt, fit: "stretch")"""


def is_line_art(path: Path, size: Size) -> bool:
    """It is if most of its outline is dark. An image that cannot be read is not."""
    try:
        if size.is_raster:
            return _has_dark_outline(path)
        drawing = path.read_bytes()
        return not FOLLOWS_THE_THEME.search(drawing) and _has_dark_outline(_drawn(drawing))
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        return False


def _drawn(svg: bytes) -> io.BytesIO:
    import typst  # Slow to load.

    inputs = {"svg": svg.decode(errors="replace")}
    png = typst.compile(
        ON_NO_GROUND.encode(), format="png", ppi=72, sys_inputs=inputs, ignore_system_fonts=True
    )
    return io.BytesIO(png if isinstance(png, bytes) else b"")


def _has_dark_outline(file: Path | io.BytesIO) -> bool:
    with Image.open(file, formats=FORMATS) as image:
        if not image.has_transparency_data:
            return False
        # Once it is blurred by scaling, its outline is what is neither clear nor opaque.
        small = image.convert("RGBA").resize((SAMPLE, SAMPLE), Image.Resampling.BILINEAR)
    pixels = zip(small.convert("L").tobytes(), small.getchannel("A").tobytes(), strict=True)
    outline = [level for level, alpha in pixels if 16 < alpha < 240]
    return 2 * sum(level < DARK for level in outline) > len(outline)
