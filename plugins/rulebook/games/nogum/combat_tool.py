"""The combat tool, as a page and folded into a chapter."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from enum import StrEnum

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
from rulebook.games.nogum.builder.config import Config, word_group
from rulebook.games.nogum.cases.tool_data import sheets_json
from rulebook.games.nogum.data import FOES, ITEMS, SETTINGS, attack_rules, has_character_rules
from rulebook.games.nogum.engine.bazaar.items import Bar, Dodge, Item, Soak
from rulebook.games.nogum.engine.campaigns import recruits
from rulebook.games.nogum.engine.characters.recipes import HealthBar, Zoom
from rulebook.games.nogum.engine.dice.tone import Rank, ToneCard
from rulebook.games.nogum.engine.fights.attack import Beat
from rulebook.games.nogum.engine.fights.combat import Defence, Guard
from rulebook.games.nogum.engine.fights.fighter import Fighter, plain_fighter
from rulebook.games.nogum.engine.fights.health import Condition
from rulebook.games.nogum.engine.fights.matchup import FightRules
from rulebook.games.nogum.engine.fights.roster import MOST_A_SIDE
from rulebook.games.nogum.engine.fights.state import SIDES, Fight
from rulebook.games.nogum.engine.tools.fight_view import outlook
from rulebook.games.nogum.following import banner_words, item_needs
from rulebook.games.nogum.tone.cards import cards_in_order
from rulebook.kit.catalogue.entries import by_name
from rulebook.kit.tools import enum_names, folded, in_every_language, page_of, tool_words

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


def _configure(context: Context) -> Config:
    return context.once(table_config)


def table_config(context: Context) -> Config:
    """What the combat tool and the cast both need."""
    rules = FightRules(attack_rules(context.shelf), bare_cards(cards_in_order(context.shelf)))
    config = fight_config(context, rules, plain_fighter(rules.combat, "", Zoom.TACTICAL))
    return config | {
        "recruits": recruits.__name__,
        "sheets": sheets_json(context),
        "items": _items(context),
        "foes": {it.id: to_plain(replace(it.value, notes=None)) for it in by_name(context, FOES)},
    }


def bare_cards(cards: Mapping[str, ToneCard]) -> dict[str, ToneCard]:
    return {key: replace(each, mood=None, advice=None) for key, each in cards.items()}


def fight_config(context: Context, rules: FightRules, plain: Fighter) -> Config:
    """For any game, which adds its `sheets`, its `items`, and the module `recruits`.

    The opening state is worked out here, so that the page needs no Python until it is used.
    """
    one, other = (replace(plain, name=context.say(f"nogum.fight.side.{who}")) for who in SIDES)
    fight = Fight(rules.attack.roll.default_card, (replace(one, protagonist=True), other))
    return {
        "rules": to_plain(rules),
        "fight": to_plain(fight),
        "outlook": to_plain(outlook(rules, fight)),
        "stand_ins": [
            list(in_every_language(context, f"nogum.fight.side.{it}").values()) for it in SIDES
        ],
        "most": MOST_A_SIDE,
        "names": {name: enum_names(context, members) for name, members in NAMED.items()},
        "difficulties": tool_words(context, "nogum.difficulty"),
        "words": tool_words(context, "nogum.roller")
        | word_group(context, "label")
        | banner_words(context)
        | tool_words(context, "nogum.fight", f"{context.game}.fight"),
    }


def _items(context: Context) -> Config:
    """Whatever attacks or protects, by setting and then by name."""
    settings, found = context.shelf.values(SETTINGS), []
    for entry in context.shelf.all(ITEMS).values():
        item, setting = entry.value, settings.get(entry.folder)
        if setting and (item.attack or item.protection):
            shown = listed_item(context, item, context.name(setting.name))
            shown |= {"shelf": entry.folder, "needs": item_needs(item)}
            place = setting.order, entry.folder, sort_key(context.name(item.name))
            found.append((place, entry.id, shown))
    return {key: shown for _, key, shown in sorted(found, key=lambda each: each[0])}


def listed_item(context: Context, item: Item, title: str) -> Config:
    """`title` heads its group in a menu."""
    return {
        "item": context.shelf.derive(_in_combat, item),
        "setting": title,
        "gives": protection_words(context, item.protection) if item.protection else "",
    }


def _in_combat(item: Item) -> object:
    return to_plain(
        replace(item, notes=None, exception=None, price_note=None, source=None, image=None)
    )


def combat_directive(context: Context) -> Iterator[Block]:
    yield folded(context, combat_tool(context), "nogum.fight-page.try")


def combat_page(context: Context) -> Iterator[Page]:
    if not has_character_rules(context.shelf):
        return
    tables = (key for key in PRINTED if context.shelf.holds(tables_of(context.game), key))
    fallback = tuple(block for key in tables for block in table_directive(context, key))
    rules = context.ref("section", "6.2", "§6.2", optional=True)
    more = Paragraph((context.say("nogum.fight-page.more"), " ", rules, "."))
    yield page_of(context, "combat", combat_tool(context, fallback), more, words="nogum.fight-page")


COMBAT_TOOL = Part(pages=(combat_page,), directives={"combat": combat_directive})
