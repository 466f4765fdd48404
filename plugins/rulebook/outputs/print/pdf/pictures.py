"""Each of the book's pictures, as Typst is given it."""

from pathlib import Path

from rulebook.outputs.print.checks import is_xml, suffix
from rulebook.outputs.print.drawings.svg import plain_svg
from rulebook.outputs.print.pdf.typefaces import with_symbols


def prepared(path: Path) -> bytes:
    data = path.read_bytes()
    if suffix(path.name) == ".svg" and is_xml(data):
        return with_symbols(plain_svg(data))
    return data
