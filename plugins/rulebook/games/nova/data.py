"""Nova's data files."""

from rulebook.api import Dataset, Shelf
from rulebook.games.nova.engine.action import RollRules, rule_problems
from rulebook.games.nova.engine.character import (
    Attributes,
    Character,
    CharacterRules,
    Creation,
    Talents,
    attribute_problems,
    creation_problems,
    talent_problems,
)

ROLL = Dataset("nova/rules/roll.yml", RollRules, lambda it, _: rule_problems(it))
CREATION = Dataset("nova/rules/creation.yml", Creation, lambda it, _: creation_problems(it))
ATTRIBUTES = Dataset("nova/rules/attributes.yml", Attributes, lambda it, _: attribute_problems(it))
TALENTS = Dataset("nova/rules/talents.yml", Talents, lambda it, _: talent_problems(it))
CASES = Dataset("nova/cases/*.yml", Character, kind="case")


def character_rules(shelf: Shelf) -> CharacterRules:
    roll = shelf.one(ROLL)
    return CharacterRules(
        roll.grades, roll.trained, shelf.one(CREATION), shelf.one(ATTRIBUTES), shelf.one(TALENTS)
    )
