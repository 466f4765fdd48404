"""The odds that `diff` watches."""

from rulebook.api import Odds, Shelf, phrase
from rulebook.games.nogum.data import CARDS, ROLL
from rulebook.games.nogum.engine.dice.tone import odds

# A step past the Anchor on each side, so that moving the Anchor shows too.
BEYOND_ANCHOR = 1


def card_odds(shelf: Shelf) -> Odds:
    rules = shelf.one(ROLL)
    bonuses = range(rules.anchor.low - BEYOND_ANCHOR, rules.anchor.high + BEYOND_ANCHOR + 1)
    for key, card in shelf.values(CARDS).items():
        for bonus in bonuses:
            situation = phrase("diff.odds.card", id=key, card=card.name, bonus=bonus)
            yield situation, odds(rules, card, bonus)
