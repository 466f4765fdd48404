"""The case files on the shelf, and the library that they are read against."""

from typing import Any

from rulebook.api import Dataset, Problem, Shelf, UnavailableError
from rulebook.games.nogum.data import (
    CARDS,
    CHARACTER,
    ITEMS,
    MODULES,
    RATES,
    RECIPES,
    SKILLS,
    id_names,
)
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.legality import case_problems
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.skills import Pyramid


def library_of(shelf: Shelf) -> Library:
    if _has_broken(shelf, SKILLS):
        raise UnavailableError
    return Library(
        shelf.one(CHARACTER),
        shelf.one(RATES),
        Pyramid(shelf.values(SKILLS)),
        tuple(shelf.values(RECIPES).values()),
        shelf.values(ITEMS),
        tuple(shelf.all(CARDS)),
        tuple(shelf.all(MODULES)),
    )


def _has_broken(shelf: Shelf, dataset: Dataset[Any]) -> bool:
    sound = len(shelf.all(dataset))
    return bool(shelf.broken) and len(shelf.files_of(dataset)) > sound


def _problems(case: Case, shelf: Shelf) -> list[Problem]:
    """A case that names a broken file cannot be judged, and that file has its own finding."""
    problems = list(case_problems(library_of(shelf), case))
    for each in problems:
        if each.code == "dead-reference" and (
            each.params["target"] in shelf.broken
            or (each.path == ("recipe",) and _has_broken(shelf, RECIPES))
        ):
            raise UnavailableError
    return problems


CASES = Dataset("nogum/cases/*.yml", Case, _problems, id_names)
