"""What a site can show and a book cannot."""

from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

from rulebook.book.document import Heading, Image, plain, walk
from rulebook.core.findings import Finding, Place
from rulebook.outputs.print.model import Binding

# Each suffix's media type, and how such a file begins.
IMAGES = {
    ".png": ("image/png", b"\x89PNG"),
    ".jpg": ("image/jpeg", b"\xff\xd8"),
    ".jpeg": ("image/jpeg", b"\xff\xd8"),
    ".gif": ("image/gif", b"GIF8"),
    ".webp": ("image/webp", b"RIFF"),
    ".svg": ("image/svg+xml", b""),
}


def suffix(file: str) -> str:
    return PurePosixPath(file).suffix.lower()


def is_xml(data: bytes) -> bool:
    try:
        ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError):
        return False
    return True


def images(binding: Binding) -> dict[str, Image]:
    """Each image at its first use, by file."""
    found: dict[str, Image] = {}
    for node in walk(chapter.blocks for chapter in binding.chapters):
        if isinstance(node, Image):
            found.setdefault(node.file, node)
    return found


def faults(binding: Binding) -> Iterator[Finding]:
    for chapter in binding.chapters:
        file = Place(chapter.source or f"data/{binding.game}")
        if not chapter.title.strip():
            yield Finding("empty-heading", file)
        for node in walk(chapter.blocks):
            if isinstance(node, Heading) and not plain(node.children).strip():
                yield Finding("empty-heading", node.place or file)
            elif isinstance(node, Image) and (code := image_fault(binding.root, node)):
                yield Finding(code, node.place or file, {"image": node.file})


def image_fault(root: Path, image: Image) -> str | None:
    try:
        data = (root / image.file).read_bytes()
    except OSError:
        return "missing-image"
    kind = suffix(image.file)
    if kind not in IMAGES or not data.startswith(IMAGES[kind][1]):
        return "unprintable-image"
    if kind == ".svg" and not is_xml(data):
        return "unprintable-image"
    return None if image.alt.strip() else "missing-alt"
