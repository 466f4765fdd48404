"""A recipe, as `new recipe` asks for it."""

from rulebook.api import Form, Question, Shelf, names_in
from rulebook.games.nogum.data import CARDS, MODULES, RECIPES, SETTINGS, SKILLS


def _next_number(shelf: Shelf) -> str:
    numbers = (recipe.number for recipe in shelf.values(RECIPES).values())
    return str(max((each for each in numbers if isinstance(each, int)), default=0) + 1)


RECIPE_FORM = Form(
    "recipe",
    RECIPES,
    (
        Question("name", ("name",), required=True),
        Question("number", ("number",), required=True, default=_next_number),
        Question("genre", ("genre",), required=True),
        Question("world", ("world",), required=True),
        Question("ceiling", ("ceiling",), required=True, options=names_in(SKILLS)),
        Question("card", ("card",), options=names_in(CARDS)),
        Question("zoom", ("zoom",)),
        Question("modules", ("modules",), options=names_in(MODULES)),
        Question("settings", ("settings",), options=names_in(SETTINGS)),
    ),
)
