"""Weapons and armour: their two tables, and an entry for each."""

from collections.abc import Iterator

from rulebook.api import (
    Anchor,
    Badge,
    Block,
    Context,
    Facts,
    Heading,
    Mark,
    Part,
    Table,
    joined,
    row,
    sort_key,
)
from rulebook.games.accelerated.data import EQUIPMENT, ITEMS, ruleset
from rulebook.games.accelerated.engine.equipment import Equipment
from rulebook.games.accelerated.engine.fight import combat_rules
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.nogum.variants import Attack, access_under, tags_under
from rulebook.kit.blocks import table_head


def attack_tags(context: Context, rules: Ruleset, attack: Attack) -> Iterator[Badge]:
    return tags_under(context, attack, combat_rules(rules), rules.combat.reaper_damage)


def item_tags(context: Context, rules: Ruleset, item: Equipment) -> Iterator[Badge]:
    if item.attack:
        yield from attack_tags(context, rules, item.attack)
    if item.armour:
        bonus = rules.equipment.armour[item.armour]
        label = context.say("accelerated.tag.armour", bonus=bonus)
        yield Badge(label, "soak", context.say("accelerated.means.armour", bonus=bonus))
    if item.single_use:
        meaning = context.say("accelerated.means.single-use")
        yield Badge(context.say("nogum.free.single-use"), "effect", meaning)


def _in_order(context: Context, rules: Ruleset) -> list[tuple[str, Equipment]]:
    """Weapons first, from the easiest to come by."""
    return sorted(
        rules.items.items(),
        key=lambda it: (not it[1].attack, it[1].access, sort_key(context.name(it[1].name))),
    )


def _table(context: Context, weapons: bool) -> Iterator[Block]:
    rules = ruleset(context.shelf)
    yield Table(
        table_head(
            context, "accelerated.column", "weapon" if weapons else "armour", "tags", "access"
        ),
        tuple(
            row(
                context.ref("item", key), joined(item_tags(context, rules, it), " "), str(it.access)
            )
            for key, it in _in_order(context, rules)
            if (it.attack if weapons else it.armour)
        ),
        numeric=(2,),
    )


def entries(context: Context) -> Iterator[Block]:
    """Defines every `item:ID` target, so a game may show it only once."""
    rules = ruleset(context.shelf)
    for key, item in _in_order(context, rules):
        access = access_under(context, item.access, rules.character.resources)
        tags = (*item_tags(context, rules, item), access)
        summary, place = " · ".join(tag.text for tag in tags), context.shelf.get(ITEMS, key).place()
        mark = Mark("item", key, summary, former_ids=item.former_ids, place=place)
        former = [Anchor(f"item-{old}") for old in item.former_ids]
        yield Heading(
            2, (context.name(item.name), *former), f"item-{key}", marks=(mark,), place=place
        )
        yield from context.paragraphs(item.notes)
        yield Facts(tuple(((Badge(tag.text, tag.role),), (tag.tip,)) for tag in tags), "tags")


EQUIPMENT_PART = Part(
    datasets=(EQUIPMENT, ITEMS),
    directives={
        "weapons": lambda context: _table(context, weapons=True),
        "armour": lambda context: _table(context, weapons=False),
        "equipment": entries,
    },
)
