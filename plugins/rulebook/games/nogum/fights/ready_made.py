"""A case file as a new player needs it: what to roll first, and none of the sums."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.api import Block, Context, Panel, one_to_a_line
from rulebook.games.nogum.cases.health_bars import bars_table
from rulebook.games.nogum.cases.sheet_panel import sheet_blocks
from rulebook.games.nogum.data import CASES, library_of
from rulebook.games.nogum.engine.bazaar.items import Bar
from rulebook.games.nogum.engine.characters.sheet import sheet
from rulebook.games.nogum.engine.fights.fighter import unarmed
from rulebook.games.nogum.fights import stat_blocks
from rulebook.games.nogum.fights.fighters import fight_rules, hero_of
from rulebook.kit.blocks import named_facts


def ready_made_directive(context: Context, case: str) -> Iterator[Block]:
    shelf = context.shelf
    value, library, who = shelf.get(CASES, case).value, library_of(shelf), hero_of(shelf, case)
    worked = shelf.derive(sheet, library, value)
    armed = (replace(who, weapon=it) for it in (*who.arms, unarmed(fight_rules(shelf).combat)))
    rolls = {
        "initiative": one_to_a_line(stat_blocks.guard_lines(context, who)),
        "attack": one_to_a_line(stat_blocks.attack_line(context, it, True) for it in armed),
        "defence": (stat_blocks.defence_line(context, who, Bar.PHYSICAL),),
        "protection": stat_blocks.protection_lines(context, who),
        "other-defences": stat_blocks.other_defences(context, who),
    }
    blocks = (
        *context.paragraphs(value.concept),
        named_facts(context, "nogum.stats", rolls, "belongings"),
        *sheet_blocks(context, library, value, worked, brief=True),
        bars_table(context, worked.bars, value.companions),
    )
    yield Panel("sheet", blocks, (context.ref("case", case),))
