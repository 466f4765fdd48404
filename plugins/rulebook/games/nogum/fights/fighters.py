"""The book's case files and foes as the combat tool takes them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulebook.api import Dataset, FieldPath, Problem, RefusalError, Shelf, UnavailableError
from rulebook.games.nogum.data import CARDS, CASES, FOES, attack_rules, library_of
from rulebook.games.nogum.engine.campaigns.recruits import recruit
from rulebook.games.nogum.engine.fights.fighter import Fighter
from rulebook.games.nogum.engine.fights.matchup import FightRules


def fight_rules(shelf: Shelf) -> FightRules:
    return shelf.once(_fight_rules)


def _fight_rules(shelf: Shelf) -> FightRules:
    """A default card that is missing or broken has its own finding."""
    rules = FightRules(attack_rules(shelf), shelf.values(CARDS))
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
    try:
        value = shelf.get(dataset, key).value
    except RefusalError as refusal:
        yield replace(refusal.problem, path=path)
        return
    if getattr(value, "scenery", False):
        yield Problem("scenery-cannot-fight", path, {"id": key})
