"""How wide a picture asks to be, and how wide its pixels allow."""

from pathlib import Path

from PIL import ExifTags, Image

from rulebook.book import document as doc
from rulebook.outputs.print.checks import suffix

# The values of EXIF's orientation for a photograph that is stored on its side.
SIDEWAYS = range(5, 9)


def picture_size(root: Path, image: doc.Image) -> dict[str, float]:
    """The width asked for, as a `share` of the text's or in `points`, or else its `pixels`."""
    if image.width.endswith("%"):
        return {"share": float(image.width[:-1]) / 100}
    if image.width:
        return {"points": float(image.width.removesuffix("px")) * 0.75}
    if suffix(image.file) == ".svg":
        return {}
    try:
        with Image.open(root / image.file) as file:
            is_sideways = file.getexif().get(ExifTags.Base.Orientation) in SIDEWAYS
            return {"pixels": file.height if is_sideways else file.width}
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        # Typst reports a file that it cannot read either.
        return {}
