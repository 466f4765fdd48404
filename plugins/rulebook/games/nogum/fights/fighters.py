"""The book's case files and foes as the combat tool takes them."""

from collections.abc import Iterator
from typing import Any

from rulebook.api import Dataset, FieldPath, Problem, Shelf, UnavailableError, dead_reference
from rulebook.games.nogum.combat_tool import bare_cards
from rulebook.games.nogum.data import CARDS, CASES, FOES, attack_rules, library_of
from rulebook.games.nogum.engine.campaigns.recruits import recruit
from rulebook.games.nogum.engine.fights.fighter import Fighter
from rulebook.games.nogum.engine.fights.matchup import FightRules


def fight_rules(shelf: Shelf) -> FightRules:
    return shelf.once(_fight_rules)


def _fight_rules(shelf: Shelf) -> FightRules:
    """A default card that is missing or broken has its own finding."""
    rules = FightRules(attack_rules(shelf), bare_cards(shelf.values(CARDS)))
    if rules.attack.roll.default_card not in rules.cards:
        raise UnavailableError
    return rules


def hero_of(shelf: Shelf, key: str) -> Fighter:
    return shelf.once(_hero, key)


def _hero(shelf: Shelf, key: str) -> Fighter:
    case = shelf.get(CASES, key).value
    return recruit(fight_rules(shelf).combat, library_of(shelf), key, case=case)


def foe_of(shelf: Shelf, key: str) -> Fighter:
    return shelf.once(_foe, key)


def _foe(shelf: Shelf, key: str) -> Fighter:
    foe = shelf.get(FOES, key).value
    return recruit(fight_rules(shelf).combat, library_of(shelf), key, foe=foe)


def unknown(shelf: Shelf, dataset: Dataset[Any], key: str, path: FieldPath) -> Iterator[Problem]:
    """Scenery cannot fight (7.5). A broken file has its own finding."""
    values = shelf.values(dataset)
    if key in shelf.broken and key not in values:
        raise UnavailableError
    if key not in values:
        yield dead_reference(key, values, path)
    elif getattr(values[key], "scenery", False):
        yield Problem("scenery-cannot-fight", path, {"id": key})
