"""A recipe (9.4) and a module of the Rules Chest (9.1), as their files describe them."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from rulebook.core.findings import Problem
from rulebook.core.problems import out_of_range
from rulebook.core.schema import ADDED, Between
from rulebook.core.text import Text
from rulebook.core.wording import suggestion
from rulebook.games.nogum.engine.characters.skills import ARCANE


class Attention(StrEnum):
    LOW = "low"
    SOME = "some"
    HIGH = "high"


class Unnumbered(StrEnum):
    """What stands for the number of a recipe outside the twenty."""

    CRITIQUE = "critique"


class Zoom(StrEnum):
    LETHAL = "lethal"
    TACTICAL = "tactical"
    WAR = "war"


class HealthBar(StrEnum):
    """Unlike an attack's `Bar`, never Social: that damage goes to one of these (6.5)."""

    PHYSICAL = "physical"
    MENTAL = "mental"
    SPIRITUAL = "spiritual"


@dataclass(frozen=True)
class Module:
    """`cards` are the tone cards that bring the module with them; `items`, gear that it suits."""

    name: Text
    summary: Text
    rules: tuple[Text, ...]
    attention: Attention
    upkeep: Text
    avoid: Text
    order: int = 99
    example: Text | None = None
    cards: tuple[str, ...] = ()
    items: tuple[str, ...] = ()


@dataclass(frozen=True)
class NamedBar:
    """A new name for `bar` or, if `own`, separate boxes that behave like it (6.5)."""

    name: Text
    bar: HealthBar
    own: bool = False
    campaign_zoom: Zoom | None = None


@dataclass(frozen=True)
class OtherCard:
    card: str
    when: Text


@dataclass(frozen=True)
class OtherZoom:
    zoom: Zoom
    when: Text


@dataclass(frozen=True)
class Recipe:
    """`ceiling` is the player maximum (3.7); the world lacks a Sphere that it leaves out.

    Without a `card` or a `zoom`, the choice is the table's.
    """

    number: Annotated[int, Between(1, 999)] | Unnumbered
    name: Text
    genre: Text
    world: Text
    ceiling: Mapping[str, int]
    also: Text | None = None
    card: str | None = None
    other_cards: tuple[OtherCard, ...] = ()
    zoom: Zoom | None = None
    other_zooms: tuple[OtherZoom, ...] = ()
    bars: tuple[NamedBar, ...] = ()
    modules: tuple[str, ...] = ()
    tables: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    diagnosis: tuple[Text, ...] = ()
    play: tuple[Text, ...] = ()
    growth: tuple[Text, ...] = ()
    example: Text | None = None
    former_ids: tuple[str, ...] = field(default=(), metadata=ADDED)


def modules_of(recipe: Recipe, modules: Mapping[str, Module]) -> list[str]:
    """The modules that a recipe names, then those that come with its card."""
    brought = (key for key, module in modules.items() if recipe.card in module.cards)
    return list(dict.fromkeys([*recipe.modules, *brought]))


def recipe_problems(recipe: Recipe, spheres: Collection[str], top_level: int) -> Iterator[Problem]:
    yield from ceiling_problems(recipe.ceiling, spheres, top_level)
    renamed: set[HealthBar] = set()
    for index, named in enumerate(recipe.bars):
        path = ("bars", index, "bar")
        if named.bar is HealthBar.SPIRITUAL and ARCANE not in recipe.ceiling:
            yield Problem("spiritual-bar-without-arcane", path)
        if not named.own:
            if named.bar in renamed:
                yield Problem("bar-renamed-twice", path, {"bar": named.bar})
            renamed.add(named.bar)


def ceiling_problems(
    ceiling: Mapping[str, int], spheres: Collection[str], top_level: int
) -> Iterator[Problem]:
    for sphere, level in ceiling.items():
        if sphere not in spheres:
            fix = suggestion(sphere, spheres)
            yield Problem("unknown-field", ("ceiling", sphere), {"field": sphere, "fix": fix})
        elif not 1 <= level <= top_level:
            yield out_of_range(level, 1, top_level, ("ceiling", sphere))
