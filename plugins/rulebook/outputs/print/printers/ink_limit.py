"""Holds every colour of a CMYK PDF under a total of ink, for which Ghostscript has no setting.

Black takes the place of some of the other three inks, so that a shadow stays about as dark.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import pikepdf
from pikepdf import Name
from PIL import Image, ImageChops, ImageMath

from rulebook.outputs.print.printers.finishing import BLANK, drawings

# Ghostscript writes each colour on a line of its own.
COLOUR = re.compile(rb"(?m)^((?:[0-9.]+ ){4})([kK])$")
FULL = 255
# Rounding may add half a step to each ink.
SLACK = 2 / FULL
BYTES_AT_ONCE = 1 << 20

Bound = Callable[[Any, Any], Any]


def limit_ink(pdf: pikepdf.Pdf, percent: int) -> None:
    """`pdf` is Ghostscript's, with no JPEG, no gradient and no image within a drawing."""
    most = percent / 100 - SLACK
    for stream in drawings(pdf):
        stream.write(COLOUR.sub(partial(_colour, most), stream.read_bytes()) or BLANK)
    for each in pdf.objects:
        if isinstance(each, pikepdf.Stream) and each.get(Name.ColorSpace) == Name.DeviceCMYK:
            _limit_image(each, most)


def _within(inks: list[Any], most: float, lower: Bound, higher: Bound) -> list[Any]:
    """Each ink is a number from 0 to 1, or a whole channel of them."""
    cyan, magenta, yellow, black = inks
    total = cyan + magenta + yellow
    black = lower(black + higher(total + black - most, 0) / 3, min(most, 1))
    share = lower((most - black) / higher(total, 0.001), 1)
    return [cyan * share, magenta * share, yellow * share, black]


def _colour(most: float, found: re.Match[bytes]) -> bytes:
    inks = _within([float(each) for each in found[1].split()], most, min, max)
    return b"".join(b"%.3f " % each for each in inks) + found[2]


def _limit_image(image: pikepdf.Stream, most: float) -> None:
    # Adobe's programs save CMYK inverted, and say so in `Decode`.
    is_inverted = Name.Decode in image and image.Decode[0] == 1

    def channels(given: dict[str, Any]) -> list[Image.Image]:
        inks = [given["float"](given[name]) / FULL for name in "cmyk"]
        limited = _within(inks, most, given["min"], given["max"])
        return [given["convert"](each * FULL + 0.5, "L").im for each in limited]

    def part(pixels: bytes) -> bytes:
        row = Image.frombytes("CMYK", (len(pixels) // 4, 1), pixels)
        row = ImageChops.invert(row) if is_inverted else row
        inks = ImageMath.lambda_eval(channels, **dict(zip("cmyk", row.split(), strict=True)))
        return Image.merge("CMYK", inks).tobytes()

    data = image.read_bytes()
    starts = range(0, len(data), BYTES_AT_ONCE)
    image.write(b"".join(part(data[start : start + BYTES_AT_ONCE]) for start in starts))
    if is_inverted:
        del image[Name.Decode]
