"""The document tree as HTML, for the site and for the EPUB. Every string is escaped here."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape

from rulebook.book import document as doc

VOID = ("br", "img", "link")


def text(words: str) -> str:
    return escape(words, quote=False)


def tag(name: str, body: str = "", /, **attributes: str) -> str:
    """Sound as HTML and as XML. `body` is markup already. Empty attributes go, but for `alt`."""
    start = name
    for key, value in attributes.items():
        if value or key == "alt":
            start += f' {_attribute(key)}="{escape(value)}"'
    return f"<{start}/>" if name in VOID else f"<{start}>{body}</{name}>"


@cache
def _attribute(keyword: str) -> str:
    """`class_` is `class`, `data_tip` is `data-tip`, and `epub_type` is `epub:type`."""
    if keyword.startswith("data-"):
        return keyword
    return keyword.rstrip("_").replace("data_", "data-").replace("_", ":")


def classes(*names: str) -> str:
    return " ".join(filter(None, names))


def numbered(number: str, title: str) -> str:
    return f"{tag('span', text(number), class_='number')} {title}" if number else title


class Html(ABC):
    """Draws what every output draws alike. A subclass draws links, pictures and the rest."""

    FIGURE_CLASS = "figure"
    FACTS_CLASS = "facts"

    @abstractmethod
    def own_inline(self, node: doc.Inline) -> str: ...

    @abstractmethod
    def own_block(self, node: doc.Block) -> str: ...

    def inlines(self, nodes: Iterable[doc.Inline]) -> str:
        return "".join([text(it) if isinstance(it, str) else self.inline(it) for it in nodes])

    def blocks(self, nodes: Iterable[doc.Block]) -> str:
        return "\n".join([self.block(each) for each in nodes])

    def inline(self, node: doc.Inline) -> str:
        match node:
            case doc.Strong(children):
                return tag("strong", self.inlines(children))
            case doc.Emphasis(children):
                return tag("em", self.inlines(children))
            case doc.Code(code):
                return tag("code", text(code))
            case doc.Break():
                return tag("br")
            case doc.Link(url, children):
                return tag("a", self.inlines(children), href=url)
        return self.own_inline(node)

    def block(self, node: doc.Block) -> str:
        match node:
            case doc.Paragraph(children, role):
                return tag("p", self.inlines(children), class_=role) if children else ""
            case doc.Heading(level, children, anchor, number):
                return tag(f"h{level}", numbered(number, self.inlines(children)), id=anchor)
            case doc.Bullets(items, start):
                body = "".join(tag("li", self.blocks(item)) for item in items)
                return tag("ul", body) if start is None else tag("ol", body, start=str(start))
            case doc.Listing(lines):
                return tag("pre", text(lines))
        return self.own_block(node)

    def badge(self, node: doc.Badge, **more: str) -> str:
        return tag("span", text(node.text), class_=classes("badge", node.role), **more)

    def facts(self, node: doc.Facts) -> str:
        pairs = (
            tag("div", tag("dt", self.inlines(name)) + tag("dd", self.inlines(value)))
            for name, value in node.pairs
        )
        return tag("dl", "".join(pairs), class_=classes(self.FACTS_CLASS, node.role))

    def figure(self, node: doc.Chart, picture: str) -> str:
        return tag("figure", tag("figcaption", text(node.title)) + picture, class_="chart")

    def table(self, node: doc.Table, labels: Sequence[str] = ()) -> str:
        """With `labels`, each cell names its column, so that a phone can stack the rows."""

        def cell(n: int, body: str, scope: str) -> str:
            kind = self.FIGURE_CLASS if n in node.numeric else ""
            if body and (scope == "col" or n == 0):
                return tag("th", body, scope=scope, class_=kind)
            if body and n < len(labels):
                return tag("td", tag("span", body), class_=kind, data_label=labels[n])
            return tag("td", body, class_=kind)

        def row(cells: doc.Row, scope: str = "row") -> str:
            return tag(
                "tr", "".join([cell(n, self.inlines(it), scope) for n, it in enumerate(cells)])
            )

        parts = {
            "caption": text(node.caption),
            "thead": row(node.head, "col") if any(map(any, node.head)) else "",
            "tbody": "".join(map(row, node.rows)),
            "tfoot": "".join(map(row, node.foot)),
        }
        body = "".join(tag(name, part) for name, part in parts.items() if part)
        return tag("table", body, class_=classes(node.role, "stacks" if labels else ""))
