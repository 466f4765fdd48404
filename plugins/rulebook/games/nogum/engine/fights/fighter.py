"""One side of a fight: a sheet or plain numbers, with its weapon, protection and wounds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from rulebook.core.text import Text
from rulebook.games.nogum.engine.bazaar.items import Attack, Item, Protection
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import HealthBar, Zoom
from rulebook.games.nogum.engine.characters.rollable_skills import Profile, profile
from rulebook.games.nogum.engine.fights.combat import CombatRules, Guard
from rulebook.games.nogum.engine.fights.health import Track, fresh


class Use(StrEnum):
    """What a fighter rolls for."""

    ATTACK = "attack"
    DODGE = "dodge"
    SOAK = "soak"
    INITIATIVE = "initiative"


@dataclass(frozen=True)
class Choice:
    """Without a `knack`, the usual skill. `bonus` adds to it, or is all that plain numbers have.

    `key` is the levels of a Key that the sheet does not have, such as one from the scene (4.4).
    """

    knack: str | None = None
    bonus: int = 0
    key: int = 0


@dataclass(frozen=True)
class Weapon:
    """`id` is an item's, or says which of the sheet's powers it is. Bare hands have none."""

    attack: Attack
    id: str | None = None
    name: Text | None = None
    reach: int = 1
    spell: bool = False


@dataclass(frozen=True)
class Worn:
    """Protection that holds only sometimes can be switched off, and stay on the list."""

    id: str
    name: Text
    protection: Protection
    on: bool = True


@dataclass(frozen=True)
class Gauge:
    """A health bar in play. Its penalty counts if it `hinders`; no weapon aims at an `own` one."""

    bar: HealthBar
    track: Track
    name: Text | None = None
    own: bool = False
    hinders: bool = True


@dataclass(frozen=True)
class Fighter:
    """Without a `card`, the scene's. `level` replaces the sheet's Grid in every Sphere.

    `source` is the page's own note of where the sheet came from. `arms` are the sheet's weapons.
    """

    name: str
    weapon: Weapon
    bars: tuple[Gauge, ...]
    source: str = ""
    profile: Profile | None = None
    arms: tuple[Weapon, ...] = ()
    worn: tuple[Worn, ...] = ()
    card: str | None = None
    level: int | None = None
    protagonist: bool = False
    guard: Guard = Guard.VIOLENCE
    choices: Mapping[Use, Choice] = field(
        default_factory=lambda: dict.fromkeys(Use, Choice()),
    )


def unarmed(rules: CombatRules) -> Weapon:
    return Weapon(Attack(damage=rules.unarmed_damage))


def plain_fighter(rules: CombatRules, name: str, zoom: Zoom) -> Fighter:
    return Fighter(name, unarmed(rules), tuple(Gauge(bar, fresh(rules, zoom)) for bar in HealthBar))


def weapon_of(key: str, item: Item) -> Weapon | None:
    return Weapon(item.attack, key, item.name, item.reach, item.spell) if item.attack else None


def worn_of(key: str, item: Item) -> Worn | None:
    return Worn(key, item.name, item.protection) if item.protection else None


def enlist(rules: CombatRules, library: Library, case: Case, name: str, zoom: Zoom) -> Fighter:
    """A sheet, holding its first weapon. `zoom` serves where the sheet names none."""
    found = profile(library, case)
    ids = (library.item_id(each.item) for each in case.kit)
    kit = {key: library.items[key] for key in ids if key}
    arms = [weapon for key, item in kit.items() if (weapon := weapon_of(key, item))]
    for index, power in enumerate((*case.spells, *case.advantages)):
        if power.attack:
            reach = 1 + max((each.levels or 0 for each in power.effects), default=0)
            spell = index < len(case.spells)
            arms.append(Weapon(power.attack, f"power/{index}", power.name, reach, spell))
    bars = []
    for each in found.bars:
        gauge = Gauge(each.bar, fresh(rules, each.zoom or zoom))
        named = each.named
        bars.append(replace(gauge, name=named.name, own=named.own) if named else gauge)
    return Fighter(
        name,
        arms[0] if arms else unarmed(rules),
        tuple(bars),
        profile=found,
        arms=tuple(arms),
        worn=tuple(worn for key, item in kit.items() if (worn := worn_of(key, item))),
        card=found.card,
    )
