"""A game's `rolls/` folder: its files checked, and their odds worked out once."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache, partial

from rulebook.book.interface.context import rules_of
from rulebook.core.findings import Problem, RefusalError
from rulebook.core.wording import suggestion
from rulebook.kit.engine.formulas.rule_values import rule_values
from rulebook.kit.engine.formulas.types import key_for
from rulebook.kit.engine.rolls.declaration import DeclaredRoll, Situation
from rulebook.kit.engine.rolls.slots import SLOT
from rulebook.kit.engine.rolls.survey import Survey, survey
from rulebook.kit.rules import rule_trees, rules_used
from rulebook.source.entry import Entry
from rulebook.source.scalars import read_between
from rulebook.source.shelf import Dataset, Shelf, UnavailableError


@cache
def rolls_of(game: str) -> Dataset[DeclaredRoll]:
    return Dataset(f"{game}/rolls/*.yml", DeclaredRoll, partial(_problems, game), kind="roll")


def _problems(game: str, roll: DeclaredRoll, shelf: Shelf) -> Iterable[Problem]:
    return survey_of(shelf, game, roll).problems


def survey_of(shelf: Shelf, game: str, roll: DeclaredRoll) -> Survey:
    if shelf.has_broken(rules_of(game)):
        raise UnavailableError
    return shelf.derive(_surveyed, roll, *shelf.all(rules_of(game)).values())


def _surveyed(roll: DeclaredRoll, *rules: Entry[object]) -> Survey:
    return survey(roll, rule_values({each.id: each.value for each in rules}))


def odds_of(
    shelf: Shelf, game: str, roll: DeclaredRoll, given: Situation
) -> Mapping[str, Fraction]:
    """Each outcome's chance, by id. An input that is not `given` has its usual value."""
    return survey_of(shelf, game, roll).odds[tuple(roll.situation(given).values())]


def rules_for(shelf: Shelf, game: str, roll: DeclaredRoll) -> dict[str, object]:
    """The rule files that a sound roll names, as trees of text."""
    conditions = (each.when for each in roll.outcomes if each.when)
    return rules_used(rule_trees(shelf, game), [*SLOT.findall(roll.roll), *conditions])


def read_settings(roll: DeclaredRoll, settings: Iterable[str]) -> dict[str, int]:
    """The inputs that words such as `stat=1` set. Raises `RefusalError`."""
    given = {}
    for setting in settings:
        typed, sign, value = (each.strip() for each in setting.partition("="))
        if not roll.inputs:
            raise RefusalError("roll-no-inputs", text=setting)
        if not sign:
            name, usual = next((key, each.usual) for key, each in roll.inputs.items())
            raise RefusalError("roll-setting", text=setting, example=f"{name}={usual}")
        if (key := key_for(typed, roll.inputs)) is None:
            raise RefusalError("roll-no-input", name=typed, fix=suggestion(typed, roll.inputs))
        if key in given:
            raise RefusalError("listed-twice", text=key)
        given[key] = read_between(value, roll.inputs[key].min, roll.inputs[key].max)
    return given
