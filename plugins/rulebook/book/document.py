"""The document tree. Prose and generated pages are made of it, and every output draws it.

A `str` is always plain text. A `role` is a hint for styling that an output may ignore.
"""

import dataclasses
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from typing import Any, Literal

from rulebook.core.findings import Place


@dataclass(frozen=True)
class Strong:
    children: "Inlines"


@dataclass(frozen=True)
class Emphasis:
    children: "Inlines"


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Break:
    """A line break within a paragraph."""


@dataclass(frozen=True)
class Link:
    """A link to another site."""

    url: str
    children: "Inlines"


@dataclass(frozen=True)
class Ref:
    """A link within the book. Without children, it shows its target's title.

    An `optional` one whose target this book lacks is plain text instead of an error. A `query`,
    such as `case=rivet`, is for a tool on the target's page.
    """

    game: str
    kind: str
    id: str
    children: "Inlines" = ()
    place: Place | None = None
    optional: bool = False
    query: str = ""


@dataclass(frozen=True)
class Badge:
    """A short label, such as a weapon's tag. `tip` explains it."""

    text: str
    role: str = ""
    tip: str = ""


@dataclass(frozen=True)
class Image:
    """`file` is relative to the book's root. `width` is empty, or like `300px` or `50%`."""

    file: str
    alt: str
    place: Place | None = None
    width: str = ""


@dataclass(frozen=True)
class Styled:
    """Text in one of the styles that have no node of their own."""

    style: Literal["strike", "underline", "mark", "small", "sub", "sup", "key"]
    children: "Inlines"


@dataclass(frozen=True)
class Checkbox:
    """The box that opens an item of a task list."""

    checked: bool


@dataclass(frozen=True)
class Anchor:
    """A spot other than a heading that a link can reach, as `page:NAME#ID`. Nothing shows."""

    id: str
    place: Place | None = None


@dataclass(frozen=True)
class FootnoteMark:
    """Calls the note of that number, counted from 1, in its page's `Footnotes`."""

    number: int


@dataclass(frozen=True)
class FileLink:
    """A link to a file beside the chapters, or to a page that MkDocs renders.

    `file` is relative to the book's root. `anchor` is a spot within it.
    """

    file: str
    children: "Inlines"
    anchor: str = ""
    place: Place | None = None


Inline = (
    str
    | Strong
    | Emphasis
    | Code
    | Break
    | Link
    | Ref
    | Badge
    | Image
    | Styled
    | Checkbox
    | Anchor
    | FootnoteMark
    | FileLink
)
Inlines = tuple[Inline, ...]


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
class Table:
    """Each row's first cell heads it. `numeric` lists the columns that hold figures.

    A `button` is a small tool that only the site shows: print and search ignore it.
    """

    head: Row
    rows: tuple[Row, ...]
    caption: str = ""
    foot: tuple[Row, ...] = ()
    numeric: tuple[int, ...] = ()
    role: str = ""
    button: "Tool | None" = None
    spans: tuple[Span, ...] = ()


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
class Tool:
    """An interactive tool. `config` is JSON for its script; `fallback` replaces it in print.

    Each of `extras` is more JSON, which the script fetches only if it comes to need it.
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
    | Tool
    | Mentions
    | Footnotes
)
Blocks = tuple[Block, ...]


@dataclass(frozen=True)
class Page:
    """`name` is its address within its game: `bazaar/railgun`, or `index` for the game's own.

    `role` is `chapter`, `entry` (one item, recipe or case), `listing` (only gathers what has a
    page elsewhere), `tool` or `home`. `trail` leads from the game down to the page.
    """

    game: str
    name: str
    title: str
    blocks: Blocks
    role: str = "chapter"
    number: str = ""
    summary: str = ""
    marks: tuple[Mark, ...] = ()
    trail: tuple[Ref, ...] = ()
    former_names: tuple[str, ...] = ()
    source: str = ""

    @cached_property
    def path(self) -> str:
        return page_path(self.game, self.name)


def page_path(game: str, name: str) -> str:
    """A page's address under its language: `nogum/bazaar/`, or nothing for the home page."""
    steps = f"{game}/{name}".removesuffix("/index").split("/")
    return "".join(f"{step}/" for step in steps if step)


def walk(nodes: Iterable[object]) -> Iterator[object]:
    """Every node and string under `nodes`, in reading order."""
    stack = list(nodes)[::-1]
    while stack:
        node = stack.pop()
        if isinstance(node, str):
            yield node
        elif isinstance(node, tuple):
            stack += node[::-1]
        else:
            yield node
            kind: type = type(node)
            for name in _branches(kind)[::-1]:
                stack += getattr(node, name)[::-1]


def nodes_of(kinds: Container[type], nodes: Iterable[object]) -> list[Any]:
    """Those that `walk` would give, of some classes only. It is quicker than sifting them."""
    found: list[Any] = []
    _gather(kinds, nodes, found)
    return found


def _gather(kinds: Container[type], nodes: Iterable[Any], found: list[Any]) -> None:
    for node in nodes:
        kind: type = type(node)
        if kind is tuple:
            _gather(kinds, node, found)
        elif isinstance(node, str):
            if str in kinds:
                found.append(node)
        else:
            if kind in kinds:
                found.append(node)
            for name in _branches(kind):
                if branch := getattr(node, name):
                    _gather(kinds, branch, found)


@cache
def _branches(kind: type) -> list[str]:
    """A node's fields that hold other nodes, in reading order."""
    order = ("title", "children", "corner", "blocks", "head", "rows", "foot", "pairs", "items")
    fields = {each.name: each.type for each in dataclasses.fields(kind)}
    return [name for name in (*order, "cards", "fallback") if fields.get(name, str) is not str]


def plain(nodes: Iterable[object]) -> str:
    """The text under `nodes`, without styling."""
    if type(nodes) is tuple and len(nodes) == 1 and type(nodes[0]) is str:
        return nodes[0]
    return "".join(
        node if isinstance(node, str) else " " if isinstance(node, Break) else node.text
        for node in walk(nodes)
        if isinstance(node, str | Code | Badge | Break)
    )


def row(*cells: Inline | Inlines) -> Row:
    """A table row from cells that are each one inline or several."""
    return tuple([cell if isinstance(cell, tuple) else (cell,) for cell in cells])


def joined(parts: Iterable[Inline], separator: str = ", ") -> Inlines:
    return tuple(each for part in parts for each in (separator, part))[1:]


def one_to_a_line(lines: Iterable[Inlines]) -> Inlines:
    return tuple(part for line in lines for part in (Break(), *line))[1:]
