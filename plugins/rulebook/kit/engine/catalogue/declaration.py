"""`data/GAME/catalogues/KIND.yml`, as it is written. The format is in docs/guide/catalogues.md."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from rulebook.core.rationals import Rational
from rulebook.core.text import Text


class FieldType(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    NUMBER = "number"
    FRACTION = "fraction"
    BOOLEAN = "boolean"
    CHOICE = "choice"
    CHOICES = "choices"
    DICE = "dice"
    IMAGE = "image"
    REFERENCE = "reference"
    LIST = "list"
    GROUP = "group"
    ILLUSTRATION = "illustration"


class Limited(StrEnum):
    """A filter that keeps every number up to the chosen one."""

    AT_MOST = "at-most"


@dataclass(frozen=True)
class DeclaredField:
    """`of` gives a choice's options, the kind that a reference names, or what a list holds."""

    type: FieldType
    name: Text | None = None
    of: "tuple[str, ...] | str | DeclaredField | Mapping[str, Text] | None" = None
    fields: "Mapping[str, DeclaredField]" = field(default_factory=dict)
    min: Rational | None = None
    max: Rational | None = None
    default: object | None = None
    optional: bool = False
    formula: str | None = None
    filter: bool | Limited = False
    unit: Text | None = None
    signed: bool = False


@dataclass(frozen=True)
class DeclaredPrice:
    """A line has a `name`, perhaps a `when` and a `for`, and a formula for some currencies."""

    currencies: tuple[str, ...] | Mapping[str, Text]
    lines: tuple[Mapping[str, str | Text], ...] = ()


@dataclass(frozen=True)
class Limit:
    must: str
    message: Text | None = None
    when: str | None = None


@dataclass(frozen=True)
class Declaration:
    """`columns` are the fields that lists show. `groups` titles and orders the entries' folders."""

    title: Text
    summary: Text | None = None
    fields: Mapping[str, DeclaredField] = field(default_factory=dict)
    price: DeclaredPrice | None = None
    limits: tuple[Limit, ...] = ()
    columns: tuple[str, ...] | None = None
    groups: Mapping[str, Text] = field(default_factory=dict)
    group_by: str | None = None
    workshop: bool = True
