"""The complete game's combat tool, with Accelerated's rules, sheets and equipment."""

from collections.abc import Iterator

from rulebook.api import Context, Page, Paragraph, Part, Tool, table_directive, tables_of, to_plain
from rulebook.games.accelerated.data import ITEMS, ruleset
from rulebook.games.accelerated.engine import recruits
from rulebook.games.accelerated.engine.equipment import SOAK_TAGS
from rulebook.games.accelerated.roller_extras import extras_of
from rulebook.games.nogum.variants import (
    AttackRules,
    Config,
    FightRules,
    bare_cards,
    fight_config,
    listed_item,
)
from rulebook.kit.catalogue.entries import by_name
from rulebook.kit.tools import enum_names, page_of

# What print shows in the tool's place, of the tables that the book has.
PRINTED = ("mitigation", "health")


def _configure(context: Context) -> Config:
    own = ruleset(context.shelf)
    modes = {key: recruits.fight_rules(own, key) for key in own.modes}
    combat = modes[own.roll.default_card]
    attacks = AttackRules(own.roll, combat, own.combat.reaper_damage, own.grid.top_level)
    cards = bare_cards({key: each.card for key, each in own.modes.items()})
    rules = FightRules(attacks, cards, by_total=True, one_armour=True)
    config = fight_config(context, rules, recruits.recruit(combat, own, ""))
    config["names"] |= {
        "soak": enum_names(context, SOAK_TAGS),
        "zoom": {key: context.say(f"accelerated.fight.zoom.{key}") for key in combat.zooms},
    }
    title = context.say("accelerated.fight.equipment")
    return config | {
        "modes": to_plain(modes),
        "recruits": recruits.__name__,
        "ready": [recruits.QUICK],
        "sheets": extras_of(context).sheets,
        "items": {
            each.id: listed_item(context, recruits.as_item(own, each.value), title)
            for each in by_name(context, ITEMS)
        },
    }


def combat_page(context: Context) -> Iterator[Page]:
    ruleset(context.shelf)  # Reports a missing rule file now.
    tables = (key for key in PRINTED if context.shelf.holds(tables_of(context.game), key))
    fallback = tuple(block for key in tables for block in table_directive(context, key))
    rules = context.ref("section", "2.6", "§2.6", optional=True)
    more = Paragraph((context.say("nogum.fight-page.more"), " ", rules, "."))
    tool = Tool("nogum", "combat", context.deferred(_configure), fallback)
    yield page_of(context, "combat", tool, more, words="nogum.fight-page")


COMBAT_PART = Part(pages=(combat_page,))
