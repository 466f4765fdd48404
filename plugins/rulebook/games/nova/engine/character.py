"""A character as its case file gives it, and the rules that it is built by."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from rulebook.core.findings import Problem
from rulebook.core.problems import missing_members
from rulebook.core.schema import ADDED, Between
from rulebook.core.text import Text
from rulebook.games.nova.engine.grades import LADDER, Grade

Increments = Annotated[int, Between(0, len(LADDER) - 1)]
AMOUNTS = Between(-99, 99)
Amount = Annotated[int, AMOUNTS]


class Attribute(StrEnum):
    PHYSIQUE = "physique"
    DEXTERITY = "dexterity"
    AGILITY = "agility"
    MIND = "mind"
    CONSTITUTION = "constitution"
    WILL = "will"


class Talent(StrEnum):
    BRAWLING = "brawling"
    AIM = "aim"
    WEAPONS = "weapons"
    ATHLETICS = "athletics"
    STEALTH = "stealth"
    REFLEXES = "reflexes"
    SECURITY = "security"
    ENGINEERING = "engineering"
    FIRST_AID = "first-aid"
    MEDICINE = "medicine"
    SOCIETY = "society"
    SCIENCE = "science"
    DETERMINATION = "determination"
    ENDURANCE = "endurance"
    PERCEPTION = "perception"
    PILOTING = "piloting"
    CRAFTS = "crafts"
    CONTROL = "control"


class Stat(StrEnum):
    """What the attribute tables add up to."""

    VITALITY = "vitality"
    ENERGY = "energy"
    DEFENCE = "defence"
    MELEE_DAMAGE = "melee-damage"
    DAMAGE = "damage"


@dataclass(frozen=True)
class Development:
    """The increments bought with development points (§6.3)."""

    attributes: Mapping[Attribute, Increments] = field(default_factory=dict)
    talents: Mapping[Talent, Increments] = field(default_factory=dict)


@dataclass(frozen=True)
class Perk:
    """Agreed with the GM (§6.4). A Drawback has a negative cost. `note` says what it does."""

    name: Text
    cost: Amount
    note: Text | None = field(default=None, metadata=ADDED)


@dataclass(frozen=True)
class Character:
    """`attributes` and `talents` hold the Grades as shared out, before any drop or purchase.

    `reason` is the story behind a Grade above a cap. `base` is what the group adds to a stat.
    """

    name: Text
    concept: Text | None = None
    attributes: Mapping[Attribute, Grade] = field(default_factory=dict)
    talents: Mapping[Talent, Grade] = field(default_factory=dict)
    specialities: Mapping[Talent, Text] = field(default_factory=dict)
    development: Development = Development()
    perks: tuple[Perk, ...] = ()
    reason: Text | None = None
    base: Mapping[Stat, Amount] = field(default_factory=dict)
    notes: tuple[Text, ...] = field(default=(), metadata=ADDED)
    former_ids: tuple[str, ...] = field(default=(), metadata=ADDED)


@dataclass(frozen=True)
class Step:
    increments: int
    cap: Grade


@dataclass(frozen=True)
class Prices:
    """`attribute` gives the price of reaching a Grade, and each one above it until the next."""

    points: int
    attribute: Mapping[Grade, int]
    talent: int

    def of_attribute(self, reached: Grade) -> int:
        listed = (grade for grade in self.attribute if grade.rung <= reached.rung)
        return self.attribute[max(listed, key=lambda grade: grade.rung)]


@dataclass(frozen=True)
class Creation:
    start: Grade
    attributes: Step
    talents: Step
    drop: Increments
    development: Prices
    base: Mapping[Stat, int]


@dataclass(frozen=True)
class AttributeTable:
    """Each list of `gives` has a figure for every Grade, lowest first."""

    gives: Mapping[Stat, tuple[int, ...]]
    load: Mapping[Grade, Text] = field(default_factory=dict)


@dataclass(frozen=True)
class Attributes:
    meanings: Mapping[Grade, Text]
    tables: Mapping[Attribute, AttributeTable]


@dataclass(frozen=True)
class Talents:
    meanings: Mapping[Grade, Text]
    covers: Mapping[Talent, Text]
    specialised: tuple[Talent, ...]


@dataclass(frozen=True)
class CharacterRules:
    values: Mapping[Grade, int]
    trained: Grade
    creation: Creation
    attributes: Attributes
    talents: Talents


def creation_problems(creation: Creation) -> Iterator[Problem]:
    if not any(grade.rung <= 1 for grade in creation.development.attribute):
        yield Problem("missing-field", ("development", "attribute"), {"field": LADDER[1]})


def attribute_problems(attributes: Attributes) -> Iterator[Problem]:
    yield from missing_members(Grade, attributes.meanings, "meanings")
    yield from missing_members(Attribute, attributes.tables, "tables")
    for attribute, table in attributes.tables.items():
        if table.load:
            yield from missing_members(Grade, table.load, "tables", attribute, "load")
        for stat, figures in table.gives.items():
            if len(figures) != len(LADDER):
                params = {"figures": len(figures), "grades": len(LADDER)}
                yield Problem("nova-table-length", ("tables", attribute, "gives", stat), params)


def talent_problems(talents: Talents) -> Iterator[Problem]:
    yield from missing_members(Talent, talents.covers, "covers")
