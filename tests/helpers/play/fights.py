"""Fights on First Gear, which reads the red die: 1 fumbles, 6 works and 10 is critical."""

from dataclasses import replace
from random import Random

from rulebook.core.text import Text
from rulebook.games.nogum.data import CARDS, attack_rules, library_of
from rulebook.games.nogum.engine.campaigns.foes import Foe
from rulebook.games.nogum.engine.campaigns.recruits import recruit
from rulebook.games.nogum.engine.fights import roster
from rulebook.games.nogum.engine.fights.fight import Fight
from rulebook.games.nogum.engine.fights.matchup import FightRules

NAME = Text({"en": "Someone"})


def seed_with(*reds):
    """A seed whose first pairs of dice have these red ones."""

    def thrown(seed):
        rng = Random(seed)
        return tuple(int(rng.random() * 10) + 1 for _ in range(2 * len(reds)))[::2]

    return next(seed for seed in range(10**6) if thrown(seed) == reds)


class Arena:
    def __init__(self, shelf):
        self.rules = FightRules(attack_rules(shelf), shelf.values(CARDS))
        self.library = library_of(shelf)

    def fighter(self, name="x", **given):
        return recruit(self.rules.combat, self.library, name, **given)

    def foe(self, name="Foe", campaign=None, **given):
        return self.fighter(
            name, foe=Foe(NAME, **{"sphere": "physical"} | given), campaign=campaign
        )

    def duel(self, one=None, other=None):
        hero = replace(one or self.fighter("Hero"), protagonist=True)
        return Fight("first-gear", (hero, other or self.fighter("Rival")))

    def battle(self, heroes, rivals):
        """Plain numbers, with the teams in one run each."""
        sides = [replace(self.fighter(f"h{n}"), team=0, protagonist=True) for n in range(heroes)]
        sides += [replace(self.fighter(f"r{n}"), team=1) for n in range(rivals)]
        return Fight("first-gear", tuple(sides), waiting=tuple(range(len(sides))))

    def join(self, fight, team, fighter, count=1, seed=None):
        return roster.join(self.rules, fight, team, fighter, count, seed)
