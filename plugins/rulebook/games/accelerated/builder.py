"""The character builder: the complete game's, with Accelerated's purchases and words."""

from dataclasses import replace

from rulebook.api import Context, to_plain
from rulebook.games.accelerated.data import CASES, ITEMS, MODES, ruleset
from rulebook.games.accelerated.engine.builder import review
from rulebook.games.accelerated.engine.case import Carried, Character, Permit
from rulebook.games.accelerated.engine.equipment import SOAK_TAGS, Equipment
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.accelerated.engine.sheet import KEY_KINDS
from rulebook.games.accelerated.equipment import item_tags
from rulebook.games.accelerated.sheet_panel import health_table
from rulebook.games.nogum.variants import (
    Attack,
    Config,
    Dodge,
    access_under,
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
from rulebook.kit.catalogue.entries import by_name
from rulebook.kit.sheets import Named
from rulebook.kit.tools import tool_words

NAMED: Named = {"item": ITEMS, "mode": MODES, "case": CASES}


def configure(context: Context) -> Config:
    rules, name = ruleset(context.shelf), unnamed(context)
    blank = Character(name)
    fresh = {"spell": Permit(name), "attack": Attack(), "gear": Carried("")}
    start = (blank, review(rules, blank))
    config = shared_config(context, rules.character, rules.pyramid, CASES, start, fresh, NAMED)
    config["words"] |= word_group(context, "sheet", "accelerated")
    config["words"] |= tool_words(context, "accelerated.builder")
    config["figures"]["slots"] = rules.equipment.slots
    return config | {
        "rules": to_plain(replace(rules, items={})),
        "items": [_item(context, rules, each.id, each.value) for each in by_name(context, ITEMS)],
        "limits": {"level": rules.grid.top_level, "damage": rules.combat.reaper_damage},
        "options": {
            "card": named(context, rules.modes),
            "adjustment": options(context, KEY_KINDS),
            "dodge": options(context, Dodge),
            "soak": options(context, SOAK_TAGS),
        },
        "health": table_text(health_table(context, rules)),
    }


def _item(context: Context, rules: Ruleset, key: str, item: Equipment) -> Config:
    access = access_under(context, item.access, rules.character.resources)
    tags = item_tags(context, rules, item)
    shown = listing(context, item, tags, access, f"equipment/#item-{key}")
    return shown | {"id": key, "rule": lean(to_plain(replace(item, notes=None)))}


BUILDER_PART = builder_part(configure)
