"""Accelerated's sheets, wounds and Style, for the roller."""

from dataclasses import replace

from rulebook.api import Context
from rulebook.games.accelerated.data import CASES, ruleset
from rulebook.games.accelerated.engine import rollable_skills
from rulebook.games.accelerated.engine.fight import STYLE_AT_A_COST, combat_rules
from rulebook.games.nogum.variants import Extras, HealthBar, StyleRules, packed, wound_states
from rulebook.kit.catalogue.entries import by_order


def extras_of(context: Context) -> Extras:
    rules = ruleset(context.shelf)
    cases = by_order(context.shelf, CASES).items()
    bare = {key: replace(case, concept=None, notes=()) for key, case in cases}
    sheets = packed(context, rules, rules.pyramid, bare) | {
        "engine": rollable_skills.__name__,
        "bars": {HealthBar.PHYSICAL.value: context.say("nogum.roller.sheet.health")},
        "wounds": {key: wound_states(context, combat_rules(rules, key)) for key in rules.modes},
    }
    return Extras(StyleRules(rules.character.style, STYLE_AT_A_COST), rules.grid.top_level, sheets)
