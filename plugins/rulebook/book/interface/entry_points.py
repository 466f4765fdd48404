"""The games that installed packages register, before any of their code is loaded."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points

# The kit lies above the book, as the games do, and so it is loaded as they are: by name.
DECLARED = EntryPoint("declared", "rulebook.kit.declared:declared_game", "rulebook")


@cache
def game_entry_points() -> dict[str, EntryPoint]:
    points = sorted(entry_points(group="rulebook.games"), key=lambda point: point.name)
    return {point.name: point for point in points}
