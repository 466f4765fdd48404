"""A case file: what a character buys. Its fields are spelt as in the complete game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rulebook.core.schema import ADDED, MARKED
from rulebook.core.text import Text
from rulebook.games.nogum.engine.variants import Amount, Attack, Experience, Key, Level, Signature


@dataclass(frozen=True)
class Permit:
    """A spell or another power. Its tags are free, but a Reaper pays for its levels (2.6)."""

    name: Text
    attack: Attack | None = None
    note: Text | None = field(default=None, metadata=MARKED)


@dataclass(frozen=True)
class Carried:
    """An item, under a `name` of the character's own."""

    item: str
    name: Text | None = None


@dataclass(frozen=True)
class Character:
    """`mode` is the one that suits the character. Someone `funded` has Resources +0 at least."""

    name: Text
    concept: Text | None = field(default=None, metadata=MARKED)
    mode: str | None = None
    order: int = 99
    arcane_in_world: bool = True
    arcane_at_table: bool = False
    ceiling: Mapping[str, Level] = field(default_factory=dict)
    experience: Experience = field(default_factory=Experience)
    skills: tuple[str, ...] = ()
    signatures: tuple[Signature, ...] = ()
    grid: Mapping[str, Level] = field(default_factory=dict)
    keys: tuple[Key, ...] = ()
    blank_keys: Amount = 0
    permits: tuple[Permit, ...] = ()
    spells: tuple[Permit, ...] = ()
    borrowed_keys: tuple[Text, ...] = field(default=(), metadata=MARKED)
    funded: bool = False
    gear: tuple[str | Carried, ...] = ()
    effort: tuple[str, ...] = ()
    notes: tuple[Text, ...] = field(default=(), metadata=MARKED)
    former_ids: tuple[str, ...] = field(default=(), metadata=ADDED)

    @property
    def kit(self) -> tuple[Carried, ...]:
        return tuple(Carried(each) if isinstance(each, str) else each for each in self.gear)
