"""The figure that prices one line of the tally (5.4), in words."""

from rulebook.api import Context, Phrase, choose, read_between
from rulebook.games.nogum.data import RATES
from rulebook.games.nogum.engine.bazaar.items import Adjustment
from rulebook.games.nogum.engine.bazaar.working import price_phrase
from rulebook.games.nogum.figure_arguments import MOST_BONUS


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
