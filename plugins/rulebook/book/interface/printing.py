"""What a part of a game may ask of print."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from rulebook.book.document import Page, Ref
from rulebook.book.interface.context import Context
from rulebook.core.schema import ADDED
from rulebook.core.text import Text


@dataclass(frozen=True)
class Selection:
    """The `settings` that an edition is limited to, and the `items` to make cards of.

    Each holds only ids that the game has. Empty means no limit.

    In a supplement, `entries` has the kind and the id of each entry that it prints.
    """

    settings: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    entries: frozenset[tuple[str, str]] | None = field(default=None, metadata=ADDED)

    def keeps(self, kind: str, key: str) -> bool:
        return self.entries is None or (kind, key) in self.entries


MakePage = Callable[[Context, Selection], Page]
ListIds = Callable[[Context], Iterable[str]]


@dataclass(frozen=True)
class Printing:
    """A page from `stand_ins` replaces the site's page of its name and all whose trail has it.

    Its headings must carry their marks. With `None`, nothing is replaced.

    `indexes` names the kinds of mark that get an index, titled by `index_titles` or the phrase
    `print.index.KIND`. `settings` and `items` list what a `Selection` may hold. Each of `handouts`
    is a PDF of its own. Those named in `item_handouts` are left out when `items` lists nothing, or
    none of the ids that were asked for. `in_setting` lists the entries that a supplement gets by
    naming a setting.
    """

    stand_ins: tuple[Callable[[Context, Selection], Page | None], ...] = ()
    indexes: tuple[str, ...] = ()
    handouts: Mapping[str, MakePage] = field(default_factory=dict)
    settings: ListIds | None = None
    items: ListIds | None = None
    index_titles: Mapping[str, Text] = field(default_factory=dict)
    item_handouts: tuple[str, ...] = ()
    in_setting: Callable[[Context, str], Iterable[Ref]] | None = field(default=None, metadata=ADDED)
