"""The XHTML files of a book: title page, navigation, chapters and indexes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from rulebook.book.document import Anchor, Blocks, Heading, Panel, plain, walk
from rulebook.book.markdown.art.placement import is_opener
from rulebook.core.text import marked_like
from rulebook.outputs.html import marked, numbered, tag, text
from rulebook.outputs.print.epub.credits import edition_lines
from rulebook.outputs.print.epub.foreign_text import NOTHING_FOREIGN, ForeignText
from rulebook.outputs.print.epub.markup import Markup
from rulebook.outputs.print.epub.roles import is_term, kind_of, section
from rulebook.outputs.print.model import Binding, Chapter, Index, IndexEntry, Jump, is_catalogue

NAV, TITLE, COVER = "nav.xhtml", "title.xhtml", "cover.xhtml"
RECORDS_IN_A_FILE = 100
XML = '<?xml version="1.0" encoding="utf-8"?>\n'
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Piece:
    """One file's worth of a chapter. Only the `first` has the chapter's title."""

    file: str
    chapter: Chapter
    blocks: Blocks
    first: bool


def pieces(binding: Binding) -> Iterator[Piece]:
    """A catalogue is cut into several files: e-readers are slow to open a long one."""
    for number, chapter in enumerate(binding.chapters, 1):
        cut = _by_records if is_catalogue(chapter.blocks) else _by_shelves
        for n, blocks in enumerate(cut(chapter.blocks)):
            yield Piece(f"chapter-{number}-{n}.xhtml", chapter, blocks, n == 0)


def _by_shelves(blocks: Blocks) -> list[Blocks]:
    runs: list[Blocks] = [()]
    for is_shelf, run in groupby(blocks, _is_shelf):
        if is_shelf:
            runs += [(block,) for block in run]
        elif len(runs) == 1:
            runs[0] = tuple(run)
        else:
            runs.append(tuple(run))
    return runs


def _by_records(blocks: Blocks) -> list[Blocks]:
    """A file that is half full ends with its section."""
    runs = [list(blocks[:-1])]
    for block in getattr(blocks[-1], "blocks", ()):
        is_heading = isinstance(block, Heading)
        if len(runs[-1]) >= RECORDS_IN_A_FILE // (2 if is_heading else 1):
            runs.append([])
        runs[-1].append(block)
    return [tuple(run) for run in runs]


def _is_shelf(block: object) -> bool:
    return isinstance(block, Panel) and block.role == "shelf"


def anchors(binding: Binding, parts: Sequence[Piece]) -> dict[str, str]:
    """The file that each anchor is in."""
    files = {index.anchor: f"{index.anchor}.xhtml" for index in binding.indexes}
    for piece in parts:
        files.setdefault(piece.chapter.anchor, piece.file)
        for node in walk(piece.blocks):
            if isinstance(node, Heading | Jump):
                files[node.anchor if isinstance(node, Heading) else node.here] = piece.file
            elif isinstance(node, Anchor):
                files[node.id] = piece.file
    return files


def xml_file(markup: str) -> str:
    return XML + NOT_XML.sub("\ufffd", markup)


def xhtml(lang: str, title: str, body: str, kind: str) -> str:
    head = tag("title", text(title)) + tag("link", rel="stylesheet", href="book.css")
    page = tag(
        "html",
        tag("head", head) + tag("body", body, epub_type=kind),
        xmlns="http://www.w3.org/1999/xhtml",
        xmlns_epub="http://www.idpf.org/2007/ops",
        lang=lang,
        xml_lang=lang,
    )
    return xml_file(f"<!DOCTYPE html>\n{page}\n")


def chapter_page(piece: Piece, markup: Markup, title: str = "") -> str:
    """`title` is the file's. Only a chapter's first file has its role, to be announced once."""
    chapter, kind = piece.chapter, kind_of(piece.chapter)
    markup.source, markup.chapter = chapter.source or markup.source, chapter.title
    openers = [each for each in piece.blocks if is_opener(each)]
    body = markup.blocks(openers)
    if piece.first:
        body += tag("h1", numbered(chapter.number, marked(chapter.title)), id=chapter.anchor)
    for are_terms, run in groupby((it for it in piece.blocks if not is_opener(it)), is_term):
        drawn = markup.blocks(run)
        body += section("glossary", drawn) if are_terms and kind != "glossary" else drawn
    if piece.first:
        body = section(kind, body, chapter.anchor)
    return xhtml(markup.binding.lang, title or chapter.title, body, "bodymatter")


def cover_page(binding: Binding) -> str:
    title = binding.words["cover"]
    alt = f"{title}: {binding.imprint.title}"
    picture = tag("img", src="cover.png", alt=alt, class_="cover", role="doc-cover")
    return xhtml(binding.lang, title, picture, "cover")


def title_page(binding: Binding, foreign: ForeignText = NOTHING_FOREIGN, art: str = "") -> str:
    """`art` is the credits of the pictures, as XHTML."""
    book, words = binding.imprint, binding.words

    def paragraphs(*lines: str) -> str:
        return "".join(tag("p", foreign.marked(line)) for line in lines if line)

    edition = tag("br").join(edition_lines(binding, foreign))
    site = f"{foreign.said(words, 'site')} {tag('a', text(book.site), href=book.site)}"
    top = (
        tag("h1", text(book.title))
        + paragraphs(
            book.series * (book.series != book.title), book.tagline, book.summary, book.edition
        )
        + tag("p", edition) * bool(edition)
    )
    credits = (
        tag("h2", foreign.said(words, "credits"), id="credits")
        + paragraphs(book.credit, book.notice)
        + tag("p", site) * bool(book.site)
        + art
    )
    body = tag("section", top, epub_type="titlepage") + section("credits", credits, "credits")
    return xhtml(binding.lang, words["epub.title-page"], body, "frontmatter")


def index_page(index: Index, markup: Markup, title: str = "") -> str:
    def line(entry: IndexEntry) -> str:
        firsts = {use.section: use.anchor for use in reversed(entry.uses)}
        sections = dict.fromkeys(use.section for use in entry.uses)
        uses = (markup.link(firsts[each], marked(each)) for each in sections)
        name = markup.link(entry.anchor, tag("strong", marked(entry.name)))
        return tag("li", ", ".join([name, *uses]))

    body = tag("h1", text(index.title), id=index.anchor) + "\n".join(
        tag("h2", text(letter)) + tag("ul", "\n".join(map(line, entries)), class_="index")
        for letter, entries in index.letters.items()
    )
    body = section("index", body, index.anchor)
    return xhtml(markup.binding.lang, title or index.title, body, "backmatter")


def navigation(markup: Markup) -> str:
    binding = markup.binding

    def entry(anchor: str, number: str, title: str, under: str = "") -> str:
        link = markup.link(anchor, marked(marked_like(title, f"{number} {title}".strip())))
        return tag("li", link + (tag("ol", under) if under else ""))

    def chapter(each: Chapter, under: list[str]) -> str:
        sections = (
            entry(node.anchor, node.number, plain(node.children))
            for node in walk(block for block in each.blocks if getattr(block, "role", "") != "term")
            if isinstance(node, Heading) and node.level == 2
        )
        return entry(each.anchor, each.number, each.title, "".join([*sections, *under]))

    def nested(chapters: Sequence[Chapter]) -> str:
        """From the last, so that the chapters under each are drawn before it."""
        waiting: dict[int, list[str]] = defaultdict(list)
        for each in reversed(chapters):
            waiting[each.depth].append(chapter(each, waiting.pop(each.depth + 1, [])[::-1]))
        return "\n".join(reversed(waiting[0]))

    def landmark(kind: str, href: str, title: str) -> str:
        return tag("li", tag("a", text(title), epub_type=kind, href=href))

    lines = [tag("li", tag("a", markup.said("credits"), href=TITLE))]
    for title, chapters in binding.divisions:
        run = nested(chapters)
        lines.append(
            tag("li", markup.link(chapters[0].anchor, marked(title)) + tag("ol", run))
            if title
            else run
        )
    lines += [entry(index.anchor, "", index.title) for index in binding.indexes]
    title, first = binding.words["contents"], binding.chapters[0]
    marks = landmark("cover", COVER, binding.words["cover"])
    marks += landmark("titlepage", TITLE, binding.words["epub.title-page"])
    marks += landmark("toc", f"{NAV}#toc", title)
    marks += landmark("bodymatter", markup.files[first.anchor], first.title)
    parts = [(kind_of(each), each.anchor, each.title) for each in binding.chapters]
    parts += [("index", each.anchor, each.title) for each in binding.indexes]
    for kind, anchor, name in parts:
        if kind in ("glossary", "index"):
            marks += landmark(kind, markup.files[anchor], name)
    contents = tag("h1", markup.said("contents")) + tag("ol", "\n".join(lines))
    label = {"aria-label": title}
    body = tag("nav", contents, epub_type="toc", id="toc", role="doc-toc", **label)
    label = {"aria-label": binding.words["epub.landmarks"]}
    body += tag("nav", tag("ol", marks), epub_type="landmarks", hidden="hidden", **label)
    return xhtml(binding.lang, title, body, "frontmatter")
