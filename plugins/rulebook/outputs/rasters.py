"""Opening a raster image and bringing it to RGB, for every output that redraws one."""

import io
import warnings
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageCms

UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError)


def opened(source: Path | bytes) -> Image.Image:
    """Without Pillow's warning of many pixels: `huge-image` gives it in the user's language."""
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        return Image.open(io.BytesIO(source) if isinstance(source, bytes) else source)


def in_rgb(image: Image.Image) -> Image.Image:
    """With its transparency. Only a grey or CMYK profile is applied: an RGB one must be kept."""
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    if image.mode in ("CMYK", "L") and (profile := image.info.get("icc_profile")):
        # Browsers too show an image whose profile they cannot read.
        with suppress(ImageCms.PyCMSError):
            screen = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), screen, outputMode="RGB"
            )
            image = converted or image
    return image.convert("RGB")
