"""An empty sheet, to print and fill in."""

from collections.abc import Iterator

from rulebook.api import Block, Context, Panel, Text, signed, strung
from rulebook.games.accelerated.data import ruleset
from rulebook.games.accelerated.engine.case import Character
from rulebook.games.accelerated.engine.to_nogum import translate
from rulebook.games.accelerated.sheet_panel import health_table
from rulebook.games.nogum.variants import BOX, GAP, SPACE, blank_spheres, ledger, write_in
from rulebook.kit.blocks import facts

LINES_FOR_NOTES = 3


def blank_sheet(context: Context) -> Iterator[Block]:
    rules = ruleset(context.shelf)
    world, _ = translate(rules, Character(Text({})))
    start, shared = rules.character, context.say

    def own(key: str, **params: object) -> str:
        return context.say(f"accelerated.sheet.{key}", gap=GAP, box=BOX, **params)

    modes = strung(
        (strung((BOX, context.name(it.name)), SPACE) for it in rules.modes.values()), " "
    )
    setup = {
        shared("accelerated.mode"): modes,
        shared("nogum.tally.points"): own(
            "budget", points=start.points, arcane=start.arcane_points
        ),
        own("pot"): own("pot-choice", **vars(start.pot)),
        own("experience"): GAP,
    }
    usual = {own(name): GAP for name in ("initiative", "dodge", "soak", "resources")}
    usual[shared("nogum.case.style")] = signed(start.style)
    signatures = shared("nogum.case.signatures", bonus=start.steps.signature)
    # As many Signatures as the larger budget can buy from scratch.
    room = start.arcane_points // max(sum(vars(start.costs).values()), 1)
    blocks = (
        write_in(shared("nogum.case.character"), shared("nogum.case.concept"), own("player")),
        facts(setup.items(), "setup"),
        blank_spheres(context, world),
        ledger(signatures, own("skill"), length=room),
        facts(usual.items(), "purses"),
        ledger(*map(own, ("keys", "against", "levels")), length=start.pot.keys),
        ledger(*map(own, ("item", "damage", "dodge", "soak")), length=rules.equipment.slots),
        health_table(context, rules),
        ledger(own("notes"), length=LINES_FOR_NOTES),
    )
    yield Panel("sheet", blocks)
