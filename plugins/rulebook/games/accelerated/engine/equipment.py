"""Weapons and armour (2.6, 2.9). They cost money and a slot, and nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from rulebook.core.findings import FieldPath, Problem
from rulebook.core.schema import Between
from rulebook.core.text import Text
from rulebook.core.wording import ChoiceName, phrase
from rulebook.games.nogum.engine.variants import (
    MOST_ACCESS,
    Attack,
    Bar,
    Category,
    Damage,
    Item,
    Reach,
    Soak,
    item_problems,
)

SOAK_TAGS = (Soak.FULL, Soak.MAX_1, Soak.NONE)


class Armour(StrEnum):
    LIGHT = "light"
    HEAVY = "heavy"


@dataclass(frozen=True)
class Equipment:
    name: Text
    access: Annotated[int, Between(0, MOST_ACCESS)]
    attack: Attack | None = None
    armour: Armour | None = None
    single_use: bool = False
    notes: Text | None = None
    former_ids: tuple[str, ...] = ()


def equipment_problems(item: Equipment, max_damage: int, top_level: int) -> Iterator[Problem]:
    if item.attack:
        priced = Item(item.name, Category.WEAPON, attack=item.attack)
        yield from item_problems(priced, max_damage, top_level)
        yield from foreign_tags(item.attack, ("attack",))


def foreign_tags(attack: Attack, path: FieldPath) -> Iterator[Problem]:
    """The tags that only the complete game has."""
    foreign = {
        "damage": isinstance(attack.damage, Damage),
        "reaper": isinstance(attack.reaper, Reach),
        "bar": attack.bar is not Bar.PHYSICAL,
        "soak": attack.soak not in SOAK_TAGS,
    }
    for name in filter(foreign.get, foreign):
        params: dict[str, object] = {"field": name, "text": str(getattr(attack, name))}
        if name == "soak":
            params["fix"] = phrase("fix.one-of", options=list(map(ChoiceName, SOAK_TAGS)))
        yield Problem("complete-game-tag", (*path, name), params)
