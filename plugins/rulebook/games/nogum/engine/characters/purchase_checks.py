"""Whether a case file pays in full for its powers and its gear (5.4)."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.core.findings import FieldPath, Problem, Severity, has_errors
from rulebook.games.nogum.engine.bazaar.items import Attack, Effect, EffectKind, Item, Price
from rulebook.games.nogum.engine.bazaar.payment_checks import pricing_problems
from rulebook.games.nogum.engine.bazaar.price_warnings import discounts, odd_price
from rulebook.games.nogum.engine.bazaar.pricing import effect_price
from rulebook.games.nogum.engine.bazaar.working import price_phrase
from rulebook.games.nogum.engine.characters.account import (
    as_item,
    gear_price,
    sphere_of,
    usual_sphere,
)
from rulebook.games.nogum.engine.characters.case import Case, Gear, Power
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.skills import ARCANE


def power_problems(library: Library, case: Case, power: Power, spell: bool) -> Iterator[Problem]:
    """A spell or an advantage is checked as an item is. Paths start at the power."""
    item = replace(as_item(power, spell), spell=spell, adjustment=power.adjustment)
    problems = pricing_problems(item, library.rates)
    for each in problems:
        yield replace(each, path=("effects",)) if each.path == ("spell",) else each
    if has_errors(problems):
        return
    for found in discounts(item, library.rates_of(case)):
        warning = odd_price(*found)
        # A power has no `intended`.
        yield replace(warning, params={**warning.params, "fix": warning.params["advice"]})
    if power.note is None:
        sphere = ARCANE if spell else sphere_of(power.attack)
        yield from _assumed_sphere(library, case, item, sphere, ("effects",))
    yield from _ceiling_problems(library, case, power, "" if spell else sphere_of(power.attack))


def _ceiling_problems(library: Library, case: Case, power: Power, sphere: str) -> Iterator[Problem]:
    """Only its attack says which Sphere a power raises. Without one, it may be any (3.7)."""
    ceilings = library.ceiling_of(case)
    meant = {sphere: ceilings[sphere]} if sphere in ceilings else ceilings
    for index, effect in enumerate(power.effects):
        level, path = 1 + (effect.levels or 0), ("effects", index, "levels")
        passed = [library.pyramid.spheres[key].name for key, most in meant.items() if level > most]
        if effect.kind is not EffectKind.GRID or not passed:
            continue
        if len(passed) == len(meant):
            most = max(meant.values())
            yield Problem("power-above-ceiling", path, {"level": level, "ceiling": most})
        else:
            params = {"level": level, "spheres": passed}
            yield Problem("power-without-sphere", path, params, Severity.WARNING)


def sphere_problems(
    library: Library, case: Case, gear: Gear, item: Item, path: FieldPath
) -> Iterator[Problem]:
    """A level in one Sphere is no reason to pay less for what works in another (4.7)."""
    paid = gear_price(library, case, gear, item)
    protects = item.protection and item.protection.level and Attack(bar=item.protection.bar)
    for sphere in (usual_sphere(item), sphere_of(protects or None)):
        due = gear_price(library, case, replace(gear, sphere=sphere), item)
        if sphere in library.pyramid.spheres and (due.keys, due.points) > (paid.keys, paid.points):
            params = {
                "name": item.name,
                "sphere": library.pyramid.spheres[sphere].name,
                "id": sphere,
                "saving": price_phrase((due - paid).floored()),
                "derived": price_phrase(due),
            }
            yield Problem("wrong-sphere", (*path, "sphere"), params)
            return
    if gear.note is None and not gear.gift and not item.free:
        yield from _assumed_sphere(library, case, item, gear.sphere or usual_sphere(item), path)


def _assumed_sphere(
    library: Library, case: Case, item: Item, sphere: str, path: FieldPath
) -> Iterator[Problem]:
    """An effect names no Sphere, so a person must vouch for a discount that rests on one."""
    rates, level = library.rates_of(case), library.grid_of(case).get(sphere, 1)
    loose = (each for each in item.effects if not _is_tied(each, item))
    if keys := sum(
        effect_price(each, rates).keys - effect_price(each, rates, level).keys for each in loose
    ):
        name, saving = library.pyramid.spheres[sphere].name, price_phrase(Price(keys=keys))
        params = {"name": item.name, "sphere": name, "level": level, "saving": saving}
        yield Problem("assumed-sphere", path, params, Severity.WARNING)


def _is_tied(effect: Effect, item: Item) -> bool:
    """Whether the item itself shows which Sphere an effect works in."""
    if effect.kind is EffectKind.GRID:
        return bool(item.protection and item.protection.level)
    return item.spell or bool(effect.covers and (effect.count or 1) == 1)
