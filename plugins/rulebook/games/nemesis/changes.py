"""What `rulebook diff` says when a branch changes the dice rules."""

from rulebook.api import Odds, Shelf, moved_odds, phrase
from rulebook.games.nemesis.data import RULES
from rulebook.games.nemesis.engine import odds
from rulebook.games.nemesis.engine.attempts import Attempt, plan
from rulebook.games.nemesis.engine.pools import Pool


def _odds(shelf: Shelf) -> Odds:
    for rules in shelf.values(RULES).values():
        for actions in (1, 2):
            for dice in range(2, rules.most_dice + 1):
                planned = plan(rules, Attempt(Pool(dice), actions=actions))
                situation = phrase("nemesis.situation", dice=dice, actions=actions)
                yield situation, odds.outcomes(rules, planned.pool, planned.goal)


MOVED_ODDS = moved_odds(_odds)
