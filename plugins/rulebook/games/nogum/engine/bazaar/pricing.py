"""The tally (5.4): what an item costs, line by line."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from math import ceil
from typing import Annotated

from rulebook.core.findings import Problem
from rulebook.core.problems import missing_members
from rulebook.core.schema import Between
from rulebook.core.text import Text
from rulebook.games.nogum.engine.bazaar.items import (
    Adjustment,
    Amount,
    Attack,
    Dodge,
    Effect,
    EffectKind,
    Item,
    Price,
    Soak,
    Tag,
)

FREE = Price()
# Twice the most that the author's Bazaar waives in each currency.
MOST_WAIVED = Price(points=6, keys=12)


class Ladder(StrEnum):
    SQUARE = "square"
    FLAT = "flat"

    def keys(self, levels: int) -> int:
        """Keys to raise one Discipline by so many levels (4.3)."""
        if levels <= 0:
            return 0
        return levels**2 if self is Ladder.SQUARE else 3 * levels - 2


class Rule(StrEnum):
    """The rules of the tally. Every line of a quote applies one."""

    PLAIN = "plain"
    DAMAGE = "damage"
    REAPER = "reaper"
    DODGE = "dodge"
    SOAK = "soak"
    SOAK_CAP = "soak-cap"
    PERMIT = "permit"
    BONUS = "bonus"
    LEVEL = "level"
    GRID = "grid"
    COMPANION = "companion"
    COVERED = "covered"
    ADJUSTMENT = "adjustment"
    FREE = "free"


class CoverFault(StrEnum):
    KIND = "kind"
    REACH = "reach"
    SEVERAL = "several"
    WORTH = "worth"


# Only what is bought with Keys can stand in for a tag, and only a level for the Reaper.
COVERING_KINDS = {
    Tag.REAPER: (EffectKind.LEVEL, EffectKind.GRID),
    Tag.DODGE: (EffectKind.PERMIT, EffectKind.LEVEL, EffectKind.GRID),
    Tag.SOAK: (EffectKind.PERMIT, EffectKind.LEVEL, EffectKind.GRID),
}


@dataclass(frozen=True)
class Rates:
    """`most_waived` is what `free` or an `exception` may take off a price without a warning."""

    ladder: Ladder
    top_level: Annotated[int, Between(2, 20)]
    max_damage: Annotated[int, Between(1, 20)]
    dodge: Mapping[Dodge, Price]
    soak_cap: Price
    soak_none: Price
    reaper_adjustment: Adjustment
    bonus: Price
    permit: Price
    grid_keys: Amount
    companion: Price
    adjustments: Mapping[Adjustment, Fraction]
    most_waived: Price = MOST_WAIVED

    def adjust(self, price: Price, adjustment: Adjustment) -> Price:
        """Each currency is rounded up, so whatever cost something still costs 1 (5.5)."""
        factor = self.adjustments[adjustment]
        if factor == 1:
            return price
        return Price(ceil(price.points * factor), ceil(price.keys * factor))

    def levels(self, levels: int, adjustment: Adjustment = Adjustment.COMPLETE) -> Price:
        return self.adjust(Price(keys=self.ladder.keys(levels)), adjustment)

    def grid(self, levels: int) -> Price:
        return Price(keys=self.grid_keys * self.ladder.keys(levels))

    def reaper(self, level: int, bearer: int = 1) -> Price:
        return self.levels(level - bearer, self.reaper_adjustment)

    def reaper_level(self, attack: Attack) -> int | None:
        if attack.reaper is None or isinstance(attack.reaper, int):
            return attack.reaper
        return self.top_level

    def damage(self, attack: Attack) -> int:
        """The Reaper, and damage that the situation sets, count as the most there is."""
        return attack.damage if isinstance(attack.damage, int) else self.max_damage


@dataclass(frozen=True)
class Line:
    """One step of the working. `case` tells apart the ways in which its rule can apply."""

    rule: Rule
    price: Price = FREE
    params: Mapping[str, object] = field(default_factory=dict)
    case: str = ""
    about: Text | None = None


@dataclass(frozen=True)
class Quote:
    """The lines add up to the total: an Adjustment's line holds the difference that it makes."""

    lines: tuple[Line, ...]

    @property
    def total(self) -> Price:
        prices = [line.price for line in self.lines]
        return Price(sum(each.points for each in prices), sum(each.keys for each in prices))


def quote(item: Item, rates: Rates, bearer: int = 1) -> Quote:
    """Price an item for a bearer of that Grid level."""
    lines = list(_attack_lines(item.attack, item.effects, rates, bearer)) if item.attack else []
    for effect in item.effects:
        lines += _effect_lines(effect, rates, bearer)
    subtotal = Quote(tuple(lines)).total
    if item.free:
        lines.append(Line(Rule.FREE, FREE - subtotal, case=item.free))
    else:
        lines += _adjustment_lines(subtotal, 1, item.adjustment, rates, "item")
    return Quote(tuple(lines) or (Line(Rule.PLAIN),))


def tag_lines(attack: Attack, rates: Rates, bearer: int = 1) -> dict[Tag, Line]:
    """What each tag costs if no effect covers it."""
    return {
        Tag.REAPER: _damage_line(attack, rates, bearer),
        Tag.DODGE: Line(Rule.DODGE, rates.dodge[attack.dodge], case=attack.dodge),
        Tag.SOAK: _soak_line(attack, rates),
    }


def effect_price(effect: Effect, rates: Rates, bearer: int = 1) -> Price:
    return Quote(tuple(_effect_lines(effect, rates, bearer))).total


def cover_fault(effect: Effect, attack: Attack, rates: Rates, bearer: int = 1) -> CoverFault | None:
    """Why an effect cannot pay for the tags that it `covers`, if it cannot."""
    prices = {tag: line.price for tag, line in tag_lines(attack, rates, bearer).items()}
    owed = {tag: prices[tag] for tag in effect.covers if prices[tag] != FREE}
    if not owed:
        return None
    if any(effect.kind not in COVERING_KINDS[tag] for tag in owed):
        return CoverFault.KIND
    if Tag.REAPER in owed and 1 + (effect.levels or 0) < (rates.reaper_level(attack) or 0):
        return CoverFault.REACH
    if effect.kind is not EffectKind.GRID and len(owed) > 1:
        return CoverFault.SEVERAL
    # A Key removes a defence outright, so it is also enough for a tag that only hinders one.
    keys = sum(max(price.keys, 1) for price in owed.values())
    return CoverFault.WORTH if keys > effect_price(effect, rates, bearer).keys else None


def _attack_lines(
    attack: Attack, effects: tuple[Effect, ...], rates: Rates, bearer: int
) -> Iterator[Line]:
    """A level that the bearer has already costs nothing, and so covers nothing."""
    paying = (each for each in effects if each.covers)
    sound = (each for each in paying if not cover_fault(each, attack, rates, bearer))
    covered = {tag for effect in sound for tag in effect.covers}
    for tag, line in tag_lines(attack, rates, bearer).items():
        yield Line(Rule.COVERED, params={"tag": tag}) if tag in covered else line


def _damage_line(attack: Attack, rates: Rates, bearer: int) -> Line:
    level = rates.reaper_level(attack)
    if level is None:
        return Line(Rule.DAMAGE, params={"damage": attack.damage})
    gap = max(level - bearer, 0)
    factor = rates.adjustments[rates.reaper_adjustment]
    params = {"level": level, "levels": gap, "keys": rates.ladder.keys(gap), "factor": factor}
    return Line(Rule.REAPER, rates.reaper(level, bearer), params)


def _soak_line(attack: Attack, rates: Rates) -> Line:
    if cap := attack.soak.cap:
        params = {"cap": cap, "damage": rates.damage(attack)}
        if cap < rates.damage(attack):
            return Line(Rule.SOAK_CAP, rates.soak_cap, params)
        return Line(Rule.SOAK_CAP, FREE, params, "idle")
    if attack.soak is not Soak.NONE:
        return Line(Rule.SOAK, params={"soak": attack.soak})
    if attack.reaper is not None:
        return Line(Rule.SOAK, case="reaper")
    return Line(Rule.SOAK, rates.soak_none, case="none")


def _effect_lines(effect: Effect, rates: Rates, bearer: int) -> Iterator[Line]:
    levels, count = effect.levels or 0, effect.count or 1
    params = {"amount": abs(effect.amount or 0), "levels": levels, "count": count}
    match effect.kind:
        case EffectKind.PERMIT:
            each = rates.permit
        case EffectKind.BONUS:
            each = rates.bonus * params["amount"]
        case EffectKind.LEVEL:
            params["levels"] = max(levels + 1 - bearer, 0)
            each = rates.levels(params["levels"])
        case EffectKind.GRID:
            owned = min(bearer - 1, levels)
            each = rates.grid(levels) - rates.grid(owned)
            params |= {"rate": rates.grid_keys, "rung": rates.ladder.keys(levels)}
            params["owned"] = rates.grid(owned).keys
        case EffectKind.COMPANION:
            sheet = effect.sheet or FREE
            each = Price(max(sheet.points, rates.companion.points), sheet.keys)
    case = "several" if count > 1 else "upgrade" if params.get("owned") else ""
    yield Line(Rule(effect.kind), each * count, params | {"keys": each.keys}, case, effect.for_)
    yield from _adjustment_lines(each, count, effect.adjustment, rates, "effect")


def _adjustment_lines(
    each: Price, count: int, adjustment: Adjustment, rates: Rates, scope: str
) -> Iterator[Line]:
    """An effect on several Disciplines is rounded on each of them."""
    if adjustment is not Adjustment.COMPLETE:
        before, after = each * count, rates.adjust(each, adjustment) * count
        params = {"adjustment": adjustment, "factor": rates.adjustments[adjustment]}
        yield Line(Rule.ADJUSTMENT, after - before, params | {"from": before, "to": after}, scope)


def rate_problems(rates: Rates) -> Iterator[Problem]:
    yield from missing_members(Dodge, rates.dodge, "dodge")
    yield from missing_members(Adjustment, rates.adjustments, "adjustments")
