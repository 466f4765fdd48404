"""What NÉMESIS offers the book."""

from pathlib import Path

from rulebook.api import Game, Part
from rulebook.games.nemesis.changes import MOVED_ODDS
from rulebook.games.nemesis.commands import give_odds, roll_dice
from rulebook.games.nemesis.data import DIFFICULTIES, RULES
from rulebook.games.nemesis.figures import FIGURES
from rulebook.games.nemesis.roller import roller, roller_page
from rulebook.games.nemesis.tables import DIRECTIVES

GAME = Game(
    package=Path(__file__).parent,
    parts=(
        Part(
            datasets=(RULES, DIFFICULTIES),
            pages=(roller_page,),
            directives={**DIRECTIVES, "roller": roller},
            figures=FIGURES,
            changes=(MOVED_ODDS,),
        ),
    ),
    engines=("rulebook.games.nemesis.engine",),
    roll=roll_dice,
    odds=give_odds,
)
