"""The figures that compare a Grid level with loose Keys (5.3)."""

from rulebook.book.context import Context
from rulebook.games.nogum.data import RATES
from rulebook.source.scalars import read_int

DISCIPLINES_IN_A_SPHERE = 8


def rise_figure(context: Context, levels: str) -> int:
    """Keys for the last rung of a climb of that many Grid levels."""
    rates, rung = context.shelf.one(RATES), read_int(levels)
    below = rates.grid(rung - 1).keys if rung > 1 else 0
    return rates.grid(rung).keys - below


def piecemeal_figure(context: Context, levels: str) -> int:
    """Keys for that many levels in every Discipline of a Sphere, bought one by one."""
    return DISCIPLINES_IN_A_SPHERE * context.shelf.one(RATES).levels(read_int(levels)).keys
