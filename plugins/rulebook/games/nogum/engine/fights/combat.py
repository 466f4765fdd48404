"""The figures of chapter 6, and the power gap (3.1)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from rulebook.core.findings import Problem
from rulebook.core.schema import ADDED, Between
from rulebook.games.nogum.engine.bazaar.items import Amount, Bar, Dodge, Soak
from rulebook.games.nogum.engine.characters.recipes import Zoom


class Defence(StrEnum):
    DODGE = "dodge"
    SOAK = "soak"


class Guard(StrEnum):
    VIOLENCE = "violence"
    TRICK = "trick"
    SPECIALITY = "speciality"


class Gap(StrEnum):
    """Where whoever acts stands. `ABOVE` succeeds without a roll; `BELOW` gets none."""

    BELOW = "below"
    EVEN = "even"
    ABOVE = "above"


@dataclass(frozen=True)
class Wounds:
    """The penalty once the first block is full, and the one that replaces it after the second."""

    first: int
    second: int


@dataclass(frozen=True)
class CombatRules:
    """From `guards` on, it lists the usual skills; the table may always allow another."""

    critical_damage: Amount
    fumble_damage: Amount
    partial_reduction: Amount
    partial_dodge_damage: Amount
    dodge_modifiers: Mapping[Dodge, int]
    blocks: Annotated[int, Between(1, 99)]
    zooms: Mapping[Zoom, Annotated[int, Between(1, 999)]]
    wounds: Wounds
    unarmed_damage: Amount = 0
    guards: Mapping[Guard, tuple[str, ...]] = field(default_factory=dict)
    defences: Mapping[Bar, Mapping[Defence, str]] = field(default_factory=dict)
    without_arcane: Mapping[str, str] = field(default_factory=dict)
    attacks: Mapping[Bar, tuple[str, ...]] = field(default_factory=dict)
    unarmed_skills: tuple[str, ...] = ()
    spell_skills: tuple[str, ...] = ()
    soak_skills: Mapping[Soak, str] = field(default_factory=dict, metadata=ADDED)


def power_gap(level: int, against: int, reach: int = 0) -> Gap:
    """`level` includes the actor's Key in that Discipline (4.1).

    `reach` is the level of a Key that only grants the roll, such as a stake's or a Reaper's.
    """
    if level > against:
        return Gap.ABOVE
    return Gap.EVEN if max(level, reach) >= against else Gap.BELOW


def defence_skill(rules: CombatRules, bar: Bar, defence: Defence, arcane: bool) -> str | None:
    """The usual skill against that kind of attack, for someone with `arcane` or without (6.2)."""
    usual = rules.defences.get(bar, {}).get(defence)
    return usual if arcane or usual is None else rules.without_arcane.get(usual, usual)


def combat_rule_problems(rules: CombatRules) -> Iterator[Problem]:
    for zoom in Zoom:
        if zoom not in rules.zooms:
            yield Problem("missing-field", ("zooms",), {"field": zoom.value})
        elif rules.zooms[zoom] % rules.blocks:
            params = {"boxes": rules.zooms[zoom], "blocks": rules.blocks}
            yield Problem("uneven-blocks", ("zooms", zoom.value), params)
