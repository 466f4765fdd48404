"""Everything that a sheet can roll with, as the tools at the table list it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from rulebook.core.text import Text
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.sheet import Sheet, SheetBar, sheet


@dataclass(frozen=True)
class Knack:
    """A skill or one of its Signatures. `key` is the levels that its Key adds to the Grid."""

    skill: str
    sphere: str
    bonus: int
    key: int = 0
    signature: Text | None = None
    limited: bool = False


@dataclass(frozen=True)
class Profile:
    """`knacks` has each skill under its id, then `ID/1`… for its Signatures.

    Where a Limited Key would take one higher, it is there again as `…/key`.
    """

    card: str | None
    grid: Mapping[str, int]
    knacks: Mapping[str, Knack]
    slow: tuple[str, ...]
    arcane: bool
    bars: tuple[SheetBar, ...]


def profile(library: Library, case: Case) -> Profile:
    worked = sheet(library, case)
    knacks = dict(_knacks(library, case, worked))
    return Profile(
        worked.card, worked.grid, knacks, worked.slow, library.has_arcane(case), worked.bars
    )


def _knacks(library: Library, case: Case, worked: Sheet) -> Iterator[tuple[str, Knack]]:
    for skill, bonus in worked.bonuses.items():
        sphere = library.pyramid.skills[skill].sphere
        grid = worked.grid[sphere]
        plain = Knack(skill, sphere, bonus.value, worked.levels.get(skill, grid) - grid)
        found = {skill: plain}
        signatures = (it for it in case.all_signatures if it.discipline == skill)
        for number, each in enumerate(signatures, 1):
            signed = replace(plain, bonus=library.character.steps.signature, signature=each.name)
            found[f"{skill}/{number}"] = signed
        for key, knack in found.items():
            yield key, knack
            if skill in worked.limited_levels:
                levels = worked.limited_levels[skill] - grid
                yield f"{key}/key", replace(knack, key=levels, limited=True)
