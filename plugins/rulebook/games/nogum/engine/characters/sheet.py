"""A whole character sheet, worked out from a case file: what pages and the builder show."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulebook.core.findings import Problem
from rulebook.games.nogum.engine.bazaar.items import Adjustment
from rulebook.games.nogum.engine.characters.account import Account, account
from rulebook.games.nogum.engine.characters.bonuses import Bonus, bonuses
from rulebook.games.nogum.engine.characters.case import Case, Companion, Transformation, training_of
from rulebook.games.nogum.engine.characters.creation import Means
from rulebook.games.nogum.engine.characters.legality import case_problems
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import HealthBar, NamedBar, Zoom
from rulebook.games.nogum.engine.characters.skills import ARCANE


@dataclass(frozen=True)
class SheetBar:
    """One health bar. `named` holds the table's name for it, if it has one."""

    bar: HealthBar
    zoom: Zoom | None
    named: NamedBar | None = None


@dataclass(frozen=True)
class Sheet:
    """`grid` and `bonuses` hold only the Spheres that the world has.

    `levels` is each Discipline's level against anything; `limited_levels`, where a Limited Key
    applies and takes it higher. `transformed` has, for each transformation, the level that it
    gives to its Sphere or to each of its Disciplines.
    """

    card: str | None
    grid: Mapping[str, int]
    bonuses: Mapping[str, Bonus]
    levels: Mapping[str, int]
    limited_levels: Mapping[str, int]
    transformed: tuple[Mapping[str, int], ...]
    slow: tuple[str, ...]
    style: int
    means: Means
    bars: tuple[SheetBar, ...]
    account: Account
    problems: tuple[Problem, ...]


def sheet(library: Library, case: Case) -> Sheet:
    """Works for an illegal case too, so that a sheet can be shown while it is being built."""
    rules, pyramid, recipe = library.character, library.pyramid, library.recipe_of(case)
    world = library.spheres_of(case)
    found = bonuses(pyramid, rules.steps, case.training, rules.accordion)
    known = {key: each for key, each in found.items() if pyramid.skills[key].sphere in world}
    levels = {key: level for key, level in _levels(library, case, False).items() if key in known}
    limited = _levels(library, case, True)
    slow = {key for flaw in case.flaws for key in flaw.slow}
    return Sheet(
        card=case.card or (recipe.card if recipe else None),
        grid={key: level for key, level in library.grid_of(case).items() if key in world},
        bonuses=known,
        levels=levels,
        limited_levels={key: limited[key] for key in levels if limited[key] > levels[key]},
        transformed=tuple(_transformed(library, case, each) for each in case.transformations),
        slow=tuple(key for key in known if {key, pyramid.skills[key].domain} & slow),
        style=rules.style,
        means=library.means_of(case),
        bars=tuple(bars_of(library, case)),
        account=account(library, case),
        problems=tuple(case_problems(library, case)),
    )


def companion_bonuses(library: Library, companion: Companion) -> dict[str, Bonus]:
    """The bonus in each skill bought for a companion, or shared with it."""
    rules, training = library.character, training_of(companion, companion.shared)
    found = bonuses(library.pyramid, rules.steps, training, rules.accordion)
    return {key: bonus for key, bonus in found.items() if key in training.skills}


def _levels(library: Library, case: Case, limited: bool) -> dict[str, int]:
    """Two Keys in one Discipline do not add up: the ladder prices the whole climb (4.3)."""
    grid = library.grid_of(case)
    keys = [key for key in case.keys if limited or key.adjustment is not Adjustment.LIMITED]
    return {
        skill.id: grid[skill.sphere]
        + max((key.levels for key in keys if key.discipline == skill.id), default=0)
        for skill in library.pyramid.disciplines.values()
    }


def _transformed(library: Library, case: Case, form: Transformation) -> dict[str, int]:
    """Counted from the Grid, like a Key."""
    grid, disciplines = library.grid_of(case), library.pyramid.disciplines
    if form.sphere is not None and form.sphere in grid:
        return {form.sphere: grid[form.sphere] + form.levels}
    known = filter(disciplines.__contains__, form.disciplines)
    return {key: grid[disciplines[key].sphere] + form.levels for key in known}


def bars_of(library: Library, case: Case) -> Iterator[SheetBar]:
    recipe = library.recipe_of(case)
    zoom = case.zoom or (recipe.zoom if recipe else None)
    named = case.bars if case.bars is not None else recipe.bars if recipe else ()
    renamed = {each.bar: each for each in named if not each.own}
    for bar in HealthBar:
        if bar is not HealthBar.SPIRITUAL or ARCANE in library.ceiling_of(case):
            name = renamed.get(bar)
            yield SheetBar(bar, (name.campaign_zoom if name else None) or zoom, name)
    yield from (SheetBar(each.bar, each.campaign_zoom or zoom, each) for each in named if each.own)
