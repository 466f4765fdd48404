"""What a game gets from its YAML alone. The workspace adds it to whatever its package offers."""

from collections.abc import Iterator

from rulebook.book.interface.game import Game, Part
from rulebook.kit.catalogue.declared.part import catalogue_parts, declarations_part
from rulebook.kit.catalogue.declared.shelving import catalogues_of
from rulebook.kit.dice.rolls import rolls_of, rolls_part
from rulebook.kit.dice.tables import tables_part
from rulebook.kit.engine.catalogue.formula_checks import needs_odds
from rulebook.source.shelf import Shelf

CATALOGUES = "rulebook.kit.engine.catalogue"
ROLLS = "rulebook.kit.engine.rolls"
FORMULAS = ("rulebook.kit.engine.formulas", "simpleeval")
DICE = ("rulebook.kit.engine.dice", "icepool")


def common_parts(game: str) -> tuple[Part, ...]:
    """Those that every game has, whatever its files say."""
    return tables_part(game), rolls_part(game), declarations_part(game)


def declared_game(game: str, shelf: Shelf) -> Game:
    parts = (*common_parts(game), *catalogue_parts(game, shelf))
    return Game(parts=parts, engines=tuple(dict.fromkeys(_engines(game, shelf))))


def _engines(game: str, shelf: Shelf) -> Iterator[str]:
    """Only what its tools need goes to the browser."""
    if shelf.has(rolls_of(game)):
        yield from (ROLLS, *DICE, *FORMULAS)
    kinds = [each.kind for each in catalogues_of(shelf, game).values()]
    if any(each.declaration.workshop for each in kinds):
        yield from (CATALOGUES, *FORMULAS)
        yield from DICE if any(map(needs_odds, kinds)) else ()
