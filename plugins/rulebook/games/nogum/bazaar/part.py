"""The Bazaar's share of the book."""

from collections.abc import Iterator

from rulebook.api import Derived, Finding, Part, Place, Problem, Shelf, dead_reference, is_id, slug
from rulebook.games.nogum.bazaar import catalogue, figures, item_page, pricing_page
from rulebook.games.nogum.bazaar.changes import item_changes
from rulebook.games.nogum.bazaar.form import ITEM_FORM
from rulebook.games.nogum.bazaar.worked_prices import WorkedPrice, worked_prices
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.games.nogum.engine.bazaar.price_warnings import odd_price_problems
from rulebook.games.nogum.engine.bazaar.pricing import Rates
from rulebook.games.nogum.engine.bazaar.similarity import name_keys
from rulebook.games.nogum.engine.bazaar.working import price_problems
from rulebook.kit.catalogue.checks import duplicates_check


def check_prices(shelf: Shelf) -> Iterator[Finding]:
    for entry in shelf.all(ITEMS).values():
        yield from entry.locate(shelf.derive(_price_problems, entry.value, shelf.one(RATES)))


def _price_problems(item: Item, rates: Rates) -> list[Problem]:
    return [*price_problems(item, rates), *odd_price_problems(item, rates)]


def check_shelving(shelf: Shelf) -> Iterator[Finding]:
    """Each item is in a known setting, and in one of its groups if it names any."""
    settings = shelf.values(SETTINGS)
    for entry in shelf.all(ITEMS).values():
        if entry.folder in settings:
            groups = [group.id for group in settings[entry.folder].groups]
            if entry.value.group not in (None, *groups):
                yield from entry.locate([dead_reference(entry.value.group, groups, ("group",))])
        elif not is_id(entry.folder) and slug(entry.folder) in settings:
            params = {"id": entry.folder, "good": slug(entry.folder)}
            yield Finding("bad-id", Place(entry.file), params)
        elif entry.folder not in shelf.broken:
            known = {"setting": entry.folder, "settings": list(settings)}
            yield Finding("unknown-setting", Place(entry.file), known)


BAZAAR = Part(
    datasets=(RATES, SETTINGS, ITEMS),
    checks=(
        check_prices,
        check_shelving,
        duplicates_check(ITEMS, name_keys),
    ),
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
        "levels": figures.levels_figure,
        "grid": figures.grid_figure,
        "rise": figures.rise_figure,
        "piecemeal": figures.piecemeal_figure,
        "reaper": figures.reaper_figure,
        "price": item_page.price_figure,
        "cost": figures.cost_figure,
    },
    forms=(ITEM_FORM,),
    changes=(item_changes,),
    derived={"prices": Derived(WorkedPrice, worked_prices)},
)
