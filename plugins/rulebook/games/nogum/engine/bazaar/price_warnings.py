"""Prices that the rules yield but that are probably not what was meant."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.core.findings import FieldPath, Problem, Severity
from rulebook.core.wording import ChoiceName, phrase
from rulebook.games.nogum.engine.bazaar.items import (
    Adjustment,
    Free,
    Item,
    Oddity,
    Price,
    Soak,
)
from rulebook.games.nogum.engine.bazaar.payment_checks import price_of, unpaid_protection
from rulebook.games.nogum.engine.bazaar.pricing import FREE, Rates, quote
from rulebook.games.nogum.engine.bazaar.working import price_phrase

# An oddity, where it is written, and the difference that it makes to the price.
Found = tuple[Oddity, FieldPath, Price]


def odd_price_problems(item: Item, rates: Rates) -> Iterator[Problem]:
    """A warning for each oddity that the item does not list as `intended`, and the reverse."""
    found = set()
    for oddity, path, difference in (*_overcharges(item, rates), *discounts(item, rates)):
        found.add(oddity)
        if oddity not in item.intended:
            yield odd_price(oddity, path, difference)
    for index, oddity in enumerate(item.intended):
        if oddity not in found:
            params = {"text": oddity.value}
            yield Problem("needless-excuse", ("intended", index), params, Severity.WARNING)


def odd_price(oddity: Oddity, path: FieldPath, difference: Price) -> Problem:
    why = phrase(f"nogum.odd.{oddity}", saving=price_phrase(difference))
    advice, excuse = phrase(f"{why.key}.fix"), ChoiceName(oddity)
    params = {"why": why, "advice": advice, "oddity": oddity.value, "excuse": excuse}
    return Problem("odd-price", path, params, Severity.WARNING)


def discounts(item: Item, rates: Rates) -> Iterator[Found]:
    """The ways in which an item pays less than it probably should."""
    yield from _waivers(item, rates)
    for oddity, path, dearer in _halved_less(item, rates):
        if _is_some(saving := quote(dearer, rates).total - quote(item, rates).total):
            yield oddity, path, saving
            break


def _halved_less(item: Item, rates: Rates) -> Iterator[tuple[Oddity, FieldPath, Item]]:
    """The same item, without a Limited for which it shows no reason."""
    limited, complete = Adjustment.LIMITED, Adjustment.COMPLETE
    kept = tuple(each for each in item.effects if each.adjustment is not limited)
    halved = (each for each in item.effects if each.adjustment is limited)
    unhalved = (*kept, *(replace(each, adjustment=complete) for each in halved))
    if item.adjustment is limited:
        yield Oddity.LIMITED_TWICE, ("adjustment",), replace(item, effects=unhalved)
    if item.protection and not item.protection.when:
        if item.adjustment is limited:
            yield Oddity.LIMITED_PROTECTION, ("protection",), replace(item, adjustment=complete)
        if unpaid_protection(replace(item, effects=kept), rates):
            yield Oddity.LIMITED_PROTECTION, ("protection",), replace(item, effects=unhalved)


def _waivers(item: Item, rates: Rates) -> Iterator[Found]:
    path: FieldPath = ("free",)
    if item.free:
        lacking = price_of(unpaid_protection(item, rates), rates)
        waived = quote(replace(item, free=None), rates).total + lacking
    elif item.exception and item.price:
        waived, path = (quote(item, rates).total - item.price).floored(), ("exception",)
    else:
        waived = FREE
    if _is_some(waived - rates.most_waived):
        yield Oddity.LARGE_WAIVER, path, waived
    elif item.free is Free.HARMS_USER and _helps(item) and _is_some(waived):
        yield Oddity.HELPS_USER, path, waived


def _helps(item: Item) -> bool:
    """Only plain damage and a penalty are taken on trust as falling on the user."""
    gains = any((each.amount or 0) >= 0 for each in item.effects)
    return bool(gains or item.protection or (item.attack and item.attack.reaper is not None))


def _overcharges(item: Item, rates: Rates) -> Iterator[Found]:
    for oddity, path, plainer in _plainer_items(item):
        if _is_some(saving := quote(item, rates).total - quote(plainer, rates).total):
            yield oddity, path, saving


def _is_some(price: Price) -> bool:
    return price.points > 0 or price.keys > 0


def _plainer_items(item: Item) -> Iterator[tuple[Oddity, FieldPath, Item]]:
    """The same item, changed in one way that leaves it no weaker."""
    attack = item.attack
    if attack and attack.reaper is not None and attack.soak.cap:
        plainer = replace(item, attack=replace(attack, soak=Soak.NONE))
        yield Oddity.CAPPED_REAPER, ("attack", "soak"), plainer
    for index, effect in enumerate(item.effects):
        if effect in item.effects[:index]:
            others = item.effects[:index] + item.effects[index + 1 :]
            yield Oddity.REPEATED_EFFECT, ("effects", index), replace(item, effects=others)
