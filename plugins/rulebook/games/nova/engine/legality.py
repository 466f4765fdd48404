"""Whether a character keeps to the rules of creation (§6)."""

from collections.abc import Iterator, Mapping

from rulebook.core.findings import FieldPath, Problem, Severity
from rulebook.core.tally import total
from rulebook.core.wording import phrase
from rulebook.games.nova.engine.character import (
    Attribute,
    Character,
    CharacterRules,
    Stat,
    Talent,
)
from rulebook.games.nova.engine.grades import LADDER, Grade
from rulebook.games.nova.engine.sheet import Climb, Sheet, sheet_of


def character_problems(rules: CharacterRules, character: Character) -> Iterator[Problem]:
    sheet, creation = sheet_of(rules, character), rules.creation
    bought = character.development
    yield from _budgets(sheet)
    for attribute, climb in sheet.attributes.items():
        increments = bought.attributes.get(attribute, 0)
        yield from _height(character, attribute, climb, increments, creation.attributes.cap)
    for talent, climb in sheet.talents.items():
        increments = bought.talents.get(talent, 0)
        yield from _height(character, talent, climb, increments, creation.talents.cap)
    yield from _talents(rules, character, sheet.talents)
    for stat in (Stat.VITALITY, Stat.ENERGY):
        if (amount := total(sheet.stats[stat])) <= 0:
            params = {"stat": stat, "amount": amount}
            yield Problem("nova-empty-stat", ("attributes",), params, Severity.WARNING)


def _budgets(sheet: Sheet) -> Iterator[Problem]:
    for name, budget in sheet.budgets.items():
        params = {
            "budget": phrase(f"nova.budget.{name}"),
            "spent": budget.spent,
            "allowed": budget.allowed,
            "gap": abs(budget.spent - budget.allowed),
            "working": [phrase("nova.line", **vars(line)) for line in budget.lines],
        }
        if budget.spent > budget.allowed:
            yield Problem("nova-overspent", (name,), params)
        elif budget.spent < budget.allowed:
            yield Problem("nova-unspent", (name,), params, Severity.WARNING)


def _height(
    character: Character, name: Attribute | Talent, climb: Climb, increments: int, cap: Grade
) -> Iterator[Problem]:
    path = ("attributes" if isinstance(name, Attribute) else "talents", name.value)
    if climb.shared.rung > cap.rung:
        yield Problem("nova-over-cap", path, {"name": name, "grade": climb.shared, "cap": cap})
    elif climb.final.rung > cap.rung and not character.reason:
        params = {"name": name, "grade": climb.final, "cap": cap}
        yield Problem("nova-needs-reason", ("development", *path), params)
    if increments > (most := LADDER[-1].rung - climb.settled.rung):
        limits = {"name": name, "top": LADDER[-1], "most": most}
        yield Problem("nova-off-the-ladder", ("development", *path), limits)


def _talents(
    rules: CharacterRules, character: Character, talents: Mapping[Talent, Climb]
) -> Iterator[Problem]:
    specialised = rules.talents.specialised
    for talent, climb in talents.items():
        params = {"name": talent, "grade": climb.final, "talents": specialised}
        place: FieldPath = ("talents", talent.value)
        if talent not in character.talents:
            place = ("development", *place)
        if climb.final not in rules.talents.meanings:
            yield Problem("nova-unnamed-grade", place, params, Severity.WARNING)
        if talent not in specialised and talent in character.specialities:
            yield Problem("nova-needless-speciality", ("specialities", talent.value), params)
        trained = climb.final.rung >= rules.trained.rung
        if talent in specialised and trained and talent not in character.specialities:
            yield Problem("nova-needs-speciality", place, params)
