"""What the character builder asks: a sheet with its working in words, and the terms for gear."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from rulebook.core.findings import FieldPath
from rulebook.core.ids import usable_id
from rulebook.core.wording import Phrase
from rulebook.games.nogum.engine.bazaar.items import Item, Price
from rulebook.games.nogum.engine.bazaar.labels import Label, attack_labels, further_labels
from rulebook.games.nogum.engine.bazaar.working import price_phrase
from rulebook.games.nogum.engine.characters.account import Charge, Purchase, account, gear_price
from rulebook.games.nogum.engine.characters.account_phrases import (
    adjustment_phrase,
    charge_phrase,
    credit_phrases,
)
from rulebook.games.nogum.engine.characters.bonuses import Bonus
from rulebook.games.nogum.engine.characters.case import Case, Gear, Power
from rulebook.games.nogum.engine.characters.creation import Means
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.sheet import Sheet, companion_bonuses, sheet

LONGEST_ID = 60


@dataclass(frozen=True)
class Entry:
    """A charge in words. `path` is where the file buys it."""

    path: FieldPath
    kind: Purchase
    name: Phrase
    price: Price
    cost: Phrase
    adjusted: Phrase | None
    parts: "tuple[Entry, ...]"


@dataclass(frozen=True)
class Review:
    """`companions` has each one's bonuses. `file` is a name that a book accepts for the export.

    `powers` says what each spell and each advantage does, by the sheet's field.
    """

    sheet: Sheet
    income: tuple[Phrase, ...]
    entries: tuple[Entry, ...]
    companions: tuple[Mapping[str, Bonus], ...]
    file: str
    powers: Mapping[str, tuple[tuple[Label, ...], ...]] = field(default_factory=dict)


class Standing(StrEnum):
    """How an item's Access stands to a character's means (5.6)."""

    WITHIN = "within"
    EFFORT = "effort"
    EFFORT_SPENT = "effort-spent"
    BEYOND = "beyond"


@dataclass(frozen=True)
class Offer:
    """An item's terms for one character. It is `affordable` if what is left covers its price."""

    cost: Phrase
    standing: Standing
    affordable: bool
    needs_arcane: bool


def review(rules: Library, case: Case) -> Review:
    return review_of(rules, case, sheet(rules, case))


def review_of(library: Library, case: Case, worked: Sheet) -> Review:
    def entries(charges: tuple[Charge, ...]) -> Iterator[Entry]:
        for each in charges:
            name, cost = charge_phrase(each), price_phrase(each.price)
            adjusted, parts = adjustment_phrase(each, library.rates), tuple(entries(each.parts))
            yield Entry(each.path, each.kind, name, each.price, cost, adjusted, parts)

    stem = usable_id(case.name.pick("en"), LONGEST_ID) or "character"
    return Review(
        worked,
        tuple(credit_phrases(worked.account)),
        tuple(entries(worked.account.charges)),
        tuple(companion_bonuses(library, each) for each in case.companions),
        f"{stem}.yml",
        {name: tuple(map(_labels, getattr(case, name))) for name in ("spells", "advantages")},
    )


def _labels(power: Power) -> tuple[Label, ...]:
    tags = attack_labels(power.attack) if power.attack else ()
    return (*tags, *further_labels(power.attack, power.effects))


def offers(rules: Library, case: Case) -> dict[str, Offer]:
    """The terms on which the character could add each item of the library."""
    means, left, arcane = rules.means_of(case), account(rules, case).left, rules.has_arcane(case)

    def offer(key: str, item: Item) -> Offer:
        price = gear_price(rules, case, Gear(key), item)
        covered = price.points <= max(left.points, 0) and price.keys <= max(left.keys, 0)
        standing = _standing(item, means, bool(case.effort))
        return Offer(price_phrase(price), standing, covered, item.spell and not arcane)

    return {key: offer(key, item) for key, item in rules.items.items()}


def _standing(item: Item, means: Means, effort_spent: bool) -> Standing:
    if item.access is None or item.access <= means.access:
        return Standing.WITHIN
    if item.access > means.effort:
        return Standing.BEYOND
    return Standing.EFFORT_SPENT if effort_spent else Standing.EFFORT
