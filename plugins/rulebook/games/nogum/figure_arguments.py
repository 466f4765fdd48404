"""The numbers that figures take, each held to what it can mean in the game."""

from rulebook.api import read_between
from rulebook.games.nogum.engine.bazaar.pricing import Rates

# The most that a data file's bonus may be, too.
MOST_BONUS = 99


def read_levels(text: str, rates: Rates) -> int:
    """A climb from level 1, which ends at the world's top level."""
    return read_between(text, 1, rates.top_level - 1)


def read_bonus(text: str) -> int:
    return read_between(text, -MOST_BONUS, MOST_BONUS)
