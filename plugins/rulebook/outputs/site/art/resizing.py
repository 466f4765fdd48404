"""A raster image as WebP files of several widths."""

import io
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageSequence

from rulebook.book.markdown.art.image_files import FORMATS, MOST_PIXELS, Size
from rulebook.outputs.rasters import in_rgb

T = Image.Transpose
# By EXIF orientation.
UPRIGHT = {
    2: T.FLIP_LEFT_RIGHT,
    3: T.ROTATE_180,
    4: T.FLIP_TOP_BOTTOM,
    5: T.TRANSPOSE,
    6: T.ROTATE_270,
    7: T.TRANSVERSE,
    8: T.ROTATE_90,
}
# Lines and lettering show a loss sooner than a photograph does.
PHOTO_QUALITY, DRAWING_QUALITY = 80, 88


def resized(path: Path, size: Size, widths: Sequence[int]) -> dict[int, bytes]:
    """Upright, and without the file's metadata. Raises `OSError` or `ValueError` if damaged."""
    with Image.open(path, formats=FORMATS) as image:
        is_photo = image.format in ("JPEG", "MPO")
        count = 1 if is_photo else getattr(image, "n_frames", 1)
        if count * size.width * size.height > MOST_PIXELS:
            return dict.fromkeys(widths, path.read_bytes())
        scale = max(widths) / size.width
        image.draft(None, (max(int(image.width * scale), 1), max(int(image.height * scale), 1)))
        own_profile = image.info.get("icc_profile") if image.mode in ("RGB", "RGBA", "P") else None
        options = {"icc_profile": own_profile or b"", "loop": _plays(image)}
        frames, durations = [], []
        for frame in ImageSequence.Iterator(image) if count > 1 else [image]:
            shown = in_rgb(frame)
            if size.orientation in UPRIGHT:
                shown = shown.transpose(UPRIGHT[size.orientation])
            frames.append(_scaled(shown, size, max(widths)))
            durations.append(round(frame.info.get("duration", 0)))
    files = {}
    for width in widths:
        first, *rest = (_scaled(each, size, width) for each in frames)
        is_flat = not is_photo and first.getcolors(256) is not None
        quality = PHOTO_QUALITY if is_photo or is_flat else DRAWING_QUALITY
        moving = {"save_all": True, "append_images": rest, "duration": durations} if rest else {}
        stream = io.BytesIO()
        first.save(stream, "WEBP", lossless=is_flat, quality=quality, **options, **moving)
        files[width] = stream.getvalue()
    return files


def _plays(image: Image.Image) -> int:
    """0 is for ever. A GIF counts only the repeats, and plays once if it does not say."""
    loop = image.info.get("loop")
    return 1 if loop is None else min(loop + (image.format == "GIF" and loop > 0), 0xFFFF)


def _scaled(image: Image.Image, size: Size, width: int) -> Image.Image:
    height = max(round(size.height * width / size.width), 1)
    return image.resize((width, height), Image.Resampling.LANCZOS, reducing_gap=3)
