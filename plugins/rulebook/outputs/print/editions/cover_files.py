"""The files in `overrides/print/` that a cover takes by their names, and those that none takes."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from rulebook.book.model import Book
from rulebook.core.findings import Finding, Place, Severity
from rulebook.core.wording import suggestion
from rulebook.outputs.print.checks import suffix
from rulebook.outputs.print.model import cover_stems
from rulebook.outputs.print.own_pages import own_name
from rulebook.outputs.print.theme import FOLDER
from rulebook.source.listing import list_files

# In order of preference.
PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif")
# What an artist may hand over, and a cover cannot take.
UNFIT = (".pdf", ".tif", ".tiff", ".psd", ".bmp", ".avif", ".heic")
# A Typst string. With a `+` beside it, it is a piece of a name.
STRING = re.compile(r'(\+\s*)?"([^"\n]*)"(\s*\+)?')


def picture_for(root: Path, stems: Iterable[str]) -> str | None:
    """The name of the first picture that exists. Capitals do not matter."""
    names = {name.lower(): name for name in _names(root)}
    wanted = (f"{stem}{kind}".lower() for stem in stems for kind in PICTURES)
    return next((names[name] for name in wanted if name in names), None)


def unused_cover_files(book: Book) -> Iterator[Finding]:
    """Each picture or Typst file that no cover takes, and that no Typst file names."""
    stems = list(dict.fromkeys(_stems(book)))
    designs = ["cover.typ", *(f"cover-{game}.typ" for game in book.volumes)]
    lowered = {stem.lower() for stem in stems}
    sources = (book.root / it for it in list_files(book.root, FOLDER) if suffix(it) == ".typ")
    strings = [it for path in sources for it in STRING.findall(path.read_text("utf-8", "replace"))]
    for name in _names(book.root):
        stem, kind = PurePosixPath(name).stem, suffix(name)
        if name in designs or any(_may_name(name, *each) for each in strings):
            continue
        place, is_known = Place(f"{FOLDER}/{name}"), stem.lower() in lowered
        if kind == ".typ" or (kind in PICTURES and not is_known):
            known = designs if kind == ".typ" else [each + kind for each in stems]
            params = {"name": name, "fix": suggestion(name, known)}
            yield Finding("unused-cover-file", place, params, Severity.WARNING)
        elif kind in UNFIT and is_known and not picture_for(book.root, [stem]):
            yield Finding("cover-format", place, {"name": name}, Severity.WARNING)


def _names(root: Path) -> list[str]:
    files = map(PurePosixPath, list_files(root, FOLDER))
    return [file.name for file in files if str(file.parent) == FOLDER]


def _stems(book: Book) -> Iterator[str]:
    for game in (*book.volumes, own_name(book)):
        for lang, edition in book.editions.items():
            for key in ("", *edition.supplements.get(game, ())):
                for stem in cover_stems(game, lang, key):
                    yield from (stem, f"back-{stem}")


def _may_name(name: str, before: str, text: str, after: str) -> bool:
    last = text.rpartition("/")[2]
    if before or after:
        return bool(last) and (name.startswith(last) if after else name.endswith(last))
    return name == last
