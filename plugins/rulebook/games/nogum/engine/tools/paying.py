"""The effects that pay for an item's protection, or for its being a spell (4.7, 5.6)."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.core.text import Text
from rulebook.core.wording import Words
from rulebook.games.nogum.engine.bazaar.items import Effect, Item
from rulebook.games.nogum.engine.bazaar.payment_checks import (
    PERMIT,
    pricing_problems,
    unpaid_protection,
)
from rulebook.games.nogum.engine.bazaar.pricing import Rates


def owed_effects(item: Item, rates: Rates, words: Words) -> Iterator[Effect]:
    """Those that the item lacks. Each says what it is for, in the languages of the item's name."""

    def purpose(key: str) -> Text | None:
        said = words.texts[f"nogum.pays-for.{key}"]
        own = {lang: said.get(lang) for lang, name in item.name.items() if name}
        return Text(own) if own and all(own.values()) else None

    codes = {each.code for each in pricing_problems(item, rates)}
    if "unpaid-spell" in codes:
        yield replace(PERMIT, for_=purpose("spell"))
    if "unpaid-protection" in codes:
        for each in unpaid_protection(item, rates):
            yield replace(each, for_=purpose("protection"))
