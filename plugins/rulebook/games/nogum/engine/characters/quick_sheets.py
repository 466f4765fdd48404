"""The sheets of minor characters (7.4, 7.5)."""

from dataclasses import dataclass

from rulebook.games.nogum.engine.characters.creation import CharacterRules
from rulebook.games.nogum.engine.characters.skills import Pyramid


@dataclass(frozen=True)
class QuickSheet:
    """A Grid level, and the one Sphere that they are good at."""

    level: int
    sphere: str


def quick_bonuses(rules: CharacterRules, pyramid: Pyramid, sheet: QuickSheet) -> dict[str, int]:
    """Never Clumsy or Null: outside its Sphere, a quick sheet rolls the bare dice."""
    return {
        key: rules.quick_sheet if skill.sphere == sheet.sphere else 0
        for key, skill in pyramid.skills.items()
    }


def scenery_level(players: int) -> int:
    """Scenery is always one level below the players, even when that is no level at all."""
    return players - 1
