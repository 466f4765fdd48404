"""What the rules chapter derives from the figures: prices, boxes and the list of skills."""

from collections.abc import Iterator
from itertools import accumulate

from rulebook.api import Block, Context, Part, Span, Table, choose, read_between, row
from rulebook.games.accelerated import data
from rulebook.games.accelerated.data import CHARACTER, HEALTH, MODES, SKILLS, ruleset
from rulebook.games.accelerated.engine.sheet import KEY_KINDS
from rulebook.games.nogum.variants import Adjustment, read_levels


def levels_figure(context: Context, levels: str, kind: str = Adjustment.COMPLETE) -> int:
    adjustment = choose(kind, {str(each): each for each in KEY_KINDS})
    rates = ruleset(context.shelf).rates
    return rates.levels(read_levels(levels, rates), adjustment).keys


def grid_figure(context: Context, levels: str) -> int:
    rates = ruleset(context.shelf).rates
    return rates.grid(read_levels(levels, rates)).keys


def climb_figure(context: Context, step: str) -> int:
    """The points for a step and those beneath it."""
    costs: dict[str, int] = vars(context.shelf.one(CHARACTER).costs)
    return choose(step, dict(zip(costs, accumulate(costs.values()), strict=True)))


def boxes_figure(context: Context, mode: str) -> int:
    return context.shelf.one(HEALTH).boxes(context.shelf.get(MODES, mode).value)


def block_figure(context: Context, number: str) -> Span:
    size = context.shelf.one(HEALTH).block
    most = max((mode.blocks for mode in context.shelf.values(MODES).values()), default=1)
    last = size * read_between(number, 1, most)
    return Span(last - size + 1, last)


def skills_table(context: Context) -> Iterator[Block]:
    names = ("nogum.skills.sphere", "accelerated.broad", "accelerated.specific")
    yield Table(
        row(*map(context.say, names)),
        tuple(
            row(*map(context.name, (sphere.name, column.name, list(column.specific.values()))))
            for sphere in context.shelf.one(SKILLS).values()
            for column in sphere.broad.values()
        ),
    )


RULE_PART = Part(
    datasets=(SKILLS, CHARACTER, HEALTH, data.GRID, data.KEYS, data.COMBAT),
    directives={"skills": skills_table},
    figures={
        "levels": levels_figure,
        "grid": grid_figure,
        "climb": climb_figure,
        "boxes": boxes_figure,
        "block": block_figure,
    },
)
