"""The Bazaar's share of the book."""

from collections.abc import Iterator

from rulebook.book.game import Derived, Part
from rulebook.core.findings import Finding, Place, Problem
from rulebook.core.ids import id_problem
from rulebook.core.wording import suggestion
from rulebook.games.nogum.bazaar import catalogue, costs, exchange, item_page, rates
from rulebook.games.nogum.bazaar.changes import item_changes
from rulebook.games.nogum.bazaar.duplicates import check_distinct_from, check_duplicates
from rulebook.games.nogum.bazaar.form import ITEM_FORM
from rulebook.games.nogum.bazaar.prices import WorkedPrice, worked_prices
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS
from rulebook.games.nogum.engine.oddities import odd_price_problems
from rulebook.games.nogum.engine.working import price_problems
from rulebook.source.shelf import Shelf


def check_prices(shelf: Shelf) -> Iterator[Finding]:
    for entry in shelf.all(ITEMS).values():
        yield from entry.locate(price_problems(entry.value, shelf.one(RATES)))
        yield from entry.locate(odd_price_problems(entry.value, shelf.one(RATES)))


def check_shelving(shelf: Shelf) -> Iterator[Finding]:
    """Each item is in a known setting, and in one of its groups if it names any."""
    settings = shelf.values(SETTINGS)
    for entry in shelf.all(ITEMS).values():
        if entry.folder in settings:
            groups = [group.id for group in settings[entry.folder].groups]
            if entry.value.group not in (None, *groups):
                params = {
                    "target": entry.value.group,
                    "fix": suggestion(entry.value.group or "", groups),
                }
                yield from entry.locate([Problem("dead-reference", ("group",), params)])
        elif entry.folder not in shelf.broken:
            known = {"setting": entry.folder, "settings": list(settings)}
            yield Finding("unknown-setting", Place(entry.file), known)


def check_former_ids(shelf: Shelf) -> Iterator[Finding]:
    """A former id keeps its address, so no other item may have it."""
    owners = {key: entry.file for key, entry in shelf.all(ITEMS).items()}
    for entry in shelf.all(ITEMS).values():
        for index, old in enumerate(entry.value.former_ids):
            place = entry.place("former_ids", index)
            if problem := id_problem(old, is_page=True):
                yield problem.at(place)
            elif old in owners:
                yield Finding("duplicate-id", place, {"id": old, "other": owners[old]})
            owners.setdefault(old, entry.file)


BAZAAR = Part(
    datasets=(RATES, SETTINGS, ITEMS),
    checks=(check_prices, check_shelving, check_former_ids, check_duplicates, check_distinct_from),
    pages=(catalogue.listing_pages, item_page.item_pages, rates.pricing_page),
    directives={
        "items": catalogue.items_directive,
        "bazaar": catalogue.bazaar_directive,
        "tally": item_page.tally_directive,
        "rates": rates.rates_table,
        "ladder": rates.ladder_table,
        "adjustments": rates.adjustments_table,
        "exceptions": rates.exceptions,
    },
    figures={
        "levels": rates.levels_figure,
        "grid": rates.grid_figure,
        "rise": exchange.rise_figure,
        "piecemeal": exchange.piecemeal_figure,
        "reaper": rates.reaper_figure,
        "price": item_page.price_figure,
        "cost": costs.cost_figure,
    },
    forms=(ITEM_FORM,),
    changes=(item_changes,),
    derived={"prices": Derived(WorkedPrice, worked_prices)},
)
