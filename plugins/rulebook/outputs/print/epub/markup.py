"""The EPUB's share of the HTML: links between its files, packed pictures, cards and panels."""

from collections.abc import Mapping
from functools import partial

from rulebook.book import document as doc
from rulebook.book.markdown.parser import CALLOUTS
from rulebook.checks.active_content import without_scripts
from rulebook.core.findings import Finding, Place
from rulebook.outputs import charts
from rulebook.outputs.html import Html, tag, text
from rulebook.outputs.print.checks import suffix
from rulebook.outputs.print.epub.webp import as_png
from rulebook.outputs.print.model import Binding, Jump
from rulebook.outputs.print.theme import Theme, chart_colour


class Markup(Html):
    """`files` says which file each anchor is in. `pictures` ends up with those to be packed."""

    FIGURE_CLASS, FACTS_CLASS = "numeric", ""

    def __init__(self, binding: Binding, theme: Theme, files: Mapping[str, str]) -> None:
        self.binding = binding
        self.theme = theme
        self.files = files
        self.pictures: dict[str, bytes] = {}
        self._names: dict[bytes, str] = {}
        self._images: dict[str, tuple[bytes, str]] = {}
        self.findings: list[Finding] = []
        self.source = f"data/{binding.game}"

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
            back = tag("a", f"{number}.", href=f"#{note}-mark", role="doc-backlink")
            body = f"<p>{back} {body[3:]}" if body.startswith("<p>") else tag("p", back) + body
            notes.append(tag("aside", body, id=note, epub_type="footnote", role="doc-footnote"))
        return tag("div", "\n".join(notes), class_="notes", **more)

    def _definition(self, node: doc.Block) -> str:
        if not isinstance(node, doc.Panel):
            return tag("dt") + tag("dd", self.block(node))
        return tag("dt", self.inlines(node.title)) + tag("dd", self.blocks(node.blocks))

    def _panel(self, node: doc.Panel) -> str:
        if node.role == "definitions":
            return tag("dl", "".join(map(self._definition, node.blocks)), class_=node.role)
        title = self.inlines(node.title)
        if node.role in CALLOUTS and doc.plain(node.title) not in self.binding.labels:
            kind = text(self.binding.words[node.role])
            title = kind if title in ("", kind) else f"{kind} · {title}"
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
        return self.figure(node, self._picture(svg.encode(), ".svg", charts.describe(node, lang)))

    def _picture(self, data: bytes, kind: str, alt: str, width: str = "") -> str:
        name = self._names.setdefault(data, f"picture-{len(self.pictures)}{kind}")
        self.pictures[name] = data
        return tag("img", src=name, alt=alt, style=f"width: {width}" if width else "")

    def own_inline(self, node: doc.Inline) -> str:
        match node:
            case doc.Badge():
                return self.badge(node)
            case Jump():
                return self.link(node.to, self.inlines(node.children), id=node.here)
            case doc.Image():
                if node.file not in self._images:
                    self._images[node.file] = self._read(node)
                return self._picture(*self._images[node.file], node.alt, node.width)
        return self._refuse(node)

    def _read(self, image: doc.Image) -> tuple[bytes, str]:
        """As it is to be packed, with its suffix."""
        data, kind = (self.binding.root / image.file).read_bytes(), suffix(image.file)
        if kind != ".webp":
            return without_scripts(data) if kind == ".svg" else data, kind
        if (png := as_png(data)) is None:
            place = image.place or Place(self.source)
            self.findings.append(Finding("unprintable-image", place, {"image": image.file}))
        return png or b"", ".png"

    def _refuse(self, node: object) -> str:
        place = getattr(node, "place", None) or Place(self.source)
        self.findings.append(Finding("unprintable", place, {"kind": type(node).__name__}))
        return ""
