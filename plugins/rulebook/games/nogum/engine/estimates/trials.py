"""A fight's chances, counted over many playings of it."""

from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import sqrt
from random import Random

from rulebook.games.nogum.engine.estimates.blows import (
    Blows,
    Estimate,
    marks_of,
    speeds_of,
    with_mark,
)
from rulebook.games.nogum.engine.estimates.duel import exact_duel
from rulebook.games.nogum.engine.fights.matchup import FightRules
from rulebook.games.nogum.engine.fights.rounds import end_turn, leader_of
from rulebook.games.nogum.engine.fights.state import SIDES, Fight

FEWEST_TRIALS, MOST_TRIALS = 200, 2000
# Past the fewest trials, no more are begun after this many turns in all.
MOST_TURNS = 150_000
MOST_ROUNDS = 200


def estimate(rules: FightRules, fight: Fight) -> Estimate:
    """From the fight as it stands. If it has not begun, initiative is yet to be rolled."""
    fight = end_turn(rules, fight) if fight.blow else fight
    return exact_duel(rules, fight) or simulated(rules, fight, Random(0))


def simulated(rules: FightRules, fight: Fight, rng: Random) -> Estimate:
    blows, everyone = Blows(rules, fight), range(len(fight.sides))
    leaders = [leader_of(rules, fight, who) for who in everyone]
    unrolled = not (fight.initiative or fight.has_begun)
    speeds = {who: speeds_of(rules, fight, who) for who in set(leaders) if unrolled}
    winners: Counter[int | None] = Counter()
    out = Counter[int]()
    trials = turns = rounds = 0
    while trials < FEWEST_TRIALS or (trials < MOST_TRIALS and turns < MOST_TURNS):
        order, waiting = fight.order, fight.waiting
        if unrolled:
            rolled = {who: rng.choice(each) for who, each in speeds.items()}
            quick = [rolled[each] for each in leaders]
            order = waiting = tuple(sorted(everyone, key=quick.__getitem__, reverse=True))
        trial = Trial(blows, rng)
        winner = trial.play(waiting, order)
        winners[winner] += 1
        out.update(trial.out)
        trials, turns = trials + 1, turns + trial.turns
        rounds += 0 if winner is None else trial.rounds
    return Estimate(
        tuple(Fraction(winners[team], trials) for team in SIDES),
        Fraction(winners[None], trials),
        round(rounds / max(trials - winners[None], 1), 6),
        tuple(Fraction(out[who], trials) for who in everyone),
        trials,
        Fraction(round(1000 / sqrt(trials)), 1000),
    )


class Trial:
    """One playing of a fight, in plain numbers, with each blow drawn from its exact odds."""

    def __init__(self, blows: Blows, rng: Random) -> None:
        fight = blows.fight
        self.blows, self.rng, self.sides = blows, rng, fight.sides
        self.teams = [fight.team_of(who) for who in range(len(fight.sides))]
        self.marks = [marks_of(fight, who) for who in range(len(fight.sides))]
        self.wounds = [blows.penalty(who, marks) for who, marks in enumerate(self.marks)]
        self.standing = [[it for it in fight.members(n) if self.sides[it].stands] for n in SIDES]
        self.acting = {who for who, side in enumerate(fight.sides) if side.stands}
        self.out = [who for who, side in enumerate(fight.sides) if side.is_out]
        self.aims: dict[int, int] = {}
        self.turns = self.rounds = 0

    def play(self, waiting: Sequence[int], order: Sequence[int]) -> int | None:
        """The team that wins, if one does."""
        while all(self.standing) and self.rounds < MOST_ROUNDS:
            self.rounds += 1
            attacked = [self._attack(who) for who in waiting if who in self.acting]
            if not any(attacked) and len(waiting) == len(order):
                break
            waiting = order
        left = [team for team in SIDES if self.standing[team]]
        return left[0] if len(left) == 1 else None

    def _attack(self, who: int) -> bool:
        """Whether there was anyone to attack."""
        blows, wounds, enemies = self.blows, self.wounds, self.standing[1 - self.teams[who]]
        self.turns += 1
        if self.aims.get(who) not in enemies:
            exposed = [it for it in enemies if not blows.chances(who, it, 0, 0).harmless]
            if not exposed:
                return False
            self.aims[who] = self.rng.choice(exposed)
        target = self.aims[who]
        blow = blows.chances(who, target, wounds[who], wounds[target])
        if damage := blow.amounts[bisect(blow.running, self.rng.random())]:
            bar = blows.match(who, target).bar
            marked = self.marks[target][bar] + damage
            if marked >= self.sides[target].bars[bar].track.boxes:
                enemies.remove(target)
                self.acting.discard(target)
                self.out.append(target)
            else:
                self.marks[target] = with_mark(self.marks[target], bar, marked)
                wounds[target] = blows.penalty(target, self.marks[target])
        return True
