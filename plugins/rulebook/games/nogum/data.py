"""NOGUM's data files."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rulebook.api import ADDED, Dataset, Problem, Shelf, Text, UnavailableError, dead_reference
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.games.nogum.engine.bazaar.payment_checks import pricing_problems
from rulebook.games.nogum.engine.bazaar.pricing import Rates, rate_problems
from rulebook.games.nogum.engine.campaigns.foes import Foe, foe_problems
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.creation import CharacterRules, character_rule_problems
from rulebook.games.nogum.engine.characters.legality import case_problems
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import Module, Recipe, recipe_problems
from rulebook.games.nogum.engine.characters.skills import Pyramid, Sphere
from rulebook.games.nogum.engine.dice.tone import RollRules, ToneCard, card_problems
from rulebook.games.nogum.engine.fights.attack import AttackRules
from rulebook.games.nogum.engine.fights.combat import CombatRules, combat_rule_problems


@dataclass(frozen=True)
class Group:
    id: str
    name: Text


@dataclass(frozen=True)
class Setting:
    """A world of the Bazaar. Its items are in the folder of `bazaar/` that has its id.

    One that suits `any_world` is in every new campaign.
    """

    name: Text
    order: int = 99
    summary: Text | None = None
    groups: tuple[Group, ...] = ()
    any_world: bool = field(default=False, metadata=ADDED)


def _item_problems(item: Item, shelf: Shelf) -> Iterable[Problem]:
    return pricing_problems(item, shelf.one(RATES))


def _recipe_problems(recipe: Recipe, shelf: Shelf) -> Iterable[Problem]:
    # A Sphere whose file is broken has its own finding, and is still a Sphere.
    spheres = [*shelf.all(SKILLS), *sorted(shelf.broken & set(recipe.ceiling))]
    return recipe_problems(recipe, spheres, shelf.one(RATES).top_level)


def _case_problems(case: Case, shelf: Shelf) -> list[Problem]:
    """A case that names a broken file cannot be judged, and that file has its own finding."""
    problems = list(case_problems(library_of(shelf), case))
    for each in problems:
        if each.code == "dead-reference" and (
            each.params["target"] in shelf.broken
            or (each.path == ("recipe",) and _has_broken(shelf, RECIPES))
        ):
            raise UnavailableError
    return problems


def _foe_problems(foe: Foe, shelf: Shelf) -> list[Problem]:
    problems = list(foe_problems(library_of(shelf), foe))
    if foe.setting not in (None, *shelf.all(SETTINGS)):
        problems.append(dead_reference(foe.setting, shelf.all(SETTINGS), ("setting",)))
    if any(each.params.get("target") in shelf.broken for each in problems):
        raise UnavailableError
    return problems


def id_names(shelf: Shelf) -> dict[str, Mapping[str, Text]]:
    """Recipes and case files may call a skill, a Sphere or a card by its name."""
    cards = {key: card.name for key, card in shelf.values(CARDS).items()}
    return {"card": cards, **skill_names(Pyramid(shelf.values(SKILLS)))}


def skill_names(pyramid: Pyramid) -> dict[str, Mapping[str, Text]]:
    skills = {key: skill.name for key, skill in pyramid.skills.items()}
    spheres = {key: sphere.name for key, sphere in pyramid.spheres.items()}
    fields = dict.fromkeys(("skills", "discipline", "disciplines", "slow"), skills)
    return {**fields, **dict.fromkeys(("sphere", "grid", "ceiling", "absent"), spheres)}


GEAR = (("gear", "item"), ("gear.item", "item"), ("effort", "item"))
ROLL = Dataset("nogum/rules/roll.yml", RollRules)
RATES = Dataset("nogum/rules/pricing.yml", Rates, lambda rates, _: rate_problems(rates))
CHARACTER = Dataset(
    "nogum/rules/character.yml", CharacterRules, lambda rules, _: character_rule_problems(rules)
)
COMBAT = Dataset(
    "nogum/rules/combat.yml", CombatRules, lambda rules, _: combat_rule_problems(rules)
)
CARDS = Dataset(
    "nogum/cards/*.yml", ToneCard, lambda card, shelf: card_problems(card, shelf.one(ROLL))
)
SETTINGS = Dataset("nogum/settings/*.yml", Setting)
ITEMS = Dataset("nogum/bazaar/*/*.yml", Item, _item_problems, kind="item")
SKILLS = Dataset("nogum/skills/*.yml", Sphere)
MODULES = Dataset("nogum/modules/*.yml", Module, refers=(("items", "item"),))
RECIPES = Dataset(
    "nogum/recipes/*.yml",
    Recipe,
    _recipe_problems,
    id_names,
    kind="recipe",
    refers=(("items", "item"), ("tables", "table")),
)
CASES = Dataset("nogum/cases/*.yml", Case, _case_problems, id_names, kind="case", refers=GEAR)
FOES = Dataset(
    "nogum/foes/*.yml",
    Foe,
    _foe_problems,
    id_names,
    kind="foe",
    refers=(("weapon", "item"), ("armour", "item")),
)


def has_character_rules(shelf: Shelf) -> bool:
    """A book may keep the cards, and leave out what sheets and fights need."""
    needed: tuple[Dataset[Any], ...] = (CHARACTER, COMBAT, RATES, SKILLS)
    return all(shelf.has(each) for each in needed)


def library_of(shelf: Shelf) -> Library:
    """What a case file is read against."""
    if _has_broken(shelf, SKILLS):
        raise UnavailableError
    return shelf.derive(_library, shelf)


def _library(shelf: Shelf) -> Library:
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
    """Every case file asks, so the files are counted only once something is broken."""
    shelf.all(dataset)
    return bool(shelf.broken) and shelf.has_broken(dataset)


def attack_rules(shelf: Shelf) -> AttackRules:
    rates = shelf.one(RATES)
    return AttackRules(shelf.one(ROLL), shelf.one(COMBAT), rates.max_damage, rates.top_level)
