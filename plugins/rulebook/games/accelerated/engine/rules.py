"""Accelerated's figures, and how they set up the engine of the complete game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated

from rulebook.core.findings import Problem, RefusalError
from rulebook.core.problems import missing_members
from rulebook.core.schema import Between
from rulebook.core.wording import suggestion
from rulebook.games.accelerated.engine.equipment import Armour, Equipment
from rulebook.games.accelerated.engine.modes import Mode
from rulebook.games.nogum.engine.variants import (
    FREE,
    Adjustment,
    Amount,
    CharacterRules,
    Defence,
    Dodge,
    Ladder,
    Price,
    Pyramid,
    Rates,
    RollRules,
    Wounds,
    discipline_problems,
    unknown_skill,
)


@dataclass(frozen=True)
class GridRules:
    top_level: Annotated[int, Between(2, 20)]
    factor: Annotated[int, Between(2, 1000)]


@dataclass(frozen=True)
class KeyPrices:
    ladder: Ladder
    limited: Fraction
    permit: Amount
    grid: Amount


@dataclass(frozen=True)
class FightRules:
    """`initiative` names a column, and `defences` a skill for each.

    The combat tool starts from the last three: to attack with a weapon, a spell or bare hands.
    """

    initiative: str
    defences: Mapping[Defence, str]
    reaper_damage: Annotated[int, Between(1, 20)]
    critical_damage: Amount
    fumble_damage: Amount
    dodge_modifiers: Mapping[Dodge, int]
    partial_dodge_damage: Amount
    partial_reduction: Amount
    wounds: Wounds
    weapon_skill: str = "weapons"
    spell_skill: str = "projection"
    unarmed_skill: str = "brawling"


@dataclass(frozen=True)
class HealthRules:
    block: Annotated[int, Between(1, 20)]

    def boxes(self, mode: Mode) -> int:
        return self.block * mode.blocks


@dataclass(frozen=True)
class EquipmentRules:
    slots: Annotated[int, Between(1, 20)]
    armour: Mapping[Armour, int]


@dataclass(frozen=True)
class Ruleset:
    """Everything that the engine needs. A tool passes it as JSON."""

    roll: RollRules
    modes: Mapping[str, Mode]
    pyramid: Pyramid
    character: CharacterRules
    grid: GridRules
    keys: KeyPrices
    combat: FightRules
    health: HealthRules
    equipment: EquipmentRules
    items: Mapping[str, Equipment]

    def mode(self, key: str | None) -> Mode:
        key = key or self.roll.default_card
        if key not in self.modes:
            raise RefusalError("dead-reference", target=key, fix=suggestion(key, self.modes))
        return self.modes[key]

    @property
    def rates(self) -> Rates:
        """Tags are free, and a Reaper pays for its levels in full (2.4, 2.6)."""
        return Rates(
            ladder=self.keys.ladder,
            top_level=self.grid.top_level,
            max_damage=self.combat.reaper_damage,
            dodge=dict.fromkeys(Dodge, FREE),
            soak_cap=FREE,
            soak_none=FREE,
            reaper_adjustment=Adjustment.COMPLETE,
            bonus=FREE,
            permit=Price(keys=self.keys.permit),
            grid_keys=self.keys.grid,
            companion=FREE,
            adjustments=dict.fromkeys(Adjustment, Fraction(1))
            | {Adjustment.LIMITED: self.keys.limited},
        )


def fight_rule_problems(rules: FightRules, pyramid: Pyramid) -> Iterator[Problem]:
    if rules.initiative not in pyramid.skills:
        yield unknown_skill(pyramid, rules.initiative, ("initiative",))
    for defence in Defence:
        if defence in rules.defences:
            path = ("defences", defence.value)
            yield from discipline_problems(pyramid, rules.defences[defence], path)
        else:
            yield Problem("missing-field", ("defences",), {"field": defence.value})


def equipment_rule_problems(rules: EquipmentRules) -> Iterator[Problem]:
    return missing_members(Armour, rules.armour, "armour")
