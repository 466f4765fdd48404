"""The document tree as HTML. Every string is escaped here, and nowhere else."""

from collections.abc import Callable, Iterable
from html import escape
from urllib.parse import quote

from rulebook.book import document as doc
from rulebook.book.links import Target
from rulebook.book.markdown.parser import CALLOUTS
from rulebook.book.model import Edition
from rulebook.core.wording import Words
from rulebook.outputs import charts

# Stands for the way from a page up to the site's root, so that one piece of HTML serves pages at
# any depth, and the site works under any path. No source file can hold this character.
ROOT = "\x00"
LONG_CELL = 24

Widget = Callable[[doc.Tool | doc.Catalogue], str]


def address(lang: str, target: Target, query: str = "") -> str:
    """From the site's root."""
    page = f"{lang}/{target.page.path}" + (f"?{query}" if query else "")
    return page + (f"#{target.anchor}" if target.anchor else "")


def _classes(*names: str) -> str:
    joined = " ".join(filter(None, names))
    return f' class="{escape(joined)}"' if joined else ""


class Markup:
    """Draws one edition. `widget` draws what needs a template."""

    def __init__(self, edition: Edition, words: Words, widget: Widget) -> None:
        self.lang = edition.lang
        self.links = edition.links
        self.words = words
        self.widget = widget
        self._cards: dict[int, tuple[doc.Card, str]] = {}

    def inlines(self, nodes: Iterable[doc.Inline]) -> str:
        return "".join(
            [escape(each, False) if isinstance(each, str) else self._inline(each) for each in nodes]
        )

    def blocks(self, nodes: Iterable[doc.Block]) -> str:
        return "\n".join([self._block(each) for each in nodes])

    def _inline(self, node: doc.Inline) -> str:
        match node:
            case doc.Ref():
                return self._ref(node)
            case doc.Badge(text, role, tip):
                tipped = f' tabindex="0" data-tip="{escape(tip)}"' if tip else ""
                return f"<span{_classes('badge', role)}{tipped}>{escape(text, False)}</span>"
            case doc.Strong(children):
                return f"<strong>{self.inlines(children)}</strong>"
            case doc.Emphasis(children):
                return f"<em>{self.inlines(children)}</em>"
            case doc.Code(text):
                return f"<code>{escape(text, False)}</code>"
            case doc.Break():
                return "<br>"
            case doc.Link(url, children):
                return f'<a href="{escape(url)}">{self.inlines(children)}</a>'
            case doc.Image(file, alt):
                source = quote(file.removeprefix("content/"))
                return f'<img src="{ROOT}{source}" alt="{escape(alt)}" loading="lazy">'
        return escape(node, False)

    def _ref(self, ref: doc.Ref) -> str:
        target = self.links.find(ref)
        if target is None:
            return self.inlines(ref.children or (ref.id,))
        href = escape(address(self.lang, self.links.destination(target), ref.query))
        tip = f' class="term" data-tip="{escape(target.mark.summary)}"' * (ref.kind == "term")
        return f'<a href="{ROOT}{href}"{tip}>{self.inlines(ref.children or (target.title,))}</a>'

    def _block(self, node: doc.Block) -> str:
        match node:
            case doc.Paragraph(children, role):
                return f"<p{_classes(role)}>{self.inlines(children)}</p>" if children else ""
            case doc.Heading(level, children, anchor, number):
                label = f'<span class="number">{escape(number)}</span> '
                text = (label if number else "") + self.inlines(children)
                return f'<h{level} id="{escape(anchor)}">{text}</h{level}>'
            case doc.Table():
                return self._button(node) + self._table(node)
            case doc.Facts(pairs, role):
                rows = (
                    f"<div><dt>{self.inlines(name)}</dt><dd>{self.inlines(value)}</dd></div>"
                    for name, value in pairs
                )
                return f"<dl{_classes('facts', role)}>{''.join(rows)}</dl>{self._button(node)}"
            case doc.Mentions():
                return self._mentions(node)
            case doc.Panel():
                return self._panel(node)
            case doc.Cards(cards, role):
                return f"<ul{_classes('cards', role)}>{''.join(map(self._card, cards))}</ul>"
            case doc.Bullets(items, start):
                body = "".join(f"<li>{self.blocks(item)}</li>" for item in items)
                return f"<ul>{body}</ul>" if start is None else f'<ol start="{start}">{body}</ol>'
            case doc.Listing(text):
                return f"<pre>{escape(text, False)}</pre>"
            case doc.Chart():
                picture = charts.draw(node, self.lang, lambda role: f"var(--{role})")
                caption = f"<figcaption>{escape(node.title, False)}</figcaption>"
                return f'<figure class="chart">{caption}{picture}</figure>'
        return self.widget(node)

    def _button(self, node: doc.Table | doc.Facts) -> str:
        tool = self.widget(node.button) if node.button else ""
        return f'<div class="roll-button needs-js">{tool}</div>' if tool else ""

    def _panel(self, panel: doc.Panel) -> str:
        title, body = self.inlines(panel.title), self.blocks(panel.blocks)
        if panel.role == "folded":
            return f'<details class="folded"><summary>{title}</summary>{body}</details>'
        kind = "callout" if panel.role in CALLOUTS else ""
        title = f'<p class="panel-title">{title}</p>' if title else ""
        return f"<div{_classes('panel', kind, panel.role)}>{title}{body}</div>"

    def _card(self, card: doc.Card) -> str:
        """An item's card is on three lists, and is drawn once."""
        if id(card) not in self._cards:
            facets = "".join(f' data-{key}="{escape(each)}"' for key, each in card.facets.items())
            corner = f"<span>{self.inlines(card.corner)}</span>" if card.corner else ""
            title = f'<span class="card-title">{self.inlines(card.title)}</span>'
            body = f'<p class="card-head">{title}{corner}</p>{self.blocks(card.blocks)}'
            self._cards[id(card)] = card, f"<li{_classes('card', card.role)}{facets}>{body}</li>\n"
        return self._cards[id(card)][1]

    def _mentions(self, node: doc.Mentions) -> str:
        links = " ".join(
            f'<a href="{ROOT}{escape(address(self.lang, each))}">{escape(each.label, False)}</a>'
            for each in self.links.mentions(node.target)
        )
        title = f"<strong>{escape(node.title, False)}</strong>"
        return f'<p class="chips mentions">{title} {links}</p>' if links else ""

    def _table(self, table: doc.Table) -> str:
        labels = [escape(doc.plain(cell)) for cell in table.head] if _stacks(table) else []

        def draw(cells: doc.Row, head: bool = False) -> str:
            drawn = []
            for n, cell in enumerate(cells):
                text = self.inlines(cell)
                more = ' class="figure"' if n in table.numeric else ""
                if text and (head or n == 0):
                    drawn.append(f'<th scope="{"col" if head else "row"}"{more}>{text}</th>')
                elif text and n < len(labels):
                    drawn.append(f'<td{more} data-label="{labels[n]}"><span>{text}</span></td>')
                else:
                    drawn.append(f"<td{more}>{text}</td>")
            return f"<tr>{''.join(drawn)}</tr>"

        parts = [f"<caption>{escape(table.caption, False)}</caption>"] if table.caption else []
        parts += [f"<thead>{draw(table.head, True)}</thead>"] if any(table.head) else []
        parts += [f"<tbody>{''.join(map(draw, table.rows))}</tbody>"]
        parts += [f"<tfoot>{''.join(map(draw, table.foot))}</tfoot>"] if table.foot else []
        classes = _classes(table.role, "stacks" if labels else "")
        return f'<div class="scrolls"><table{classes}>{"".join(parts)}</table></div>'


def _stacks(table: doc.Table) -> bool:
    """Whether a phone shows each row as a card: its columns of text would be too narrow there."""
    worded = [n for n in range(len(table.head)) if n not in table.numeric]
    if len(worded) < 3 or table.role == "quadrant":
        return False
    widest = [max((len(doc.plain(row[n])) for row in table.rows), default=0) for n in worded]
    return sum(min(width, LONG_CELL) for width in widest) > 2 * LONG_CELL + 6
