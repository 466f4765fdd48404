"""Accelerated's sheets, wounds and Style, for the roller."""

from dataclasses import replace

from rulebook.book.context import Context
from rulebook.games.accelerated.data import CASES, ruleset
from rulebook.games.accelerated.engine import knacks
from rulebook.games.accelerated.engine.fight import STYLE_AT_A_COST, combat_rules
from rulebook.games.nogum.cases.shipping import packed
from rulebook.games.nogum.engine.attempt import StyleRules
from rulebook.games.nogum.engine.recipes import HealthBar
from rulebook.games.nogum.tone.aids import Aids, wound_states


def aids_of(context: Context) -> Aids:
    rules = ruleset(context.shelf)
    cases = sorted(context.shelf.values(CASES).items(), key=lambda it: it[1].order)
    bare = {key: replace(case, concept=None, notes=()) for key, case in cases}
    sheets = packed(context, rules, rules.pyramid, bare) | {
        "engine": knacks.__name__,
        "bars": {HealthBar.PHYSICAL.value: context.say("nogum.roller.sheet.health")},
        "wounds": {key: wound_states(context, combat_rules(rules, key)) for key in rules.modes},
    }
    return Aids(StyleRules(rules.character.style, STYLE_AT_A_COST), rules.grid.top_level, sheets)
