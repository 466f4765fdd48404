"""The combat tool, as a page and folded into a chapter."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import Any

from rulebook.api import (
    Block,
    Blocks,
    Context,
    Page,
    Paragraph,
    Part,
    Tool,
    sort_key,
    table_directive,
    tables_of,
    to_plain,
)
from rulebook.games.nogum.bazaar.tags import protection_words
from rulebook.games.nogum.builder.config import word_group
from rulebook.games.nogum.cases.tool_data import has_character_rules, sheets_json
from rulebook.games.nogum.data import ITEMS, SETTINGS, attack_rules
from rulebook.games.nogum.engine.bazaar.items import Bar, Dodge, Item, Soak
from rulebook.games.nogum.engine.characters.recipes import HealthBar, Zoom
from rulebook.games.nogum.engine.dice.tone import Rank
from rulebook.games.nogum.engine.fights.attack import Beat
from rulebook.games.nogum.engine.fights.combat import Defence, Guard
from rulebook.games.nogum.engine.fights.fight import Fight
from rulebook.games.nogum.engine.fights.fighter import plain_fighter
from rulebook.games.nogum.engine.fights.health import Condition
from rulebook.games.nogum.engine.fights.matchup import FightRules
from rulebook.games.nogum.engine.tools.fight_view import outlook
from rulebook.games.nogum.tone.cards import cards_in_order
from rulebook.kit.tools import enum_names, folded, page_of, tool_words

NAMED: dict[str, Iterable[StrEnum]] = {
    "rank": Rank,
    "beat": Beat,
    "defence": Defence,
    "guard": Guard,
    "condition": Condition,
    "zoom": Zoom,
    "health": HealthBar,
    "bar": Bar,
    "dodge": Dodge,
    "soak": Soak,
}
# What print shows in the tool's place, of the tables that the book has.
PRINTED = ("guards", "mitigation", "thresholds")


def combat_tool(context: Context, fallback: Blocks = ()) -> Tool:
    attack_rules(context.shelf)  # Reports a missing rule file now.
    return Tool("nogum", "combat", context.deferred(_configure), fallback)


def _configure(context: Context) -> dict[str, Any]:
    """The opening state is worked out here, so that the page needs no Python until it is used."""
    cards = cards_in_order(context.shelf)
    bare = {key: replace(each, mood=None, advice=None) for key, each in cards.items()}
    rules = FightRules(attack_rules(context.shelf), bare)
    one, other = (
        plain_fighter(rules.combat, context.say(f"nogum.fight.side.{who}"), Zoom.TACTICAL)
        for who in (0, 1)
    )
    fight = Fight(rules.attack.roll.default_card, (replace(one, protagonist=True), other))
    return {
        "rules": to_plain(rules),
        "fight": to_plain(fight),
        "outlook": to_plain(outlook(rules, fight)),
        "sheets": sheets_json(context),
        "items": _items(context),
        "names": {name: enum_names(context, members) for name, members in NAMED.items()},
        "difficulties": tool_words(context, "nogum.difficulty"),
        "words": tool_words(context, "nogum.roller")
        | word_group(context, "label")
        | tool_words(context, "nogum.fight"),
    }


def _items(context: Context) -> dict[str, Any]:
    """Whatever attacks or protects, by setting and then by name."""
    settings, found = context.shelf.values(SETTINGS), []
    for entry in context.shelf.all(ITEMS).values():
        item, setting = entry.value, settings.get(entry.folder)
        if setting and (item.attack or item.protection):
            shown = {
                "item": context.shelf.derive(_in_combat, item),
                "setting": context.name(setting.name),
                "gives": protection_words(context, item.protection) if item.protection else "",
            }
            place = setting.order, entry.folder, sort_key(context.name(item.name))
            found.append((place, entry.id, shown))
    return {key: shown for _, key, shown in sorted(found, key=lambda each: each[0])}


def _in_combat(item: Item) -> object:
    return to_plain(replace(item, notes=None, exception=None, price_note=None, source=None))


def combat_directive(context: Context) -> Iterator[Block]:
    yield folded(context, combat_tool(context), "nogum.fight-page.try")


def combat_page(context: Context) -> Iterator[Page]:
    if not has_character_rules(context.shelf):
        return
    tables = (key for key in PRINTED if key in context.shelf.all(tables_of(context.game)))
    fallback = tuple(block for key in tables for block in table_directive(context, key))
    rules = context.ref("section", "6.2", "§6.2", optional=True)
    more = Paragraph((context.say("nogum.fight-page.more"), " ", rules, "."))
    yield page_of(context, "combat", combat_tool(context, fallback), more, words="nogum.fight-page")


COMBAT_TOOL = Part(pages=(combat_page,), directives={"combat": combat_directive})
