"""Prices that the rules yield but that are probably not what was meant."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.core.findings import FieldPath, Problem, Severity
from rulebook.core.wording import phrase
from rulebook.games.nogum.engine.items import Item, Oddity, Soak
from rulebook.games.nogum.engine.pricing import Rates, quote
from rulebook.games.nogum.engine.working import price_phrase


def odd_price_problems(item: Item, rates: Rates) -> Iterator[Problem]:
    """A warning for each oddity that the item does not list as `intended`, and the reverse."""
    found = set()
    for oddity, path, plainer in _plainer_items(item):
        saving = quote(item, rates).total - quote(plainer, rates).total
        if saving.points > 0 or saving.keys > 0:
            found.add(oddity)
            if oddity not in item.intended:
                why = phrase(f"nogum.odd.{oddity}", saving=price_phrase(saving))
                params = {"why": why, "advice": phrase(f"{why.key}.fix"), "oddity": oddity.value}
                yield Problem("odd-price", path, params, Severity.WARNING)
    for index, oddity in enumerate(item.intended):
        if oddity not in found:
            params = {"text": oddity.value}
            yield Problem("needless-excuse", ("intended", index), params, Severity.WARNING)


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
