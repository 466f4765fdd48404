"""A member of the cast (7.4, 7.5), as a file of the book or of a campaign describes it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum

from rulebook.core.findings import Problem
from rulebook.core.problems import dead_reference, out_of_range
from rulebook.core.schema import ADDED, MARKED
from rulebook.core.text import Text
from rulebook.games.nogum.engine.bazaar.items import (
    Attack,
    Protection,
    attack_problems,
    protection_problems,
)
from rulebook.games.nogum.engine.characters.creation import Level
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import Zoom


@dataclass(frozen=True)
class OwnWeapon:
    """Claws, a stare or anything else that the Bazaar does not sell. It has no price (7.4)."""

    name: Text
    attack: Attack
    spell: bool = False


@dataclass(frozen=True)
class OwnArmour:
    name: Text
    protection: Protection


@dataclass(frozen=True)
class Foe:
    """A quick sheet: a Grid `level` and the one `sphere` that it is good at.

    `scenery` has neither. `weapon` and `armour` are Bazaar items. A foe of the book is offered to
    the campaigns that allow its `setting`, or to all if it has none.
    """

    name: Text
    motive: Text | None = None
    scenery: bool = False
    level: Level = 1
    sphere: str | None = None
    zoom: Zoom = Zoom.LETHAL
    weapon: str | None = None
    armour: str | None = None
    setting: str | None = None
    own_weapon: OwnWeapon | None = None
    own_armour: OwnArmour | None = None
    notes: Text | None = field(default=None, metadata=MARKED)
    former_ids: tuple[str, ...] = field(default=(), metadata=ADDED)


class Encounter(StrEnum):
    """What meeting a foe is for a hero (3.1, 3.5)."""

    STYLE = "style"
    FIGHT = "fight"
    NO_ROLL = "no-roll"


def foe_problems(library: Library, foe: Foe) -> Iterator[Problem]:
    if foe.level > library.rates.top_level:
        yield out_of_range(foe.level, 1, library.rates.top_level, ("level",))
    if foe.scenery:
        bare = Foe(
            foe.name,
            foe.motive,
            True,
            setting=foe.setting,
            notes=foe.notes,
            former_ids=foe.former_ids,
        )
        for name in (name for name, value in vars(foe).items() if value != getattr(bare, name)):
            yield Problem("scenery-has-no-sheet", (name,), {"field": name})
    if foe.sphere is None and not foe.scenery:
        yield Problem("missing-field", (), {"field": "sphere"})
    elif foe.sphere not in (None, *library.pyramid.order):
        yield dead_reference(foe.sphere, library.pyramid.order, ("sphere",))
    for name, key, needs in (
        ("weapon", foe.weapon, "attack"),
        ("armour", foe.armour, "protection"),
    ):
        suited = [each for each, item in library.items.items() if getattr(item, needs)]
        if key is not None and library.item_id(key) not in suited:
            yield dead_reference(key, suited, (name,))
    rates = library.rates
    if foe.own_weapon:
        found = attack_problems(foe.own_weapon.attack, rates.max_damage, rates.top_level)
        yield from (replace(it, path=("own_weapon", *it.path)) for it in found)
    if foe.own_armour:
        found = protection_problems(foe.own_armour.protection, rates.top_level)
        yield from (replace(it, path=("own_armour", *it.path)) for it in found)
