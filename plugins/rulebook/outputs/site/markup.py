"""The site's share of the HTML: links, cards, panels and tools."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import zip_longest
from math import ceil
from typing import Any
from urllib.parse import quote

from rulebook.book import document as doc
from rulebook.book.interface.references import dice_problem
from rulebook.book.links import Target
from rulebook.book.markdown.art.placement import is_opener
from rulebook.book.markdown.parser import CALLOUTS
from rulebook.book.model import Edition
from rulebook.core.json_values import compact
from rulebook.core.notation import parse_notation
from rulebook.core.wording import Words, phrase
from rulebook.kit.dice.tables_chances import with_chances
from rulebook.kit.dice.throws import throws_of
from rulebook.outputs import charts
from rulebook.outputs.html import Html, classes, marked, tag, text
from rulebook.outputs.site.art import markup as art
from rulebook.outputs.site.art.sizes import ImageSizes, Source

# Stands for the way from a page up to the site's root, so that one piece of HTML serves pages at
# any depth, and the site works under any path. No source file can hold this character.
ROOT = "\x00"
LONG_CELL = 24
# In ems: a letter of a broad, bold face, and half a sheet. 3-blocks.css sets the other two.
LETTER, NARROW_PAGE, PADDING, WIDEST_WORD = 0.7, 26, 0.6, 16
_quoted = lru_cache(maxsize=4096)(quote)

Widget = Callable[[doc.Tool | doc.Catalogue], str]


def address(lang: str, target: Target, query: str = "") -> str:
    """From the site's root."""
    page = f"{lang}/{_quoted(target.page.path)}" + (f"?{query}" if query else "")
    return page + (f"#{target.anchor}" if target.anchor else "")


@lru_cache(maxsize=4096)
def dice_attributes(node: doc.Dice) -> dict[str, str]:
    """Those of its button. There are none for what holds no dice to roll, such as `1`."""
    if dice_problem(node.notation):
        return {}
    throws = compact(throws_of(parse_notation(node.notation)))
    title = {} if node.shown == node.notation else {"title": node.notation}
    return {"type": "button", "data-dice": throws, **title}


class Markup(Html):
    """Draws one edition. `widget` draws what needs a template, and `file_address` says where
    the site has a file of the book. Without `sizes`, each image is served as it is.
    """

    def __init__(
        self,
        edition: Edition,
        words: Words,
        widget: Widget,
        file_address: Callable[[str], str],
        sizes: ImageSizes | None = None,
    ) -> None:
        self.lang = edition.lang
        self.links = edition.links
        self.words = words
        self.widget = widget
        self.file_address = file_address
        self.sizes = sizes
        # By id: the layout of each image whose figure is being drawn, and those that load at once.
        self._layouts: dict[int, str] = {}
        self._eager: set[int] = set()
        # Pages share their links, badges and cards. Each is kept, so that its id stays its own.
        self._drawn: dict[int, tuple[object, str]] = {}

    def page(self, blocks: doc.Blocks) -> tuple[str, str]:
        """The image that stands over a page's title, if it has one, and the rest of the page."""
        self._eager = set(map(id, art.first_screen(blocks)))
        start = sum(map(is_opener, blocks[:1]))
        drawn = self.blocks(blocks[:start]), self.blocks(art.openers_first(blocks[start:]))
        self._eager = set()
        return drawn

    def inline(self, node: doc.Inline) -> str:
        # A reference with a place is from a chapter: it is not shared, and may call a footnote.
        if isinstance(node, doc.Badge) or (isinstance(node, doc.Ref) and node.place is None):
            return self._once(self.own_inline, node)
        return super().inline(node)

    def block(self, node: doc.Block) -> str:
        if isinstance(node, doc.Paragraph) and node.role == "divider":
            anchors = (each for each in node.children if isinstance(each, doc.Anchor))
            return self.inlines(anchors) + tag("hr", class_="divider")
        return super().block(node)

    def own_inline(self, node: doc.Inline) -> str:
        match node:
            case doc.Ref():
                return self._ref(node)
            case doc.FileLink(file, children, anchor):
                href = ROOT + self.file_address(file) + (f"#{quote(anchor)}" if anchor else "")
                return tag("a", self.inlines(children), href=href)
            case doc.Badge(tip=tip):
                return self.badge(node, tabindex="0" if tip else "", data_tip=tip)
            case doc.Image():
                return self._image(node, self._layouts.pop(id(node), ""))
        raise TypeError(node)

    def own_block(self, node: doc.Block) -> str:
        match node:
            case doc.Table(role="quadrant"):
                return self._table(node) + self._button(node)
            case doc.Table():
                return self._button(node) + self._table(with_chances(node, self.lang))
            case doc.Facts():
                return self.facts(node) + self._button(node)
            case doc.Mentions():
                return self._mentions(node)
            case doc.Panel():
                return self._panel(node)
            case doc.Cards(cards, role):
                drawn = "".join(self._once(self._card, card) for card in cards)
                return tag("ul", drawn, class_=classes("cards", role))
            case doc.Chart() | doc.Diagram():
                return self.figure(node, charts.draw(node, self.lang, "var(--{})".format))
            case doc.Figure():
                return self._art(node)
            case doc.Tool() | doc.Catalogue():
                return self.widget(node)
        raise TypeError(node)

    def dice(self, node: doc.Dice) -> str:
        attributes = dice_attributes(node)
        return tag("button", text(node.shown), **attributes) if attributes else text(node.shown)

    def back_label(self, number: int) -> str:
        return self.words.say(phrase("footnotes.back", number=number), self.lang)

    def footnotes(self, node: doc.Footnotes, **more: str) -> str:
        label = {"aria-label": self.words.say(phrase("footnotes.title"), self.lang)}
        return super().footnotes(node, **more, **label)

    def _source(self, image: doc.Image | None) -> Source | None:
        return self.sizes.source(image, self.lang) if self.sizes and image else None

    def _image(self, image: doc.Image, layout: str) -> str:
        address, is_lazy = ROOT + self.file_address(image.file), id(image) not in self._eager
        return art.image_tag(image, layout, address, self._source(image), ROOT, is_lazy)

    def _art(self, figure: doc.Figure) -> str:
        image = art.image_of(figure)
        self._layouts[id(image)] = figure.layout
        picture, caption = self.inlines(figure.children), self.inlines(figure.title)
        return art.figure_tag(figure, picture, caption, self._source(image))

    def _ref(self, ref: doc.Ref) -> str:
        target = self.links.find(ref)
        if target is None:
            return self.inlines(ref.children or (ref.id,))
        href = ROOT + address(self.lang, self.links.destination(target), ref.query)
        tip = {"class_": "term", "data_tip": target.mark.summary} if ref.kind == "term" else {}
        return tag("a", self.inlines(ref.children or (target.title,)), href=href, **tip)

    def _table(self, node: doc.Table) -> str:
        labels = [doc.plain(cell) for cell in node.head] if _stacks(node) else []
        ems = self._least_width(node)
        kind = classes("scrolls", "flows" if _flows(node) else "", "wide" if ems else "")
        style = f"--ems:{ems}" if ems else ""
        return tag("div", self.table(node, labels), class_=kind, style=style)

    def _least_width(self, table: doc.Table) -> int:
        """In ems, with no word broken but an overlong one. It is 0 if any page has that room."""
        columns = zip_longest(table.head, *table.rows, *table.foot, fillvalue=())
        widths = [LETTER * max(map(len, self._words(each)), default=0) for each in columns]
        if sum(width + PADDING for width in widths) <= NARROW_PAGE:
            return 0
        return ceil(sum(min(width, WIDEST_WORD) + PADDING for width in widths))

    def _words(self, cells: Sequence[doc.Inlines]) -> list[str]:
        """A space that does not break joins two words into one."""
        bare = (ref for ref in doc.nodes_of({doc.Ref}, cells) if not ref.children)
        titles = (target.title for ref in bare if (target := self.links.find(ref)))
        return " ".join([*map(doc.plain, cells), *titles]).split(" ")

    def _button(self, node: doc.Table | doc.Facts) -> str:
        tool = self.widget(node.button) if node.button else ""
        return tag("div", tool, class_="roll-button needs-js") if tool else ""

    def _panel(self, panel: doc.Panel) -> str:
        title, body = self.inlines(panel.title), self.blocks(panel.blocks)
        if panel.role in ("folded", "unfolded"):
            is_open = "open" if panel.role == "unfolded" else ""
            return tag("details", tag("summary", title) + body, class_="folded", open=is_open)
        if panel.role == "tabs":
            return tag("rulebook-tabs", body, class_="tabs")
        if panel.role == "definitions":
            return tag("dl", body, class_="definitions")
        if panel.role == "definition":
            return tag("dt", title) + (tag("dd", body) if body else "")
        kind = "callout" if panel.role in CALLOUTS else ""
        title = tag("p", title, class_="panel-title") if title else ""
        return tag("div", title + body, class_=classes("panel", kind, panel.role))

    def _once(self, draw: Callable[[Any], str], node: object) -> str:
        if (kept := self._drawn.get(id(node))) is None:
            kept = self._drawn[id(node)] = node, draw(node)
        return kept[1]

    def _card(self, card: doc.Card) -> str:
        facets = {f"data-{key}": each for key, each in card.facets.items()}
        corner = tag("span", self.inlines(card.corner)) if card.corner else ""
        title = tag("span", self.inlines(card.title), class_="card-title")
        body = tag("p", title + corner, class_="card-head")
        match card.blocks:
            case (doc.Paragraph((doc.Image() as image,), "thumbnail"), *rest):
                thumbnail = tag("p", self._image(image, "thumbnail"), class_="thumbnail")
                body = thumbnail + body + self.blocks(rest)
            case blocks:
                body += self.blocks(blocks)
        return tag("li", body, class_=classes("card", card.role), **facets) + "\n"

    def _mentions(self, node: doc.Mentions) -> str:
        links = [
            tag("a", marked(each.label), href=ROOT + address(self.lang, each))
            for each in self.links.mentions(node.target)
        ]
        title = tag("strong", text(node.title))
        return tag("p", " ".join([title, *links]), class_="chips mentions") if links else ""


def _flows(table: doc.Table) -> bool:
    """Whether a phone shows each row as a title over its text. With no head, it has no labels."""
    if len(table.head) < 3 or any(table.head) or table.spans or table.role:
        return False
    return any(len(doc.plain(row[-1])) > 3 * LONG_CELL for row in table.rows)


def _stacks(table: doc.Table) -> bool:
    """Whether a phone shows each row as a card: its columns of text would be too narrow there."""
    worded = [n for n in range(len(table.head)) if n not in table.numeric]
    if len(worded) < 3 or table.role == "quadrant" or table.spans or not any(table.head):
        return False
    widest = [max((len(doc.plain(row[n])) for row in table.rows), default=0) for n in worded]
    return sum(min(width, LONG_CELL) for width in widest) > 2 * LONG_CELL + 6
