"""What `rulebook diff` says when a branch changes Nova's dice."""

from rulebook.api import Odds, Shelf, moved_odds, phrase
from rulebook.games.nova.data import ROLL
from rulebook.games.nova.engine.action import Action
from rulebook.games.nova.engine.grades import Grade
from rulebook.games.nova.engine.odds import odds

# Typical rolls, from a hopeless talent to a professional's.
SAMPLE = tuple(Action(Grade.B, Grade(talent), difficulty=3) for talent in "FEDCBA")


def _odds(shelf: Shelf) -> Odds:
    for rules in shelf.values(ROLL).values():
        for action in SAMPLE:
            yield phrase("nova.situation", **vars(action)), odds(rules, action)


MOVED_ODDS = moved_odds(_odds)
