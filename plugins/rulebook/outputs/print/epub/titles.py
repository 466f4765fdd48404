"""A title of its own for each file, which a screen reader says on entering it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rulebook.book.document import Heading, nodes_of, plain
from rulebook.outputs.print.epub.documents import Piece
from rulebook.outputs.print.model import Binding


def file_titles(
    binding: Binding, parts: Sequence[Piece], others: Mapping[str, str]
) -> dict[str, str]:
    """By file. `others` has the titles of the files that are not chapters, which come first."""
    over = dict(_over(binding))
    repeats = Counter([*others.values(), *(each.title for each in binding.chapters)])
    titles = dict(others)
    for piece in parts:
        chapter = piece.chapter
        title = chapter.title
        if repeats[title] > 1 and chapter.number:
            title = f"{chapter.number} {title}"
        elif repeats[title] > 1 and over[chapter.anchor]:
            title = f"{over[chapter.anchor]}: {title}"
        headings = [] if piece.first else nodes_of({Heading}, piece.blocks)
        titles[piece.file] = f"{title}: {plain(headings[0].children)}" if headings else title
    return _numbered(titles)


def _over(binding: Binding) -> Iterator[tuple[str, str]]:
    """Each chapter's anchor, and the title of the folder or the division that it is in."""
    for division, chapters in binding.divisions:
        trail = [division]
        for each in chapters:
            del trail[each.depth + 1 :]
            yield each.anchor, trail[-1]
            trail.append(each.title)


def _numbered(titles: Mapping[str, str]) -> dict[str, str]:
    """Those that are still alike."""
    found: dict[str, str] = {}
    seen: Counter[str] = Counter()
    for file, wanted in titles.items():
        title = wanted
        while title in found:
            seen[wanted] += 1
            title = f"{wanted} ({seen[wanted] + 1})"
        found[title] = file
    return {file: title for title, file in found.items()}
