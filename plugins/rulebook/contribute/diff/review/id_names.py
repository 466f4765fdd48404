"""The names that readers know, for the ids that a data file holds."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rulebook.book.interface.entry_cards import Naming
from rulebook.core.findings import FieldPath
from rulebook.core.text import Text
from rulebook.source.shelf import Dataset, Shelf, UnavailableError


def naming_for(dataset: Dataset[Any], datasets: Sequence[Dataset[Any]], shelf: Shelf) -> Naming:
    """A field holds the ids that its dataset says, or else those of the folder with its name."""
    own = [each for each in datasets if each.game == dataset.game and "*" in each.pattern]
    known = {}
    with suppress(UnavailableError):
        known = dict(dataset.names(shelf)) if dataset.names else {}

    def name(path: FieldPath, key: str) -> Text | None:
        field = next((step for step in reversed(path) if isinstance(step, str)), "")
        if field in known:
            return known[field].get(key)
        kind = dataset.kind_named_at(path) or field
        for each in own:
            if each.noun in (kind, f"{kind}s") and shelf.holds(each, key):
                value = shelf.get(each, key).value
                return getattr(value, "name", None) or getattr(value, "title", None)
        return None

    return name
