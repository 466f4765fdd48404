"""What a shop or a library tells its readers of a book, in schema.org's terms."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from rulebook.book.document import Image
from rulebook.outputs.print.checks import IMAGES, suffix

# What editors write between the brackets when a picture is pasted in.
PLACEHOLDER = re.compile(r"(alt([ -]text)?|imagen?|img|picture|texto alternativo)?[\W\d_]*")


@dataclass(frozen=True)
class Showing:
    """A picture, a chart or a diagram, where it stands. `chapter` is that chapter's title."""

    chapter: str
    is_described: bool
    moves: bool = False
    mode: str = ""


def is_described(image: Image) -> bool:
    """A file's name, or a word such as "image", tells a listener nothing."""
    alt = image.alt.strip()
    is_name = suffix(alt) in IMAGES or alt == PurePosixPath(image.file).stem
    return not (is_name or PLACEHOLDER.fullmatch(alt.lower()))


def properties(shown: Sequence[Showing], has_index: bool) -> Iterator[tuple[str, str]]:
    """The cover is left out of account: the title page has its words."""
    described = all(each.is_described for each in shown)
    modes = ["visual", *sorted({each.mode for each in shown} - {""})] if shown else []
    features = {
        "structuralNavigation": True,
        "tableOfContents": True,
        "readingOrder": True,
        "displayTransformability": True,
        "ARIA": True,
        "index": has_index,
        "alternativeText": bool(shown) and described,
    }
    yield from (("accessMode", mode) for mode in ("textual", *modes))
    if described:
        yield "accessModeSufficient", "textual"
    if shown:
        yield "accessModeSufficient", "textual,visual"
    yield from (("accessibilityFeature", name) for name, is_there in features.items() if is_there)
    yield "accessibilityHazard", "unknown" if any(each.moves for each in shown) else "none"


def summary(shown: Sequence[Showing], has_index: bool, words: Mapping[str, str]) -> str:
    def naming(key: str, chapters: list[str]) -> str:
        return words[key].replace("{chapters}", "; ".join(dict.fromkeys(chapters)))

    bare = [each.chapter for each in shown if not each.is_described]
    moving = [each.chapter for each in shown if each.moves]
    pictures = "epub.described" if shown else "epub.no-pictures"
    sentences = (
        words["epub.structure"],
        words["epub.index"] if has_index else "",
        naming("epub.undescribed", bare) if bare else words[pictures],
        words["epub.charts"] if any(each.mode == "chartOnVisual" for each in shown) else "",
        naming("epub.animated", moving) if moving else "",
        words["epub.unchecked"],
    )
    return " ".join(filter(None, sentences))
