"""Accelerated's rules and characters, as the complete game's fight takes them."""

from dataclasses import replace

from rulebook.games.accelerated.engine.case import Character
from rulebook.games.accelerated.engine.equipment import Equipment
from rulebook.games.accelerated.engine.fight import combat_rules
from rulebook.games.accelerated.engine.rollable_skills import profile
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.nogum.engine.variants import (
    Bar,
    Category,
    Choice,
    CombatRules,
    Fighter,
    Gauge,
    Guard,
    HealthBar,
    Item,
    Protection,
    Use,
    Weapon,
    Zoom,
    fighter,
    health,
)

QUICK = "quick"
UNARMED_DAMAGE = 1


def fight_rules(ruleset: Ruleset, mode: str) -> CombatRules:
    """A character's bar counts as the Tactical zoom. A quick sheet's one block is the Lethal."""
    own, skills = ruleset.combat, ruleset.pyramid.skills
    column = tuple(key for key, each in skills.items() if each.domain == own.initiative)
    sizes = {
        Zoom.LETHAL: ruleset.health.block,
        Zoom.TACTICAL: ruleset.health.boxes(ruleset.mode(mode)),
    }
    return replace(
        combat_rules(ruleset, mode),
        zooms=sizes,
        unarmed_damage=UNARMED_DAMAGE,
        guards={Guard.VIOLENCE: column},
        defences={Bar.PHYSICAL: own.defences},
        attacks={Bar.PHYSICAL: (own.weapon_skill,)},
        spell_skills=(own.spell_skill,),
        unarmed_skills=(own.unarmed_skill,),
    )


def as_item(ruleset: Ruleset, item: Equipment) -> Item:
    """Armour adds to the soak roll, and does nothing else (2.9)."""
    armour = Protection(soak_bonus=ruleset.equipment.armour[item.armour]) if item.armour else None
    return Item(
        item.name, Category.TOOL, attack=item.attack, protection=armour, former_ids=item.former_ids
    )


def recruit(
    rules: CombatRules,
    library: Ruleset,
    name: str,
    source: str = "",
    zoom: Zoom = Zoom.TACTICAL,
    case: Character | None = None,
) -> Fighter:
    """Everyone has one bar, and rolls in the scene's mode. `QUICK` is a quick sheet's source."""
    zoom = Zoom.LETHAL if source == QUICK else Zoom.TACTICAL if case else zoom
    bar = Gauge(HealthBar.PHYSICAL, health.fresh(rules, zoom))
    plain = Fighter(name, fighter.unarmed(rules), (bar,), source, zoom=zoom)
    if source == QUICK:
        good = Choice(bonus=library.character.quick_sheet)
        return replace(plain, choices={**plain.choices, Use.ATTACK: good})
    if case is None:
        return plain
    ids = {old: key for key, each in library.items.items() for old in (*each.former_ids, key)}
    kit = {}
    for carried in case.kit:
        if key := ids.get(carried.item):
            item = as_item(library, library.items[key])
            kit[key] = replace(item, name=carried.name or item.name)
    arms = [weapon for key, item in kit.items() if (weapon := fighter.weapon_of(key, item))]
    for index, power in enumerate((*case.spells, *case.permits)):
        if power.attack:
            spell = index < len(case.spells)
            arms.append(Weapon(power.attack, f"power/{index}", power.name, spell=spell))
    return replace(
        plain,
        weapon=arms[0] if arms else plain.weapon,
        profile=profile(library, case),
        arms=tuple(arms),
        worn=tuple(worn for key, item in kit.items() if (worn := fighter.worn_of(key, item))),
    )
