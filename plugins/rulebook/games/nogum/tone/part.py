"""The tone cards' share of the book."""

from collections.abc import Iterator

from rulebook.api import Finding, Odds, Part, Problem, Shelf, dead_reference, moved_odds, phrase
from rulebook.games.nogum.data import CARDS, ROLL
from rulebook.games.nogum.engine.dice.tone import Square, odds
from rulebook.games.nogum.tone import cards, finder, roller

# A step past the Anchor on each side, so that moving the Anchor shows too.
BEYOND_ANCHOR = 1


def card_odds(shelf: Shelf) -> Odds:
    """The odds that `diff` watches."""
    rules = shelf.one(ROLL)
    bonuses = range(rules.anchor.low - BEYOND_ANCHOR, rules.anchor.high + BEYOND_ANCHOR + 1)
    for key, card in shelf.values(CARDS).items():
        for bonus in bonuses:
            situation = phrase("diff.odds.card", id=key, card=card.name, bonus=bonus)
            yield situation, odds(rules, card, bonus)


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
