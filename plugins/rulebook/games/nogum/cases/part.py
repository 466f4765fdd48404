"""The case files' share of the book."""

from collections.abc import Iterator

from rulebook.api import FieldPath, Finding, Part, Shelf
from rulebook.games.nogum.cases import account_table, blank_sheet, case_page
from rulebook.games.nogum.cases.changes import CASE_CHANGES
from rulebook.games.nogum.cases.form import CASE_FORM
from rulebook.games.nogum.data import CASES, CHARACTER, COMBAT, SKILLS, library_of
from rulebook.games.nogum.engine.characters.bonuses import unknown_skill
from rulebook.games.nogum.engine.fights.combat import CombatRules


def check_usual_skills(shelf: Shelf) -> Iterator[Finding]:
    """The skills that the combat rules suggest must exist."""
    if not (shelf.has(COMBAT) and shelf.has(CHARACTER) and shelf.has(SKILLS)):
        return
    entry, pyramid = shelf.entry(COMBAT), library_of(shelf).pyramid
    unknown = [(path, key) for path, key in _usual(entry.value) if key not in pyramid.skills]
    yield from entry.locate(unknown_skill(pyramid, key, path) for path, key in unknown)


def _usual(rules: CombatRules) -> Iterator[tuple[FieldPath, str]]:
    for guard, skills in rules.guards.items():
        yield from ((("guards", guard, index), key) for index, key in enumerate(skills))
    for bar, defences in rules.defences.items():
        yield from ((("defences", bar, defence), key) for defence, key in defences.items())
    for bar, skills in rules.attacks.items():
        yield from ((("attacks", bar, index), key) for index, key in enumerate(skills))
    for name in ("unarmed_skills", "spell_skills"):
        yield from (((name, index), key) for index, key in enumerate(getattr(rules, name)))
    yield from ((("soak_skills", tag), key) for tag, key in rules.soak_skills.items())
    for key, instead in rules.without_arcane.items():
        yield from ((("without_arcane", key), each) for each in (key, instead))


CASE_FILES = Part(
    datasets=(CHARACTER, COMBAT, CASES),
    checks=(check_usual_skills,),
    pages=(case_page.case_pages,),
    forms=(CASE_FORM,),
    changes=CASE_CHANGES,
    directives={
        "case": case_page.case_directive,
        "cases": case_page.cases_directive,
        "blank-sheet": blank_sheet.blank_sheet,
    },
    figures={"spent": account_table.spent_figure},
)
