"""The four readings as tables, charts and figures."""

from collections.abc import Iterator

from rulebook.api import (
    Block,
    Chart,
    Context,
    RefusalError,
    Series,
    Table,
    choose,
    decimal,
    read_span,
    row,
)
from rulebook.games.nogum.data import ROLL
from rulebook.games.nogum.engine.dice.readings import Distribution, distribution
from rulebook.games.nogum.engine.dice.tone import Reading
from rulebook.kit.blocks import table_head

READINGS = {reading.value: reading for reading in Reading}


def _distribution(context: Context, reading: str) -> Distribution:
    return distribution(context.shelf.one(ROLL), choose(reading, READINGS))


def _title(context: Context, found: Distribution) -> str:
    return context.say(f"nogum.readings.{found.reading}")


def _statistics(context: Context, found: Distribution) -> dict[str, str]:
    return {
        "range": str(found.span),
        "mean": decimal(found.mean, context.lang),
        "spread": decimal(found.spread, context.lang),
    }


def readings_table(context: Context) -> Iterator[Block]:
    every = [_distribution(context, reading) for reading in READINGS]
    yield Table(
        table_head(context, "nogum.readings", "reading", "range", "mean", "spread"),
        tuple(row(_title(context, each), *_statistics(context, each).values()) for each in every),
        numeric=(1, 2, 3),
    )


def reading_chart(context: Context, reading: str) -> Iterator[Block]:
    found = _distribution(context, reading)
    name = _title(context, found)
    colour = "red" if found.reading is Reading.RED else "blue"
    yield Chart(
        "columns",
        context.say("nogum.readings.chart", reading=name),
        tuple(map(str, found.chances)),
        (Series(name, colour, tuple(found.chances.values())),),
    )


def distribution_table(context: Context, reading: str) -> Iterator[Block]:
    found = _distribution(context, reading)
    rows = (
        row(str(value), *map(context.percent, (each, found.at_most(value), found.at_least(value))))
        for value, each in found.chances.items()
    )
    yield Table(
        table_head(context, "nogum.readings", "value", "exactly", "at-most", "at-least"),
        tuple(rows),
        context.say("nogum.readings.chart", reading=_title(context, found)),
        numeric=(1, 2, 3),
    )


def reading_figure(context: Context, reading: str, what: str) -> str:
    """A statistic by its name, or the chance of a number or a band such as `9-10`."""
    found = _distribution(context, reading)
    if not what[0].isdigit():
        return choose(what, _statistics(context, found))
    band, span = read_span(what), found.span
    if band.low not in span or band.high not in span:
        raise RefusalError("out-of-range", value=band, low=span.low, high=span.high)
    return context.percent(found.within(band))
