"""A Bazaar item, as its file describes it (6.3, 9.3)."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from rulebook.core.findings import Problem
from rulebook.core.problems import out_of_range
from rulebook.core.schema import ADDED, MARKED, Between, Illustration
from rulebook.core.text import Text
from rulebook.core.wording import FieldName

MOST_ACCESS = 3
Amount = Annotated[int, Between(0, 9999)]


class Category(StrEnum):
    WEAPON = "weapon"
    DEFENCE = "defence"
    VEHICLE = "vehicle"
    ARTEFACT = "artefact"
    TOOL = "tool"


class Dodge(StrEnum):
    FULL = "full"
    EASY = "easy"
    PARTIAL = "partial"
    HARD = "hard"
    NONE = "none"


class Soak(StrEnum):
    FULL = "full"
    MAX_1 = "max-1"
    MAX_2 = "max-2"
    NONE = "none"
    MIND = "mind"
    WILL = "will"
    REPUTATION = "reputation"

    @property
    def cap(self) -> int | None:
        return {Soak.MAX_1: 1, Soak.MAX_2: 2}.get(self)


class Bar(StrEnum):
    PHYSICAL = "physical"
    MENTAL = "mental"
    SOCIAL = "social"
    SPIRITUAL = "spiritual"


class Adjustment(StrEnum):
    LIMITED = "limited"
    COMPLETE = "complete"
    ENHANCED = "enhanced"
    UNLEASHED = "unleashed"


class EffectKind(StrEnum):
    PERMIT = "permit"
    BONUS = "bonus"
    LEVEL = "level"
    GRID = "grid"
    COMPANION = "companion"


class Tag(StrEnum):
    """The tags that cost something."""

    REAPER = "reaper"
    DODGE = "dodge"
    SOAK = "soak"


class Free(StrEnum):
    SINGLE_USE = "single-use"
    HARMS_USER = "harms-user"


class Reach(StrEnum):
    ANY = "any"


class Damage(StrEnum):
    SPECIAL = "special"


class Discrepancy(StrEnum):
    CONTRADICTION = "contradiction"
    JUDGEMENT = "judgement"


class Oddity(StrEnum):
    """What `oddities` warns of, unless the item lists it as `intended`."""

    CAPPED_REAPER = "capped-reaper"
    REPEATED_EFFECT = "repeated-effect"
    LIMITED_TWICE = "limited-twice"
    LIMITED_PROTECTION = "limited-protection"
    LARGE_WAIVER = "large-waiver"
    HELPS_USER = "helps-user"


@dataclass(frozen=True)
class Price:
    points: Amount = 0
    keys: Amount = 0

    def __add__(self, other: "Price") -> "Price":
        return Price(self.points + other.points, self.keys + other.keys)

    def __sub__(self, other: "Price") -> "Price":
        return Price(self.points - other.points, self.keys - other.keys)

    def __mul__(self, times: int) -> "Price":
        return Price(self.points * times, self.keys * times)

    def floored(self) -> "Price":
        """With neither currency below 0."""
        return Price(max(self.points, 0), max(self.keys, 0))


@dataclass(frozen=True)
class Attack:
    """Has `damage` or `reaper`. A note qualifies its tag ("against metal") and costs nothing."""

    damage: int | Damage | None = None
    reaper: int | Reach | None = None
    bar: Bar = Bar.PHYSICAL
    dodge: Dodge = Dodge.FULL
    soak: Soak = Soak.FULL
    damage_note: Text | None = None
    dodge_note: Text | None = None
    soak_note: Text | None = None


@dataclass(frozen=True)
class Effect:
    """`count` is the Disciplines that a `level` raises; `sheet`, what a companion's sheet costs."""

    kind: EffectKind
    amount: Annotated[int, Between(-99, 99)] | None = None
    levels: Annotated[int, Between(1, 99)] | None = None
    count: Annotated[int, Between(1, 99)] | None = None
    sheet: Price | None = None
    adjustment: Adjustment = Adjustment.COMPLETE
    covers: tuple[Tag, ...] = ()
    for_: Text | None = None


@dataclass(frozen=True)
class Protection:
    """What an item gives its wearer against attacks on `bar`. Its `effects` must pay for it.

    With `full_soak`, any weapon counts as Soak: Full.
    `level` is the Grid level at which the wearer fights in that bar's Sphere (Synchronisation).
    """

    fixed_soak: Annotated[int, Between(0, 9)] = 0
    dodge_bonus: Annotated[int, Between(-9, 9)] = 0
    soak_bonus: Annotated[int, Between(-9, 9)] = 0
    full_soak: bool = False
    level: Annotated[int, Between(2, 99)] | None = None
    bar: Bar = Bar.PHYSICAL
    when: Text | None = field(default=None, metadata=MARKED)


@dataclass(frozen=True)
class PriceException:
    """Keeps a printed price that the rules do not yield, beside the one that they do."""

    derived: Price
    reason: Text
    kind: Discrepancy = Discrepancy.JUDGEMENT


@dataclass(frozen=True)
class Item:
    """Only a character with Arcane can have a `spell` (4.7)."""

    name: Text
    category: Category
    group: str | None = None
    access: Annotated[int, Between(0, MOST_ACCESS)] | None = None
    attack: Attack | None = None
    effects: tuple[Effect, ...] = ()
    adjustment: Adjustment = Adjustment.COMPLETE
    free: Free | None = None
    protection: Protection | None = None
    price: Price | None = None
    price_note: Text | None = None
    exception: PriceException | None = None
    notes: Text | None = field(default=None, metadata=MARKED)
    source: str | None = None
    former_ids: tuple[str, ...] = ()
    spell: bool = False
    intended: tuple[Oddity, ...] = ()
    distinct_from: tuple[str, ...] = ()
    image: Illustration | None = field(default=None, metadata=ADDED)

    @property
    def reach(self) -> int:
        """The level that the item's own Key lets its attack touch (4.2)."""
        raising = (EffectKind.LEVEL, EffectKind.GRID)
        return 1 + max((it.levels or 0 for it in self.effects if it.kind in raising), default=0)


# The fields that each kind of effect needs, and those that it may have besides.
EFFECT_FIELDS: dict[EffectKind, tuple[set[str], set[str]]] = {
    EffectKind.PERMIT: (set(), set()),
    EffectKind.BONUS: ({"amount"}, set()),
    EffectKind.LEVEL: ({"levels"}, {"count"}),
    EffectKind.GRID: ({"levels"}, set()),
    EffectKind.COMPANION: (set(), {"sheet"}),
}


def damage_case(attack: Attack) -> str:
    """Which phrases name and explain an attack's damage."""
    if attack.reaper is not None:
        return "reaper-any" if attack.reaper is Reach.ANY else "reaper"
    return "damage-special" if attack.damage is Damage.SPECIAL else "damage"


def item_problems(item: Item, max_damage: int, top_level: int) -> Iterator[Problem]:
    """What makes an item impossible to price."""
    if item.attack:
        yield from attack_problems(item.attack, max_damage, top_level)
    if item.protection:
        yield from protection_problems(item.protection, top_level)
    for index, effect in enumerate(item.effects):
        needed, allowed = EFFECT_FIELDS[effect.kind]
        for name in ("amount", "levels", "count", "sheet"):
            path = ("effects", index, name)
            if name in needed and getattr(effect, name) is None:
                yield Problem("missing-field", path, {"field": FieldName(name)})
            elif name not in needed | allowed and getattr(effect, name) is not None:
                yield Problem(
                    "field-of-other-kind", path, {"field": FieldName(name), "kind": effect.kind}
                )
        if effect.amount == 0:
            yield Problem("empty-bonus", ("effects", index, "amount"))
        if effect.levels and effect.levels >= top_level:
            yield out_of_range(effect.levels, 1, top_level - 1, ("effects", index, "levels"))
        if effect.covers and not item.attack:
            yield Problem("covers-nothing", ("effects", index, "covers"))


def attack_problems(attack: Attack, max_damage: int, top_level: int) -> Iterator[Problem]:
    if (attack.damage is None) == (attack.reaper is None):
        yield Problem("damage-or-reaper", ("attack",))
    for name, low, high in (("damage", 0, max_damage), ("reaper", 2, top_level)):
        value = getattr(attack, name)
        if isinstance(value, int) and not low <= value <= high:
            yield out_of_range(value, low, high, ("attack", name))


def protection_problems(given: Protection, top_level: int) -> Iterator[Problem]:
    if given == Protection(bar=given.bar, when=given.when):
        yield Problem("empty-protection", ("protection",))
    if given.level and given.level > top_level:
        yield out_of_range(given.level, 2, top_level, ("protection", "level"))
