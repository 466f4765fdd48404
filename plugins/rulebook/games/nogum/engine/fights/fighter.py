"""One fighter: a sheet or plain numbers, with its weapon, protection and wounds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from rulebook.core.text import Text
from rulebook.games.nogum.engine.bazaar.items import Attack, Bar, Item, Protection
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import HealthBar, Zoom
from rulebook.games.nogum.engine.characters.rollable_skills import Profile, profile
from rulebook.games.nogum.engine.characters.sheet import SheetBar
from rulebook.games.nogum.engine.fights.combat import CombatRules, Guard
from rulebook.games.nogum.engine.fights.health import Track, fresh, full_blocks, resized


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
    """A health bar in play. Its penalty counts if it `hinders`.

    An `own` one stands beside the bar that it hangs from. Safety does not mend a `lasting` one.
    """

    bar: HealthBar
    track: Track
    name: Text | None = None
    own: bool = False
    hinders: bool = True
    lasting: bool = False


@dataclass(frozen=True)
class Fighter:
    """Without a `card`, the scene's. `level` replaces the sheet's Grid in every Sphere.

    `source` is the page's own note of where the sheet came from, and `stamp` of how it then was.
    `arms` are the sheet's weapons.

    Fighters with the same `group`, other than 0, are set up alike, and `number` tells namesakes
    apart. `aim` is whom they last attacked. `routes` has the place of the bar that a kind of attack
    marks, where the table has chosen one. `Fight.team_of` says what no `team` means.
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
    team: int | None = None
    group: int = 0
    number: int = 0
    away: bool = False
    aim: int | None = None
    zoom: Zoom | None = None
    stamp: str = ""
    routes: Mapping[Bar, int] = field(default_factory=dict)

    @property
    def is_out(self) -> bool:
        return any(each.track.is_full for each in self.bars)

    @property
    def stands(self) -> bool:
        return not (self.away or self.is_out)

    @property
    def wounds(self) -> dict[str, Track]:
        """Each bar's track, by a name that outlasts a change to the other bars."""
        own = (f"own-{number}" for number in range(len(self.bars)))
        return {next(own) if each.own else each.bar.value: each.track for each in self.bars}


def with_track(rules: CombatRules, who: Fighter, bar: int, track: Track) -> Fighter:
    """A wound that the table waved away is not this one, once another block fills or clears."""
    bars = list(who.bars)
    same_wound = full_blocks(rules, track) == full_blocks(rules, bars[bar].track)
    bars[bar] = replace(bars[bar], track=track, hinders=bars[bar].hinders or not same_wound)
    return replace(who, bars=tuple(bars))


def with_wounds(rules: CombatRules, who: Fighter, wounds: Mapping[str, Track]) -> Fighter:
    """The inverse of `Fighter.wounds`. Each bar keeps its size, and one left out is clear."""
    for bar, (key, track) in enumerate(who.wounds.items()):
        who = with_track(rules, who, bar, resized(wounds.get(key, Track(1)), track.boxes))
    return who


def mended(rules: CombatRules, who: Fighter) -> Fighter:
    """What safety does (6.4)."""
    kept = {key: it.track for key, it in zip(who.wounds, who.bars, strict=True) if it.lasting}
    return with_wounds(rules, who, kept)


def gauges(rules: CombatRules, bars: Iterable[SheetBar], zoom: Zoom) -> tuple[Gauge, ...]:
    """`zoom` serves for the bars that have none."""

    def gauge(bar: SheetBar) -> Gauge:
        track, named = fresh(rules, bar.zoom or zoom), bar.named
        if named is None:
            return Gauge(bar.bar, track)
        return Gauge(bar.bar, track, named.name, named.own, lasting=bool(named.campaign_zoom))

    return tuple(map(gauge, bars))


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
    return Fighter(
        name,
        arms[0] if arms else unarmed(rules),
        gauges(rules, found.bars, zoom),
        profile=found,
        arms=tuple(arms),
        worn=tuple(worn for key, item in kit.items() if (worn := worn_of(key, item))),
        card=found.card,
    )
