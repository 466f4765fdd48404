"""The figures that chapters 2 and 3 derive from the rules: branches, folds and reach."""

from dataclasses import dataclass
from typing import Annotated

from rulebook.api import Between, Context, Dataset, Shelf, UnavailableError, choose, read_between
from rulebook.games.nogum.data import CHARACTER, RATES, SKILLS
from rulebook.games.nogum.engine.characters.skill_costs import Economy, reach
from rulebook.games.nogum.engine.characters.skills import Pyramid

SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
MOST_ZEROS_WRITTEN = 3


@dataclass(frozen=True)
class GridRules:
    factor: Annotated[int, Between(2, 1000)]


GRID = Dataset("nogum/rules/grid.yml", GridRules)


def whole_pyramid(shelf: Shelf) -> Pyramid:
    """Counts taken from a list that has lost a Sphere would be wrong, so there are none."""
    if not shelf.has(SKILLS) or shelf.has_broken(SKILLS):
        raise UnavailableError
    return Pyramid(shelf.values(SKILLS))


def economy_of(context: Context) -> Economy:
    spheres, rules = whole_pyramid(context.shelf).spheres.values(), context.shelf.one(CHARACTER)
    return Economy(
        domain=rules.costs.domain,
        discipline=rules.costs.discipline,
        signature=rules.costs.signature,
        accordion=rules.accordion,
        domains_per_sphere=max(len(sphere.domains) for sphere in spheres),
    )


def branch_figure(context: Context, step: str) -> int:
    return choose(step, economy_of(context).branches())


def fold_figure(context: Context, step: str) -> int:
    return choose(step, economy_of(context).folds())


def reach_figure(context: Context, level: str) -> str:
    """A long row of zeros is written as a power of ten."""
    number = read_between(level, 1, context.shelf.one(RATES).top_level)
    times = reach(number, context.shelf.one(GRID).factor)
    zeros = len(str(times)) - 1
    if times == 10**zeros and zeros > MOST_ZEROS_WRITTEN:
        return f"10{str(zeros).translate(SUPERSCRIPTS)}"
    return f"{times:,}".replace(",", context.say("nogum.skills.thousands"))
