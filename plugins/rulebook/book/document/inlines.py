"""The nodes that stand within a line of text."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from rulebook.core.findings import Place
from rulebook.core.schema import ADDED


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
class Dice:
    """Dice that the site rolls on a tap, such as `2d6+1`. Without `text`, it shows its notation."""

    notation: str
    text: str = ""

    @property
    def shown(self) -> str:
        return self.text or self.notation


@dataclass(frozen=True)
class Image:
    """`file` is relative to the book's root. `width` is empty, or like `300px` or `50%`.

    `credit` says who made it, and on what terms.
    """

    file: str
    alt: str
    place: Place | None = None
    width: str = ""
    credit: str = field(default="", metadata=ADDED)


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
    | Dice
)
Inlines = tuple[Inline, ...]


def joined(parts: Iterable[Inline], separator: str = ", ") -> Inlines:
    return tuple(each for part in parts for each in (separator, part))[1:]


def one_to_a_line(lines: Iterable[Inlines]) -> Inlines:
    return tuple(part for line in lines for part in (Break(), *line))[1:]
