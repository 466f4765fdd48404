"""A picture as an e-reader can show it, and whether it moves."""

import base64
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from xml.etree import ElementTree

from PIL import ImageOps
from PIL.ExifTags import Base
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from rulebook.checks.active_content import without_scripts
from rulebook.outputs.print.drawings.styles import name_of
from rulebook.outputs.print.drawings.svg import plain_svg
from rulebook.outputs.print.epub.strict_svg import strict
from rulebook.outputs.print.epub.webp import as_png
from rulebook.outputs.rasters import UNREADABLE, in_rgb

JPEG_QUALITY = 92
# These read only a header, where `Image.open` would object to a poster's many pixels.
MAY_MOVE: dict[str, Callable[[io.BytesIO], object]] = {
    "gif": GifImageFile,
    "png": PngImageFile,
    "apng": PngImageFile,
    "webp": WebPImageFile,
}
SVG_ANIMATIONS = {"animate", "animateColor", "animateMotion", "animateTransform", "set"}
EMBEDDED = re.compile(r"data:image/([\w+]+)[^,]*;base64,([\w+/=\s]+)")


@dataclass(frozen=True)
class Picture:
    data: bytes
    suffix: str
    moves: bool = False


def packed(data: bytes, suffix: str) -> Picture | None:
    """`None` if the picture is damaged."""
    try:
        match suffix:
            case ".svg":
                drawing = strict(plain_svg(without_scripts(data)))
                return Picture(drawing, suffix, _drawing_moves(drawing))
            case ".jpg" | ".jpeg":
                return Picture(_upright(JpegImageFile(io.BytesIO(data)), data), suffix)
            case ".png" if not _bitmap_moves(data, "png"):
                return Picture(_upright(PngImageFile(io.BytesIO(data)), data), suffix)
            case ".webp":
                png = as_png(data)
                return Picture(png, ".png", _bitmap_moves(png, "png")) if png else None
        return Picture(data, suffix, _bitmap_moves(data, suffix[1:]))
    except (*UNREADABLE, RecursionError):
        return None


def _upright(image: JpegImageFile | PngImageFile, data: bytes) -> bytes:
    """Many readers ignore a camera's note of which way is up, and garble CMYK."""
    is_turned = "exif" in image.info and image.getexif().get(Base.Orientation, 1) != 1
    if image.mode != "CMYK" and not is_turned:
        return data
    stream, upright = io.BytesIO(), ImageOps.exif_transpose(image)
    profile = image.info.get("icc_profile")
    if image.mode == "CMYK":
        upright, profile = in_rgb(upright), None
    upright.save(stream, image.format, quality=JPEG_QUALITY, icc_profile=profile)
    return stream.getvalue()


def _bitmap_moves(data: bytes, kind: str) -> bool:
    read = MAY_MOVE.get(kind)
    return bool(read and getattr(read(io.BytesIO(data)), "is_animated", False))


def _drawing_moves(svg: bytes) -> bool:
    elements = list(ElementTree.fromstring(svg).iter())
    names = map(name_of, elements)
    sheet = " ".join(each.text or "" for each in elements if each.tag.endswith("style"))
    rules = [each.rpartition("{") for each in sheet.split("}")]
    styles = [(selectors.rpartition("{")[2], style) for selectors, _, style in rules]
    styles += [("", each.get("style", "")) for each in elements]
    used = {name for each in elements for name in each.get("class", "").split()}
    sources = (EMBEDDED.search(it) for each in elements for it in each.attrib.values())
    return (
        not SVG_ANIMATIONS.isdisjoint(names)
        or ("keyframes" in sheet and any(_animates(*each, used) for each in styles))
        or any(_embedded_moves(*each.groups()) for each in sources if each)
    )


def _animates(selectors: str, style: str, used: set[str]) -> bool:
    """Mermaid gives every diagram a rule that animates arrows of a class that few have."""
    return "animation" in style and any(
        used.issuperset(re.findall(r"\.([\w-]+)", each)) or "(" in each
        for each in selectors.split(",")
    )


def _embedded_moves(kind: str, code: str) -> bool:
    """What cannot be read might."""
    try:
        data = base64.b64decode(code)
        return _drawing_moves(data) if kind == "svg+xml" else _bitmap_moves(data, kind)
    except UNREADABLE:
        return True
