"""The figures that compare a Grid level with loose Keys (5.3)."""

from rulebook.api import Context
from rulebook.games.nogum.data import RATES
from rulebook.games.nogum.figure_arguments import read_levels

DISCIPLINES_IN_A_SPHERE = 8


def rise_figure(context: Context, levels: str) -> int:
    """Keys for the last rung of a climb of that many Grid levels."""
    rates = context.shelf.one(RATES)
    rung = read_levels(levels, rates)
    below = rates.grid(rung - 1).keys if rung > 1 else 0
    return rates.grid(rung).keys - below


def piecemeal_figure(context: Context, levels: str) -> int:
    """Keys for that many levels in every Discipline of a Sphere, bought one by one."""
    rates = context.shelf.one(RATES)
    return DISCIPLINES_IN_A_SPHERE * rates.levels(read_levels(levels, rates)).keys
