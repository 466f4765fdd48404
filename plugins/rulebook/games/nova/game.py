"""What Nova offers the book."""

from pathlib import Path

from rulebook.api import Game
from rulebook.games.nova.characters.part import CHARACTERS
from rulebook.games.nova.dice.commands import give_odds, roll_dice
from rulebook.games.nova.dice.part import DICE

GAME = Game(
    package=Path(__file__).parent,
    parts=(DICE, CHARACTERS),
    engines=("rulebook.games.nova.engine",),
    roll=roll_dice,
    odds=give_odds,
)
