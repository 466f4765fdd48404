"""The recipes' and the modules' share of the book."""

from collections.abc import Iterator
from typing import Any

from rulebook.api import (
    Dataset,
    Entry,
    FieldPath,
    Finding,
    Part,
    RefusalError,
    Shelf,
    UnavailableError,
    tables_of,
)
from rulebook.games.nogum.data import CARDS, ITEMS, MODULES, RECIPES, SETTINGS
from rulebook.games.nogum.engine.characters.recipes import Recipe
from rulebook.games.nogum.recipes import modules, recipe_page, recipe_table
from rulebook.games.nogum.recipes.form import RECIPE_FORM

Named = tuple[FieldPath, Dataset[Any], str]


def check_names(shelf: Shelf) -> Iterator[Finding]:
    """Whatever a recipe or a module names must exist."""
    for recipe in shelf.all(RECIPES).values():
        for named in _named_by(recipe.value):
            yield from _missing(shelf, recipe, named)
    for module in shelf.all(MODULES).values():
        for index, card in enumerate(module.value.cards):
            yield from _missing(shelf, module, (("cards", index), CARDS, card))
        for index, item in enumerate(module.value.items):
            yield from _missing(shelf, module, (("items", index), ITEMS, item))


def _named_by(recipe: Recipe) -> Iterator[Named]:
    if recipe.card:
        yield ("card",), CARDS, recipe.card
    for index, other in enumerate(recipe.other_cards):
        yield ("other_cards", index, "card"), CARDS, other.card
    lists: list[tuple[str, Dataset[Any], tuple[str, ...]]] = [
        ("modules", MODULES, recipe.modules),
        ("tables", tables_of("nogum"), recipe.tables),
        ("settings", SETTINGS, recipe.settings),
        ("items", ITEMS, recipe.items),
    ]
    for field, dataset, keys in lists:
        yield from (((field, index), dataset, key) for index, key in enumerate(keys))


def _missing(shelf: Shelf, entry: Entry[Any], named: Named) -> Iterator[Finding]:
    path, dataset, key = named
    try:
        shelf.get(dataset, key)
    except RefusalError as refusal:
        yield refusal.problem.at(entry.place(*path))
    except UnavailableError:
        return


RECIPE_BOOK = Part(
    datasets=(MODULES, RECIPES),
    checks=(check_names,),
    pages=(recipe_page.recipe_pages,),
    forms=(RECIPE_FORM,),
    directives={
        "recipes": recipe_table.recipes_directive,
        "modules": modules.modules_directive,
        "module": modules.module_directive,
    },
)
