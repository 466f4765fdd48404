"""An item's tags, each with what it means (6.3), and the protection that it gives."""

from collections.abc import Iterator

from rulebook.api import Badge, Block, Context, Paragraph, Strong, strung
from rulebook.games.nogum.data import CHARACTER, COMBAT, RATES
from rulebook.games.nogum.engine.bazaar.items import (
    Adjustment,
    Attack,
    Bar,
    Effect,
    EffectKind,
    Free,
    Item,
    Protection,
    damage_case,
)
from rulebook.games.nogum.engine.bazaar.labels import attack_labels, further_labels
from rulebook.games.nogum.engine.characters.creation import Means
from rulebook.games.nogum.engine.fights.combat import CombatRules

Doings = tuple[Badge | str, ...]
GIFTS = ("fixed_soak", "dodge_bonus", "soak_bonus", "full_soak", "level")


def item_tags(context: Context, item: Item) -> Iterator[Badge]:
    return (badge for _, badge in tags_by_subject(context, item))


def tags_by_subject(context: Context, item: Item) -> Iterator[tuple[str, Badge]]:
    """Each tag after its subject, by which `see_also` finds the term that explains it."""
    if item.attack:
        for badge in attack_tags(context, item.attack):
            reaps = badge.role == "damage" and item.attack.reaper is not None
            yield "reaper" if reaps else badge.role, badge
    for kind in dict.fromkeys(effect.kind for effect in item.effects):
        yield kind, context.once(_effect_tag, kind)
    if item.adjustment is not Adjustment.COMPLETE:
        yield "adjustment", context.once(_effect_tag, item.adjustment)
    if item.free:
        yield item.free, context.once(_effect_tag, item.free)


def _effect_tag(context: Context, member: EffectKind | Adjustment | Free) -> Badge:
    return Badge(context.name(member), "effect", context.say(f"nogum.means.{member}"))


def bare_tag(_: Context, tag: Badge) -> Badge:
    """Without its explanation."""
    return Badge(tag.text, tag.role)


def attack_tags(context: Context, attack: Attack) -> Iterator[Badge]:
    return iter(context.once(_attack_tags, attack))


def _attack_tags(context: Context, attack: Attack) -> tuple[Badge, ...]:
    combat, rates = context.shelf.one(COMBAT), context.shelf.one(RATES)
    return tuple(tags_under(context, attack, combat, rates.max_damage))


def tags_under(
    context: Context, attack: Attack, combat: CombatRules, max_damage: int
) -> Iterator[Badge]:
    """An attack's tags, explained with any ruleset's figures."""
    case = damage_case(attack)
    params = {
        "level": attack.reaper,
        "damage": attack.damage,
        "bar": attack.bar,
        "most": max_damage,
        "modifier": combat.dodge_modifiers.get(attack.dodge, 0),
        "least": combat.partial_dodge_damage,
        "cap": attack.soak.cap,
    }
    harm = context.say(f"nogum.means.{case}", **params)
    if attack.bar is not Bar.PHYSICAL:
        harm += " " + context.say(f"nogum.means.bar.{attack.bar}")
    meanings = (
        harm,
        context.say(f"nogum.means.dodge.{attack.dodge}", **params),
        context.say(f"nogum.means.soak.{attack.soak}", **params),
    )
    for label, meaning in zip(attack_labels(attack), meanings, strict=True):
        yield Badge(context.name(label.text), label.role, meaning)


def doings(context: Context, attack: Attack | None, effects: tuple[Effect, ...]) -> Doings:
    """For a sheet: an attack's tags, then each effect with its size and its purpose."""
    further = (
        Badge(context.name(text), role) if role else context.name(text)
        for text, role in further_labels(attack, effects)
    )
    return (*(attack_tags(context, attack) if attack else ()), *further)


def item_doings(context: Context, item: Item) -> Doings:
    adjusted = item.adjustment if item.adjustment is not Adjustment.COMPLETE else None
    terms = (context.once(_effect_tag, each) for each in (adjusted, item.free) if each)
    return (*doings(context, item.attack, item.effects), *terms)


def access_tag(context: Context, item: Item) -> Badge:
    return context.once(_access_tag, item.access)


def _access_tag(context: Context, access: int | None) -> Badge:
    if access is None:
        label, meaning = context.say("nogum.label.no-access"), context.say("nogum.means.no-access")
        return Badge(label, "access", meaning)
    return access_under(context, access, context.shelf.one(CHARACTER).resources)


def access_under(context: Context, access: int, rows: tuple[Means, ...]) -> Badge:
    kind = context.say(f"nogum.means.access.{access}")
    meaning = f"{kind} {_resources_needed(context, access, rows)}"
    return Badge(context.say("nogum.label.access", access=access), "access", meaning)


def _resources_needed(context: Context, access: int, rows: tuple[Means, ...]) -> str:
    """The least Resources that reach an Access, outright and with effort (5.6)."""
    outright = [each.bonus for each in rows if each.access >= access]
    stretched = [each.bonus for each in rows if each.access < access <= each.effort]
    if len(outright) == len(rows):
        return context.say("nogum.needs.nothing")
    case = "-".join(["outright"] * bool(outright) + ["effort"] * bool(stretched)) or "story"
    least = {"bonus": min(outright, default=0), "effort": min(stretched, default=0)}
    return context.say(f"nogum.needs.{case}", **least)


def protection_words(context: Context, given: Protection) -> str:
    """What an item gives its wearer in combat."""
    gifts = (
        context.say(f"nogum.protection.{name.replace('_', '-')}", amount=amount)
        for name in GIFTS
        if (amount := getattr(given, name))
    )
    when = context.summary(given.when) or context.say(f"nogum.protection.against.{given.bar}")
    return strung((", ".join(gifts), " (", when, ")"))


def protection_sentence(context: Context, item: Item) -> str:
    if item.protection is None:
        return ""
    return strung(
        (context.say("nogum.protection"), " ", protection_words(context, item.protection), ".")
    )


def protection_line(context: Context, item: Item) -> Iterator[Block]:
    if item.protection:
        title = Strong((context.say("nogum.protection"),))
        yield Paragraph(
            (title, strung((" ", protection_words(context, item.protection), "."))), "protection"
        )
