"""An account's credits and charges as phrases."""

from collections.abc import Iterator

from rulebook.core.wording import Phrase, phrase
from rulebook.games.nogum.engine.bazaar.items import Adjustment
from rulebook.games.nogum.engine.bazaar.pricing import Rates
from rulebook.games.nogum.engine.bazaar.working import price_phrase
from rulebook.games.nogum.engine.characters.account import Account, Charge, Income, Purchase


def credit_phrases(account: Account) -> Iterator[Phrase]:
    for each in account.credits:
        kind = "pot-on-grid" if each.kind is Income.POT and account.pot_on_grid else each.kind
        yield phrase(f"nogum.credit.{kind}", amount=price_phrase(each.amount), name=each.name)


def charge_phrase(charge: Charge) -> Phrase:
    """What a charge buys."""
    if charge.kind in (Purchase.KEY, Purchase.GRID):
        return phrase("nogum.case.rise", name=charge.name, levels=charge.levels)
    kind = "signature" if charge.kind is Purchase.SIGNATURE else "plain"
    return phrase(f"nogum.case.{kind}", name=charge.name or charge.kind)


def adjustment_phrase(charge: Charge, rates: Rates) -> Phrase | None:
    """How a charge's Adjustment changed its price, if it has one."""
    if charge.base is None or charge.adjustment is Adjustment.COMPLETE:
        return None
    return phrase(
        "nogum.case.adjusted",
        base=price_phrase(charge.base),
        factor=rates.adjustments[charge.adjustment],
        adjustment=charge.adjustment,
    )
