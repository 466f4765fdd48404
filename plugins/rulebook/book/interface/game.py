"""What a game may offer. Everything is optional: a game of prose and tables needs no Python."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import EntryPoint
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rulebook.book.document import Block, Page
from rulebook.book.interface.changes import Comparison
from rulebook.book.interface.context import Context
from rulebook.book.interface.entry_points import game_entry_points
from rulebook.book.interface.forms import Form
from rulebook.book.interface.printing import Printing
from rulebook.core.findings import Finding
from rulebook.source.shelf import Dataset, Shelf

if TYPE_CHECKING:
    import click

# Both take the context, then the words that follow their name in the page.
Directive = Callable[..., Iterable[Block]]
Figure = Callable[..., object]


@dataclass(frozen=True)
class Derived:
    """What the rules work out from the data, such as prices: values of `schema`, by id."""

    schema: type
    values: Callable[[Shelf], Mapping[str, object]]


@dataclass(frozen=True)
class Part:
    """One subject of a game, such as its Bazaar: data, checks, pages and what prose can pull in.

    `forms` serve `new` and spreadsheets, `changes` serve `diff`, and `derived` joins the JSON.
    `in_menu` names those of its pages that the menu lists even if `contents` does not.
    """

    datasets: tuple[Dataset[Any], ...] = ()
    checks: tuple[Callable[[Shelf], Iterable[Finding]], ...] = ()
    pages: tuple[Callable[[Context], Iterable[Page]], ...] = ()
    directives: Mapping[str, Directive] = field(default_factory=dict)
    figures: Mapping[str, Figure] = field(default_factory=dict)
    forms: tuple[Form[Any], ...] = ()
    changes: tuple[Comparison, ...] = ()
    derived: Mapping[str, Derived] = field(default_factory=dict)
    printing: Printing = field(default_factory=Printing)
    in_menu: Callable[[Context], Iterable[str]] | None = None


@dataclass(frozen=True)
class Game:
    """Registered under the entry point group `rulebook.games`, by the name of its data folder.

    `package` is the folder that holds its `words/`, `templates/` and `static/`. `engines` names
    the packages that its tools need in the browser. `roll` and `odds` become `rulebook roll GAME`
    and `rulebook odds GAME`; `commands` stand beside `check` and `build`.
    """

    package: Path | None = None
    parts: tuple[Part, ...] = ()
    engines: tuple[str, ...] = ()
    roll: "click.Command | None" = None
    odds: "click.Command | None" = None
    commands: tuple["click.Command", ...] = ()


def installed_games() -> Mapping[str, Game]:
    """The registered games whose code loads."""
    return {name: game for name, game in registered_games().items() if isinstance(game, Game)}


@cache
def registered_games() -> Mapping[str, Game | Exception]:
    """Each game, or what its import raised: that concerns only the books that list it."""
    return {name: _load(point) for name, point in game_entry_points().items()}


def _load(point: EntryPoint) -> Game | Exception:
    try:
        game = point.load()
    except Exception as error:
        return error
    return game if isinstance(game, Game) else TypeError(point.value)
