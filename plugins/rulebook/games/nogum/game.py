"""What NOGUM offers the book."""

from pathlib import Path

from rulebook.api import Game
from rulebook.games.nogum.appendices.part import APPENDICES
from rulebook.games.nogum.bazaar.command import price_command
from rulebook.games.nogum.bazaar.part import BAZAAR
from rulebook.games.nogum.builder.part import BUILDER
from rulebook.games.nogum.campaigns.part import CAMPAIGNS
from rulebook.games.nogum.cases.part import CASE_FILES
from rulebook.games.nogum.combat_tool import COMBAT_TOOL
from rulebook.games.nogum.design_tools.card_designer import DESIGNER
from rulebook.games.nogum.design_tools.workshop import WORKSHOP
from rulebook.games.nogum.errata import ERRATA
from rulebook.games.nogum.fights.encounters import encounters_command
from rulebook.games.nogum.fights.part import FIGHTS
from rulebook.games.nogum.printing.part import PRINT
from rulebook.games.nogum.recipes.part import RECIPE_BOOK
from rulebook.games.nogum.skills.part import SKILL_LIST
from rulebook.games.nogum.tone.commands import give_odds, roll_dice
from rulebook.games.nogum.tone.finder import TONE_FINDER
from rulebook.games.nogum.tone.part import TONE

GAME = Game(
    package=Path(__file__).parent,
    parts=(
        TONE,
        TONE_FINDER,
        SKILL_LIST,
        APPENDICES,
        ERRATA,
        BAZAAR,
        WORKSHOP,
        DESIGNER,
        RECIPE_BOOK,
        CASE_FILES,
        COMBAT_TOOL,
        CAMPAIGNS,
        FIGHTS,
        BUILDER,
        PRINT,
    ),
    engines=("rulebook.games.nogum.engine",),
    roll=roll_dice,
    odds=give_odds,
    commands=(price_command, encounters_command),
)
