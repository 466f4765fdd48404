"""The prose files of one game, read in every language together so that they stay in step."""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import zip_longest

from rulebook.book.content import Chapter
from rulebook.book.document import Block, Blocks, Bullets, Heading, Page, Panel, Paragraph, plain
from rulebook.book.interface.context import Context
from rulebook.book.markdown.parser import Landmark, Prose, book_format
from rulebook.core.findings import Finding, FindingsError, Place
from rulebook.core.ids import id_problem
from rulebook.core.text import slug
from rulebook.source.files import read_text
from rulebook.source.yaml.nodes import BLANKS


def read_chapter(chapter: Chapter, contexts: Mapping[str, Context]) -> Iterator[tuple[str, Page]]:
    """The page in each language that has it. English, if there, lends the anchors."""
    model: Prose | None = None
    anchors: list[str] = []
    for lang in sorted(contexts, key=lambda lang: lang != "en"):
        context = contexts[lang]
        try:
            prose = _open(chapter, context)
            blocks = prose.blocks()
        except FindingsError as error:
            context.findings += error.findings
            context.incomplete = True
            continue
        page = _page(chapter.name, prose, blocks)
        if model and not _in_step(model, prose):
            context.incomplete, anchors = True, []
        model = model or prose
        yield lang, dataclasses.replace(page, blocks=_Anchors(anchors).give(page.blocks))


def _open(chapter: Chapter, context: Context) -> Prose:
    """Raises `FindingsError`."""
    content, root = context.content, context.shelf.root
    if (file := chapter.files.get(context.lang)) is None:
        other = next(chapter.files[lang] for lang in content.languages if lang in chapter.files)
        missing = f"{content.folder}/{context.lang}/{content.split(other)[1]}"
        raise FindingsError.of("missing-translation", Place(other), missing=missing)
    for step in chapter.name.split("/"):
        if problem := id_problem(step):
            context.findings.append(problem.at(Place(file)))
    text = read_text(root / file, file, context.findings)
    breaks = book_format(context) > 1
    return Prose(context, file, [_tidy(line, breaks) for line in text.split("\n")])


def _tidy(line: str, breaks: bool) -> str:
    """Blanks that nobody can see change nothing, unless two at the end make line `breaks`."""
    layout = rf"^[{BLANKS}]*(?:(?:#+|:::|[-*>]|[0-9]+\.)[{BLANKS}]+)?"
    spaced = re.sub(layout, lambda found: re.sub(f"[{BLANKS[2:]}]", " ", found[0]), line)
    bare = spaced.rstrip(BLANKS)
    return f"{bare}  " if breaks and bare and line.endswith("  ") else bare


def _in_step(model: Prose, prose: Prose) -> bool:
    for theirs, ours in zip_longest(model.landmarks, prose.landmarks):
        if not (theirs and ours and theirs.text == ours.text):
            params = {
                "here": ours.text if ours else "—",
                "there": theirs.text if theirs else "—",
                "other": theirs.place if theirs else Place(model.file, len(model.lines)),
            }
            place = ours.place if ours else Place(prose.file, len(prose.lines))
            if not (_is_explained(model, theirs) or _is_explained(prose, ours)):
                prose.context.findings.append(Finding("out-of-step", place, params))
            return False
    return True


def _is_explained(prose: Prose, landmark: Landmark | None) -> bool:
    """One fault gives one finding: a mistyped directive or a lost title has had its own."""
    own = (each for each in prose.context.findings if each.place.file == prose.file)
    return any(
        each.code in ("missing-title", "unpaired-callout")
        or (landmark is not None and each.place == landmark.place)
        for each in own
    )


def _page(name: str, prose: Prose, blocks: Blocks) -> Page:
    context = prose.context
    title = blocks[0] if blocks else None
    if not isinstance(title, Heading) or title.level != 1:
        context.findings.append(Finding("missing-title", Place(prose.file)))
        return Page(context.game, name, name, blocks, source=prose.file)
    for block in blocks[1:]:
        if isinstance(block, Heading) and block.level == 1:
            context.findings.append(Finding("missing-title", block.place or Place(prose.file)))
    lead = next((block for block in blocks if isinstance(block, Paragraph)), Paragraph(()))
    return Page(
        context.game,
        name,
        plain(title.children),
        blocks[1:],
        role="home" if (context.game, name) == ("", "index") else "chapter",
        number=title.number,
        summary=plain(lead.children),
        marks=title.marks,
        source=prose.file,
    )


class _Anchors:
    """Gives headings that have no anchor the next of `shared`, adding to it when it runs out."""

    def __init__(self, shared: list[str]) -> None:
        self.shared = shared
        self.used = 0
        self._taken = set(shared)
        self._counts: Counter[str] = Counter()

    def give(self, blocks: Blocks) -> Blocks:
        return tuple(map(self._block, blocks))

    def _block(self, block: Block) -> Block:
        match block:
            case Heading(anchor=""):
                return dataclasses.replace(block, anchor=self._next(plain(block.children)))
            case Panel():
                return dataclasses.replace(block, blocks=self.give(block.blocks))
            case Bullets():
                return dataclasses.replace(block, items=tuple(map(self.give, block.items)))
        return block

    def _next(self, title: str) -> str:
        if self.used == len(self.shared):
            anchor = base = slug(title) or "section"
            while anchor in self._taken:
                self._counts[base] += 1
                anchor = f"{base}-{self._counts[base] + 1}"
            self.shared.append(anchor)
            self._taken.add(anchor)
        self.used += 1
        return self.shared[self.used - 1]
