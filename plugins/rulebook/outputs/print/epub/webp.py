"""WebP pictures as PNG. Only readers of EPUB 3.3 need to know WebP, and many are older."""

from pathlib import Path
from tempfile import TemporaryDirectory

import typst

# At 72 to the inch, a point is a pixel. The longest side is kept to what a reader's screen has.
PAGE = b"""#set page(width: auto, height: auto, margin: 0pt, fill: none)
#context {
  let own = measure(image("picture.webp"))
  let factor = calc.min(1, 1800pt / calc.max(own.width, own.height))
  image("picture.webp", width: own.width * factor)
}"""


def as_png(webp: bytes) -> bytes | None:
    """`None` if the picture is damaged."""
    with TemporaryDirectory(prefix="rulebook-") as folder:
        Path(folder, "picture.webp").write_bytes(webp)
        try:
            compiler = typst.Compiler(PAGE, Path(folder), ignore_system_fonts=True)
            data = compiler.compile(format="png", ppi=72)
        except typst.TypstError:
            return None
    return data[0] if isinstance(data, list) else data
