"""What a branch does to the Bazaar."""

from rulebook.api import Entry, Shelf, phrase
from rulebook.games.nogum.data import ITEMS, RATES, SETTINGS
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.games.nogum.engine.bazaar.pricing import quote
from rulebook.games.nogum.engine.bazaar.working import price_phrase, working
from rulebook.kit.catalogue.changes import Version, entry_changes


def _version(entry: Entry[Item], shelf: Shelf) -> Version:
    """Its price is the rules', whatever the file says, unless an exception keeps a printed one."""
    item, setting = entry.value, shelf.all(SETTINGS).get(entry.folder)
    worked = quote(item, shelf.one(RATES))
    lines = working(worked)
    if item.price and item.price != worked.total:
        lines.append(phrase("nogum.working.declared", price=price_phrase(item.price)))
    return Version(
        entry,
        price_phrase(item.price if item.exception and item.price else worked.total),
        price_phrase(worked.total),
        lines,
        item.exception and item.exception.reason,
        {"setting": setting.value.name if setting else entry.folder},
    )


item_changes = entry_changes(ITEMS, "items", _version)
