"""The campaign's page and the cast's."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.api import Context, Page, Part, Tool, table_directive, tables_of, to_plain
from rulebook.games.nogum.builder.config import Config, named, word_group
from rulebook.games.nogum.builder.part import item_rule
from rulebook.games.nogum.combat_tool import table_config
from rulebook.games.nogum.data import (
    ITEMS,
    MODULES,
    RECIPES,
    SETTINGS,
    has_character_rules,
    library_of,
)
from rulebook.games.nogum.engine.campaigns.campaign import FORMAT, Campaign
from rulebook.games.nogum.engine.campaigns.foes import Encounter
from rulebook.games.nogum.engine.characters.recipes import Recipe, Unnumbered, modules_of
from rulebook.games.nogum.recipes.recipe_table import recipe_order
from rulebook.games.nogum.tone.cards import cards_in_order
from rulebook.games.nogum.tone.finder import DIAGNOSES
from rulebook.kit.catalogue.entries import by_order
from rulebook.kit.tools import enum_names, tool_page, tool_words

SHARED = ("rules", "sheets", "names", "most")


def blank_campaign(context: Context) -> Campaign:
    library = library_of(context.shelf)
    ceiling = dict.fromkeys(library.pyramid.order, library.rates.top_level)
    return Campaign(FORMAT, "", context.say("nogum.campaign.unnamed"), ceiling)


def campaign_of(context: Context, recipe: Recipe) -> Campaign:
    """Where a recipe narrows the Bazaar, what suits any world stays on sale."""
    shelf, library = context.shelf, library_of(context.shelf)
    common = (key for key, each in shelf.values(SETTINGS).items() if each.any_world)
    return replace(
        blank_campaign(context),
        name=context.name(recipe.name),
        recipe=recipe.number,
        ceiling=recipe.ceiling,
        card=recipe.card,
        other_cards=tuple(each.card for each in recipe.other_cards),
        zoom=recipe.zoom,
        bars=recipe.bars,
        settings=tuple(dict.fromkeys((*recipe.settings, *common))) if recipe.settings else (),
        items=tuple(filter(None, map(library.item_id, recipe.items))),
        modules=tuple(modules_of(recipe, shelf.values(MODULES))),
    )


def _campaign_config(context: Context) -> Config:
    shelf, table = context.shelf, context.once(table_config)
    modules = by_order(shelf, MODULES)

    def start(recipe: Recipe) -> Config:
        number = "" if isinstance(recipe.number, Unnumbered) else f"{recipe.number}. "
        label = f"{number}{context.name(recipe.name)} ({context.name(recipe.genre)})"
        return {"label": label, "campaign": to_plain(campaign_of(context, recipe))}

    return {name: table[name] for name in SHARED} | {
        "blank": to_plain(blank_campaign(context)),
        "recipes": [start(it) for it in sorted(shelf.values(RECIPES).values(), key=recipe_order)],
        "settings": named(context, by_order(shelf, SETTINGS)),
        "cards": named(context, cards_in_order(shelf)),
        "finder": shelf.has(DIAGNOSES),
        "modules": named(context, modules),
        "brought": {key: list(each.cards) for key, each in modules.items()},
        "shelves": {each.id: each.folder for each in shelf.all(ITEMS).values()},
        "items": {key: shelf.derive(item_rule, it) for key, it in shelf.values(ITEMS).items()},
        "words": table["words"]
        | word_group(context, "case")
        | tool_words(context, "nogum.campaign"),
    }


def _cast_config(context: Context) -> Config:
    table = context.once(table_config)
    return {name: table[name] for name in (*SHARED, "recruits", "items", "foes")} | {
        "encounters": enum_names(context, Encounter),
        "words": table["words"] | tool_words(context, "nogum.cast"),
    }


def pages(context: Context) -> Iterator[Page]:
    """Print shows, in each tool's place, the table that says what to write down."""
    if not has_character_rules(context.shelf):
        return
    tools = (("campaign", _campaign_config, "session-zero"), ("cast", _cast_config, "sheet-kinds"))
    for name, configure, table in tools:
        has_table = context.shelf.holds(tables_of(context.game), table)
        printed = tuple(table_directive(context, table)) if has_table else ()
        yield tool_page(context, Tool("nogum", name, context.deferred(configure), printed))


CAMPAIGNS = Part(pages=(pages,))
