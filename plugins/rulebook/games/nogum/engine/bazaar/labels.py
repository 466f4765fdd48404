"""What an item or a power does, in the few words that a character sheet has room for."""

from collections.abc import Iterator
from typing import NamedTuple

from rulebook.core.text import Text
from rulebook.core.wording import Phrase, phrase
from rulebook.games.nogum.engine.bazaar.items import (
    Adjustment,
    Attack,
    Bar,
    Effect,
    EffectKind,
    damage_case,
)


class Label(NamedTuple):
    """With a `role` it is drawn as a badge, and without one as plain words."""

    text: Phrase
    role: str = ""


def attack_labels(attack: Attack) -> Iterator[Label]:
    """Its damage, its Dodge tag and its Soak tag."""

    def label(said: Phrase, note: Text | None, role: str) -> Label:
        return Label(phrase("nogum.label.noted", label=said, note=note) if note else said, role)

    case = damage_case(attack)
    if case == "damage" and attack.bar is not Bar.PHYSICAL:
        case = "damage-to-bar"
    harm = phrase(f"nogum.label.{case}", level=attack.reaper, damage=attack.damage, bar=attack.bar)
    yield label(harm, attack.damage_note, "damage")
    yield label(phrase("nogum.label.dodge", value=attack.dodge), attack.dodge_note, "dodge")
    yield label(phrase("nogum.label.soak", value=attack.soak), attack.soak_note, "soak")


def further_labels(attack: Attack | None, effects: tuple[Effect, ...]) -> Iterator[Label]:
    """The bar that the attack's own labels leave unsaid; then each effect, and what it is for."""
    if attack and attack.bar is not Bar.PHYSICAL and damage_case(attack) != "damage":
        yield Label(phrase("nogum.label.bar", bar=attack.bar), "damage")
    for effect in effects:
        said = _size(effect)
        if effect.adjustment is not Adjustment.COMPLETE:
            said = phrase("nogum.label.noted", label=said, note=effect.adjustment)
        yield Label(said, "effect")
        if effect.for_:
            yield Label(phrase("nogum.case.plain", name=effect.for_))


def _size(effect: Effect) -> Phrase:
    """An effect's levels count from level 1, whatever its bearer's is (5.4)."""
    if effect.kind is EffectKind.BONUS and effect.amount:
        return phrase("nogum.label.bonus", kind=effect.kind, amount=effect.amount)
    if effect.kind in (EffectKind.LEVEL, EffectKind.GRID) and effect.levels:
        key = "nogum.label.level-in-several" if (effect.count or 1) > 1 else "nogum.label.level"
        return phrase(key, kind=effect.kind, level=1 + effect.levels, count=effect.count)
    return phrase("nogum.case.plain", name=effect.kind)
