"""The prices that prose can quote: of levels, of the Grid (5.3), and of a line of the tally."""

from rulebook.api import Context, Phrase, choose, read_between
from rulebook.games.nogum.data import RATES
from rulebook.games.nogum.engine.bazaar.items import Adjustment
from rulebook.games.nogum.engine.bazaar.working import price_phrase
from rulebook.games.nogum.figure_arguments import MOST_BONUS, read_levels

DISCIPLINES_IN_A_SPHERE = 8


def rise_figure(context: Context, levels: str) -> int:
    """Keys for the last rung of a climb of that many Grid levels."""
    rates = context.shelf.one(RATES)
    rung = read_levels(levels, rates)
    below = rates.grid(rung - 1).keys if rung > 1 else 0
    return rates.grid(rung).keys - below


def piecemeal_figure(context: Context, levels: str) -> int:
    """Keys for that many levels in every Discipline of a Sphere, bought one by one."""
    rates = context.shelf.one(RATES)
    return DISCIPLINES_IN_A_SPHERE * rates.levels(read_levels(levels, rates)).keys


def levels_figure(context: Context, levels: str, adjustment: str = Adjustment.COMPLETE) -> int:
    chosen = choose(adjustment, {each.value: each for each in Adjustment})
    rates = context.shelf.one(RATES)
    return rates.levels(read_levels(levels, rates), chosen).keys


def grid_figure(context: Context, levels: str) -> int:
    rates = context.shelf.one(RATES)
    return rates.grid(read_levels(levels, rates)).keys


def reaper_figure(context: Context, level: str, bearer: str = "1") -> int:
    rates = context.shelf.one(RATES)
    top = rates.top_level
    return rates.reaper(read_between(level, 2, top), read_between(bearer, 1, top)).keys


def cost_figure(context: Context, what: str, adjustment: str = Adjustment.COMPLETE) -> Phrase:
    """`what` names a rate, or is a bonus with its sign. The currency follows the rate."""
    rates = context.shelf.one(RATES)
    named = {
        "permit": rates.permit,
        **{f"dodge-{dodge}": price for dodge, price in rates.dodge.items()},
        "soak-cap": rates.soak_cap,
        "soak-none": rates.soak_none,
    }
    if what.startswith("+"):
        named[what] = rates.bonus * read_between(what, 1, MOST_BONUS)
    price = choose(what, named)
    chosen = choose(adjustment, {each.value: each for each in Adjustment})
    return price_phrase(rates.adjust(price, chosen))
