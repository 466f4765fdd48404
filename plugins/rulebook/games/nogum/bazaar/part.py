"""The Bazaar's share of the book."""

from collections.abc import Iterator

from rulebook.api import Derived, Finding, Part, Place, Problem, Shelf, id_problem, suggestion
from rulebook.games.nogum.bazaar import catalogue, costs, figures, item_page, pricing_page
from rulebook.games.nogum.bazaar.changes import item_changes
from rulebook.games.nogum.bazaar.duplicates import check_distinct_from, check_duplicates
from rulebook.games.nogum.bazaar.form import ITEM_FORM
from rulebook.games.nogum.bazaar.prices import WorkedPrice, worked_prices
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS
from rulebook.games.nogum.engine.bazaar.price_warnings import odd_price_problems
from rulebook.games.nogum.engine.bazaar.working import price_problems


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
    pages=(catalogue.listing_pages, item_page.item_pages, pricing_page.pricing_page),
    directives={
        "items": catalogue.items_directive,
        "bazaar": catalogue.bazaar_directive,
        "tally": item_page.tally_directive,
        "rates": pricing_page.rates_table,
        "ladder": pricing_page.ladder_table,
        "adjustments": pricing_page.adjustments_table,
        "exceptions": pricing_page.exceptions,
    },
    figures={
        "levels": pricing_page.levels_figure,
        "grid": pricing_page.grid_figure,
        "rise": figures.rise_figure,
        "piecemeal": figures.piecemeal_figure,
        "reaper": pricing_page.reaper_figure,
        "price": item_page.price_figure,
        "cost": costs.cost_figure,
    },
    forms=(ITEM_FORM,),
    changes=(item_changes,),
    derived={"prices": Derived(WorkedPrice, worked_prices)},
)
