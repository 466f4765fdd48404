"""Whether a case file is a legal sheet. Points and Keys may be left unspent: they are savings."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rulebook.core.findings import FieldPath, Problem, Severity
from rulebook.core.problems import dead_reference, out_of_range
from rulebook.core.text import fold
from rulebook.core.wording import phrase, suggestion
from rulebook.games.nogum.engine.characters import bonuses
from rulebook.games.nogum.engine.characters.account import Account, Purchase, account
from rulebook.games.nogum.engine.characters.case import Case, Companion, Shared, Transformation
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.purchase_checks import power_problems, sphere_problems
from rulebook.games.nogum.engine.characters.recipes import HealthBar
from rulebook.games.nogum.engine.characters.skills import ARCANE


def case_problems(library: Library, case: Case) -> Iterator[Problem]:
    yield from _table_problems(library, case)
    yield from _training_problems(library, case)
    yield from _grid_problems(library, case)
    yield from _power_problems(library, case)
    yield from _arcane_problems(library, case)
    yield from _gear_problems(library, case)
    yield from _purse_problems(case, account(library, case))


def _unknown(key: object, known: Iterable[object], path: FieldPath) -> Iterator[Problem]:
    names = [str(each) for each in known]
    if key is not None and str(key) not in names:
        yield dead_reference(key, names, path)


def _table_problems(library: Library, case: Case) -> Iterator[Problem]:
    yield from _unknown(case.recipe, (each.number for each in library.recipes), ("recipe",))
    yield from _unknown(case.card, library.cards, ("card",))
    for index, module in enumerate(case.modules):
        yield from _unknown(module, library.modules, ("modules", index))
    for index, sphere in enumerate(case.absent):
        yield from _unknown(sphere, library.pyramid.order, ("absent", index))


def _holders(case: Case) -> Iterator[tuple[FieldPath, Case | Companion | Shared]]:
    yield (), case
    for index, companion in enumerate(case.companions):
        yield ("companions", index, "shared"), companion.shared
        yield ("companions", index), companion


def _training_problems(library: Library, case: Case) -> Iterator[Problem]:
    pyramid = library.pyramid
    for path, holder in _holders(case):
        besides = _skills_besides(case, holder)
        # The owner may build on what is shared, just as what is shared builds on the owner.
        owned = (
            (*besides, *holder.skills) if isinstance(holder, Companion) else case.training.skills
        )
        yield from bonuses.skill_problems(pyramid, holder.skills, (*path, "skills"), besides, owned)
        seen: set[tuple[str, str]] = set()
        for index, each in enumerate(holder.signatures):
            where = (*path, "signatures", index, "discipline")
            yield from bonuses.signature_problems(pyramid, each.name, each.discipline, owned, where)
            names = {(each.discipline, fold(name)) for name in each.name.values()}
            if names & seen:
                yield Problem("bought-twice", where[:-1], {"name": each.name})
            seen |= names
    for index, flaw in enumerate(case.flaws):
        for number, key in enumerate(flaw.slow):
            if key not in pyramid.skills:
                yield bonuses.unknown_skill(pyramid, key, ("flaws", index, "slow", number))


def _skills_besides(case: Case, holder: Case | Companion | Shared) -> tuple[str, ...]:
    """What the holder has already: the owner's skills if shared, the shared if a companion."""
    if isinstance(holder, Shared):
        return case.skills
    return holder.shared.skills if isinstance(holder, Companion) else ()


def _grids(case: Case) -> Iterator[tuple[FieldPath, Mapping[str, int]]]:
    yield ("ceiling",), case.ceiling
    yield ("experience", "grid"), case.experience.grid
    yield ("grid",), case.grid
    for index, companion in enumerate(case.companions):
        yield ("companions", index, "grid"), companion.grid


def _grid_problems(library: Library, case: Case) -> Iterator[Problem]:
    spheres, top = library.pyramid.order, library.rates.top_level
    for path, grid in _grids(case):
        for sphere, level in grid.items():
            where = (*path, sphere)
            if sphere not in spheres:
                params = {"field": sphere, "fix": suggestion(sphere, spheres)}
                yield Problem("unknown-field", where, params)
            elif path != ("ceiling",):
                yield from _level_problems(library, case, sphere, level, where)
            elif level > top:
                yield out_of_range(level, 1, top, where)


def _level_problems(
    library: Library, case: Case, sphere: str, level: int, path: FieldPath
) -> Iterator[Problem]:
    rules, ceiling = library.character, library.ceiling_of(case)
    params = {"sphere": library.pyramid.spheres[sphere].name, "id": sphere, "level": level}
    if level <= rules.starting_grid:
        return
    if sphere in case.absent:
        yield Problem("absent-sphere", path, params)
    elif sphere == ARCANE and sphere not in ceiling:
        yield Problem("no-arcane-here", path)
    elif level > (most := ceiling.get(sphere, rules.starting_grid)):
        yield Problem("above-ceiling", path, params | {"ceiling": most})
    elif path[0] == "grid" and case.experience.keys <= 0:
        most = max(rules.starting_ceiling, library.granted_level(case, sphere))
        if level > most:
            yield Problem("above-starting-ceiling", path, params | {"ceiling": most})


def _key_disciplines(case: Case) -> Iterator[tuple[FieldPath, str]]:
    for path, holder in _holders(case):
        for index, key in enumerate(() if isinstance(holder, Shared) else holder.keys):
            yield (*path, "keys", index, "discipline"), key.discipline
    for index, form in enumerate(case.transformations):
        for number, discipline in enumerate(form.disciplines):
            yield ("transformations", index, "disciplines", number), discipline


def _power_problems(library: Library, case: Case) -> Iterator[Problem]:
    for path, discipline in _key_disciplines(case):
        yield from bonuses.discipline_problems(library.pyramid, discipline, path)
    for index, form in enumerate(case.transformations):
        yield from _transformation_problems(library, case, form, ("transformations", index))
    for name, powers in (("spells", case.spells), ("advantages", case.advantages)):
        for index, power in enumerate(powers):
            for each in power_problems(library, case, power, name == "spells"):
                yield replace(each, path=(name, index, *each.path))
    for index, power in enumerate(case.advantages):
        if not (power.effects or power.attack):
            yield Problem("missing-field", ("advantages", index), {"field": "effects"})


def _transformation_problems(
    library: Library, case: Case, form: Transformation, path: FieldPath
) -> Iterator[Problem]:
    grid = library.grid_of(case)
    if (form.sphere is None) != bool(form.disciplines):
        yield Problem("sphere-or-disciplines", path)
    elif form.sphere is not None and form.sphere in grid:
        level = grid[form.sphere] + form.levels
        yield from _level_problems(library, case, form.sphere, level, (*path, "levels"))
    else:
        yield from _unknown(form.sphere, grid, (*path, "sphere"))


def _spells(library: Library, case: Case) -> Iterator[tuple[FieldPath, object]]:
    for index, spell in enumerate(case.spells):
        yield ("spells", index), spell.name
    for index, gear in enumerate(case.kit):
        if (key := library.item_id(gear.item)) and library.items[key].spell:
            yield ("gear", index), library.items[key].name


def _arcane_problems(library: Library, case: Case) -> Iterator[Problem]:
    if not library.has_arcane(case):
        for path, name in _spells(library, case):
            yield Problem("spell-without-arcane", path, {"name": name})
    skills = [
        ((*path, "skills", index), key)
        for path, holder in _holders(case)
        for index, key in enumerate(holder.skills)
    ]
    world, pyramid = library.spheres_of(case), library.pyramid
    for path, key in (*skills, *_key_disciplines(case)):
        if key not in pyramid.skills or (sphere := pyramid.skills[key].sphere) in world:
            continue
        if sphere in case.absent:
            yield Problem("absent-sphere", path, {"sphere": pyramid.spheres[sphere].name})
        else:
            yield Problem("no-arcane-here", path)
    if ARCANE in world:
        return
    if case.arcane_at_table:
        yield Problem("no-arcane-here", ("arcane_at_table",))
    for index, named in enumerate(case.bars or ()):
        if named.bar is HealthBar.SPIRITUAL:
            yield Problem("spiritual-bar-without-arcane", ("bars", index, "bar"))


def _gear_problems(library: Library, case: Case) -> Iterator[Problem]:
    """One item may be a step beyond the character's means, if `effort` names it (5.6)."""
    means = library.means_of(case)
    efforts = [library.item_id(key) or key for key in case.effort]
    unused = list(efforts)
    for index, gear in enumerate(case.kit):
        path, key = ("gear", index), library.item_id(gear.item)
        yield from _unknown(gear.sphere, library.pyramid.order, (*path, "sphere"))
        if key is None:
            yield from _unknown(gear.item, library.items, path)
            continue
        item = library.items[key]
        yield from sphere_problems(library, case, gear, item, path)
        if gear.gift or item.access is None or item.access <= means.access:
            continue
        stretch = item.access <= means.effort
        declared = key in unused
        if declared:
            unused.remove(key)
        if not (stretch and declared):
            way = "effort" if stretch and not efforts else "resources"
            params = {"name": item.name, "needed": item.access, **vars(means)}
            fix = phrase(f"nogum.fix.{way}", id=key)
            yield Problem("out-of-reach", path, params | {"fix": fix})
    carried = {library.item_id(gear.item) or gear.item for gear in case.kit}
    for index, key in enumerate(efforts):
        if key not in carried:
            yield Problem("effort-without-gear", ("effort", index), {"id": key})
        elif index:
            yield Problem("effort-twice", ("effort", index))
        elif key in unused and key in library.items:
            name = library.items[key].name
            yield Problem("needless-effort", ("effort", index), {"name": name}, Severity.WARNING)


def _purse_problems(case: Case, sums: Account) -> Iterator[Problem]:
    for purse in ("points", "keys"):
        budget, spent = getattr(sums.budget, purse), getattr(sums.spent, purse)
        if spent > budget:
            yield _overspent(case, sums, purse)
        if case.printed and getattr(case.printed, purse) == spent:
            yield Problem("needless-misprint", ("printed", purse), {"spent": spent})
    if case.printed and case.printed.points is None and case.printed.keys is None:
        yield Problem("missing-field", ("printed",), {"field": "points"})


def _overspent(case: Case, sums: Account, purse: str) -> Problem:
    """Points at the purchase that empties the purse, and lists everything charged to it."""
    budget, spent = getattr(sums.budget, purse), getattr(sums.spent, purse)
    charges = [each for each in sums.charges if getattr(each.price, purse)]
    path: FieldPath = ("experience", purse)
    running = 0
    for charge in charges:
        running += getattr(charge.price, purse)
        if running > budget:
            path = charge.path
            break
    blank = phrase("nogum.purchase.blank-key")
    working = [
        phrase("nogum.account.line", name=each.name or blank, cost=getattr(each.price, purse))
        for each in charges
    ]
    params = {"budget": budget, "spent": spent, "over": spent - budget, "working": working}
    on_grid = sum(each.price.keys for each in charges if each.kind is Purchase.GRID)
    # Experience makes it a plain shortfall; so does one rise that the pot cannot cover.
    if purse == "keys" and on_grid and len(charges) > 1 and not case.experience.keys:
        return Problem("pot-spent-twice", path, params)
    return Problem(f"{purse}-overspent", path, params)
