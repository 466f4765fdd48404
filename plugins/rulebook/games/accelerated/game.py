"""What Accelerated offers the book."""

from pathlib import Path

from rulebook.api import Game
from rulebook.games.accelerated.builder import BUILDER_PART
from rulebook.games.accelerated.characters import CHARACTER_PART
from rulebook.games.accelerated.combat_tool import COMBAT_PART
from rulebook.games.accelerated.commands import give_odds, roll_dice
from rulebook.games.accelerated.equipment import EQUIPMENT_PART
from rulebook.games.accelerated.figures import RULE_PART
from rulebook.games.accelerated.finder import FINDER_PART
from rulebook.games.accelerated.modes import MODE_PART

GAME = Game(
    package=Path(__file__).parent,
    parts=(
        MODE_PART,
        FINDER_PART,
        RULE_PART,
        EQUIPMENT_PART,
        CHARACTER_PART,
        BUILDER_PART,
        COMBAT_PART,
    ),
    engines=("rulebook.games.nogum.engine", "rulebook.games.accelerated.engine"),
    roll=roll_dice,
    odds=give_odds,
)
