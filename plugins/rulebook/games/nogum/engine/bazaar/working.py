"""A quote as phrases, and the check of a declared price against a quote."""

from collections.abc import Iterator

from rulebook.core.findings import Problem, Repair
from rulebook.core.wording import Phrase, phrase
from rulebook.games.nogum.engine.bazaar.items import Item, Price
from rulebook.games.nogum.engine.bazaar.pricing import Line, Quote, Rates, quote


def price_phrase(price: Price) -> Phrase:
    """`2 points and 1 Key`, leaving out a currency that is not spent."""
    case = "-".join(name for name in ("points", "keys") if getattr(price, name)) or "nothing"
    return phrase(f"nogum.price.{case}", points=price.points, keys=price.keys)


def line_phrase(line: Line) -> Phrase:
    params = {
        name: price_phrase(value) if isinstance(value, Price) else value
        for name, value in line.params.items()
    }
    step = Phrase(".".join(filter(None, ("nogum.line", line.rule, line.case))), params)
    return phrase("nogum.line.about", step=step, about=line.about) if line.about else step


def working(tally: Quote) -> list[Phrase]:
    """One phrase for each line with its price, then the total."""
    lines = [
        phrase(
            "nogum.working.line",
            rule=each.rule,
            step=line_phrase(each),
            price=price_phrase(each.price),
        )
        for each in tally.lines
    ]
    return [*lines, phrase("nogum.working.total", price=price_phrase(tally.total))]


def price_problems(item: Item, rates: Rates) -> Iterator[Problem]:
    """Whether the price that an item declares is the one that the rules give, or is excused."""
    tally = quote(item, rates)
    derived = tally.total

    def problem(code: str, declared: Price, *path: str) -> Problem:
        params = {
            "declared": price_phrase(declared),
            "derived": price_phrase(derived),
            "yaml": f"{{points: {derived.points}, keys: {derived.keys}}}",
            "working": working(tally),
        }
        # An exception has a reason, which only a person can bring up to date.
        repair = None if item.exception else Repair(path, vars(derived))
        return Problem(code, path, params, repair=repair)

    if item.price is None:
        yield problem("missing-price", derived, "price")
    elif item.exception is None:
        if item.price != derived:
            yield problem("wrong-price", item.price, "price")
    elif item.price == derived:
        yield problem("needless-exception", item.price, "exception")
    elif item.exception.derived != derived:
        yield problem("stale-exception", item.exception.derived, "exception", "derived")
