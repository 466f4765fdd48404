"""A quote as phrases, and the check of a declared price against a quote."""

from collections.abc import Iterator

from rulebook.core import tally
from rulebook.core.findings import Problem
from rulebook.core.wording import Phrase, phrase
from rulebook.games.nogum.engine.bazaar.items import Item, Price
from rulebook.games.nogum.engine.bazaar.pricing import Line, Quote, Rates, quote

CURRENCIES = tally.Currencies("nogum", ("points", "keys"))
price_phrase = CURRENCIES.phrase


def line_phrase(line: Line) -> Phrase:
    params = {
        name: price_phrase(value) if isinstance(value, Price) else value
        for name, value in line.params.items()
    }
    step = Phrase(".".join(filter(None, ("nogum.line", line.rule, line.case))), params)
    return phrase("nogum.line.about", step=step, about=line.about) if line.about else step


def tally_lines(worked: Quote) -> list[tally.Line[Price]]:
    return [tally.Line(line_phrase(each), each.price, each.rule) for each in worked.lines]


def working(worked: Quote) -> list[Phrase]:
    return CURRENCIES.working(tally_lines(worked))


def price_problems(item: Item, rates: Rates) -> Iterator[Problem]:
    excused = item.exception.derived if item.exception else None
    return CURRENCIES.price_problems(tally_lines(quote(item, rates)), item.price, excused)
