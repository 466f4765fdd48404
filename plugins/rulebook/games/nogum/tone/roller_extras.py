"""What the roller keeps folded: sheets and wounds, Style and levels, tables and menus."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulebook.api import Context, Span, Text, sort_key, tables_of, to_plain
from rulebook.games.nogum.cases.tool_data import sheets_json
from rulebook.games.nogum.data import CARDS, CHARACTER, COMBAT, RATES, has_character_rules
from rulebook.games.nogum.engine.characters import rollable_skills
from rulebook.games.nogum.engine.characters.recipes import HealthBar
from rulebook.games.nogum.engine.fights.combat import CombatRules
from rulebook.games.nogum.engine.fights.health import Condition, Track, health
from rulebook.games.nogum.engine.tools.attempt import StyleRules
from rulebook.kit.dice.tables import DataTable, one_die_rows

MENU = "-menu"


@dataclass(frozen=True)
class Extras:
    """`sheets` is `packed` JSON, with the `engine` that has `profile`, and `bars` and `wounds`."""

    style: StyleRules
    top_level: int
    sheets: Mapping[str, Any]


def extras_of(context: Context) -> Extras | None:
    """A book that has the cards but not the rest of the rules gets the plain roller."""
    shelf = context.shelf
    if not has_character_rules(shelf):
        return None
    sheets = sheets_json(context) | {
        "engine": rollable_skills.__name__,
        "out": (context.name(Condition.OUT), shelf.one(COMBAT).wounds.second),
        "combat": to_plain(shelf.one(COMBAT)),
        "bars": {bar.value: context.say("nogum.roller.sheet.bar", bar=bar) for bar in HealthBar},
        "wounds": dict.fromkeys(shelf.all(CARDS), wound_states(context, shelf.one(COMBAT))),
    }
    return Extras(StyleRules(shelf.one(CHARACTER).style), shelf.one(RATES).top_level, sheets)


def wound_states(context: Context, rules: CombatRules) -> list[tuple[str, int]]:
    """The name and penalty of each state in which one can still act."""
    states = (health(rules, Track(rules.blocks, full)) for full in range(rules.blocks))
    return [(context.name(each.condition), each.penalty) for each in states]


def tables_json(context: Context) -> list[dict[str, Any]]:
    """The game's tables of one plain die, and its menus, whose rows are equally likely."""

    def words(cells: tuple[Text | str, ...]) -> list[str]:
        return [
            context.summary(each if isinstance(each, Text) else Text({context.lang: each}))
            for each in cells
        ]

    tables = [
        {
            "id": _menu_id(key, table) or key,
            "title": context.summary(table.title),
            "die": sides,
            "columns": words(table.columns),
            "rows": [words(each.cells) for each in table.rows],
            "spans": to_plain(spans or [Span(n, n) for n, _ in enumerate(table.rows, 1)]),
        }
        for key, table in context.shelf.values(tables_of(context.game)).items()
        for sides, spans in [one_die_rows(table) or (None, [])]
        if sides or (table.rows and table.die is None and _menu_id(key, table))
    ]
    return sorted(tables, key=lambda each: (bool(each["die"]), sort_key(str(each["title"]))))


def _menu_id(key: str, table: DataTable) -> str:
    """The roller knows a rank's menu by its id, which may be a former one."""
    return next((each for each in (*table.former_ids, key) if each.endswith(MENU)), "")
