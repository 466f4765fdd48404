"""The roll's share of the book."""

from rulebook.book.game import Part
from rulebook.games.nova.changes import MOVED_ODDS
from rulebook.games.nova.data import ROLL
from rulebook.games.nova.dice import roller, tables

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
