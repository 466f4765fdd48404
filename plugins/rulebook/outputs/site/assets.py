"""Scripts, styles and the engines, in a folder named for their content so that none goes stale."""

import hashlib
import io
import json
import os
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from rulebook import kit
from rulebook.book.model import Book
from rulebook.outputs.site.licence_notices import LIBRARIES, Notice, notices_of
from rulebook.outputs.site.options import Frame
from rulebook.outputs.site.pyodide import REST, Runtime, cache_folder
from rulebook.outputs.site.stdlib.selection import library_files

SOURCES_FOR_THE_BROWSER = (
    "rulebook.core",
    "rulebook.source",
    "rulebook.outputs.site.stdlib",
    "yaml",
)
# What turns a file's bytes into text, without the rest of its package.
DECODER = ("bs4/dammit.py", "bs4/_typing.py", "typing_extensions.py")
MODULES_FOR_THE_BROWSER = ("rulebook/__init__.py", "rulebook/aliases.py", *DECODER)
BOOK_SHEET = "book.css"
# Material sets the root's text to 125 %.
REM = {"material": 0.8, "other": 1.0}


@dataclass(frozen=True)
class Assets:
    """`folder` is relative to the site's root; `files` and the `notices`' own, to `folder`."""

    folder: str
    files: Mapping[str, bytes]
    notices: tuple[Notice, ...] = ()


def gather(
    book: Book,
    theme_dirs: tuple[Path, ...],
    frame: Frame = "rulebook",
    runtime: Runtime | None = None,
) -> Assets:
    """Without a `runtime`, the engines are packed for the Pyodide that the build caches."""
    files = _read(theme_dirs[-1] / "assets", "")
    files |= _read(kit.FOLDER / "static", "")
    for name, volume in book.volumes.items():
        if volume.game.package:
            files |= _read(volume.game.package / "static", f"{name}/")
            for engine in volume.game.engines:
                files |= _borrowed(engine, name)
    for theme in theme_dirs[-2::-1]:
        own = _read(theme / "assets", "")
        files |= own if frame == "rulebook" else _meant_for_us(own, files)
    sheets = {name: files.pop(name) for name in sorted(files, key=_cascade) if name[-4:] == ".css"}
    parts = sheets.values() if frame == "rulebook" else _as_guest(sheets, theme_dirs[-1], frame)
    files["site.css"] = b"\n".join(parts)
    if book.has_engines:
        files |= _engine_files(book, (runtime or Runtime("", cache_folder())).rest)
    notices = tuple(notices_of(book, files, frame))
    files |= {each.file: each.text for each in notices}
    digest = hashlib.sha256()
    for name, data in sorted(files.items()):
        digest.update(os.fsencode(name) + data)
    return Assets(f"assets/{digest.hexdigest()[:10]}/", files, notices)


def _meant_for_us(own: Mapping[str, bytes], ours: Mapping[str, bytes]) -> dict[str, bytes]:
    """Another theme's overrides share the folder. `book.css` may use their fonts and pictures."""
    sheets = {name for name in own if name.endswith(".css") and name != BOOK_SHEET}
    wanted = (own.keys() - sheets if BOOK_SHEET in own else set()) | ours.keys()
    return {name: data for name, data in own.items() if name in wanted}


def _as_guest(sheets: Mapping[str, bytes], theme: Path, frame: Frame) -> Iterator[bytes]:
    """The book's own sheet also goes in as written, so that it can style the theme."""
    from rulebook.outputs.site.stylesheet import RESET, scoped  # The lean theme needs no parser.

    yield RESET
    for name, sheet in sheets.items():
        if name != BOOK_SHEET:
            yield scoped(sheet, REM[frame])
    yield (theme / "guest/guest.css").read_bytes()
    if frame == "material":
        yield (theme / "guest/material.css").read_bytes()
    if BOOK_SHEET in sheets:
        yield from (sheets[BOOK_SHEET], scoped(sheets[BOOK_SHEET], REM[frame]))


def _cascade(name: str) -> tuple[bool, bool]:
    """The shared sheets, then the games', then the book's own, which sit at the top level."""
    return "/" not in name, not name.startswith("css/")


def _read(folder: Path, prefix: str) -> dict[str, bytes]:
    """Without hidden files, or those of a hidden folder such as `.git`."""
    names = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*"))}
    shown = {name: path for name, path in names.items() if "/." not in f"/{name}"}
    return {prefix + name: path.read_bytes() for name, path in shown.items() if path.is_file()}


def _borrowed(engine: str, game: str) -> dict[str, bytes]:
    """A game that runs on another's engine may use its tools too, even if the book omits it."""
    if engine in LIBRARIES or engine.startswith(f"{kit.__name__}."):
        return {}
    owner = _folder(engine).parent
    return {} if owner.name == game else _read(owner / "static", f"{owner.name}/")


def _folder(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent


def _engine_files(book: Book, rest: Path | None) -> dict[str, bytes]:
    """Another package's engine may import anything at any time, so `rest` is published for it."""
    files = _engine_modules(book)
    is_foreign = any(each.split(".")[0] not in ("rulebook", *LIBRARIES) for each in book.engines)
    library = library_files(rest, files.values(), is_foreign) if rest else {}
    words = {key: dict(text.items()) for key, text in book.words.texts.items()}
    spoken = {"languages": book.settings.languages, "texts": words}
    files["rulebook/core/words.json"] = json.dumps(spoken, ensure_ascii=False).encode()
    packed = {"engine.zip": _zipped(tuple(sorted((files | library).items())))}
    return packed | ({REST: rest.read_bytes()} if rest and library else {})


def _engine_modules(book: Book) -> dict[str, bytes]:
    packages = (*SOURCES_FOR_THE_BROWSER, *book.engines)
    files = dict(pair for each in packages for pair in _sources(each))
    for name in MODULES_FOR_THE_BROWSER:
        package, _, module = name.rpartition("/")
        folder = _folder(package or module.removesuffix(".py"))
        files[name] = (folder / module).read_bytes()
        if package:
            files.setdefault(f"{package}/__init__.py", b"")
    return files


@lru_cache(maxsize=1)
def _zipped(files: tuple[tuple[str, bytes], ...]) -> bytes:
    """Kept for `serve`, where few edits change it."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files:
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 3)
    return packed.getvalue()


def _sources(package: str) -> Iterator[tuple[str, bytes]]:
    """A package's modules, inside empty parents: the real ones may import what a browser lacks."""
    steps, folder = package.split("."), _folder(package)
    for depth in range(1, len(steps)):
        yield "/".join([*steps[:depth], "__init__.py"]), b""
    if (folder / f"{package}.py").is_file() and folder.name != package:  # A library of one file.
        yield f"{package}.py", (folder / f"{package}.py").read_bytes()
        return
    for path in folder.rglob("*.py"):
        yield "/".join([*steps, path.relative_to(folder).as_posix()]), path.read_bytes()
