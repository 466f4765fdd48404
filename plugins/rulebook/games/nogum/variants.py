"""What a variant of NOGUM, such as Accelerated, may build on.

A variant's engine runs in the browser, so it imports `engine/variants.py` instead.
"""

from rulebook.games.nogum.bazaar.tags import access_under, tags_under
from rulebook.games.nogum.builder.config import (
    Config,
    builder_part,
    lean,
    listing,
    named,
    options,
    shared_config,
    table_text,
    unnamed,
    word_group,
)
from rulebook.games.nogum.cases.account_table import sums
from rulebook.games.nogum.cases.blank_sheet import GAP, SPACE, blank_spheres, ledger, write_in
from rulebook.games.nogum.cases.case_page import sheet_page
from rulebook.games.nogum.cases.health_bars import BOX
from rulebook.games.nogum.cases.sheet_panel import (
    described,
    key_lines,
    noted,
    purses_and_style,
    sphere_card,
)
from rulebook.games.nogum.cases.tool_data import packed
from rulebook.games.nogum.combat_tool import bare_cards, fight_config, listed_item
from rulebook.games.nogum.data import CARDS, GEAR, skill_names
from rulebook.games.nogum.engine.bazaar.items import Adjustment, Attack, Dodge
from rulebook.games.nogum.engine.characters.creation import CharacterRules, character_rule_problems
from rulebook.games.nogum.engine.characters.recipes import HealthBar
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Reading, RollRules, ToneCard
from rulebook.games.nogum.engine.fights.attack import AttackRules, best_defence
from rulebook.games.nogum.engine.fights.health import Condition
from rulebook.games.nogum.engine.fights.matchup import FightRules
from rulebook.games.nogum.engine.tools.attempt import StyleRules
from rulebook.games.nogum.figure_arguments import read_levels
from rulebook.games.nogum.tone import cards
from rulebook.games.nogum.tone.commands import (
    bonus_option,
    difficulty_option,
    odds_answer,
    read_roll,
    roll_answer,
)
from rulebook.games.nogum.tone.damage_odds import (
    Duel,
    read_defences,
    read_weapon,
    refuse_without_item,
)
from rulebook.games.nogum.tone.deck import Deck
from rulebook.games.nogum.tone.finder import Asked, Axis, Lead, finder_tool, recipe_leads, result_of
from rulebook.games.nogum.tone.roller import roller_tool
from rulebook.games.nogum.tone.roller_extras import Extras, wound_states
