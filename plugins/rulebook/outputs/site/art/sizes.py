"""The sizes in which the site serves each raster image. Each is made once, and then cached."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from uuid import uuid4

from rulebook.book.document import Image
from rulebook.book.markdown.art.image_files import HugeImageError, Size, size_of
from rulebook.core.findings import Finding, Place, Severity
from rulebook.outputs.site.pyodide import user_cache

FOLDER = "assets/sized/"
# A phone's column at one, two and three pixels to the point; a thumbnail; a desktop's page.
WIDTHS = (200, 400, 800, 1200, 2000)
OFFLINE_WIDTH = 1200
WEBP_LONGEST_SIDE = 16_383
# Each may hold a decoded image of the largest size.
MOST_THREADS = 3


@dataclass(frozen=True)
class Source:
    """`names` has the site's file for each width. An image that is served as it is has none."""

    image: Image
    size: Size
    names: dict[int, str]
    is_line_art: bool = False

    @property
    def offline(self) -> str:
        return self.names[max(each for each in self.names if each <= OFFLINE_WIDTH)]


class ImageSizes:
    """It learns of each image as a page draws it. `used` has those with sizes, by language."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.used: dict[str, dict[str, Source]] = defaultdict(dict)
        self.findings: list[Finding] = []
        self._by_name: dict[str, Source] = {}

    def source(self, image: Image, lang: str) -> Source | None:
        """Nothing if its size is unknown."""
        path = self.root / image.file
        try:
            size = size_of(path)
        except HugeImageError as huge:
            size = huge.size
        if size is None:
            return None
        digest = _digest(path, path.stat().st_mtime_ns, path.stat().st_size)
        names = {each: f"{FOLDER}{digest}-{each}.webp" for each in _widths(size)}
        source = Source(image, size, names, size.may_be_clear and _is_line_art(path, size, digest))
        if not names:
            return source
        self.used[lang].setdefault(image.file, source)
        for name in source.names.values():
            self._by_name.setdefault(name, source)
        return source

    def file(self, name: str) -> bytes | None:
        return self._made(self._by_name[name])[name] if name in self._by_name else None

    def files(self) -> Iterator[tuple[str, bytes]]:
        sources = {source.offline: source for source in self._by_name.values()}
        with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_THREADS)) as pool:
            for made in pool.map(self._made, sources.values()):
                yield from made.items()

    def _made(self, source: Source) -> dict[str, bytes]:
        folder = _cache()
        kept = {name: folder / name.removeprefix(FOLDER) for name in source.names.values()}
        with suppress(OSError):
            return {name: path.read_bytes() for name, path in kept.items()}
        from rulebook.outputs.site.art.resizing import resized  # Slow to load.

        image, path = source.image, self.root / source.image.file
        try:
            by_width = resized(path, source.size, list(source.names))
        except (OSError, SyntaxError, ValueError, EOFError):
            place, params = image.place or Place(image.file), {"image": image.file}
            self.findings.append(Finding("damaged-image", place, params, Severity.WARNING))
            return dict.fromkeys(kept, path.read_bytes())
        made = {source.names[width]: data for width, data in by_width.items()}
        # A cache that cannot be written costs only time.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            for name, data in made.items():
                # Another build may be reading, so a file appears only when it is whole.
                (scratch := folder / uuid4().hex).write_bytes(data)
                scratch.replace(kept[name])
        return made


def _widths(size: Size) -> list[int]:
    """None is wider than the image. Browsers differ over a rotation, so that is done for them."""
    if not size.is_raster or (size.width <= WIDTHS[1] and size.orientation < 2):
        return []
    most = min(size.width, WIDTHS[-1], WEBP_LONGEST_SIDE * size.width // size.height)
    return [*(each for each in WIDTHS if each < most), most] if most else []


@lru_cache(maxsize=8192)
def _is_line_art(path: Path, size: Size, digest: str) -> bool:
    """The answer is cached as the name of an empty file."""
    marks = {True: _cache() / f"{digest}.lines", False: _cache() / f"{digest}.solid"}
    for answer, mark in marks.items():
        if os.path.exists(mark):
            return answer
    from rulebook.outputs.site.art.line_art import is_line_art  # Slow to load.

    answer = is_line_art(path, size)
    with suppress(OSError):
        _cache().mkdir(parents=True, exist_ok=True)
        marks[answer].touch()
    return answer


def _cache() -> Path:
    return user_cache() / f"images-{_pillow()}"


@lru_cache(maxsize=1)
def _pillow() -> str:
    return version("pillow")


@lru_cache(maxsize=8192)
def _digest(path: Path, *state: int) -> str:
    """Of the image and of the code that reads it, so that no cache can hold a stale one."""
    here = Path(__file__).parent
    code = (here / "resizing.py", here / "line_art.py", here.parents[1] / "rasters.py")
    recipe = b"".join(each.read_bytes() for each in code)
    return hashlib.sha256(recipe + path.read_bytes()).hexdigest()[:16]
