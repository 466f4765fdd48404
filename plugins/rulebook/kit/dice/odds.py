"""Exact chances, for a page."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from rulebook.book.document import Chart, Series
from rulebook.book.interface.context import Context
from rulebook.core.wording import decimal

TENTH = Fraction(1, 10)


@lru_cache(maxsize=4096)
def percent_figure(chance: Fraction, lang: str, margin: Fraction = TENTH) -> str:
    """A percentage without its sign. Only what is impossible reads 0, and only what is sure 100.

    Within `margin` of either, it reads `<0.1` or `>99.9`.
    """
    figure = chance * 100
    if 0 < figure < margin:
        return f"<{decimal(TENTH, lang)}"
    if 100 - margin < figure < 100:
        return f">{decimal(100 - TENTH, lang)}"
    return decimal(figure, lang, 1)


def outcomes_chart(
    context: Context,
    title: str,
    bars: Mapping[str, Mapping[Any, Fraction]],
    colours: Mapping[Any, str] | None = None,
) -> Chart:
    """One stacked bar for each situation in `bars`, which gives the chance of each outcome.

    `colours` orders the outcomes and gives each its `Series` role; without it, each is its own.
    """
    colours = colours or {outcome: outcome for each in bars.values() for outcome in each}
    series = (
        Series(context.name(outcome), colour, tuple(each[outcome] for each in bars.values()))
        for outcome, colour in colours.items()
    )
    return Chart("stacked", title, tuple(bars), tuple(it for it in series if any(it.values)))
