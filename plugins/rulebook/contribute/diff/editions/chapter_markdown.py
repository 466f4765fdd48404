"""Pages of changes as the Markdown of one chapter, in step across its languages."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from urllib.parse import quote

from rulebook.book import document as doc
from rulebook.book.document import Block, Heading, Inlines, Page, Paragraph
from rulebook.book.interface.references import TARGET
from rulebook.book.markdown.parser import NUMBERED
from rulebook.book.model import Book
from rulebook.contribute.diff.editions.changes_page import CHAPTERS, RULES
from rulebook.core.text import ESCAPED_SIGN, escaped
from rulebook.core.wording import Speaker

# What a chapter would read as syntax, or `check` would take for another tool's.
SIGNS = re.compile(
    rf"({ESCAPED_SIGN.pattern})|[\\`*_\[\]<>&|~$#^{{}}]|:(?=\S)|(?<=[=+])[=+]|\+(?=-)|!$"
    r"|!(?=!!)|\?(?=\?\?)|/(?=//)"
)
OPENING_SIGN = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=:!?/]))")
TAGS = {"strike": "del", "underline": "ins"}
# Format 1 has no styles but bold and italics.
BRACKETS = {"strike": ("[− ", "]"), "underline": ("[+ ", "]")}


@dataclass
class _Part:
    """What is under a heading of the second level."""

    heading: Heading
    blocks: list[Block] = field(default_factory=list)

    @property
    def outline(self) -> list[str]:
        return [each.anchor for each in self.blocks if isinstance(each, Heading)]


def chapter_texts(pages: Mapping[str, Page], book: Book) -> dict[str, str]:
    """Every language must have the same headings, though not the same changes.

    So a main heading that only some need stays empty in the others, and lesser headings that
    differ become bold lines.
    """
    split = {lang: _split(page) for lang, page in pages.items()}
    every = {key: it.heading for _, parts in split.values() for key, it in parts.items()}
    order = sorted(every, key=lambda key: (key != RULES, key == CHAPTERS, key))
    texts = {}
    for lang, (opening, parts) in split.items():
        say = Speaker(book.words, lang).say
        blocks = [Heading(1, (pages[lang].title,), ""), *opening]
        for key in order:
            if key not in parts:
                title = _title(every[key], pages[lang], book, lang)
                blocks += [Heading(2, title, key), Paragraph((say("changes.none.here"),))]
                continue
            outlines = [it[key].outline if key in it else [] for _, it in split.values()]
            in_step = all(each == outlines[0] for each in outlines)
            blocks.append(parts[key].heading)
            blocks += parts[key].blocks if in_step else map(_without_heading, parts[key].blocks)
        texts[lang] = markdown(blocks, book.settings.format > 1)
    return texts


def _split(page: Page) -> tuple[list[Block], dict[str, _Part]]:
    opening: list[Block] = []
    parts, blocks = {}, opening
    for block in page.blocks:
        if isinstance(block, Heading) and block.level == 2:
            parts[block.anchor] = _Part(block)
            blocks = parts[block.anchor].blocks
        else:
            blocks.append(block)
    return opening, parts


def _title(heading: Heading, page: Page, book: Book, lang: str) -> Inlines:
    """Another language's heading, in this one."""
    if (key := f"changes.{heading.anchor}") in book.words.texts:
        return (book.words.filled(key, {}, lang),)
    lists = (doc.Ref(page.game, "page", mark.id) for mark in heading.marks)
    found = filter(None, map(book.editions[lang].links.find, lists))
    return (next((each.title for each in found), book.words.filled("changes.entries", {}, lang)),)


def _without_heading(block: Block) -> Block:
    return Paragraph((doc.Strong(block.children),)) if isinstance(block, Heading) else block


def markdown(blocks: Iterable[Block], has_styles: bool = True) -> str:
    """Of the few kinds of node that a page of changes has. Every string stays plain text."""
    writer = _Writer(has_styles)
    return "\n\n".join("\n".join(writer.lines(each)) for each in blocks) + "\n"


@dataclass
class _Writer:
    has_styles: bool
    _anchors: set[str] = field(default_factory=set)

    def lines(self, block: Block) -> Iterator[str]:
        match block:
            case Heading(level, children, anchor):
                title = self._inlines(children)
                # A number would make it a section of the rules.
                title = f"**{title}**" if NUMBERED.match(title) else title
                while anchor in self._anchors:
                    anchor += "-2"
                self._anchors.add(anchor)
                yield f"{'#' * level} {title}" + (anchor and f" {{#{anchor}}}")
            case Paragraph(children):
                yield OPENING_SIGN.sub(r"\1\\", self._inlines(children))
            case doc.Bullets(items):
                for item in items:
                    first, *rest = (line for each in item for line in self.lines(each))
                    yield from (f"- {first}", *(f"    {line}" for line in rest))
            case doc.Table(head, rows):
                yield from (self._row(head), "|---" * len(head) + "|", *map(self._row, rows))
            case _:
                raise TypeError(type(block))

    def _row(self, cells: Sequence[Inlines]) -> str:
        return f"| {' | '.join(map(self._inlines, cells))} |"

    def _inlines(self, nodes: Inlines) -> str:
        """Neighbouring strings are escaped as one, since that is how they are read."""
        runs = groupby(self._styled(nodes), lambda it: isinstance(it, str))
        return "".join(
            _escape(doc.plain(tuple(run))) if is_text else "".join(map(self._node, run))
            for is_text, run in runs
        )

    def _styled(self, nodes: Inlines) -> Iterator[doc.Inline]:
        for node in nodes:
            if isinstance(node, doc.Styled) and not self.has_styles:
                yield doc.plain(node.children).join(BRACKETS[node.style])
            else:
                yield node

    def _node(self, node: doc.Inline) -> str:
        match node:
            case doc.Strong(children):
                return f"**{self._inlines(children).strip()}**"
            case doc.Styled(style, children):
                return f"<{TAGS[style]}>{self._inlines(children)}</{TAGS[style]}>"
            case doc.Ref(_, kind, key, children):
                return f"[{self._inlines(children)}]({_address(kind, key)})"
        raise TypeError(type(node))


def _address(kind: str, key: str) -> str:
    """A reference cannot name a page that has spaces or signs in its name, but a path can."""
    if re.fullmatch(TARGET, f"{kind}:{key}"):
        return f"{kind}:{key}"
    name, _, anchor = key.rpartition("#") if "#" in key else (key, "", "")
    return f"./{quote(name)}" + (anchor and f"#{quote(anchor)}")


def _escape(text: str) -> str:
    one_line = re.sub(r"[^\S\xa0]+", " ", text)
    return SIGNS.sub(lambda sign: sign[1] or f"\\{sign[0]}", escaped(one_line))
