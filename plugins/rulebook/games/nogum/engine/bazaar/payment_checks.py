"""Whether an item's effects pay for what it claims: covered tags, protection, being a spell."""

from collections.abc import Iterator
from dataclasses import replace

from rulebook.core.findings import Problem, Severity
from rulebook.core.wording import ChoiceName, Phrase, phrase
from rulebook.games.nogum.engine.bazaar.items import (
    Effect,
    EffectKind,
    Item,
    Price,
    Protection,
    item_problems,
)
from rulebook.games.nogum.engine.bazaar.pricing import (
    FREE,
    Rates,
    cover_fault,
    effect_price,
    tag_lines,
)
from rulebook.games.nogum.engine.bazaar.working import price_phrase

PERMIT = Effect(EffectKind.PERMIT)


def pricing_problems(item: Item, rates: Rates) -> list[Problem]:
    """What makes an item impossible to price or, failing that, what it gets without paying."""
    faults = list(item_problems(item, rates.max_damage, rates.top_level))
    return faults or [
        *_cover_problems(item, rates),
        *_spell_problems(item, rates),
        *_protection_problems(item, rates),
    ]


def unpaid_protection(item: Item, rates: Rates) -> tuple[Effect, ...]:
    """The effects that the item lacks to pay for its protection."""
    if item.protection is None:
        return ()
    return tuple(_lacking(item.protection, _spare_effects(item), rates))


def price_of(effects: tuple[Effect, ...], rates: Rates) -> Price:
    return sum((effect_price(each, rates) for each in effects), FREE)


def _cover_problems(item: Item, rates: Rates) -> Iterator[Problem]:
    for index, effect in enumerate(item.effects):
        if item.attack and (fault := cover_fault(effect, item.attack, rates)):
            lines = tag_lines(item.attack, rates)
            owed = sum((lines[tag].price for tag in set(effect.covers)), FREE)
            why = phrase(
                f"nogum.cover.{fault}",
                kind=ChoiceName(effect.kind),
                level=rates.reaper_level(item.attack),
                reach=1 + (effect.levels or 0),
                worth=price_phrase(effect_price(effect, rates)),
            )
            params = {"why": why, "derived": price_phrase(owed)}
            yield Problem("unpaid-tag", ("effects", index, "covers"), params)


def _spell_problems(item: Item, rates: Rates) -> Iterator[Problem]:
    if _needs_permit(item) and not any(map(_is_spare_permit, item.effects)):
        # Its price is right as it stands if it is free.
        severity = Severity.WARNING if item.free else Severity.ERROR
        yield Problem("unpaid-spell", ("spell",), _first_effects(item, rates), severity)


def _needs_permit(item: Item) -> bool:
    """A spell is a permit, unless it is a Reaper (4.7)."""
    return item.spell and not (item.attack and item.attack.reaper is not None)


def _is_spare_permit(effect: Effect) -> bool:
    return effect.kind is EffectKind.PERMIT and not effect.covers


def _spare_effects(item: Item) -> list[Effect]:
    """A permit pays for one thing: a tag, the spell, or protection."""
    permits = list(filter(_is_spare_permit, item.effects))
    others = [each for each in item.effects if each.kind is not EffectKind.PERMIT]
    return others + permits[_needs_permit(item) :]


def _lacking(given: Protection, effects: list[Effect], rates: Rates) -> Iterator[Effect]:
    """+1 to defend is one bonus for both rolls, and a drawback refunds nothing (5.6)."""
    permit = any(each.kind is EffectKind.PERMIT for each in effects)
    fixed, full = given.fixed_soak, given.full_soak and not permit
    if given.full_soak and given.when and permit:
        # A force field: its permit stops one whole blow.
        fixed = max(fixed - rates.max_damage, 0)
    points = fixed + max(given.dodge_bonus, given.soak_bonus, 0) + bool(full and given.when)
    paid = sum(abs(each.amount or 0) for each in effects)
    if points > paid:
        yield Effect(EffectKind.BONUS, amount=points - paid)
    if full and not given.when:
        yield PERMIT
    raised = [each.levels or 0 for each in effects if each.kind is EffectKind.GRID]
    if given.level and given.level > 1 + max(raised, default=0):
        yield Effect(EffectKind.GRID, levels=given.level - 1)


def _protection_problems(item: Item, rates: Rates) -> Iterator[Problem]:
    """What is free has nothing to pay: its protection counts towards what `free` waives."""
    if item.free or not (lacking := unpaid_protection(item, rates)):
        return
    whole = unpaid_protection(replace(item, effects=()), rates)
    upgrade = any(each.kind is EffectKind.GRID for each in item.effects)
    params = {
        "derived": price_phrase(price_of(whole, rates)),
        "effects": [_advice(each, upgrade) for each in lacking],
    }
    yield Problem("unpaid-protection", ("protection",), {**params, **_first_effects(item, rates)})


def _first_effects(item: Item, rates: Rates) -> dict[str, Phrase]:
    """The fix for an item that has no `effects` yet: the whole line, with all that it owes."""
    if item.effects:
        return {}
    owed = (PERMIT,) * _needs_permit(item) + (() if item.free else unpaid_protection(item, rates))
    return {"fix": phrase("nogum.effects-to-write", effects=list(map(_as_written, owed)))}


def _as_written(effect: Effect) -> Phrase:
    key = f"nogum.effect-as-written.{effect.kind}"
    return phrase(key, amount=effect.amount, levels=effect.levels)


def _advice(effect: Effect, upgrade: bool) -> Phrase:
    case = "instead" if upgrade and effect.kind is EffectKind.GRID else "add"
    return phrase(f"nogum.effect-to.{case}", effect=_as_written(effect))
