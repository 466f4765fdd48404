"""What a game gets from its YAML alone. The workspace adds it to whatever its package offers."""

from rulebook.book.interface.game import Game, Part
from rulebook.source.shelf import Shelf

FORMULAS = ("rulebook.kit.engine.formulas", "simpleeval")
DICE = ("rulebook.kit.engine.dice", "icepool")


def common_parts(game: str) -> tuple[Part, ...]:
    """Those that every game has, whatever its files say."""
    return ()


def declared_game(game: str, shelf: Shelf) -> Game:
    engines: tuple[str, ...] = ()
    return Game(parts=common_parts(game), engines=engines)
