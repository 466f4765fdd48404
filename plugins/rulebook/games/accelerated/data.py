"""Accelerated's data files. None of them is shared with the complete game."""

from collections.abc import Iterable, Mapping
from typing import Any

from rulebook.api import Dataset, Problem, Shelf, Text, UnavailableError
from rulebook.games.accelerated.engine import rules
from rulebook.games.accelerated.engine.case import Character
from rulebook.games.accelerated.engine.equipment import Equipment, equipment_problems
from rulebook.games.accelerated.engine.modes import Mode, mode_problems
from rulebook.games.accelerated.engine.selector import Selector, selector_problems
from rulebook.games.accelerated.engine.sheet import sheet
from rulebook.games.accelerated.engine.skills import Columns, pyramid_of, skill_list_problems
from rulebook.games.accelerated.engine.to_nogum import own_problems
from rulebook.games.nogum.variants import (
    GEAR,
    CharacterRules,
    Deck,
    RollRules,
    character_rule_problems,
    skill_names,
)
from rulebook.kit.catalogue.entries import by_order


def _fight_problems(fight: rules.FightRules, shelf: Shelf) -> Iterable[Problem]:
    return own_problems(rules.fight_rule_problems(fight, pyramid_of(shelf.one(SKILLS))))


def _item_problems(item: Equipment, shelf: Shelf) -> Iterable[Problem]:
    return equipment_problems(item, shelf.one(COMBAT).reaper_damage, shelf.one(GRID).top_level)


def _character_problems(character: Character, shelf: Shelf) -> Iterable[Problem]:
    """One who names a broken item or mode cannot be judged, and that file has its own finding."""
    problems = shelf.derive(sheet, ruleset(shelf), character).problems
    if any(each.params.get("target") in shelf.broken for each in problems):
        raise UnavailableError
    return problems


def _id_names(shelf: Shelf) -> dict[str, Mapping[str, Text]]:
    modes = {key: mode.name for key, mode in shelf.values(MODES).items()}
    return {"mode": modes, **skill_names(pyramid_of(shelf.one(SKILLS)))}


ROLL = Dataset("accelerated/rules/roll.yml", RollRules)
GRID = Dataset("accelerated/rules/grid.yml", rules.GridRules)
KEYS = Dataset("accelerated/rules/keys.yml", rules.KeyPrices)
HEALTH = Dataset("accelerated/rules/health.yml", rules.HealthRules)
COMBAT = Dataset("accelerated/rules/combat.yml", rules.FightRules, _fight_problems)
CHARACTER = Dataset(
    "accelerated/rules/character.yml", CharacterRules, lambda it, _: character_rule_problems(it)
)
EQUIPMENT = Dataset(
    "accelerated/rules/equipment.yml",
    rules.EquipmentRules,
    lambda it, _: rules.equipment_rule_problems(it),
)
SKILLS: Dataset[Mapping[str, Columns]] = Dataset(
    "accelerated/skills.yml", dict[str, Columns], lambda it, _: skill_list_problems(it)
)
MODES = Dataset(
    "accelerated/modes/*.yml", Mode, lambda it, shelf: mode_problems(it, shelf.one(ROLL))
)
SELECTOR = Dataset(
    "accelerated/selector.yml", Selector, lambda it, shelf: selector_problems(it, ids(shelf, MODES))
)
ITEMS = Dataset("accelerated/items/*.yml", Equipment, _item_problems, kind="item")
CASES = Dataset(
    "accelerated/cases/*.yml",
    Character,
    _character_problems,
    _id_names,
    kind="case",
    refers=GEAR,
)
DECK = Deck(ROLL, MODES, "--mode")


def ids(shelf: Shelf, dataset: Dataset[Any]) -> list[str]:
    """A broken file has its own finding, so what refers to it is not also wrong."""
    return list(shelf.files_of(dataset).values())


def modes_in_order(shelf: Shelf) -> dict[str, Mode]:
    return by_order(shelf, MODES)


def ruleset(shelf: Shelf) -> rules.Ruleset:
    """`to_plain` of this is what a tool hands to the engine."""
    if shelf.one(ROLL).default_card not in shelf.all(MODES):
        raise UnavailableError
    return shelf.derive(_ruleset, shelf)


def _ruleset(shelf: Shelf) -> rules.Ruleset:
    return rules.Ruleset(
        roll=shelf.one(ROLL),
        modes=modes_in_order(shelf),
        pyramid=pyramid_of(shelf.one(SKILLS)),
        character=shelf.one(CHARACTER),
        grid=shelf.one(GRID),
        keys=shelf.one(KEYS),
        combat=shelf.one(COMBAT),
        health=shelf.one(HEALTH),
        equipment=shelf.one(EQUIPMENT),
        items=shelf.values(ITEMS),
    )
