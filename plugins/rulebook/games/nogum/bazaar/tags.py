"""An item's tags, each with what it means (6.3)."""

from collections.abc import Iterator

from rulebook.book.context import Context
from rulebook.book.document import Badge
from rulebook.core.text import Text
from rulebook.games.nogum.engine.items import Adjustment, Attack, Bar, Damage, Item, Reach


def item_tags(context: Context, item: Item) -> Iterator[Badge]:
    if item.attack:
        yield from attack_tags(context, item.attack)
    for kind in dict.fromkeys(effect.kind for effect in item.effects):
        yield Badge(context.name(kind), "effect", context.say(f"nogum.means.{kind}"))
    if item.adjustment is not Adjustment.COMPLETE:
        meaning = context.say(f"nogum.means.{item.adjustment}")
        yield Badge(context.name(item.adjustment), "effect", meaning)
    if item.free:
        yield Badge(context.name(item.free), "effect", context.say(f"nogum.means.{item.free}"))


def attack_tags(context: Context, attack: Attack) -> Iterator[Badge]:
    def badge(label: str, note: Text | None, role: str, meaning: str) -> Badge:
        return Badge(f"{label} ({context.name(note)})" if note else label, role, meaning)

    case = damage_case(attack)
    params = {"level": attack.reaper, "damage": attack.damage, "bar": attack.bar}
    label, meaning = f"nogum.label.{case}", context.say(f"nogum.means.{case}", **params)
    if attack.bar is not Bar.PHYSICAL:
        label = "nogum.label.damage-to-bar" if case == "damage" else label
        meaning += " " + context.say(f"nogum.means.bar.{attack.bar}")
    yield badge(context.say(label, **params), attack.damage_note, "damage", meaning)
    for name, value, note in (
        ("dodge", attack.dodge, attack.dodge_note),
        ("soak", attack.soak, attack.soak_note),
    ):
        meaning = context.say(f"nogum.means.{name}.{value}")
        yield badge(context.say(f"nogum.label.{name}", value=value), note, name, meaning)


def damage_case(attack: Attack) -> str:
    if attack.reaper is not None:
        return "reaper-any" if attack.reaper is Reach.ANY else "reaper"
    return "damage-special" if attack.damage is Damage.SPECIAL else "damage"


def access_tag(context: Context, item: Item) -> Badge:
    if item.access is None:
        label, meaning = context.say("nogum.label.no-access"), context.say("nogum.means.no-access")
    else:
        label = context.say("nogum.label.access", access=item.access)
        meaning = context.say(f"nogum.means.access.{item.access}")
    return Badge(label, "access", meaning)
