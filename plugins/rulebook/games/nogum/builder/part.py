"""The builder for the complete game."""

from dataclasses import replace

from rulebook.api import Badge, Context, to_plain
from rulebook.games.nogum.bazaar.tags import access_tag, item_doings, item_tags, protection_sentence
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
from rulebook.games.nogum.cases.health_bars import bars_table
from rulebook.games.nogum.cases.tool_data import NO_TEXT, bare_pyramid
from rulebook.games.nogum.data import CARDS, CASES, COMBAT, ITEMS, MODULES, SETTINGS, library_of
from rulebook.games.nogum.engine.bazaar import items
from rulebook.games.nogum.engine.bazaar.pricing import Ladder
from rulebook.games.nogum.engine.characters.case import (
    Case,
    Companion,
    Flaw,
    Gear,
    Power,
    Transformation,
)
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import HealthBar, Recipe, Unnumbered, Zoom
from rulebook.games.nogum.engine.characters.sheet import SheetBar
from rulebook.games.nogum.engine.fights.roster import MOST_A_SIDE
from rulebook.games.nogum.engine.tools.builder import review
from rulebook.games.nogum.following import banner_words, item_needs, spheres_needed
from rulebook.games.nogum.recipes.recipe_table import recipe_order
from rulebook.games.nogum.tone.cards import cards_in_order
from rulebook.kit.catalogue.entries import by_name, by_order
from rulebook.kit.sheets import Named, spelt_out

NAMED: Named = {"item": ITEMS, "card": CARDS, "module": MODULES, "case": CASES}
# What a sheet can change and still be the one whose total a source misprinted.
ONLY_PROSE = ("concept", "notes")


def configure(context: Context) -> Config:
    library, shelf = library_of(context.shelf), context.shelf
    blank = Case(unnamed(context))
    start = (blank, review(library, blank))
    fresh = _fresh(context, library)
    config = shared_config(context, library.character, library.pyramid, CASES, start, fresh, NAMED)
    bought = [key for key in config["blank"] if key not in (*ONLY_PROSE, "printed")]
    config["ties"] |= {"bars": ["recipe"], "printed": bought}
    config["words"] |= word_group(context, "health-bar") | banner_words(context)
    recipes = sorted(library.recipes, key=recipe_order)
    entries = by_name(context, ITEMS)
    sizes = shelf.one(COMBAT).zooms
    return config | {
        "rules": to_plain(
            replace(library, pyramid=bare_pyramid(library.pyramid), recipes=(), items={})
        ),
        "recipes": [_recipe(context, each) for each in recipes],
        "items": [_item(context, each.id, each.value, each.folder) for each in entries],
        "needs": {
            key: spheres_needed(library.pyramid, it) for key, it in shelf.values(CASES).items()
        },
        "most": MOST_A_SIDE,
        "limits": {"level": library.rates.top_level, "damage": library.rates.max_damage},
        "options": {
            "card": named(context, cards_in_order(shelf)),
            "module": named(context, shelf.values(MODULES)),
            "setting": named(context, by_order(shelf, SETTINGS)),
            "category": options(context, items.Category),
            "zoom": [
                [each, context.say("nogum.case.zoom", zoom=each, boxes=sizes[each])]
                for each in Zoom
            ],
            "ladder": [[each, context.say(f"nogum.builder.ladder-{each}")] for each in Ladder],
            "adjustment": options(context, items.Adjustment),
            "bar": options(context, items.Bar),
            "dodge": options(context, items.Dodge),
            "soak": options(context, items.Soak),
            "effect": options(context, items.EffectKind),
            "covers": options(context, items.Tag),
        },
        "health": table_text(bars_table(context, [SheetBar(HealthBar.PHYSICAL, None)])),
    }


def _fresh(context: Context, library: Library) -> dict[str, object]:
    name = unnamed(context)
    effects = {
        kind: items.Effect(kind, **dict.fromkeys(needed, 1))  # type: ignore[arg-type]
        for kind, (needed, _) in items.EFFECT_FIELDS.items()
    }
    return {
        "spell": Power(name),
        "advantage": Power(name, effects=(effects[items.EffectKind.PERMIT],)),
        "attack": items.Attack(),
        "effects": effects,
        "transformation": Transformation(name, next(iter(library.pyramid.order), None)),
        "gear": Gear(""),
        "companion": Companion(name),
        "flaw": Flaw(name),
    }


def _recipe(context: Context, recipe: Recipe) -> Config:
    """`rule` is as much of it as the engine reads."""
    number = "" if isinstance(recipe.number, Unnumbered) else f"{recipe.number}. "
    read = {name: getattr(recipe, name) for name in ("ceiling", "card", "zoom", "bars")}
    return {
        "name": f"{number}{context.name(recipe.name)} ({context.name(recipe.genre)})",
        "settings": list(recipe.settings),
        "items": list(recipe.items),
        "rule": lean(to_plain(Recipe(recipe.number, NO_TEXT, NO_TEXT, NO_TEXT, **read))),
    }


def _item(context: Context, key: str, item: items.Item, setting: str) -> Config:
    tags, access = item_tags(context, item), access_tag(context, item)
    shown = listing(context, item, tags, access, f"bazaar/{key}/")
    does = item_doings(context, item)
    return shown | {
        "id": key,
        "setting": setting,
        "does": [[it.text, it.role] if isinstance(it, Badge) else [it, ""] for it in does],
        "protection": protection_sentence(context, item),
        "notes": " ".join(spelt_out(context, item.notes, NAMED).split()),
        "rule": context.shelf.derive(item_rule, item),
        "needs": item_needs(item),
    }


def item_rule(item: items.Item) -> object:
    """As much of it as the engine reads."""
    rule = replace(
        item,
        effects=tuple(replace(each, for_=None) for each in item.effects),
        exception=item.exception and replace(item.exception, reason=NO_TEXT),
        notes=None,
        source=None,
        image=None,
    )
    return lean(to_plain(rule))


BUILDER = builder_part(configure)
