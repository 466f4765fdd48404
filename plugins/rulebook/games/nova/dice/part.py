"""The roll's share of the book."""

from rulebook.api import Part
from rulebook.games.nova.data import ROLL
from rulebook.games.nova.dice import roller, tables
from rulebook.games.nova.dice.changes import MOVED_ODDS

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
