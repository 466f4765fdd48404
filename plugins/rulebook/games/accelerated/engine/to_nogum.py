"""An Accelerated character in the complete game's terms, so that one engine does both sums."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from rulebook.core.findings import FieldPath, Problem
from rulebook.games.accelerated.engine.case import Character, Permit
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.nogum.engine.variants import (
    ARCANE,
    Case,
    Category,
    Effect,
    EffectKind,
    Gear,
    Item,
    Library,
    Means,
    Power,
    means_of,
)

WAGE = 0
SHARED_FIELDS = (
    *("name", "arcane_at_table", "ceiling", "experience", "grid"),
    *("skills", "signatures", "keys", "blank_keys", "effort"),
)
# The complete game words these with its own terms and section numbers.
REWORDED = {
    *("unknown-skill", "not-a-discipline", "missing-prerequisite", "pot-spent-twice"),
    *("above-ceiling", "above-starting-ceiling", "no-arcane-here", "spell-without-arcane"),
    *("out-of-reach", "effort-twice"),
}


@dataclass(frozen=True)
class World(Library):
    """What a recipe settles in the complete game, a character's file settles here."""

    arcane: bool = True
    funded: bool = False

    def ceiling_of(self, case: Case) -> dict[str, int]:
        ceilings = super().ceiling_of(case)
        return {key: level for key, level in ceilings.items() if self.arcane or key != ARCANE}

    def means_of(self, case: Case) -> Means:
        own = super().means_of(case)
        return means_of(self.character.resources, WAGE) if self.funded and own.bonus < WAGE else own


def translate(ruleset: Ruleset, character: Character) -> tuple[World, Case]:
    # Without their tags, items have no price: only their Access is left to check.
    items = {
        key: Item(each.name, Category.TOOL, access=each.access, former_ids=each.former_ids)
        for key, each in ruleset.items.items()
    }
    world = World(
        ruleset.character,
        ruleset.rates,
        ruleset.pyramid,
        items=items,
        cards=tuple(ruleset.modes),
        arcane=character.arcane_in_world,
        funded=character.funded,
    )
    case = Case(
        **{name: getattr(character, name) for name in SHARED_FIELDS},
        card=character.mode,
        gear=tuple(Gear(each.item) for each in character.kit),
    )
    grid, least = world.grid_of(case), ruleset.character.starting_grid
    return world, replace(
        case,
        spells=tuple(_power(each, grid.get(ARCANE, least)) for each in character.spells),
        advantages=tuple(_power(each, grid.get("physical", least)) for each in character.permits),
    )


def _power(permit: Permit, level: int) -> Power:
    """A Reaper above its owner's `level` pays for the climb, in place of the permit."""
    reaper = permit.attack.reaper if permit.attack else None
    climbs = isinstance(reaper, int) and reaper > level
    return Power(permit.name, permit.attack, () if climbs else (Effect(EffectKind.PERMIT),))


def own_path(path: FieldPath) -> FieldPath:
    """Where a character's file writes what the complete game's would write at `path`."""
    names: dict[str | int, str] = {"card": "mode", "advantages": "permits"}
    return (names.get(path[0], path[0]), *path[1:]) if path else path


def own_problems(problems: Iterable[Problem]) -> Iterator[Problem]:
    for each in problems:
        code = f"accelerated-{each.code}" if each.code in REWORDED else each.code
        yield replace(each, code=code, path=own_path(each.path))
