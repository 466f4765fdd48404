"""A bound book as the JSON that the templates draw. Each node's `t` is its type."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import partial
from itertools import groupby
from typing import Any

from rulebook.book import document as doc
from rulebook.book.markdown.tree_rewrite import rewrite
from rulebook.core.findings import Finding, Place
from rulebook.core.text import foreign_language, runs_of
from rulebook.outputs import charts
from rulebook.outputs.print.checks import suffix
from rulebook.outputs.print.greyscale import grey_chart
from rulebook.outputs.print.languages import typst_locale
from rulebook.outputs.print.model import Binding, Chapter, Jump
from rulebook.outputs.print.pdf.footnotes import Notes, set_apart
from rulebook.outputs.print.pdf.page_breaks import (
    announces,
    is_a_list,
    keep_item_head,
    keep_together,
    opening_picture,
    page_runs,
    takes_pages,
)
from rulebook.outputs.print.pdf.picture_sizes import picture_size
from rulebook.outputs.print.pdf.size_estimates import (
    LINE,
    PICTURE,
    column_widths,
    covered_cells,
    weight,
    weights_before,
)
from rulebook.outputs.print.pdf.typefaces import with_symbols
from rulebook.outputs.print.theme import Theme, chart_colour

Json = dict[str, Any]
# A run this long would overflow a narrow column, so it may break anywhere.
UNBROKEN = re.compile(r"[^\s/-]{36,}")
FEWEST_TERMS_IN_COLUMNS = 12
# The contents list the unnumbered sections only of a chapter longer than this.
SHORT_CHAPTER = 7000


class Encoder:
    """`images` ends up with each image by the name that the JSON gives it.

    `faults` holds findings that only layout can confirm. A node's `fault` is the index of its own.
    """

    def __init__(self, binding: Binding, theme: Theme, greyscale: bool = False) -> None:
        self.binding = binding
        self.theme = theme
        self.greyscale = greyscale
        self.images: dict[str, doc.Image] = {}
        self.findings: list[Finding] = []
        self.faults: list[Finding] = []
        self._names: dict[str, str] = {}
        self._place = Place("")
        self._terms: set[str] = set()
        self._paged: set[str] = set()
        self._section = ""
        self._short = False
        self._before = weights_before(binding.chapters)
        self._notes = Notes(self.blocks)

    def book(self) -> Json:
        has_folders = any(chapter.depth for chapter in self.binding.chapters)

        def encoded(chapters: Sequence[Chapter]) -> list[Json]:
            runs = page_runs(chapters, has_folders)
            return [self._chapter(each, n > 0) for run in runs for n, each in enumerate(run)]

        return {
            "divisions": [
                {"title": title, "chapters": encoded(chapters)}
                for title, chapters in self.binding.divisions
            ],
            "indexes": [asdict(index) for index in self.binding.indexes],
        }

    def _chapter(self, chapter: Chapter, runs_on: bool) -> Json:
        self._place = Place(chapter.source or f"data/{self.binding.game}")
        self._terms, self._section = set(), chapter.anchor
        self._short = weight(chapter.blocks) < SHORT_CHAPTER
        head = {"anchor": chapter.anchor, "title": chapter.title, "number": chapter.number}
        foreign = foreign_language(chapter.title)
        locale = {"locale": typst_locale(foreign)} if foreign else {}
        blocks = self._notes.take(chapter, runs_on)
        called: doc.Inlines = ()
        match blocks:
            # A title is plain text, so its notes have been put under it.
            case (doc.Paragraph(children), *rest) if not set_apart(children)[0]:
                called, blocks = children, tuple(rest)
        layout = {"depth": chapter.depth, "runs-on": runs_on, "after": self.inlines(called)}
        picture, blocks = opening_picture(blocks)
        layout["picture"] = self._block(picture) if picture else None
        body = {"blocks": self.blocks(blocks), "in-columns": takes_pages(chapter)}
        return head | locale | layout | body

    def blocks(self, blocks: Iterable[doc.Block], is_headed: bool = False) -> list[Json]:
        result: list[Json] = []
        for is_term, group in groupby(blocks, lambda b: getattr(b, "role", "") == "term"):
            run = [self._block(each) for each in group]
            many = is_term and len(run) >= FEWEST_TERMS_IN_COLUMNS
            result += [{"t": "terms", "role": "", "blocks": run}] if many else run
        keep_together(result, self.binding.is_prose, is_headed)
        return result

    def _block(self, node: doc.Block) -> Json:
        self._paged = set()
        return {"role": getattr(node, "role", "")} | self._fields(node)

    def _fields(self, node: doc.Block) -> Json:
        match node:
            case doc.Heading():
                self._section = node.anchor if node.number else self._section
                where = {"level": node.level, "anchor": node.anchor, "number": node.number}
                self._place = node.place or self._place
                where["name"] = doc.plain(node.children)
                where["listed"] = bool(node.number) or not self._short
                # The contents repeat a heading, and must not repeat its notes or anchors.
                title, apart = set_apart(node.children)
                drawn = {"body": self.inlines(title), "after": self.inlines(apart)}
                return {"t": "heading", **drawn, **where}
            case doc.Paragraph(children) if children and all(map(_is_anchor, children)):
                return {"t": "anchors", "body": self.inlines(children)}
            case doc.Paragraph():
                text = doc.plain(node.children)
                hints: Json = {"sticky": announces(node), "brief": len(text) < 3 * LINE}
                hints["weight"] = len(text) + LINE // 2
                return {"t": "paragraph", "body": self.inlines(node.children), **hints}
            case doc.Bullets():
                items = [keep_item_head(self.blocks(item)) for item in node.items]
                size = sum(each.get("weight", 0) for item in items for each in item)
                return {"t": "bullets", "items": items, "start": node.start, "weight": size}
            case doc.Listing():
                hints = {"weight": weight([node]), "longest": max(map(len, node.text.split("\n")))}
                return {"t": "listing", "text": node.text, **hints}
            case doc.Table():
                return self._table(node)
            case doc.Facts():
                pairs = [[self.inlines(each) for each in pair] for pair in node.pairs]
                hints = {"weight": weight([node]), "brief": weight([node]) < 3 * LINE}
                return {"t": "facts", "pairs": pairs, **hints}
            case doc.Panel():
                return self._panel(node)
            case doc.Cards():
                cards = [self._card(each) for each in node.cards]
                return {"t": "cards", "cards": cards, "weight": weight([node])}
            case doc.Chart() | doc.Diagram():
                return self._chart(node)
            case doc.Figure():
                return self._figure(node)
        self._refuse(node)
        return {"t": "paragraph", "body": [], "sticky": False}

    def _panel(self, node: doc.Panel) -> Json:
        title = doc.plain(node.title)
        return {
            "t": "panel",
            "title": self.inlines(node.title),
            "label": title if title in self.binding.labels else None,
            # Ordinary Markdown also uses `>` for remarks, which nobody is quoted as saying.
            "quotes": not self.binding.is_prose,
            "blocks": self.blocks(node.blocks, is_headed=bool(title)),
            "weight": weight([node]),
        }

    def _table(self, node: doc.Table) -> Json:
        def row(cells: doc.Row) -> list[Any]:
            self._paged = set()
            return [self.inlines(cell) for cell in cells]

        widths = column_widths(node)
        tallest = max((weight([cell]) for cells in node.rows for cell in cells), default=0)
        head, before = self._notes.out_of(node.head)
        shows = doc.plain(head).strip() or any(isinstance(it, doc.Image) for it in doc.walk(head))
        return {
            "t": "table",
            "caption": node.caption,
            "before": before,
            "head": row(head) if shows else [],
            "spans": {f"{it.row} {it.column}": [it.rows, it.columns] for it in node.spans},
            "covered": dict.fromkeys((f"{y} {x}" for y, x in covered_cells(node)), True),
            "rows": [row(each) for each in node.rows],
            "foot": [row(each) for each in node.foot],
            "numeric": node.numeric,
            "least": [least for least, _ in widths],
            "wanted": [wanted for _, wanted in widths],
            "tallest": tallest,
            "may-fold": self.binding.is_prose and tallest < LINE and is_a_list(node),
            "fault": self._fault("overwide-table", self._place, columns=len(widths)),
            "weight": weight([node]),
        }

    def _card(self, card: doc.Card) -> Json:
        self._paged = set()
        place = Place(card.facets["source"]) if "source" in card.facets else self._place
        return {
            "fault": self._fault("overfull-card", place, name=doc.plain(card.title)),
            "name": doc.plain(card.title),
            "title": self.inlines(card.title),
            "corner": self.inlines(card.corner),
            "blocks": self.blocks(card.blocks),
            "weight": weight([card]),
            "text-weight": weight([card]) - PICTURE * len(doc.nodes_of({doc.Image}, [card])),
        }

    def _figure(self, node: doc.Figure) -> Json:
        [image] = doc.nodes_of({doc.Image}, node.children)
        link = next((it for it in node.children if isinstance(it, doc.Link | Jump)), None)
        anchors = [each.id for each in doc.nodes_of({doc.Anchor}, node.children)]
        return {
            "t": "figure",
            "layout": node.layout,
            "image": self._image(image),
            "url": link.url if isinstance(link, doc.Link) else "",
            "to": link.to if isinstance(link, Jump) else "",
            "anchors": [*anchors, link.here] if isinstance(link, Jump) and link.here else anchors,
            "title": self.inlines(node.title),
            "credit": self.inlines((image.credit,) if image.credit else ()),
        }

    def _image(self, node: doc.Image) -> Json:
        name = self._names.setdefault(node.file, f"image-{len(self.images)}{suffix(node.file)}")
        self.images.setdefault(name, node)
        size = picture_size(self.binding.root, node)
        return {"t": "image", "file": name, "alt": node.alt, **size}

    def _chart(self, node: doc.Chart | doc.Diagram) -> Json:
        lang = self.binding.lang
        colours = partial(chart_colour, self.theme.colours)
        svg = grey_chart(node, lang) if self.greyscale else charts.draw(node, lang, colours)
        family = re.sub("[<>&\"']", "", self.theme.fonts.detail)
        svg = svg.replace("<svg ", f"<svg font-family=\"'{family}'\" ", 1)
        svg = with_symbols(svg.encode()).decode()
        return {"t": "chart", "title": node.title, "svg": svg, "alt": charts.describe(node, lang)}

    def inlines(self, nodes: doc.Inlines) -> list[Any]:
        result: list[Any] = []
        depth = 0
        cited = {each.to for each in nodes if isinstance(each, Jump) and each.kind != "term"}
        for node in (each.shown if isinstance(each, doc.Dice) else each for each in nodes):
            if isinstance(node, str):
                depth = max(depth + node.count("(") - node.count(")"), 0)
                result += (it for run in runs_of(node) for it in _in_its_language(run))
            elif isinstance(node, doc.FootnoteMark):
                result += self._notes.call(node.number)
            else:
                result.append(self._inline(node, depth > 0, cited))
        return result

    def _inline(self, node: doc.Inline, in_brackets: bool, cited: set[str]) -> Any:
        match node:
            case doc.Strong() | doc.Emphasis():
                kind = "strong" if isinstance(node, doc.Strong) else "emphasis"
                return {"t": kind, "body": self.inlines(node.children)}
            case doc.Styled():
                return self._styled(node)
            case doc.Checkbox():
                return {"t": "checkbox", "checked": node.checked}
            case doc.Anchor():
                return {"t": "anchor", "name": node.id}
            case doc.Code():
                return {"t": "code", "text": node.text}
            case doc.Break():
                return {"t": "break"}
            case doc.Badge():
                return {"t": "badge", "text": node.text, "role": node.role}
            case doc.Link():
                return {"t": "link", "url": node.url, "body": self.inlines(node.children)}
            case Jump():
                style = "comma" if in_brackets else "brackets"
                page = style if self._gives_page(node, cited) else None
                where: Json = {"to": node.to, "here": node.here, "page": page}
                where["before"] = self._before.get(node.to, 0)
                body = self.inlines(node.children)
                return {"t": "jump", "term": node.kind == "term", "body": body, **where}
            case doc.Image():
                return self._image(node)
        self._refuse(node)
        return ""

    def _styled(self, node: doc.Styled) -> Json:
        """PDF/UA allows one line through or under a word. A strike says more, so it stays."""
        style: str = node.style
        children = rewrite(node.children, _not_underlined) if style == "strike" else node.children
        inner = (each.style for each in doc.walk(children) if isinstance(each, doc.Styled))
        if style == "underline" and "strike" in inner:
            style = "plain"
        return {"t": "styled", "style": style, "body": self.inlines(children)}

    def _gives_page(self, jump: Jump, cited: set[str]) -> bool:
        """Once to a paragraph or row; for a term, once to a chapter, if nothing else gives it."""
        seen = self._terms if jump.kind == "term" else self._paged
        key = jump.id if jump.kind == "term" else jump.to
        if key in seen or (jump.kind == "term" and jump.to in (self._section, *cited)):
            return False
        seen.add(key)
        return True

    def _fault(self, code: str, place: Place, **params: object) -> int:
        self.faults.append(Finding(code, place, params))
        return len(self.faults) - 1

    def _refuse(self, node: object) -> None:
        place = getattr(node, "place", None) or self._place
        self.findings.append(Finding("unprintable", place, {"kind": type(node).__name__}))


def _not_underlined(node: object) -> doc.Inlines | None:
    if isinstance(node, doc.Styled) and node.style == "underline":
        return rewrite(node.children, _not_underlined)
    return None


def _is_anchor(node: doc.Inline) -> bool:
    return isinstance(node, doc.Anchor)


def _in_its_language(words: str) -> list[Any]:
    pieces = [*filter(None, _breakable(words.replace("\t", " ")))]
    if lang := foreign_language(words):
        return [{"t": "foreign", "locale": typst_locale(lang), "body": pieces}]
    return pieces


def _breakable(text: str) -> Iterator[Any]:
    end = 0
    for found in UNBROKEN.finditer(text):
        yield text[end : found.start()]
        yield {"t": "unbroken", "text": found[0]}
        end = found.end()
    yield text[end:]
