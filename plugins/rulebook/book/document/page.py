"""A page, which is the root of a tree, and its address."""

from dataclasses import dataclass, field
from functools import cached_property

from rulebook.book.document.blocks import Blocks, Mark
from rulebook.book.document.inlines import Ref
from rulebook.core.schema import ADDED


@dataclass(frozen=True)
class Page:
    """`name` is its address within its game: `bazaar/railgun`, or `index` for the game's own.

    `role` is `chapter`, `entry` (one item, recipe or case), `listing` (only gathers what has a
    page elsewhere), `tool` or `home`. `trail` leads from the game down to the page. A chapter
    that awaits translation is `written_in` another language, whose file is its `source`.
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
    written_in: str = field(default="", metadata=ADDED)

    @cached_property
    def path(self) -> str:
        return page_path(self.game, self.name)


def page_path(game: str, name: str) -> str:
    """A page's address under its language: `nogum/bazaar/`, or nothing for the home page."""
    steps = f"{game}/{name}".removesuffix("/index").split("/")
    return "".join(f"{step}/" for step in steps if step)
