"""What the builder's page asks of the engine."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.core.findings import Problem
from rulebook.core.ids import usable_id
from rulebook.core.wording import Phrase, phrase
from rulebook.games.nova.engine.character import Character, CharacterRules
from rulebook.games.nova.engine.legality import character_problems
from rulebook.games.nova.engine.sheet import Sheet, sheet_of
from rulebook.games.nova.engine.working import figures

LONGEST_ID = 60


@dataclass(frozen=True)
class Review:
    """Each of `figures` is a name, a value and its sources. `file` suits the `cases` folder."""

    sheet: Sheet
    spent: Mapping[str, int]
    figures: Mapping[str, tuple[Phrase, ...]]
    problems: tuple[Problem, ...]
    file: str


def review(rules: CharacterRules, character: Character) -> Review:
    sheet = sheet_of(rules, character)
    worded = {
        each.id: tuple(phrase("nova.as-is", it=it) for it in (each.name, each.value, each.sources))
        for each in figures(rules, sheet)
    }
    key = usable_id(character.name.pick("en"), LONGEST_ID) or "character"
    return Review(
        sheet,
        {name: budget.spent for name, budget in sheet.budgets.items()},
        worded,
        tuple(character_problems(rules, character)),
        f"{key}.yml",
    )
