"""Health bars as boxes to tick (6.4)."""

from collections.abc import Iterable

from rulebook.api import Badge, Context, Row, Strong, Table, joined, row, strung
from rulebook.games.nogum.data import COMBAT
from rulebook.games.nogum.engine.characters.case import Companion
from rulebook.games.nogum.engine.characters.recipes import Zoom
from rulebook.games.nogum.engine.characters.sheet import SheetBar
from rulebook.games.nogum.engine.fights.health import Track, health

BOX = "\N{WHITE SQUARE}"


def bars_table(
    context: Context, bars: Iterable[SheetBar], companions: Iterable[Companion] = ()
) -> Table:
    """A column for each block, headed by the state of whoever is filling it."""
    rules = context.shelf.one(COMBAT)
    head = [context.say("nogum.case.bar")]
    for block in range(rules.blocks):
        state = health(rules, Track(rules.blocks, block))
        key = "nogum.case.block" if state.penalty else "nogum.case.first-block"
        head.append(context.say(key, condition=state.condition, penalty=state.penalty))
    rows = (
        *(each for bar in bars for each in _rows(context, _name(context, bar), bar.zoom)),
        *(each for pet in companions for each in _rows(context, context.name(pet.name), pet.zoom)),
    )
    return Table(row(*head), rows, context.say("nogum.case.health"), role="health")


def _name(context: Context, bar: SheetBar) -> str:
    if bar.named is None:
        return context.name(bar.bar)
    return strung((context.name(bar.named.name), f" ({context.name(bar.bar)})"))


def _rows(context: Context, name: str, chosen: Zoom | None) -> list[Row]:
    """Where the table has not chosen a zoom, the bar is drawn at each."""
    rules, rows = context.shelf.one(COMBAT), []
    for zoom in [chosen] if chosen else list(Zoom):
        boxes = BOX * (rules.zooms[zoom] // rules.blocks)
        groups = (
            boxes[start : start + rules.blocks] for start in range(0, len(boxes), rules.blocks)
        )
        block = joined((Badge(group, "boxes") for group in groups), " ")
        size = context.say("nogum.case.zoom", zoom=zoom, boxes=rules.zooms[zoom])
        rows.append(row((Strong((name,)), " ", size), *[block] * rules.blocks))
    return rows
