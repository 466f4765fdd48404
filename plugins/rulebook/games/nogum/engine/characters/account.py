"""Both purses and the pot (5.1, 5.2): what a case file has to spend, and on what it goes.

Whatever names something unknown is left out; `legality` reports it.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from rulebook.core.findings import FieldPath
from rulebook.core.text import Text
from rulebook.games.nogum.engine.bazaar.items import (
    Adjustment,
    Attack,
    Bar,
    Category,
    Effect,
    EffectKind,
    Item,
    Price,
)
from rulebook.games.nogum.engine.bazaar.pricing import FREE, Rates, quote
from rulebook.games.nogum.engine.characters.case import Case, Companion, Gear, Key, Power, Shared
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.skills import ARCANE


class Income(StrEnum):
    BUDGET = "budget"
    ARCANE_BUDGET = "arcane-budget"
    POT = "pot"
    EXPERIENCE = "experience"
    FLAW = "flaw"


class Purchase(StrEnum):
    SKILL = "skill"
    SIGNATURE = "signature"
    GRID = "grid"
    KEY = "key"
    BLANK_KEY = "blank-key"
    SPELL = "spell"
    TRANSFORMATION = "transformation"
    GEAR = "gear"
    SHARED = "shared"
    COMPANION = "companion"
    ADVANTAGE = "advantage"


@dataclass(frozen=True)
class Credit:
    kind: Income
    amount: Price
    name: Text | None = None


@dataclass(frozen=True)
class Charge:
    """`path` is where the file buys it; `id`, the skill, Sphere or item that it concerns.

    `base` is the price before the Adjustment. A companion's charge is itemised in `parts`.
    """

    kind: Purchase
    path: FieldPath
    price: Price
    name: Text | None = None
    id: str = ""
    levels: int = 0
    adjustment: Adjustment = Adjustment.COMPLETE
    base: Price | None = None
    parts: "tuple[Charge, ...]" = ()


@dataclass(frozen=True)
class Account:
    credits: tuple[Credit, ...]
    charges: tuple[Charge, ...]
    pot_on_grid: bool
    budget: Price
    spent: Price
    left: Price


def account(library: Library, case: Case) -> Account:
    charges = tuple(_charges(library, case))
    grid_keys = total(each for each in charges if each.kind is Purchase.GRID).keys
    pot_on_grid = grid_keys > max(case.experience.keys, 0)
    credits = tuple(_credits(library, case, pot_on_grid))
    budget, spent = sum((each.amount for each in credits), FREE), total(charges)
    return Account(credits, charges, pot_on_grid, budget, spent, budget - spent)


def total(charges: Iterable[Charge]) -> Price:
    return sum((each.price for each in charges), FREE)


def _credits(library: Library, case: Case, pot_on_grid: bool) -> Iterator[Credit]:
    rules = library.character
    # A character with Arcane is enough to put it at the table.
    if case.arcane_at_table or library.has_arcane(case):
        yield Credit(Income.ARCANE_BUDGET, Price(rules.arcane_points))
    else:
        yield Credit(Income.BUDGET, Price(rules.points))
    as_grid = library.rates_of(case).grid(rules.pot.grid)
    yield Credit(Income.POT, as_grid if pot_on_grid else Price(keys=rules.pot.keys))
    if case.experience.points or case.experience.keys:
        yield Credit(Income.EXPERIENCE, Price(case.experience.points, case.experience.keys))
    for flaw in case.flaws:
        if flaw.points:
            yield Credit(Income.FLAW, Price(flaw.points), flaw.name)


def _charges(library: Library, case: Case) -> Iterator[Charge]:
    rates, grid = library.rates_of(case), library.grid_of(case)
    granted = {key: library.granted_level(case, key) for key in grid}
    yield from _skill_charges(library, case, ())
    yield from _grid_charges(library, rates, case.grid, granted, ())
    yield from _key_charges(library, rates, case.keys, ())
    if case.blank_keys:
        yield Charge(Purchase.BLANK_KEY, ("blank_keys",), Price(keys=case.blank_keys))
    yield from _transformation_charges(library, case)
    for index, spell in enumerate(case.spells):
        yield _power_charge(Purchase.SPELL, ("spells", index), spell, rates, grid.get(ARCANE, 1))
    for index, gear in enumerate(case.kit):
        if key := library.item_id(gear.item):
            price = gear_price(library, case, gear, library.items[key])
            yield Charge(Purchase.GEAR, ("gear", index), price, library.items[key].name, key)
    for index, companion in enumerate(case.companions):
        yield from _companion_charges(library, case, companion, ("companions", index))
    for index, power in enumerate(case.advantages):
        bearer = grid.get(sphere_of(power.attack), 1)
        yield _power_charge(Purchase.ADVANTAGE, ("advantages", index), power, rates, bearer)


def _skill_charges(
    library: Library, holder: Case | Companion | Shared, path: FieldPath
) -> Iterator[Charge]:
    costs = library.character.costs
    for index, key in enumerate(holder.skills):
        if (skill := library.pyramid.skills.get(key)) and key not in holder.skills[:index]:
            price = Price(costs.domain if skill.is_domain else costs.discipline)
            yield Charge(Purchase.SKILL, (*path, "skills", index), price, skill.name, key)
    for index, each in enumerate(holder.signatures):
        where = (*path, "signatures", index)
        yield Charge(Purchase.SIGNATURE, where, Price(costs.signature), each.name, each.discipline)


def _rise(library: Library, rates: Rates, low: int, high: int) -> Price:
    """The Grid's ladder is counted from the starting level, so a rise pays the difference."""
    start = library.character.starting_grid
    return rates.grid(high - start) - rates.grid(low - start)


def _grid_charges(
    library: Library,
    rates: Rates,
    wanted: Mapping[str, int],
    owned: Mapping[str, int],
    path: FieldPath,
) -> Iterator[Charge]:
    for key, level in wanted.items():
        if key in owned and level > owned[key]:
            price, name = (
                _rise(library, rates, owned[key], level),
                library.pyramid.spheres[key].name,
            )
            yield Charge(Purchase.GRID, (*path, "grid", key), price, name, key, level - owned[key])


def _key_charges(
    library: Library, rates: Rates, keys: tuple[Key, ...], path: FieldPath
) -> Iterator[Charge]:
    for index, key in enumerate(keys):
        if skill := library.pyramid.disciplines.get(key.discipline):
            where, price = (*path, "keys", index), rates.levels(key.levels)
            charge = Charge(Purchase.KEY, where, price, skill.name, skill.id, key.levels)
            yield _adjusted(charge, key.adjustment, rates)


def _adjusted(charge: Charge, adjustment: Adjustment, rates: Rates, times: int = 1) -> Charge:
    """What is bought several `times` over is rounded each time (5.5)."""
    price = rates.adjust(charge.price, adjustment) * times
    return replace(charge, price=price, adjustment=adjustment, base=charge.price * times)


def _transformation_charges(library: Library, case: Case) -> Iterator[Charge]:
    rates, grid = library.rates_of(case), library.grid_of(case)
    for index, form in enumerate(case.transformations):
        if form.sphere is not None and form.sphere in grid:
            level = grid[form.sphere]
            price, times = _rise(library, rates, level, level + form.levels), 1
        else:
            price, times = rates.levels(form.levels), len(set(form.disciplines))
        path, sphere = ("transformations", index), form.sphere or ""
        charge = Charge(Purchase.TRANSFORMATION, path, price, form.name, sphere, form.levels)
        yield _adjusted(charge, form.adjustment, rates, times)


def as_item(power: Power, spell: bool = False) -> Item:
    """A spell is a permit besides its other effects, unless it is a Reaper (4.7)."""
    effects = power.effects
    reaper = power.attack is not None and power.attack.reaper is not None
    if spell and not reaper and all(each.kind is not EffectKind.PERMIT for each in effects):
        effects = (*effects, Effect(EffectKind.PERMIT))
    return Item(power.name, Category.ARTEFACT, attack=power.attack, effects=effects)


def _power_charge(
    kind: Purchase, path: FieldPath, power: Power, rates: Rates, bearer: int
) -> Charge:
    price = quote(as_item(power, kind is Purchase.SPELL), rates, bearer).total
    return _adjusted(Charge(kind, path, price, power.name), power.adjustment, rates)


def sphere_of(attack: Attack | None) -> str:
    """The Sphere in which an attack is made, going by the bar that it harms."""
    if attack is None:
        return ""
    return ARCANE if attack.bar is Bar.SPIRITUAL else attack.bar.value


def usual_sphere(item: Item) -> str:
    return ARCANE if item.spell else sphere_of(item.attack)


def gear_price(library: Library, case: Case, gear: Gear, item: Item) -> Price:
    """An item whose printed price is an exception keeps it, moved by the bearer and the ladder."""
    if gear.gift:
        return FREE
    sphere = gear.sphere or usual_sphere(item)
    price = quote(item, library.rates_of(case), library.grid_of(case).get(sphere, 1)).total
    if item.exception and item.price:
        price += item.price - quote(item, library.rates).total
    return price.floored()


def _companion_charges(
    library: Library, case: Case, companion: Companion, path: FieldPath
) -> Iterator[Charge]:
    rates, name = library.rates_of(case), companion.name
    shared = tuple(_skill_charges(library, companion.shared, (*path, "shared")))
    if shared:
        yield Charge(Purchase.SHARED, (*path, "shared"), total(shared), name, parts=shared)
    own = (
        *_skill_charges(library, companion, path),
        *_grid_charges(library, rates, companion.grid, library.grid_of(case), path),
        *_key_charges(library, rates, companion.keys, path),
        *(
            Charge(Purchase.ADVANTAGE, (*path, "permits", index), rates.permit, permit)
            for index, permit in enumerate(companion.permits)
        ),
    )
    adjustment = Adjustment.ENHANCED if companion.acts_alone else Adjustment.COMPLETE
    charge = _adjusted(
        Charge(Purchase.COMPANION, path, total(own), name, parts=own), adjustment, rates
    )
    # The least that a companion costs is for the pair, so what it shares counts towards it.
    least = rates.companion.points - total(shared).points
    yield replace(charge, price=Price(max(charge.price.points, least), charge.price.keys))
