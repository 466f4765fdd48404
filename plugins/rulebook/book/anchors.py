"""The anchors that other publishing tools give a page's headings, each with ours for the spot."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from rulebook.book.content import composed
from rulebook.book.document import Anchor, Heading, Page, plain, walk

COUNTED = re.compile(r".*-[0-9]+")


def _github(title: str) -> str:
    kept = (it for it in title.lower() if it in " -_" or unicodedata.category(it)[0] in "LMN")
    return "".join(kept).replace(" ", "-")


def _mkdocs(title: str) -> str:
    # Imported late: most books have no link that needs it.
    from markdown.extensions.toc import slugify

    return slugify(title, "-")


def _kramdown(title: str) -> str:
    kept = re.sub(r"^[^A-Za-z]+|[^A-Za-z0-9 -]", "", title)
    return kept.replace(" ", "-").lower() or "section"


# How each makes an anchor, and what it puts before the count that tells repeats apart.
STYLES: tuple[tuple[Callable[[str], str], str], ...] = (
    (_github, "-"),
    (_mkdocs, "_"),
    (_kramdown, "-"),
)


class PageAnchors:
    """The top of the page is the empty anchor. `usual` has GitHub's names, for hints."""

    def __init__(self, page: Page) -> None:
        spots = [("", f"{page.number} {page.title}".strip())]
        self.ours = {"": ""}
        for node in walk(page.blocks):
            if isinstance(node, Heading):
                spots.append((node.anchor, f"{node.number} {plain(node.children)}".strip()))
                self.ours[node.anchor] = node.anchor
            elif isinstance(node, Anchor):
                self.ours[node.id] = node.id
        self.theirs: dict[str, str] = {}
        for make, joint in STYLES:
            for name, anchor in _named(spots, make, joint):
                self.theirs.setdefault(name, anchor)
        self.usual = [name for name, _ in _named(spots, *STYLES[0])]
        self.theirs.setdefault("top", "")
        if page.number:
            self.theirs.setdefault("s" + page.number.lower().replace(".", "-"), "")

    def find(self, fragment: str) -> str | None:
        """Ours come first, unless counted: `roll-2` is our second `Roll`, but GitHub's third."""
        for name in (composed(fragment), composed(fragment).lower()):
            counted = COUNTED.fullmatch(name)
            for known in (self.theirs, self.ours) if counted else (self.ours, self.theirs):
                if name in known:
                    return known[name]
        return None


def _named(
    spots: Sequence[tuple[str, str]], make: Callable[[str], str], joint: str
) -> Iterator[tuple[str, str]]:
    taken, counts = {""} if joint == "_" else set(), Counter[str]()
    for anchor, title in spots:
        name = base = make(title)
        while name in taken:
            counts[base] += 1
            name = f"{base}{joint}{counts[base]}"
        taken.add(name)
        yield name, anchor
