"""A whole sheet, worked out from a character's file: what its page and a builder show."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rulebook.core.findings import Problem
from rulebook.core.wording import ChoiceName, phrase
from rulebook.games.accelerated.engine.case import Character
from rulebook.games.accelerated.engine.equipment import Equipment, foreign_tags
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.accelerated.engine.to_nogum import own_path, own_problems, translate
from rulebook.games.nogum.engine.variants import (
    RESOURCES,
    Adjustment,
    Bonus,
    Defence,
    Purchase,
    Step,
)
from rulebook.games.nogum.engine.variants import sheet as complete

KEY_KINDS = (Adjustment.COMPLETE, Adjustment.LIMITED)


@dataclass(frozen=True)
class Usual:
    """A bonus that is often needed. `source` is the bought skill that gives it, if any."""

    value: int
    step: Step
    source: str | None


@dataclass(frozen=True)
class Sheet(complete.Sheet):
    """`card` is the character's mode. `usual` has `initiative`, `dodge`, `soak` and `resources`.

    `armour` is added to the soak, which gives `armoured_soak`. `kit` gives each item carried, by
    its place in `gear`.
    """

    usual: Mapping[str, Usual]
    armour: int
    armoured_soak: int
    kit: Mapping[int, str]
    slots_used: int
    boxes: Mapping[str, int]


def sheet(ruleset: Ruleset, character: Character) -> Sheet:
    """Works for an illegal character too: see `problems`, whose paths are those of its file."""
    world, case = translate(ruleset, character)
    worked = complete.sheet(world, case)
    ids = (world.item_id(each.item) for each in character.kit)
    kit = {index: key for index, key in enumerate(ids) if key}
    items = {index: ruleset.items[key] for index, key in kit.items()}
    charges = tuple(
        replace(each, path=own_path(each.path))
        for each in worked.account.charges
        if each.kind is not Purchase.GEAR
    )
    problems = (*own_problems(worked.problems), *_problems(ruleset, character, items))
    worked = replace(
        worked, bars=(), account=replace(worked.account, charges=charges), problems=problems
    )
    worn = (ruleset.equipment.armour[each.armour] for each in items.values() if each.armour)
    usual, armour = _usual(ruleset, worked), max(worn, default=0)
    return Sheet(
        **vars(worked),
        usual=usual,
        armour=armour,
        armoured_soak=usual[Defence.SOAK].value + armour,
        kit=kit,
        slots_used=len(_slotted(items)),
        boxes={key: ruleset.health.boxes(mode) for key, mode in ruleset.modes.items()},
    )


def _usual(ruleset: Ruleset, worked: complete.Sheet) -> dict[str, Usual]:
    skills, rules = ruleset.pyramid.skills, ruleset.combat

    def of(key: str) -> Usual:
        bonus = worked.bonuses.get(key, Bonus(ruleset.character.steps.empty, Step.EMPTY))
        source = skills[key].domain if bonus.step is Step.DOMAIN else key
        return Usual(bonus.value, bonus.step, None if bonus.value < 0 else source)

    column = (key for key, each in skills.items() if rules.initiative in (key, each.domain))
    resources = of(RESOURCES)
    if worked.means.bonus > resources.value:
        # A Signature of Resources, or a wage, which no skill gives.
        signed = worked.means.bonus == ruleset.character.steps.signature
        step, source = (Step.SIGNATURE, RESOURCES) if signed else (resources.step, None)
        resources = Usual(worked.means.bonus, step, source)
    return {
        "initiative": max(map(of, column), key=lambda each: each.value),
        **{each.value: of(rules.defences[each]) for each in Defence},
        "resources": resources,
    }


def _slotted(items: Mapping[int, Equipment]) -> list[int]:
    return [index for index, item in items.items() if not item.single_use]


def _problems(
    ruleset: Ruleset, character: Character, items: Mapping[int, Equipment]
) -> Iterator[Problem]:
    """What only Accelerated forbids."""
    slots, slotted = ruleset.equipment.slots, _slotted(items)
    if len(slotted) > slots:
        params = {"items": len(slotted), "slots": slots}
        yield Problem("too-many-items", ("gear", slotted[slots]), params)
    for index, key in enumerate(character.keys):
        if key.adjustment not in KEY_KINDS:
            fix = phrase("fix.one-of", options=list(map(ChoiceName, KEY_KINDS)))
            path = ("keys", index, "adjustment")
            yield Problem("bad-value", path, {"text": str(key.adjustment), "fix": fix})
    for name, powers in (("spells", character.spells), ("permits", character.permits)):
        for index, power in enumerate(powers):
            if power.attack:
                yield from foreign_tags(power.attack, (name, index, "attack"))
