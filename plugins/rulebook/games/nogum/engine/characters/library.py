"""The rules and lists that a case file is read against, and what follows from them directly."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.games.nogum.engine.bazaar.pricing import Rates
from rulebook.games.nogum.engine.characters.bonuses import best_bonus
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.creation import (
    RESOURCES,
    CharacterRules,
    Means,
    means_of,
)
from rulebook.games.nogum.engine.characters.recipes import Recipe
from rulebook.games.nogum.engine.characters.skills import ARCANE, Pyramid


@dataclass(frozen=True)
class Library:
    """`recipes` and `items` need hold only those that the case names."""

    character: CharacterRules
    rates: Rates
    pyramid: Pyramid
    recipes: tuple[Recipe, ...] = ()
    items: Mapping[str, Item] = field(default_factory=dict)
    cards: tuple[str, ...] = ()
    modules: tuple[str, ...] = ()

    def item_id(self, key: str) -> str | None:
        """The present id of the item that has, or once had, that id."""
        if key in self.items:
            return key
        return next((now for now, item in self.items.items() if key in item.former_ids), None)

    def recipe_of(self, case: Case) -> Recipe | None:
        return next((each for each in self.recipes if each.number == case.recipe), None)

    def rates_of(self, case: Case) -> Rates:
        return replace(self.rates, ladder=case.ladder or self.rates.ladder)

    def ceiling_of(self, case: Case) -> dict[str, int]:
        """The player maximum in each Sphere that the world has (3.7)."""
        recipe = self.recipe_of(case)
        given = (
            recipe.ceiling if recipe else dict.fromkeys(self.pyramid.order, self.rates.top_level)
        )
        merged = {**given, **case.ceiling}
        return {
            key: merged[key]
            for key in self.pyramid.order
            if key in merged and key not in case.absent
        }

    def spheres_of(self, case: Case) -> set[str]:
        """Those that the world has. A recipe can leave out only Arcane."""
        present = {key for key in self.pyramid.order if key not in case.absent}
        return present if ARCANE in self.ceiling_of(case) else present - {ARCANE}

    def granted_level(self, case: Case, sphere: str) -> int:
        """The level that the character has without paying."""
        return case.experience.grid.get(sphere, self.character.starting_grid)

    def grid_of(self, case: Case) -> dict[str, int]:
        return {
            key: max(case.grid.get(key, 0), self.granted_level(case, key))
            for key in self.pyramid.order
        }

    def has_arcane(self, case: Case) -> bool:
        return any(map(self.is_arcane, case.training.skills))

    def is_arcane(self, skill: str) -> bool:
        return skill in self.pyramid.skills and self.pyramid.skills[skill].sphere == ARCANE

    def means_of(self, case: Case) -> Means:
        """What the character can get hold of. Any Signature of Resources counts (5.6)."""
        rules = self.character
        bonus = rules.steps.empty
        if RESOURCES in self.pyramid.skills:
            found = best_bonus(self.pyramid, rules.steps, case.training, RESOURCES, rules.accordion)
            bonus = found.value
        return replace(means_of(rules.resources, bonus), bonus=bonus)
