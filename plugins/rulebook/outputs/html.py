"""The document tree as HTML, for the site and for the EPUB. Every string is escaped here."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from html import escape

from rulebook.book import document as doc
from rulebook.core.text import Mixed, Untranslated

VOID = ("br", "hr", "img", "link")
STYLES = {"strike": "s", "underline": "u", "key": "kbd"}


def text(words: str) -> str:
    return escape(words, False) if "&" in words or "<" in words or ">" in words else words


def marked(words: str) -> str:
    """As `text`. Words that await translation say what language they are in."""
    if type(words) is Mixed:
        return "".join(map(marked, words.runs))
    return tag("span", text(words), lang=words.lang) if type(words) is Untranslated else text(words)


def tag(name: str, body: str = "", /, **attributes: str) -> str:
    """Sound as HTML and as XML. `body` is markup already. Empty attributes go, but for `alt`."""
    start = _start(name, **attributes) if attributes else name
    return f"<{start}/>" if name in VOID else f"<{start}>{body}</{name}>"


@lru_cache(maxsize=4096)
def _start(name: str, /, **attributes: str) -> str:
    for key, value in attributes.items():
        if value or key == "alt":
            name += f' {_attribute(key)}="{escape(value)}"'
    return name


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
        return "".join([marked(it) if isinstance(it, str) else self.inline(it) for it in nodes])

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
            case doc.Dice():
                return self.dice(node)
            case doc.Break():
                return tag("br")
            case doc.Link(url, children):
                return tag("a", self.inlines(children), href=url)
            case doc.Styled(style, children):
                return tag(STYLES.get(style, style), self.inlines(children))
            case doc.Checkbox(checked):
                return tag("span", "☑" if checked else "☐", class_="checkbox") + " "
            case doc.Anchor(anchor):
                return tag("span", id=anchor)
            case doc.FootnoteMark(number):
                return self.footnote_mark(number)
        return self.own_inline(node)

    def block(self, node: doc.Block) -> str:
        match node:
            case doc.Paragraph(children, role):
                return tag("p", self.inlines(children), class_=role) if children else ""
            case doc.Heading(level, children, anchor, number):
                return tag(f"h{level}", numbered(number, self.inlines(children)), id=anchor)
            case doc.Bullets(items, start):
                body = "".join(
                    tag("li", self.blocks(item), class_="task" if _is_task(item) else "")
                    for item in items
                )
                return tag("ul", body) if start is None else tag("ol", body, start=str(start))
            case doc.Listing(lines):
                return tag("pre", text(lines))
            case doc.Footnotes():
                return self.footnotes(node)
        return self.own_block(node)

    def footnote_id(self, number: int) -> str:
        """It must be unique in its file. That of the note's first mark adds `-mark`."""
        return f"fn.{number}"

    def back_label(self, number: int) -> str:
        """What a screen reader calls the arrow that leads from a note back to its mark."""
        return ""

    @cached_property
    def _called(self) -> set[int]:
        """The notes whose marks have been drawn since the last page's notes."""
        return set()

    def footnote_mark(self, number: int, **more: str) -> str:
        note = self.footnote_id(number)
        own = "" if number in self._called else f"{note}-mark"
        self._called.add(number)
        link = tag("a", str(number), href=f"#{note}", id=own, role="doc-noteref", **more)
        return tag("sup", link, class_="note-mark")

    def footnotes(self, node: doc.Footnotes, **more: str) -> str:
        # One note may call another, so all are drawn before any gets its way back.
        bodies = [self.blocks(item) for item in node.items]
        notes = "".join(self._footnote(n, body) for n, body in enumerate(bodies, 1))
        self._called.clear()
        return tag("section", tag("ol", notes), class_="notes", role="doc-endnotes", **more)

    def _footnote(self, number: int, body: str) -> str:
        note = self.footnote_id(number)
        if number in self._called:
            label = {"aria-label": self.back_label(number)}
            back = tag("a", "↩\ufe0e", href=f"#{note}-mark", role="doc-backlink", **label)
            ends_in_text = body.endswith("</p>")
            body = f"{body[:-4]}\u00a0{back}</p>" if ends_in_text else body + tag("p", back)
        return tag("li", body, id=note)

    def dice(self, node: doc.Dice) -> str:
        return text(node.shown)

    def badge(self, node: doc.Badge, **more: str) -> str:
        return tag("span", marked(node.text), class_=classes("badge", node.role), **more)

    def facts(self, node: doc.Facts) -> str:
        pairs = (
            tag("div", tag("dt", self.inlines(name)) + tag("dd", self.inlines(value)))
            for name, value in node.pairs
        )
        return tag("dl", "".join(pairs), class_=classes(self.FACTS_CLASS, node.role))

    def figure(self, node: doc.Chart | doc.Diagram, picture: str) -> str:
        return tag("figure", tag("figcaption", marked(node.title)) + picture, class_="chart")

    def table(self, node: doc.Table, labels: Sequence[str] = ()) -> str:
        """With `labels`, each cell names its column, so that a phone can stack the rows."""
        spans = _spans(node)

        def cell(y: int, x: int, body: str) -> str:
            size = spans.get((y, x), {})
            if size is None:
                return ""
            kind = self.FIGURE_CLASS if x in node.numeric else ""
            if body.strip() and (y == 0 or x == 0):
                return tag("th", body, scope="row" if y else "col", class_=kind, **size)
            if body and x < len(labels):
                return tag("td", tag("span", body), class_=kind, data_label=labels[x], **size)
            return tag("td", body, class_=kind, **size)

        def rows(lines: Iterable[doc.Row], first: int) -> str:
            return "".join(
                tag("tr", "".join([cell(y, x, self.inlines(it)) for x, it in enumerate(cells)]))
                for y, cells in enumerate(lines, first)
            )

        parts = {
            "caption": marked(node.caption),
            "thead": rows([node.head], 0) if any(map(any, node.head)) else "",
            "tbody": rows(node.rows, 1),
            "tfoot": rows(node.foot, 1 + len(node.rows)),
        }
        body = "".join(tag(name, part) for name, part in parts.items() if part)
        return tag("table", body, class_=classes(node.role, "stacks" if labels else ""))


def _is_task(item: doc.Blocks) -> bool:
    match item:
        case (doc.Paragraph((doc.Checkbox(), *_)), *_):
            return True
    return False


def _spans(table: doc.Table) -> dict[tuple[int, int], dict[str, str] | None]:
    """By row and column, the attributes of a cell that spans, and `None` for one under it."""
    found: dict[tuple[int, int], dict[str, str] | None] = {}
    for span in table.spans:
        for y in range(span.row, span.row + span.rows):
            found |= {(y, x): None for x in range(span.column, span.column + span.columns)}
        sizes = {"rowspan": span.rows, "colspan": span.columns}
        found[span.row, span.column] = {name: str(n) for name, n in sizes.items() if n > 1}
    return found
