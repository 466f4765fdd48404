"""What Typst makes of one picture alone. In a whole book, it does not say which one it means."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import typst

from rulebook.book.document import Image
from rulebook.core.findings import Finding, Place, Severity
from rulebook.outputs.print.checks import is_xml, suffix
from rulebook.outputs.print.drawings.labels import SVG
from rulebook.outputs.print.drawings.svg import redrawn
from rulebook.outputs.print.pdf.glyph_places import missing_glyph, typed_at
from rulebook.outputs.print.pdf.glyphs import Glyphs
from rulebook.outputs.print.pdf.pictures import prepared

ALONE = """#set document(title: "-")
#set text(font: json(bytes(sys.inputs.fonts)))
#image(sys.inputs.file, alt: "-", width: 1cm, height: 1cm)
"""


def picture_errors(root: Path, image: Image, glyphs: Glyphs) -> list[Finding]:
    place, params = image.place or Place(image.file), {"image": image.file}
    with TemporaryDirectory(prefix="rulebook-") as folder:
        path = Path(folder, f"picture{suffix(image.file)}")
        # One that cannot be read is one that Typst does not find.
        with suppress(OSError):
            path.write_bytes(prepared(root / image.file))
        inputs = {"file": f"/{path.name}", "fonts": glyphs.families}
        try:
            typst.Compiler(ALONE.encode(), folder, glyphs.fonts, True, inputs).compile(
                pdf_standards="ua-1"
            )
        except typst.TypstError as error:
            if "the text" not in error.message and "codepoint" not in error.message:
                return [Finding("unprintable-image", place, params)]
            texts = ElementTree.parse(path).iter(f"{SVG}text")
            missing = glyphs.missing("\n".join("".join(each.itertext()) for each in texts))
            if not missing:
                return [Finding("mixed-fonts-in-svg", place, params)]
            lines = list(typed_at(root, missing, [image.file])) or [(place, sorted(missing))]
            return [missing_glyph(found, line) for line, found in lines]
    return []


def picture_warnings(root: Path, image: Image) -> Iterator[Finding]:
    data = (root / image.file).read_bytes() if suffix(image.file) == ".svg" else b""
    if is_xml(data) and not redrawn(data).is_whole:
        place = image.place or Place(image.file)
        yield Finding("html-in-svg", place, {"image": image.file}, Severity.WARNING)
