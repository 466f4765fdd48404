"""What a fighter rolls in a fight, worked out by the rules that the combat tool uses."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.api import Context, Inline, Inlines, Strong, joined, one_to_a_line, signed, strung
from rulebook.games.nogum.bazaar.tags import attack_tags, bare_tag, protection_words
from rulebook.games.nogum.data import ITEMS, library_of
from rulebook.games.nogum.engine.bazaar.items import Bar
from rulebook.games.nogum.engine.campaigns.recruits import bare
from rulebook.games.nogum.engine.characters.recipes import Zoom
from rulebook.games.nogum.engine.fights.combat import Defence, Guard
from rulebook.games.nogum.engine.fights.fighter import Fighter, Use, Weapon, plain_fighter
from rulebook.games.nogum.engine.fights.matchup import Matchup, Working, initiative_working, matchup
from rulebook.games.nogum.fights.fighters import fight_rules


def weapon_name(context: Context, weapon: Weapon) -> str:
    if weapon.name:
        return context.name(weapon.name)
    return context.say(f"nogum.stats.bare.{weapon.attack.bar}")


def attack_line(context: Context, who: Fighter, names_skill: bool) -> Inlines:
    """For the weapon that `who` holds."""
    weapon, working = who.weapon, _match(context, who, _anyone(context)).workings[Use.ATTACK]
    bonus = _with_skill(context, working) if names_skill else signed(working.bonus)
    tags = (context.once(bare_tag, tag) for tag in attack_tags(context, weapon.attack))
    name = _linked(context, weapon.id, weapon_name(context, weapon))
    return joined((name, Strong((bonus,)), *tags), " ")


def defence_line(context: Context, who: Fighter, kind: Bar) -> str:
    """Dodge and soak against that kind of attack. Protection has lines of its own."""
    attacker = replace(_anyone(context), weapon=bare(fight_rules(context.shelf).combat, kind))
    defenders = _match(context, attacker, replace(who, worn=())).defenders
    bonuses = {each.value: defenders[each].bonus for each in Defence}
    return context.say("nogum.stats.defences", **bonuses)


def other_defences(context: Context, who: Fighter) -> Inlines:
    kinds = (each for each in Bar if each is not Bar.PHYSICAL)
    return one_to_a_line(
        (strung((context.name(it), defence_line(context, who, it)), ": "),) for it in kinds
    )


def protection_lines(context: Context, who: Fighter) -> Inlines:
    return one_to_a_line(
        (
            _linked(context, it.id, context.name(it.name)),
            ": ",
            protection_words(context, it.protection),
        )
        for it in who.worn
    )


def guard_lines(context: Context, who: Fighter) -> Iterator[Inlines]:
    """A Speciality names its own skill, so it has no line."""
    rules = fight_rules(context.shelf).combat
    for guard in (Guard.VIOLENCE, Guard.TRICK):
        if working := initiative_working(rules, replace(who, guard=guard)):
            yield (strung((context.name(guard), _with_skill(context, working)), " "),)


def _with_skill(context: Context, working: Working) -> str:
    if working.knack is None:
        return signed(working.bonus)
    skill = library_of(context.shelf).pyramid.skills[working.knack.skill]
    return strung((f"{signed(working.bonus)} (", context.name(skill.name), ")"))


def _linked(context: Context, key: str | None, name: str) -> Inline:
    is_item = key in context.shelf.all(ITEMS)
    return context.ref("item", key, name) if key and is_item else name


def _anyone(context: Context) -> Fighter:
    return plain_fighter(fight_rules(context.shelf).combat, "", Zoom.TACTICAL)


def _match(context: Context, one: Fighter, other: Fighter) -> Matchup:
    rules = fight_rules(context.shelf)
    return matchup(rules, rules.attack.roll.default_card, one, other)
