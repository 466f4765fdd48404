"""The nodes that stand one under another on a page."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from rulebook.book.document.inlines import Inline, Inlines, Ref
from rulebook.core.findings import Place


@dataclass(frozen=True)
class Mark:
    """Makes a page or heading the target `kind:id`, which references and search can reach.

    `also` holds other names to search by. A `defined_at` sends links and search there instead,
    and makes `summary` the explanation that a link shows.
    """

    kind: str
    id: str
    summary: str = ""
    also: tuple[str, ...] = ()
    former_ids: tuple[str, ...] = ()
    defined_at: Ref | None = None
    place: Place | None = None


@dataclass(frozen=True)
class Heading:
    """The anchor must be the same in every language, and unique on its page.

    One that `opens_chapter` was written as a title, on a page that has several.
    """

    level: int
    children: Inlines
    anchor: str
    number: str = ""
    marks: tuple[Mark, ...] = ()
    place: Place | None = None
    opens_chapter: bool = False


@dataclass(frozen=True)
class Paragraph:
    """A chapter's may be `centred`, a `caption`, a `divider`, or an `anchor` that shows nothing."""

    children: Inlines
    role: str = ""


@dataclass(frozen=True)
class Bullets:
    """A list, numbered if it has a `start`."""

    items: tuple["Blocks", ...]
    start: int | None = None


@dataclass(frozen=True)
class Listing:
    """Text whose lines and spaces are kept."""

    text: str


Row = tuple[Inlines, ...]


@dataclass(frozen=True)
class Span:
    """A cell that covers `rows` by `columns`. The cells under it are there, and empty.

    Row 0 is the table's head, and row 1 the first of its `rows`.
    """

    row: int
    column: int
    rows: int
    columns: int


@dataclass(frozen=True)
class Chances:
    """The chance of each of a table's rows. Outputs draw it as a last column, under `title`."""

    title: str
    values: tuple[Fraction, ...]


@dataclass(frozen=True)
class Table:
    """Each row's first cell heads it. `numeric` lists the columns that hold figures.

    A `button` is a small tool that only the site shows: print and search ignore it. Its
    `fallback` is never drawn, but the references in it are checked.
    """

    head: Row
    rows: tuple[Row, ...]
    caption: str = ""
    foot: tuple[Row, ...] = ()
    numeric: tuple[int, ...] = ()
    role: str = ""
    button: "Tool | None" = None
    spans: tuple[Span, ...] = ()
    chances: Chances | None = None


@dataclass(frozen=True)
class Facts:
    """Pairs of a name and its value. `button` is as in a `Table`."""

    pairs: tuple[tuple[Inlines, Inlines], ...]
    role: str = ""
    button: "Tool | None" = None


@dataclass(frozen=True)
class Panel:
    """Blocks set apart: a callout (`rule`, `example`, `note`…), a `quote`, a `sheet`, `columns`.

    A `folded` one opens on a tap, and an `unfolded` one starts open. A callout that folds has no
    title, and holds one of those. `tabs` holds a titled `tab` for each choice, and `definitions`
    a `definition` for each term, which is its title.
    """

    role: str
    blocks: "Blocks"
    title: Inlines = ()


@dataclass(frozen=True)
class Card:
    """`facets` holds the values that a catalogue's filters and orders go by."""

    title: Inlines
    blocks: "Blocks" = ()
    corner: Inlines = ()
    role: str = ""
    facets: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Cards:
    cards: tuple[Card, ...]
    role: str = ""


@dataclass(frozen=True)
class Filter:
    """Keeps cards whose facet `name` is `one` value, `any` of several, or at `most` a number."""

    name: str
    label: str
    kind: Literal["one", "any", "most"]
    options: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Catalogue:
    """Headings and cards that a reader can filter and sort where the output allows it.

    Each of `orders` is a label and the facets to sort by: `keys,points`, or `-keys` to descend.
    """

    blocks: "Blocks"
    filters: tuple[Filter, ...]
    orders: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Series:
    """`role` picks the colour: `fumble failure cost success critical red blue`."""

    name: str
    role: str
    values: tuple[Fraction, ...]


@dataclass(frozen=True)
class Chart:
    """Chances by category: `stacked` bars that each add up to 1, or `columns` side by side."""

    kind: Literal["stacked", "columns"]
    title: str
    categories: tuple[str, ...]
    series: tuple[Series, ...]


@dataclass(frozen=True)
class DiagramBox:
    """`role` is `plain`, `label` (no outline) or one of a `Series`. With no text, it is a gap.

    The boxes of a row share its width in proportion to their `width`.
    """

    text: str
    role: str = "plain"
    width: int = 1


@dataclass(frozen=True)
class DiagramArrow:
    """Each end is a box: its row, then its place in the row."""

    start: tuple[int, int]
    end: tuple[int, int]
    label: str = ""


@dataclass(frozen=True)
class Diagram:
    """Rows of boxes, and arrows between them. `description` is for whoever cannot see it."""

    title: str
    description: str
    boxes: tuple[tuple[DiagramBox, ...], ...]
    arrows: tuple[DiagramArrow, ...] = ()


Layout = Literal["column", "left", "right", "wide", "page", "opener"]


@dataclass(frozen=True)
class Figure:
    """An image on lines of its own. `children` is the `Image`, or a link round it.

    `title` is its caption. Text wraps round one that is `left` or `right`. A `wide` one spans the
    page, a `page` fills one to the bleed, and an `opener` stands over its chapter's title.
    """

    children: Inlines
    title: Inlines = ()
    layout: Layout = "column"


@dataclass(frozen=True)
class Tool:
    """An interactive tool. `config` is JSON for its script; `fallback` replaces it in print.

    Each of `extras` is more JSON, which the script fetches only if it comes to need it. A block
    within one arrives as HTML, with its links from the site's root.
    """

    game: str
    name: str
    config: Mapping[str, object]
    fallback: "Blocks" = ()
    extras: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Mentions:
    """Links back to whatever refers to a target. Nothing is drawn if nothing does."""

    target: Ref
    title: str


@dataclass(frozen=True)
class Footnotes:
    """A page's notes, in the order of their numbers. It is the page's last block."""

    items: tuple["Blocks", ...]


Block = (
    Heading
    | Paragraph
    | Bullets
    | Listing
    | Table
    | Facts
    | Panel
    | Cards
    | Catalogue
    | Chart
    | Diagram
    | Figure
    | Tool
    | Mentions
    | Footnotes
)
Blocks = tuple[Block, ...]


def row(*cells: Inline | Inlines) -> Row:
    """A table row from cells that are each one inline or several."""
    return tuple([cell if isinstance(cell, tuple) else (cell,) for cell in cells])
