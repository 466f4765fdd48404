"""A case file, as `new case` asks for it. Its sheet is worked out, so there is none to fill in."""

from collections.abc import Iterator

from rulebook.api import Cells, Form, Question, Shelf, Text, names_in
from rulebook.games.nogum.data import CARDS, CASES, ITEMS, RECIPES, SKILLS
from rulebook.games.nogum.engine.characters.skills import Pyramid

MOST_ASKED = 6


def _recipes(shelf: Shelf, _: Cells) -> dict[str, Text]:
    recipes = sorted(shelf.values(RECIPES).values(), key=lambda each: str(each.number).zfill(3))
    return {str(recipe.number): recipe.name for recipe in recipes}


def _skills(shelf: Shelf, _: Cells) -> dict[str, Text]:
    return {key: skill.name for key, skill in Pyramid(shelf.values(SKILLS)).skills.items()}


def _disciplines(shelf: Shelf, _: Cells) -> dict[str, Text]:
    return {key: skill.name for key, skill in Pyramid(shelf.values(SKILLS)).disciplines.items()}


def _purchase(name: str, index: int, *details: tuple[str, bool]) -> Iterator[Question]:
    """A Signature or a Key: its Discipline, then its details, each required or not."""
    discipline, first = (f"{name}s", index, "discipline"), index == 0
    yield Question(
        name if first else f"another-{name}",
        discipline,
        options=_disciplines,
        when=lambda cells: first or (f"{name}s", index - 1, "discipline") in cells,
        has_flag=first,
    )
    for field, required in details:
        path = (f"{name}s", index, field)
        yield Question(
            f"{name}-{field}", path, required, when=lambda c: discipline in c, has_flag=first
        )


CASE_FORM = Form(
    "case",
    CASES,
    (
        Question("name", ("name",), required=True),
        Question("concept", ("concept",)),
        Question("recipe", ("recipe",), options=_recipes),
        Question("card", ("card",), options=names_in(CARDS)),
        Question("arcane-at-table", ("arcane_at_table",)),
        Question("grid", ("grid",), options=names_in(SKILLS)),
        Question("skills", ("skills",), options=_skills),
        *(each for n in range(MOST_ASKED) for each in _purchase("signature", n, ("name", True))),
        *(
            each
            for n in range(MOST_ASKED)
            for each in _purchase("key", n, ("levels", False), ("adjustment", False))
        ),
        Question("gear", ("gear",), options=names_in(ITEMS)),
        Question("effort", ("effort",), options=names_in(ITEMS), when=lambda c: ("gear",) in c),
    ),
)
