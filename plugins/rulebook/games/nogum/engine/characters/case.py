"""A case file (9.5): what a character buys. Everything else on the sheet is worked out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from rulebook.core.schema import ADDED, MARKED, Between
from rulebook.core.text import Text
from rulebook.games.nogum.engine.bazaar.items import Adjustment, Amount, Attack, Effect
from rulebook.games.nogum.engine.bazaar.pricing import Ladder
from rulebook.games.nogum.engine.characters.bonuses import Training
from rulebook.games.nogum.engine.characters.creation import Level
from rulebook.games.nogum.engine.characters.recipes import NamedBar, Unnumbered, Zoom

Change = Annotated[int, Between(-9999, 9999)]


@dataclass(frozen=True)
class Signature:
    discipline: str
    name: Text


@dataclass(frozen=True)
class Key:
    """An own Key (4.3). `for` says what limits or enhances it."""

    discipline: str
    levels: Level = 1
    adjustment: Adjustment = Adjustment.COMPLETE
    for_: Text | None = field(default=None, metadata=MARKED)


@dataclass(frozen=True)
class Power:
    """A spell or an advantage of the character's own, priced like an item (5.4)."""

    name: Text
    attack: Attack | None = None
    effects: tuple[Effect, ...] = ()
    adjustment: Adjustment = Adjustment.COMPLETE
    note: Text | None = field(default=None, metadata=MARKED)


@dataclass(frozen=True)
class Gear:
    """A Bazaar item, priced from the bearer's level in `sphere`: by default, its attack's.

    The GM's `gift` needs no Access and costs nothing (5.7).
    """

    item: str
    sphere: str | None = None
    gift: bool = False
    note: Text | None = field(default=None, metadata=MARKED)


@dataclass(frozen=True)
class Transformation:
    """Raises a whole `sphere`, or else some `disciplines`, for a scene (9.1)."""

    name: Text
    sphere: str | None = None
    disciplines: tuple[str, ...] = ()
    levels: Level = 1
    adjustment: Adjustment = Adjustment.COMPLETE
    note: Text | None = field(default=None, metadata=MARKED)


@dataclass(frozen=True)
class Shared:
    """What a pair buys once. It hangs from the owner's pyramid, and stays with the owner."""

    skills: tuple[str, ...] = ()
    signatures: tuple[Signature, ...] = ()


@dataclass(frozen=True)
class Companion:
    """Whatever is its alone is Enhanced if it `acts_alone` instead of only helping (5.6)."""

    name: Text
    acts_alone: bool = False
    shared: Shared = Shared()
    skills: tuple[str, ...] = ()
    signatures: tuple[Signature, ...] = ()
    grid: Mapping[str, Level] = field(default_factory=dict)
    keys: tuple[Key, ...] = ()
    permits: tuple[Text, ...] = field(default=(), metadata=MARKED)
    zoom: Zoom = Zoom.LETHAL
    note: Text | None = field(default=None, metadata=MARKED)


@dataclass(frozen=True)
class Flaw:
    """Gives `points`. The skills that it makes `slow` cannot roll initiative (5.8, 6.1)."""

    name: Text
    points: Amount = 0
    slow: tuple[str, ...] = ()
    note: Text | None = field(default=None, metadata=MARKED)


@dataclass(frozen=True)
class Experience:
    """What the table adds to each purse, or takes from it, and the levels that it grants."""

    points: Change = 0
    keys: Change = 0
    grid: Mapping[str, Level] = field(default_factory=dict)


@dataclass(frozen=True)
class Misprint:
    """What the source says was spent, where the purchases add up to something else."""

    reason: Text = field(metadata=MARKED)
    points: Amount | None = None
    keys: Amount | None = None


@dataclass(frozen=True)
class Case:
    """`card`, `zoom` and `bars` default to the recipe's; `ceiling` overrides it Sphere by Sphere.

    Without a recipe, the world has every Sphere and no ceiling. It never has the `absent` ones.
    """

    name: Text
    concept: Text | None = field(default=None, metadata=MARKED)
    order: int = 99
    recipe: int | Unnumbered | None = None
    card: str | None = None
    zoom: Zoom | None = None
    bars: tuple[NamedBar, ...] | None = None
    modules: tuple[str, ...] = ()
    ceiling: Mapping[str, Level] = field(default_factory=dict)
    ladder: Ladder | None = None
    arcane_at_table: bool = False
    experience: Experience = Experience()
    grid: Mapping[str, Level] = field(default_factory=dict)
    skills: tuple[str, ...] = ()
    signatures: tuple[Signature, ...] = ()
    keys: tuple[Key, ...] = ()
    blank_keys: Amount = 0
    borrowed_keys: tuple[Text, ...] = field(default=(), metadata=MARKED)
    spells: tuple[Power, ...] = ()
    transformations: tuple[Transformation, ...] = ()
    gear: tuple[str | Gear, ...] = ()
    effort: tuple[str, ...] = ()
    companions: tuple[Companion, ...] = ()
    advantages: tuple[Power, ...] = ()
    flaws: tuple[Flaw, ...] = ()
    printed: Misprint | None = None
    notes: tuple[Text, ...] = field(default=(), metadata=MARKED)
    absent: tuple[str, ...] = field(default=(), metadata=ADDED)
    former_ids: tuple[str, ...] = field(default=(), metadata=ADDED)

    @property
    def kit(self) -> tuple[Gear, ...]:
        return tuple(Gear(each) if isinstance(each, str) else each for each in self.gear)

    @property
    def all_signatures(self) -> tuple[Signature, ...]:
        """The character's own, then those shared with a companion."""
        return (*self.signatures, *(it for pet in self.companions for it in pet.shared.signatures))

    @property
    def training(self) -> Training:
        """The character's own skills, with those shared with a companion."""
        return training_of(self, *(each.shared for each in self.companions))


def training_of(*holders: Case | Companion | Shared) -> Training:
    return Training(
        tuple(key for holder in holders for key in holder.skills),
        tuple(each.discipline for holder in holders for each in holder.signatures),
    )
