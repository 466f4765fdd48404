"""The EPUB's share of the HTML: links between its files, packed pictures, cards and panels."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from rulebook.book import document as doc
from rulebook.book.markdown.parser import CALLOUTS
from rulebook.book.markdown.syntax.image_attributes import FLOATS
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.core.findings import Finding, Place
from rulebook.outputs import charts
from rulebook.outputs.html import Html, classes, tag, text
from rulebook.outputs.print.checks import suffix
from rulebook.outputs.print.epub.accessibility import Showing, is_described
from rulebook.outputs.print.epub.foreign_text import NOTHING_FOREIGN, ForeignText
from rulebook.outputs.print.epub.pictures import Picture, packed
from rulebook.outputs.print.epub.roles import is_term
from rulebook.outputs.print.model import Binding, Jump
from rulebook.outputs.print.theme import Theme, chart_colour


class Markup(Html):
    """`files` says which file each anchor is in.

    `pictures` ends up with those to be packed, and `shown` with each use of one.
    """

    FIGURE_CLASS, FACTS_CLASS = "numeric", ""

    def __init__(
        self,
        binding: Binding,
        theme: Theme,
        files: Mapping[str, str],
        foreign: ForeignText = NOTHING_FOREIGN,
    ) -> None:
        self.binding = binding
        self.theme = theme
        self.files = files
        self.foreign = foreign
        self.shown: list[Showing] = []
        self.pictures: dict[str, bytes] = {}
        self._names: dict[bytes, str] = {}
        self._images: dict[str, Picture] = {}
        self.findings: list[Finding] = []
        self.source = f"data/{binding.game}"
        self.chapter = ""
        self._terms = {
            term.blocks[0].anchor
            for each in binding.chapters
            for term in each.blocks
            if is_term(term) and isinstance(term.blocks[0], doc.Heading)
        }

    def said(self, key: str) -> str:
        return self.foreign.said(self.binding.words, key)

    def inlines(self, nodes: Iterable[doc.Inline]) -> str:
        marked = self.foreign.marked
        return "".join([marked(it) if isinstance(it, str) else self.inline(it) for it in nodes])

    def link(self, anchor: str, body: str, **attributes: str) -> str:
        return tag("a", body, href=f"{self.files[anchor]}#{anchor}", **attributes)

    def own_block(self, node: doc.Block) -> str:
        match node:
            case doc.Table():
                return self.table(node)
            case doc.Facts():
                return self.facts(node)
            case doc.Panel():
                return self._panel(node)
            case doc.Cards():
                return tag("div", "".join(map(self._card, node.cards)), class_=node.role)
            case doc.Chart() | doc.Diagram():
                return self._chart(node)
            case doc.Figure():
                return self._art(node)
        return self._refuse(node)

    def footnote_mark(self, number: int, **more: str) -> str:
        return super().footnote_mark(number, epub_type="noteref", **more)

    def footnotes(self, node: doc.Footnotes, **more: str) -> str:
        """A reader may show each in a pop-up. Its number leads back to the text."""
        bodies = [self.blocks(item) for item in node.items]
        self._called.clear()
        notes = []
        for number, body in enumerate(bodies, 1):
            note = self.footnote_id(number)
            mark = f"#{note}-mark"
            back = tag("a", f"{number}.", href=mark, epub_type="backlink", role="doc-backlink")
            body = f"<p>{back} {body[3:]}" if body.startswith("<p>") else tag("p", back) + body
            notes.append(tag("aside", body, id=note, epub_type="footnote", role="doc-footnote"))
        return tag("div", "\n".join(notes), class_="notes", epub_type="footnotes", **more)

    def _definition(self, node: doc.Block) -> str:
        if not isinstance(node, doc.Panel):
            return tag("dt") + tag("dd", self.block(node))
        return tag("dt", self.inlines(node.title)) + tag("dd", self.blocks(node.blocks))

    def _term(self, heading: doc.Heading, meaning: doc.Blocks) -> str:
        name = tag("dfn", self.inlines(heading.children), epub_type="glossterm", role="term")
        body = tag("div", self.blocks(meaning), epub_type="glossdef", role="definition")
        title = tag(f"h{heading.level}", name, id=heading.anchor)
        return tag("div", title + body, class_="panel term")

    def _panel(self, node: doc.Panel) -> str:
        match node:
            case doc.Panel("term", (doc.Heading() as heading, *meaning)):
                return self._term(heading, tuple(meaning))
        if node.role == "definitions":
            return tag("dl", "".join(map(self._definition, node.blocks)), class_=node.role)
        title = self.inlines(node.title)
        if node.role in CALLOUTS and doc.plain(node.title) not in self.binding.labels:
            kind = self.said(node.role)
            title = (
                kind if title in ("", text(self.binding.words[node.role])) else f"{kind} · {title}"
            )
        body = (tag("p", title, class_="title") if title else "") + self.blocks(node.blocks)
        if node.role == "quote":
            return tag("blockquote", body)
        kind = "callout" if node.role in CALLOUTS else "panel"
        return tag("div", body, class_=f"{kind} {node.role}")

    def _card(self, card: doc.Card) -> str:
        corner = f" {tag('span', self.inlines(card.corner), class_='corner')}" * bool(card.corner)
        title = tag("p", self.inlines(card.title) + corner, class_="title")
        return tag("div", title + self.blocks(card.blocks), class_=f"card {card.role}".strip())

    def _chart(self, node: doc.Chart | doc.Diagram) -> str:
        lang = self.binding.lang
        svg = charts.draw(node, lang, partial(chart_colour, self.theme.colours))
        # Its text is dark, so it brings its own paper to a reader's night mode.
        svg = svg.replace("<svg ", '<svg font-family="sans-serif" style="background:#fff" ', 1)
        mode = "chartOnVisual" if isinstance(node, doc.Chart) else "diagramOnVisual"
        description = charts.describe(node, lang)
        self.shown.append(Showing(self.chapter, bool(description.strip()), mode=mode))
        return self.figure(node, self._picture(svg.encode(), ".svg", description))

    def _art(self, node: doc.Figure) -> str:
        """The width is the figure's, so that a caption is as wide as its picture."""
        images = doc.nodes_of({doc.Image}, node.children)
        width = next((each.width for each in images), "")
        credits = (self.foreign.marked(each.credit) for each in images if each.credit)
        lines = [self.inlines(node.title), *(tag("small", it, class_="credit") for it in credits)]
        caption = tag("figcaption", " ".join(filter(None, lines))) if any(lines) else ""
        picture = self.inlines(rewrite(node.children, _without_width))
        # A drawing may have no size of its own for a float to shrink to.
        floats = node.layout in FLOATS and all(suffix(each.file) != ".svg" for each in images)
        size = "sized" if width else "bitmap" * floats
        kind, style = classes("art", node.layout, size), _width(width)
        return tag("figure", picture + caption, class_=kind, style=style)

    def _picture(self, data: bytes, kind: str, alt: str, width: str = "") -> str:
        name = self._names.setdefault(data, f"picture-{len(self.pictures)}{kind}")
        self.pictures[name] = data
        return tag("img", src=name, alt=alt, style=_width(width))

    def own_inline(self, node: doc.Inline) -> str:
        match node:
            case doc.Badge():
                return self.badge(node)
            case Jump():
                kind = {"epub_type": "glossref", "role": "doc-glossref"}
                more = kind if node.to in self._terms else {}
                return self.link(node.to, self.inlines(node.children), id=node.here, **more)
            case doc.Image():
                if node.file not in self._images:
                    self._images[node.file] = self._read(node)
                picture = self._images[node.file]
                self.shown.append(Showing(self.chapter, is_described(node), picture.moves))
                return self._picture(picture.data, picture.suffix, node.alt, node.width)
        return self._refuse(node)

    def _read(self, image: doc.Image) -> Picture:
        picture = packed((self.binding.root / image.file).read_bytes(), suffix(image.file))
        if picture is None:
            place = image.place or Place(self.source)
            self.findings.append(Finding("unprintable-image", place, {"image": image.file}))
        return picture or Picture(b"", ".png")

    def _refuse(self, node: object) -> str:
        place = getattr(node, "place", None) or Place(self.source)
        self.findings.append(Finding("unprintable", place, {"kind": type(node).__name__}))
        return ""


def _width(width: str) -> str:
    return f"width: {width}" if width else ""


def _without_width(node: object) -> list[doc.Image] | None:
    return [replace(node, width="")] if isinstance(node, doc.Image) else None
