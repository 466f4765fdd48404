"""A character drawn as a sheet."""

from collections.abc import Iterable, Iterator

from rulebook.api import (
    Badge,
    Card,
    Cards,
    Context,
    Facts,
    Inlines,
    Panel,
    Paragraph,
    Strong,
    Table,
    one_to_a_line,
    row,
    signed,
)
from rulebook.games.accelerated.engine.case import Character, Permit
from rulebook.games.accelerated.engine.fight import hurt
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.accelerated.engine.sheet import Sheet
from rulebook.games.accelerated.engine.to_nogum import translate
from rulebook.games.accelerated.equipment import attack_tags, item_tags
from rulebook.games.nogum.variants import (
    BOX,
    Condition,
    described,
    key_lines,
    noted,
    purses_and_style,
    sphere_card,
)
from rulebook.kit.blocks import facts, named_facts


def sheet_panel(context: Context, rules: Ruleset, character: Character, worked: Sheet) -> Panel:
    world, case = translate(rules, character)
    spheres = (
        sphere_card(context, world, case, worked, key)
        if key in worked.grid
        else Card(
            (context.name(sphere.name),),
            (Paragraph((context.say("accelerated.sheet.no-arcane"),)),),
            role="sphere",
        )
        for key, sphere in rules.pyramid.spheres.items()
    )
    room = {"used": worked.slots_used, "slots": rules.equipment.slots}
    belongings: dict[str, Iterable[Inlines]] = {
        context.say("nogum.case.keys"): key_lines(context, world, case),
        context.say("nogum.case.borrowed"): map(context.text, character.borrowed_keys),
        context.say("accelerated.sheet.permits"): _powers(context, rules, character.permits),
        context.say("nogum.case.spells"): _powers(context, rules, character.spells),
        context.say("accelerated.sheet.gear", **room): _gear(context, rules, character, worked),
    }
    blocks = (
        purses_and_style(context, worked),
        Cards(tuple(spheres), "spheres"),
        named_facts(context, "accelerated.sheet", _usual(context, rules, worked), "setup"),
        facts(((name, one_to_a_line(lines)) for name, lines in belongings.items()), "belongings"),
        health_table(context, rules),
    )
    return Panel("sheet", tuple(each for each in blocks if each != Facts((), "belongings")))


def _usual(context: Context, rules: Ruleset, worked: Sheet) -> dict[str, Inlines]:
    """Each bonus with the reason for it."""
    said: dict[str, Inlines] = {}
    for name, usual in worked.usual.items():
        source: object = usual.step
        if usual.source:
            source = rules.pyramid.skills[usual.source].name
        elif usual.value != rules.character.steps.of(usual.step):
            source = context.say("accelerated.sheet.funded")
        said[name] = (context.say("accelerated.sheet.source", bonus=usual.value, source=source),)
    if worked.armour:
        total = worked.armoured_soak
        said["soak"] = (context.say("accelerated.sheet.armoured", bare=said["soak"], bonus=total),)
    reach = "stretch" if worked.means.effort > worked.means.access else "access"
    said["reach"] = (context.say(f"accelerated.sheet.{reach}", **vars(worked.means)),)
    said["mode"] = (context.ref("mode", worked.card),) if worked.card else ()
    return said


def _powers(context: Context, rules: Ruleset, powers: tuple[Permit, ...]) -> Iterator[Inlines]:
    for power in powers:
        tags = attack_tags(context, rules, power.attack) if power.attack else ()
        yield noted(context, (Strong((context.name(power.name),)), *tags), power.note)


def _gear(
    context: Context, rules: Ruleset, character: Character, worked: Sheet
) -> Iterator[Inlines]:
    for index, key in worked.kit.items():
        item = rules.items[key]
        name = context.ref("item", key, context.name(character.kit[index].name or item.name))
        tags = list(item_tags(context, rules, item))
        if item.access > worked.means.access:
            tags.append(Badge(context.say("nogum.case.effort"), "access"))
        yield described(context, (name, *tags), item.notes)


def health_table(context: Context, rules: Ruleset) -> Table:
    """A row for each size of health. Its last block is under the last column, which says `out`."""
    by_blocks: dict[int, list[str]] = {}
    for key, mode in rules.modes.items():
        by_blocks.setdefault(mode.blocks, []).append(key)
    most, size = max(by_blocks), rules.health.block
    states = [hurt(rules, by_blocks[most][0], 0, size * (n + 1)) for n in range(most)]
    effects = (
        each.condition if each.condition is Condition.OUT else signed(each.penalty)
        for each in states
    )
    head = [context.say("accelerated.sheet.full", effect=each) for each in effects]
    rows = (
        row(
            context.name([rules.modes[key].name for key in keys]),
            *["—"] * (most - blocks),
            *[Badge(BOX * size, "boxes")] * blocks,
        )
        for blocks, keys in sorted(by_blocks.items(), reverse=True)
    )
    caption = context.say("nogum.case.health")
    return Table(row(context.say("accelerated.mode"), *head), tuple(rows), caption, role="health")
