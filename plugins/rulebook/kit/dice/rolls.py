"""The rolls that a game declares in `rolls/`, as one of its parts."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from rulebook.book.interface.game import Derived, Part, installed_games
from rulebook.kit.dice.roll_changes import roll_changes
from rulebook.kit.dice.roll_files import odds_of, rolls_of
from rulebook.kit.dice.roll_odds import odds_directive, odds_figure
from rulebook.kit.dice.roll_pages import roll_directive, roll_page_names, roll_pages
from rulebook.source.shelf import Shelf

__all__ = ["has_own_rolls", "rolls_of", "rolls_part"]


@dataclass(frozen=True)
class SituationOdds:
    inputs: Mapping[str, int]
    outcomes: Mapping[str, Fraction]


@dataclass(frozen=True)
class RollOdds:
    situations: tuple[SituationOdds, ...]


def has_own_rolls(game: str) -> bool:
    """Whether the game's package reads its `rolls/` folder, which then stays its own."""
    parts = installed_games()[game].parts if game in installed_games() else ()
    return any(it.pattern.startswith(f"{game}/rolls/") for each in parts for it in each.datasets)


def rolls_part(game: str) -> Part:
    """It goes before a game's own parts, so that a game's own figure `odds` replaces this one."""
    if has_own_rolls(game):
        return Part()
    return Part(
        datasets=(rolls_of(game),),
        pages=(roll_pages,),
        in_menu=roll_page_names,
        directives={"roll": roll_directive, "roll-odds": odds_directive},
        figures={"odds": odds_figure, "roll-odds": odds_figure},
        changes=(partial(roll_changes, game),),
        derived={"roll-odds": Derived(RollOdds, partial(_every_odds, game))},
    )


def _every_odds(game: str, shelf: Shelf) -> dict[str, RollOdds]:
    return {
        key: RollOdds(
            tuple(SituationOdds(it, odds_of(shelf, game, roll, it)) for it in roll.situations())
        )
        for key, roll in shelf.values(rolls_of(game)).items()
    }
