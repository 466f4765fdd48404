"""The roll's share of the book."""

from rulebook.api import Odds, Part, Shelf, moved_odds, phrase
from rulebook.games.nova.data import ROLL
from rulebook.games.nova.dice import roller, tables
from rulebook.games.nova.engine.action import Action
from rulebook.games.nova.engine.grades import Grade
from rulebook.games.nova.engine.odds import odds

# Typical rolls, from a hopeless talent to a professional's.
SAMPLE = tuple(Action(Grade.B, Grade(talent), difficulty=3) for talent in "FEDCBA")


def _odds(shelf: Shelf) -> Odds:
    """The odds that `diff` watches."""
    for rules in shelf.values(ROLL).values():
        for action in SAMPLE:
            yield phrase("nova.situation", **vars(action)), odds(rules, action)


MOVED_ODDS = moved_odds(_odds)
DICE = Part(
    datasets=(ROLL,),
    pages=(roller.roller_page,),
    changes=(MOVED_ODDS,),
    directives={
        "grades": tables.grades_table,
        "faces": tables.faces_table,
        "reach": tables.reach_table,
        "odds-chart": tables.odds_chart,
    },
    figures={"odds": tables.odds_figure},
)
