"""What NÉMESIS offers the book."""

from pathlib import Path

from rulebook.api import Game, Odds, Part, Shelf, moved_odds, phrase
from rulebook.games.nemesis.commands import give_odds, roll_dice
from rulebook.games.nemesis.data import DIFFICULTIES, RULES
from rulebook.games.nemesis.engine import odds
from rulebook.games.nemesis.engine.attempts import Attempt, plan
from rulebook.games.nemesis.engine.pools import Pool
from rulebook.games.nemesis.figures import FIGURES
from rulebook.games.nemesis.roller import roller, roller_page
from rulebook.games.nemesis.tables import DIRECTIVES


def _odds(shelf: Shelf) -> Odds:
    """The odds that `diff` watches."""
    for rules in shelf.values(RULES).values():
        for actions in (1, 2):
            for dice in range(2, rules.most_dice + 1):
                planned = plan(rules, Attempt(Pool(dice), actions=actions))
                situation = phrase("nemesis.situation", dice=dice, actions=actions)
                yield situation, odds.outcomes(rules, planned.pool, planned.goal)


MOVED_ODDS = moved_odds(_odds)
GAME = Game(
    package=Path(__file__).parent,
    parts=(
        Part(
            datasets=(RULES, DIFFICULTIES),
            pages=(roller_page,),
            directives={**DIRECTIVES, "roller": roller},
            figures=FIGURES,
            changes=(MOVED_ODDS,),
        ),
    ),
    engines=("rulebook.games.nemesis.engine",),
    roll=roll_dice,
    odds=give_odds,
)
