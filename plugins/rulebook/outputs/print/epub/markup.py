"""A bound book's blocks as XHTML."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from html import escape

from rulebook.book import document as doc
from rulebook.book.markdown.parser import CALLOUTS
from rulebook.checks.active_content import without_scripts
from rulebook.core.findings import Finding, Place
from rulebook.outputs import charts
from rulebook.outputs.print.checks import suffix
from rulebook.outputs.print.model import Binding, Jump
from rulebook.outputs.print.theme import Theme, chart_colour

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def text(words: str) -> str:
    return escape(NOT_XML.sub("\ufffd", words))


def tag(name: str, body: str = "", /, **attributes: str) -> str:
    """`body` is markup already. An attribute's `_` is `:` or, at its end, dropped."""
    written = "".join(
        f' {key.rstrip("_").replace("_", ":")}="{text(value)}"'
        for key, value in attributes.items()
        if value
    )
    return f"<{name}{written}>{body}</{name}>" if body else f"<{name}{written}/>"


class Markup:
    """`files` says which file each anchor is in. `pictures` ends up with those to be packed."""

    def __init__(self, binding: Binding, theme: Theme, files: Mapping[str, str]) -> None:
        self.binding = binding
        self.theme = theme
        self.files = files
        self.pictures: dict[str, bytes] = {}
        self.findings: list[Finding] = []
        self.source = f"data/{binding.game}"

    def link(self, anchor: str, body: str, **attributes: str) -> str:
        return tag("a", body, href=f"{self.files[anchor]}#{anchor}", **attributes)

    def blocks(self, blocks: Iterable[doc.Block]) -> str:
        return "\n".join(map(self._block, blocks))

    def _block(self, node: doc.Block) -> str:
        match node:
            case doc.Heading():
                title = numbered(node.number, self.inlines(node.children))
                return tag(f"h{node.level}", title, id=node.anchor)
            case doc.Paragraph():
                return tag("p", self.inlines(node.children), class_=node.role)
            case doc.Bullets():
                items = "".join(tag("li", self.blocks(item)) for item in node.items)
                if node.start is None:
                    return tag("ul", items)
                return tag("ol", items, start=str(node.start))
            case doc.Listing():
                return tag("pre", text(node.text))
            case doc.Table():
                return self._table(node)
            case doc.Facts():
                pairs = (
                    tag("div", tag("dt", self.inlines(name)) + tag("dd", self.inlines(value)))
                    for name, value in node.pairs
                )
                return tag("dl", "".join(pairs), class_=node.role)
            case doc.Panel():
                return self._panel(node)
            case doc.Cards():
                return tag("div", "".join(map(self._card, node.cards)), class_=node.role)
            case doc.Chart():
                return self._chart(node)
        return self._refuse(node)

    def _table(self, node: doc.Table) -> str:
        def row(cells: doc.Row, scope: str) -> str:
            drawn = (
                tag("th", self.inlines(cell), scope=scope, class_=kind)
                if scope == "col" or n == 0
                else tag("td", self.inlines(cell), class_=kind)
                for n, cell in enumerate(cells)
                for kind in ["numeric" if n in node.numeric else ""]
            )
            return tag("tr", "".join(drawn))

        parts = {
            "caption": text(node.caption),
            "thead": row(node.head, "col") if doc.plain(node.head).strip() else "",
            "tbody": "\n".join(row(each, "row") for each in node.rows),
            "tfoot": "".join(row(each, "row") for each in node.foot),
        }
        body = "".join(tag(name, part) for name, part in parts.items() if part)
        return tag("table", body, class_=node.role)

    def _panel(self, node: doc.Panel) -> str:
        title = self.inlines(node.title)
        if node.role in CALLOUTS and title != (kind := text(self.binding.words[node.role])):
            title = f"{kind} · {title}"
        body = (tag("p", title, class_="title") if title else "") + self.blocks(node.blocks)
        if node.role == "quote":
            return tag("blockquote", body)
        kind = "callout" if node.role in CALLOUTS else "panel"
        return tag("div", body, class_=f"{kind} {node.role}")

    def _card(self, card: doc.Card) -> str:
        corner = f" {tag('span', self.inlines(card.corner), class_='corner')}" * bool(card.corner)
        title = tag("p", self.inlines(card.title) + corner, class_="title")
        return tag("div", title + self.blocks(card.blocks), class_=f"card {card.role}".strip())

    def _chart(self, node: doc.Chart) -> str:
        lang = self.binding.lang
        svg = charts.draw(node, lang, partial(chart_colour, self.theme.colours))
        # Its text is dark, so it brings its own paper to a reader's night mode.
        svg = svg.replace("<svg ", '<svg font-family="sans-serif" style="background:#fff" ', 1)
        picture = self._picture(svg.encode(), ".svg", charts.describe(node, lang))
        return tag("figure", tag("figcaption", text(node.title)) + picture, class_="chart")

    def _picture(self, data: bytes, kind: str, alt: str) -> str:
        same = (name for name, known in self.pictures.items() if known == data)
        name = next(same, f"picture-{len(self.pictures)}{kind}")
        self.pictures[name] = data
        return tag("img", src=name, alt=alt)

    def inlines(self, nodes: doc.Inlines) -> str:
        return "".join(map(self._inline, nodes))

    def _inline(self, node: doc.Inline) -> str:
        match node:
            case str():
                return text(node)
            case doc.Strong():
                return tag("strong", self.inlines(node.children))
            case doc.Emphasis():
                return tag("em", self.inlines(node.children))
            case doc.Code():
                return tag("code", text(node.text))
            case doc.Break():
                return tag("br")
            case doc.Badge():
                return tag("span", text(node.text), class_=f"badge {node.role}".strip())
            case doc.Link():
                return tag("a", self.inlines(node.children), href=node.url)
            case Jump():
                return self.link(node.to, self.inlines(node.children), id=node.here)
            case doc.Image():
                data = (self.binding.root / node.file).read_bytes()
                kind = suffix(node.file)
                data = without_scripts(data) if kind == ".svg" else data
                return self._picture(data, kind, node.alt)
        return self._refuse(node)

    def _refuse(self, node: object) -> str:
        place = getattr(node, "place", None) or Place(self.source)
        self.findings.append(Finding("unprintable", place, {"kind": type(node).__name__}))
        return ""


def numbered(number: str, title: str) -> str:
    return f"{tag('span', text(number), class_='number')} {title}" if number else title
