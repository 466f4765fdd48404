"""The tone cards' share of the book."""

from collections.abc import Iterator

from rulebook.api import Finding, Part, Problem, Shelf, dead_reference, moved_odds
from rulebook.games.nogum.data import CARDS, ROLL
from rulebook.games.nogum.engine.dice.tone import Square
from rulebook.games.nogum.tone import cards, finder, roller
from rulebook.games.nogum.tone.changes import card_odds


def check_cards(shelf: Shelf) -> Iterator[Finding]:
    rules, known = shelf.entry(ROLL), shelf.all(CARDS)
    default = rules.value.default_card
    if default not in known and default not in shelf.broken:
        yield from rules.locate([dead_reference(default, known, ("default_card",))])
    taken: dict[Square, str] = {}
    for entry in known.values():
        if entry.value.place and taken.setdefault(entry.value.place, entry.id) != entry.id:
            params = {"other": taken[entry.value.place]}
            yield from entry.locate([Problem("square-taken", ("place",), params)])


TONE = Part(
    datasets=(ROLL, CARDS, finder.DIAGNOSES),
    checks=(check_cards,),
    pages=(cards.cards_page, roller.roller_page),
    directives={
        "quadrant": cards.quadrant,
        "cards": cards.cards_table,
        "card": cards.card_panel,
        "odds": cards.odds_table,
        "odds-chart": cards.odds_chart,
        "roller": roller.roller,
        "diagnosis": finder.diagnosis,
    },
    figures={"odds": cards.odds_figure, "card": cards.card_figure},
    changes=(moved_odds(card_odds),),
)
