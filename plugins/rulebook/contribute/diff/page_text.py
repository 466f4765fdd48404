"""A page as its reader meets it: sections, each made of lines of plain text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rulebook.book import document as doc
from rulebook.book.document import Heading, Page, Ref
from rulebook.book.links import Links
from rulebook.contribute.diff.words import Line

# Menus, buttons, and the working of a price or a value that is shown elsewhere.
UNREAD_ROLES = ("contents", "games", "opens-tool")
WORKING = "tally"


@dataclass(frozen=True, eq=False)
class Section:
    """What is under a heading. The text before a page's first heading has no `anchor`.

    `identity` is what the data calls it, such as a glossary term's id.
    """

    page: Page
    anchor: str = ""
    number: str = ""
    title: str = ""
    identity: str = ""
    lines: list[Line] = field(default_factory=list)


def sections_of(page: Page, links: Links) -> list[Section]:
    """A heading without a number is part of the numbered section that it is under."""
    sections, numbered = [Section(page)], 0
    for each in _Reader(links).blocks(page.blocks):
        if isinstance(each, Line):
            sections[-1].lines.append(each)
            continue
        title = _Reader(links).text(each.children)
        marks = [f"{it.kind}:{it.id}" for it in each.marks if it.kind != "section"]
        if each.number or marks or not 0 < numbered < each.level:
            sections.append(Section(page, each.anchor, each.number, title, "".join(marks[:1])))
            numbered = each.level if each.number or marks else 0
        else:
            sections[-1].lines.append(Line(title))
    return sections


def entry_lines(page: Page, links: Links, with_price: bool = True) -> list[Line]:
    """An entry's fields and text, without its headings or the working of its figures."""
    reader = _Reader(links, is_entry=True, with_price=with_price)
    return [each for each in reader.blocks(page.blocks) if isinstance(each, Line)]


@dataclass
class _Reader:
    links: Links
    is_entry: bool = False
    with_price: bool = True
    _heading: str = ""

    def blocks(self, blocks: Iterable[doc.Block]) -> Iterator[Line | Heading]:
        for block in blocks:
            role = getattr(block, "role", "")
            if role not in UNREAD_ROLES and not (self.is_entry and role == WORKING):
                found = self._block(block)
                yield from (it for it in found if isinstance(it, Heading) or it.text or it.label)

    def _block(self, block: doc.Block) -> Iterator[Line | Heading]:
        match block:
            case Heading():
                self._heading = self.text(block.children)
                yield block
            case doc.Paragraph(children, "headline"):
                yield Line(self._series((it,) for it in children if self._is_told(it)))
            case doc.Paragraph(children):
                yield Line(self.text(children))
            case doc.Figure(children, title):
                yield Line(self._series((children, title)))
            case doc.Listing(text):
                yield from (Line(" ".join(each.split())) for each in text.split("\n"))
            case doc.Bullets(items) | doc.Footnotes(items):
                for item in items:
                    yield from self.blocks(it for it in item if not _only_leads_to_a_page(it))
            case doc.Table():
                yield from self._table(block)
            # What each tag means is a rule, which would be repeated for every entry that has it.
            case doc.Facts(pairs, "tags"):
                yield Line(self._series(name for name, _ in pairs), self._heading)
            case doc.Facts(pairs):
                yield from (Line(self.text(value), self.text(name)) for name, value in pairs)
            case doc.Panel(_, inner, title):
                yield Line(self.text(title))
                yield from self.blocks(inner)
            case doc.Cards(cards):
                for card in cards:
                    yield Line(self.text(card.corner), self.text(card.title))
                    yield from self.blocks(card.blocks)
            case doc.Catalogue(inner) | doc.Tool(fallback=inner):
                yield from self.blocks(inner)
            case doc.Diagram(title, _, boxes, arrows):
                texts = [*(box.text for row in boxes for box in row), *(it.label for it in arrows)]
                yield Line(self._series((each,) for each in texts), title)

    def _table(self, table: doc.Table) -> Iterator[Line]:
        """Each cell is named by its column, so that a row can be read alone."""
        yield Line(table.caption)
        names = [self.text(each) for each in table.head]
        for first, *rest in filter(None, (*table.rows, *table.foot)):
            cells = [self.text(each) for each in rest]
            if len(cells) > 1 and len(names) == len(cells) + 1:
                cells = [f"{name} {it}" for name, it in zip(names[1:], cells, strict=True) if it]
            yield Line(self._series((each,) for each in cells), self.text(first))

    def _is_told(self, node: doc.Inline) -> bool:
        return self.with_price or not (isinstance(node, doc.Badge) and node.role == "price")

    def _series(self, parts: Iterable[doc.Inlines]) -> str:
        return " · ".join(filter(None, map(self.text, parts)))

    def text(self, nodes: doc.Inlines) -> str:
        """Badges have no frames here, so a dot parts them."""
        words, after_badge = [], False
        for node in doc.walk(nodes):
            is_badge = isinstance(node, doc.Badge) and node.role != "boxes"
            words += [" · " * (is_badge and after_badge), said := self._words(node)]
            after_badge = is_badge or (after_badge and not said.strip())
        return " ".join("".join(words).split())

    def _words(self, node: object) -> str:
        match node:
            case str():
                return node
            case Ref(children=()):
                return target.title if (target := self.links.find(node)) else node.id
            case doc.Image():
                return f" [{node.alt}] " if node.alt else ""
            case doc.Code() | doc.Badge() | doc.Dice() | doc.Break():
                return doc.plain((node,))
        return ""


def _only_leads_to_a_page(block: doc.Block) -> bool:
    """An item of a table of contents repeats a change that is told where it is made."""
    match block:
        case doc.Paragraph((Ref(kind="page"),)):
            return True
    return False
