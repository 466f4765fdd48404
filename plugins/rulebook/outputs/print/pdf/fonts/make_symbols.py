# mypy: disable-error-code="import-not-found"
"""Cuts the symbol font out of DejaVu Sans 2.37: `python make_symbols.py DejaVuSans.ttf`.

It needs fontTools, which nothing else here does. The font is written beside this file.
"""

import math
import sys
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.misc.transform import Transform
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

# Of the fonts that have a character, Typst falls back on the one with the shortest name. This one
# is shorter than "New Computer Modern Math", and longer than most that a book may add.
FAMILY = "Rulebook Game Symbols"
# Arrows; shapes, symbols and dingbats; long arrows; more arrows and shapes.
BLOCKS = ((0x2190, 0x21FF), (0x25A0, 0x27BF), (0x27F0, 0x27FF), (0x2B00, 0x2B55))
# Emoji, each with the symbol that draws it. None of them means anything by its colour.
TWINS = dict(zip("⭐🌟✅❎❌⭕➕🖤🤍🔲🔳", "★★☑☒✖◯✚♥♡□▣", strict=True))


def redraw(font: Any, letter: str, model: str, move: Transform, advance: float = 0) -> None:
    """A glyph of its own lets a PDF say which character it stands for."""
    source, name = font.getBestCmap()[ord(model)], f"own{ord(letter):X}"
    outline, pen = DecomposingRecordingPen(font.getGlyphSet()), TTGlyphPen(None)
    font.getGlyphSet()[source].draw(outline)
    outline.replay(TransformPen(pen, move))
    glyph = font["glyf"][name] = pen.glyph()
    glyph.recalcBounds(font["glyf"])
    font["hmtx"][name] = (round(advance) or font["hmtx"][source][0], glyph.xMin)
    font.setGlyphOrder(font["glyf"].glyphOrder)
    for table in font["cmap"].tables:
        if table.format == 12 or (table.isUnicode() and ord(letter) <= 0xFFFF):
            table.cmap[ord(letter)] = name


def make(source: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[0, 2, 5, 13, 14])
    options.drop_tables += ["FFTM", "MATH", "GDEF", "GPOS", "GSUB", "kern"]
    options.notdef_outline = True
    em = font["head"].unitsPerEm
    for twin, model in TWINS.items():
        redraw(font, twin, model, Transform())
    # Tilted, so that nobody reads it as a roll of five.
    die = font["glyf"][font.getBestCmap()[ord("⚄")]]
    x, y = (die.xMin + die.xMax) / 2, (die.yMin + die.yMax) / 2
    tilt = Transform().translate(x + em * 0.04, y).rotate(math.radians(20)).scale(0.9)
    redraw(font, "🎲", "⚄", tilt.translate(-x, -y), 2 * x + em * 0.08)
    # The size of Libertinus Serif's black star, which has no white one to go with it.
    for star in "★☆":
        redraw(font, star, star, Transform().translate(0, em * 0.02).scale(0.63), em * 0.565)
    cutter = subset.Subsetter(options)
    points = [point for first, last in BLOCKS for point in range(first, last + 1)]
    cutter.populate(unicodes=[*points, *map(ord, [*TWINS, "🎲"])])
    cutter.subset(font)
    for key, name in ((1, FAMILY), (4, FAMILY), (6, FAMILY.replace(" ", ""))):
        font["name"].setName(name, key, 3, 1, 0x409)
    # Typst spaces lines by the height of capitals. A symbol must not push them apart.
    metrics = font["OS/2"]
    metrics.version, metrics.sCapHeight, metrics.sxHeight = 2, round(em * 0.6), round(em * 0.43)
    metrics.usDefaultChar, metrics.usBreakChar, metrics.usMaxContext = 0, 32, 0
    font.save(Path(__file__).with_name("RulebookGameSymbols.ttf"))


if __name__ == "__main__":
    make(sys.argv[1])
