"""Every recipe in one table, narrow enough for a phone."""

from collections.abc import Iterator

from rulebook.api import Block, Break, Context, Emphasis, Ref, Row, Shelf, Table, row, strung
from rulebook.games.nogum.data import RECIPES, SKILLS
from rulebook.games.nogum.engine.characters.recipes import Recipe, Unnumbered
from rulebook.games.nogum.engine.characters.skills import Pyramid
from rulebook.kit.blocks import table_head


def recipe_order(recipe: Recipe) -> tuple[bool, int | Unnumbered]:
    """By number, then the unnumbered."""
    return isinstance(recipe.number, Unnumbered), recipe.number


def recipes_in_order(shelf: Shelf) -> list[Recipe]:
    return sorted(shelf.values(RECIPES).values(), key=recipe_order)


def recipe_ref(context: Context, recipe: Recipe, *, titled: bool = True) -> Ref:
    label = context.name(recipe.number)
    if titled:
        label = strung((label, context.name(recipe.name)), ". ")
    return context.ref("recipe", str(recipe.number), label)


def recipes_directive(context: Context) -> Iterator[Block]:
    head = table_head(context, "nogum.recipe", "name", "tone", "ceilings")
    spheres = Pyramid(context.shelf.values(SKILLS)).order
    rows = tuple(_row(context, recipe, spheres) for recipe in recipes_in_order(context.shelf))
    yield Table(head, rows, context.say("nogum.recipe.caption"), role="recipes")


def _row(context: Context, recipe: Recipe, spheres: tuple[str, ...]) -> Row:
    card = recipe.card and context.ref("card", recipe.card, optional=True)
    zoom = recipe.zoom and context.name(recipe.zoom)
    return row(
        (recipe_ref(context, recipe), Break(), Emphasis((context.name(recipe.genre),))),
        (
            card or context.say("nogum.recipe.open-card"),
            Break(),
            zoom or context.say("nogum.recipe.open-zoom"),
        ),
        "\N{NO-BREAK SPACE}".join(str(recipe.ceiling.get(each, "–")) for each in spheres),
    )
