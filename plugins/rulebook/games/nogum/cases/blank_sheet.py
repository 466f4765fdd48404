"""An empty character sheet, to print and fill in."""

from collections.abc import Iterator

from rulebook.api import (
    Badge,
    Block,
    Card,
    Cards,
    Context,
    Facts,
    Panel,
    Strong,
    Table,
    row,
    signed,
)
from rulebook.games.nogum.cases.health_bars import BOX, bars_table
from rulebook.games.nogum.data import library_of
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import HealthBar
from rulebook.games.nogum.engine.characters.sheet import SheetBar
from rulebook.games.nogum.engine.fights.combat import Guard
from rulebook.kit.blocks import facts

GAP = "____"
SPACE = "\N{NO-BREAK SPACE}"


def blank_sheet(context: Context) -> Iterator[Block]:
    library = library_of(context.shelf)
    rules = library.character

    def say(key: str) -> str:
        return context.say(f"nogum.case.{key}")

    spending = context.say("nogum.case.of", spent=GAP, budget=GAP)
    points, keys = context.say("nogum.tally.points"), context.say("nogum.tally.keys")
    purses = ((points, spending), (keys, spending), (say("style"), signed(rules.style)))
    guards = "  ".join(f"{BOX}{SPACE}{context.name(guard)}" for guard in Guard)
    blocks = (
        write_in(*map(say, ("character", "concept", "recipe", "card"))),
        facts(purses, "purses"),
        blank_spheres(context, library),
        ledger(
            context.say("nogum.case.signatures", bonus=rules.steps.signature),
            context.say("nogum.skills.discipline"),
            length=rules.accordion,
        ),
        ledger(say("powers"), points, keys, length=rules.pot.keys),
        write_in(say("traits"), say("consequences")),
        facts([(say("guard"), guards)], "setup"),
        bars_table(context, (SheetBar(bar, None) for bar in HealthBar)),
    )
    yield Panel("sheet", blocks)


def write_in(*labels: str) -> Facts:
    return facts(((label, SPACE) for label in labels), "write-in")


def ledger(*head: str, length: int) -> Table:
    return Table(row(*head), (row(*[SPACE] * len(head)),) * length, role="write-in")


def blank_spheres(context: Context, library: Library) -> Cards:
    return Cards(tuple(_sphere(context, library, key) for key in library.pyramid.order), "spheres")


def _sphere(context: Context, library: Library, key: str) -> Card:
    steps, pairs = library.character.steps, []
    for skill in library.pyramid.skills.values():
        if skill.sphere == key:
            name = context.name(skill.name)
            label = (f"{BOX} ", Strong((name,)) if skill.is_domain else name)
            pairs.append((label, (signed(steps.domain if skill.is_domain else steps.discipline),)))
    corner = Badge(context.say("nogum.case.grid", level=GAP), "grid-level")
    title = context.name(library.pyramid.spheres[key].name)
    return Card((title,), (Facts(tuple(pairs), "skills"),), (corner,), "sphere")
