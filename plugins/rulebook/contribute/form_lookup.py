"""Which game's form a command means. Two games may each have an `item`."""

from collections.abc import Callable, Sequence
from typing import Any

from rulebook.book.interface.forms import Form
from rulebook.book.interface.game import installed_games
from rulebook.book.workspace import Workspace

Forms = dict[tuple[str, str], Form[Any]]


def installed_forms() -> Forms:
    """By game and kind."""
    games = installed_games().items()
    return {(name, f.kind): f for name, game in games for part in game.parts for f in part.forms}


def book_forms(workspace: Workspace) -> Forms:
    """Those, and then the forms of the catalogues that the book declares."""
    games = ((name, workspace.game(name)) for name in workspace.settings.games)
    own = {(name, f.kind): f for name, game in games for part in game.parts for f in part.forms}
    return installed_forms() | own


def first_form(
    games: Sequence[str], suits: Callable[[Form[Any]], bool], among: Forms | None = None
) -> tuple[str, Form[Any]] | None:
    """The first of `games` that has a form which suits, and that form."""
    forms = (installed_forms() if among is None else among).items()
    found = ((game, f) for game in games for (owner, _), f in forms if owner == game and suits(f))
    return next(found, None)
