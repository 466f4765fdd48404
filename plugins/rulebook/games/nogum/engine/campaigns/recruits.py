"""A fighter made from a sheet, a foe or plain numbers, on a campaign's bars if there is one."""

from dataclasses import replace

from rulebook.core.text import Text
from rulebook.games.nogum.engine.bazaar.items import Attack, Bar
from rulebook.games.nogum.engine.campaigns.campaign import Campaign, in_play, in_world
from rulebook.games.nogum.engine.campaigns.foes import Foe
from rulebook.games.nogum.engine.characters.account import sphere_of
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.quick_sheets import QuickSheet, quick_bonuses
from rulebook.games.nogum.engine.characters.recipes import Zoom
from rulebook.games.nogum.engine.characters.rollable_skills import Knack, Profile
from rulebook.games.nogum.engine.characters.sheet import bars_of
from rulebook.games.nogum.engine.characters.skills import ARCANE
from rulebook.games.nogum.engine.fights.combat import CombatRules, Guard
from rulebook.games.nogum.engine.fights.fighter import (
    Choice,
    Fighter,
    Use,
    Weapon,
    Worn,
    enlist,
    gauges,
    unarmed,
    weapon_of,
    with_wounds,
    worn_of,
)

# The id of a foe's own weapon or armour. No item's id has a slash.
OWN = "foe/own"


def recruit(
    rules: CombatRules,
    library: Library,
    name: str,
    source: str = "",
    zoom: Zoom = Zoom.TACTICAL,
    case: Case | None = None,
    foe: Foe | None = None,
    campaign: Campaign | None = None,
) -> Fighter:
    """`zoom` serves where nothing else names one. A member of the party comes with their wounds."""
    if case:
        fighter = enlist(rules, library, _at_table(library, campaign, case), name, zoom)
        if campaign and campaign.card:
            fighter = replace(fighter, card=None)
        for member in campaign.party if campaign else ():
            if source == f"saved:{member.id}":
                fighter = with_wounds(rules, fighter, member.tracks)
        return replace(fighter, source=source)
    blank = Case(Text({}))
    bars = bars_of(library, in_world(library, campaign, blank) if campaign else blank)
    if foe is None:
        return Fighter(name, unarmed(rules), gauges(rules, bars, zoom))
    sized = gauges(rules, (replace(each, zoom=foe.zoom) for each in bars), zoom)
    fighter = Fighter(
        name, unarmed(rules), tuple(replace(it, lasting=False) for it in sized), source
    )
    return _scenery(library, fighter) if foe.scenery else _quick(rules, library, fighter, foe)


def _at_table(library: Library, campaign: Campaign | None, case: Case) -> Case:
    """A visitor from a world with Arcane keeps it. Anyone else has no Spiritual bar without it."""
    if campaign and ARCANE not in campaign.ceiling and not library.has_arcane(case):
        case = replace(case, absent=(*case.absent, ARCANE))
    return in_play(library, campaign, case)


def _scenery(library: Library, fighter: Fighter) -> Fighter:
    """Below whoever meets it, whatever their level (7.5). It is only for `meetings`."""
    profile = Profile(None, dict.fromkeys(library.pyramid.order, 0), {}, (), False, ())
    return replace(fighter, profile=profile)


def _quick(rules: CombatRules, library: Library, fighter: Fighter, foe: Foe) -> Fighter:
    """Only the good Sphere's skills are listed: any other rolls the bare dice (7.4).

    Initiative is rolled in that Sphere too (6.1).
    """
    sphere, pyramid = foe.sphere or "", library.pyramid
    bonuses = quick_bonuses(library.character, pyramid, QuickSheet(foe.level, sphere))
    knacks = {key: Knack(key, sphere, bonus) for key, bonus in bonuses.items() if bonus}
    grid, good = dict.fromkeys(pyramid.order, foe.level), next(iter(knacks), None)
    weapon, armour = (library.item_id(each or "") for each in (foe.weapon, foe.armour))
    arms = [weapon_of(weapon, library.items[weapon]) if weapon else None]
    worn = [worn_of(armour, library.items[armour]) if armour else None]
    if own := foe.own_weapon:
        arms.append(Weapon(own.attack, OWN, own.name, spell=own.spell))
    if foe.own_armour:
        worn.append(Worn(OWN, foe.own_armour.name, foe.own_armour.protection))
    fighter = replace(
        fighter,
        profile=Profile(None, grid, knacks, (), sphere == ARCANE, ()),
        arms=tuple(filter(None, arms)),
        worn=tuple(filter(None, worn)),
        guard=Guard.SPECIALITY,
        choices={**fighter.choices, Use.INITIATIVE: Choice(good)},
    )
    return holding(rules, fighter, next(iter(fighter.arms), bare(rules, kind_of(sphere))))


def kind_of(sphere: str) -> Bar:
    """The kind of attack that belongs to a Sphere. One that has none uses its hands."""
    return next((each for each in Bar if sphere_of(Attack(bar=each)) == sphere), Bar.PHYSICAL)


def bare(rules: CombatRules, kind: Bar) -> Weapon:
    """Bare hands or, in any other kind of conflict, bare words or will."""
    return Weapon(Attack(damage=rules.unarmed_damage, bar=kind))


def holding(rules: CombatRules, who: Fighter, weapon: Weapon) -> Fighter:
    """A quick sheet attacks in its good Sphere even where no usual skill lies in it."""
    knacks, kind = who.profile.knacks if who.profile else {}, weapon.attack.bar
    own = [key for key, each in knacks.items() if each.sphere == sphere_of(weapon.attack)]
    usual = any(key in knacks for key in rules.attacks.get(kind, ()))
    choice = Choice(None if usual or not own else own[0])
    return replace(who, weapon=weapon, choices={**who.choices, Use.ATTACK: choice})
