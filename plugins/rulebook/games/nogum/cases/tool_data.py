"""Case files and what they are read against, trimmed to what the tools at the table use."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rulebook.api import Context, Text, to_plain
from rulebook.games.nogum.data import CASES, library_of
from rulebook.games.nogum.engine.characters.recipes import Recipe
from rulebook.games.nogum.engine.characters.skills import (
    Discipline,
    Domain,
    Pyramid,
    Sphere,
)
from rulebook.games.nogum.following import spheres_needed
from rulebook.kit.catalogue.entries import by_order

NO_TEXT = Text({})


def sheets_json(context: Context) -> dict[str, Any]:
    """The library has no items: a tool that needs them adds those that a sheet names."""
    library = library_of(context.shelf)
    trimmed = replace(
        library,
        pyramid=bare_pyramid(library.pyramid),
        recipes=tuple(map(_recipe, library.recipes)),
        items={},
    )
    cases = by_order(context.shelf, CASES).items()
    bare = {key: replace(case, concept=None, notes=(), printed=None) for key, case in cases}
    needs = {key: spheres_needed(library.pyramid, case) for key, case in bare.items()}
    return packed(context, trimmed, library.pyramid, bare) | {"needs": needs}


def packed(
    context: Context, library: object, pyramid: Pyramid, cases: Mapping[str, object]
) -> dict[str, Any]:
    """What `static/table/people.js` reads, for any game."""
    return {
        "game": context.game,
        "library": to_plain(library),
        "cases": to_plain(cases),
        "skills": {key: context.name(each.name) for key, each in pyramid.skills.items()},
        "spheres": {key: context.name(pyramid.spheres[key].name) for key in pyramid.order},
    }


def bare_pyramid(pyramid: Pyramid) -> Pyramid:
    """Without the descriptions, which every call would have to carry and the rules never read."""
    return Pyramid({key: _sphere(each) for key, each in pyramid.spheres.items()})


def _sphere(sphere: Sphere) -> Sphere:
    def domain(whole: Domain) -> Domain:
        disciplines = (Discipline(each.id, each.name, NO_TEXT) for each in whole.disciplines)
        return Domain(whole.id, whole.name, tuple(disciplines))

    return Sphere(sphere.name, NO_TEXT, tuple(map(domain, sphere.domains)), sphere.order)


def _recipe(recipe: Recipe) -> Recipe:
    bare = Recipe(recipe.number, recipe.name, NO_TEXT, NO_TEXT, recipe.ceiling)
    return replace(bare, card=recipe.card, zoom=recipe.zoom, bars=recipe.bars)
