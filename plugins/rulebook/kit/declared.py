"""What a game gets from its YAML alone. The workspace adds it to whatever its package offers."""

from rulebook.book.interface.game import Game, Part
from rulebook.kit.dice.rolls import rolls_of, rolls_part
from rulebook.kit.dice.tables import tables_part
from rulebook.source.shelf import Shelf

FORMULAS = ("rulebook.kit.engine.formulas", "simpleeval")
DICE = ("rulebook.kit.engine.dice", "icepool")


def common_parts(game: str) -> tuple[Part, ...]:
    """Those that every game has, whatever its files say."""
    return tables_part(game), rolls_part(game)


def declared_game(game: str, shelf: Shelf) -> Game:
    engines: tuple[str, ...] = (*DICE, *FORMULAS) if shelf.has(rolls_of(game)) else ()
    return Game(parts=common_parts(game), engines=engines)
