"""The licences of what a site hands its readers besides the book: code and fonts."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

from rulebook.book.model import Book
from rulebook.book.publication import PRINT_FOLDER
from rulebook.outputs.site.options import Frame
from rulebook.outputs.site.pyodide import VERSION
from rulebook.source.listing import list_files

KEPT = Path(__file__).with_name("licences")
# A name, its terms, the file of `licences/` that holds them, and where its source is.
RUNTIME = (
    ("Pyodide", "MPL-2.0", "pyodide", f"https://github.com/pyodide/pyodide/tree/{VERSION}"),
    ("Python (CPython)", "PSF-2.0", "python", "https://github.com/python/cpython"),
    ("Emscripten, musl, bzip2, Zstandard", "MIT, BSD", "runtime", ""),
)
# These come from the installed distributions, and so do their notices.
OWN = ("mkdocs-rulebook", "MIT", "mkdocs-rulebook")
SNOWBALL = ("Snowball", "BSD-3-Clause", "snowballstemmer")
MATERIAL = ("Material for MkDocs", "MIT", "mkdocs-material")
PACKED = (
    ("PyYAML", "MIT", "pyyaml"),
    ("Beautiful Soup", "MIT", "beautifulsoup4"),
    ("typing_extensions", "PSF-2.0", "typing_extensions"),
)
# Packed only for a book whose engines name them.
LIBRARIES = {name: (name, "MIT", name) for name in ("icepool", "simpleeval")}
RECORDED_LICENCE = re.compile(
    r"(?m)^[^/\n]+\.dist-info/(?:[^,\n]*/)?(?:LICEN[CS]E|COPYING)[^/,\n]*"
)
FONT_LICENCE = re.compile(r"(?i)\bfonts/.*(ofl|licen[cs]e|copying)[^/.]*(\.txt|\.md)?$")


@dataclass(frozen=True)
class Notice:
    """`file` is where the site has its `text`, within the assets' folder."""

    name: str
    terms: str
    file: str
    text: bytes
    source: str = ""


def notices_of(
    book: Book, assets: Mapping[str, bytes], frame: Frame = "rulebook"
) -> Iterator[Notice]:
    if book.has_engines:
        for name, terms, key, source in RUNTIME:
            text = (KEPT / f"{key}.txt").read_bytes()
            yield Notice(name, terms, f"licences/{key}.txt", text, source)
    themes = [MATERIAL] if frame == "material" else []
    libraries = [LIBRARIES[each] for each in book.engines if each in LIBRARIES]
    packed = PACKED if book.has_engines else ()
    for name, terms, key in (OWN, SNOWBALL, *themes, *packed, *libraries):
        yield Notice(name, terms, f"licences/{key}.txt", _licence_of(key))
    yield from _font_notices(book.root, assets)


@cache
def _licence_of(name: str) -> bytes:
    """Its `files` would make a path of each of Material's thousands of icons."""
    installed = distribution(name)
    files = RECORDED_LICENCE.findall(installed.read_text("RECORD") or "")
    return b"\n".join(Path(str(installed.locate_file(file))).read_bytes() for file in files)


def _font_notices(root: Path, assets: Mapping[str, bytes]) -> Iterator[Notice]:
    """Any licence that lies beside a font of the site or of the books, each text once."""
    found = {name: text for name, text in assets.items() if FONT_LICENCE.search(name)}
    for file in filter(FONT_LICENCE.search, list_files(root, f"{PRINT_FOLDER}/fonts")):
        found[f"licences/{file.removeprefix(f'{PRINT_FOLDER}/')}"] = (root / file).read_bytes()
    seen = set()
    for file, text in found.items():
        if (words := tuple(text.split())) not in seen:
            seen.add(words)
            terms = "OFL-1.1" if b"SIL OPEN FONT LICENSE Version 1.1" in text else ""
            yield Notice(
                f"{_family(file)} ({'web' if file in assets else 'PDF'})", terms, file, text
            )


def _family(file: str) -> str:
    """Source Sans 3, from either `source-sans-3-OFL.txt` or `SourceSans3-OFL.txt`."""
    words = re.split(r"[-_ ]|(?<=[a-z])(?=[A-Z0-9])", Path(file).stem.removesuffix("-OFL"))
    return " ".join(each[:1].upper() + each[1:] for each in words)
