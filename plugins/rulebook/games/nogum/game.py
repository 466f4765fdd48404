"""What NOGUM offers the book."""

from pathlib import Path

from rulebook.book.game import Game
from rulebook.games.nogum.bazaar.command import price_command
from rulebook.games.nogum.bazaar.part import BAZAAR
from rulebook.games.nogum.printing.part import PRINT
from rulebook.games.nogum.tone.commands import odds_command, roll_command
from rulebook.games.nogum.tone.part import TONE

GAME = Game(
    package=Path(__file__).parent,
    parts=(
        TONE,
        BAZAAR,
        PRINT,
    ),
    engines=("rulebook.games.nogum.engine",),
    roll=roll_command,
    odds=odds_command,
    commands=(price_command,),
)
