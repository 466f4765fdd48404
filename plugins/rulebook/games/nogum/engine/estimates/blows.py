"""What both methods share: the odds of each blow and of initiative, and the answer's form."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import accumulate

from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.fights.attack import Attacker, Defender
from rulebook.games.nogum.engine.fights.defences import blow_odds
from rulebook.games.nogum.engine.fights.fighter import with_wounds
from rulebook.games.nogum.engine.fights.health import Track, health
from rulebook.games.nogum.engine.fights.initiative import Turn, speed
from rulebook.games.nogum.engine.fights.matchup import FightRules, Matchup, matchup
from rulebook.games.nogum.engine.fights.rounds import contender
from rulebook.games.nogum.engine.fights.state import Fight

# What a blow that takes its target out counts as: more than any bar holds.
OUT = 10**6
Speed = tuple[int, int, int, bool]


@dataclass(frozen=True)
class Estimate:
    """`wins` has each team's chance, and `out` each fighter's of ending out of the fight.

    `rounds` is the mean of those still to play, in the fights that end. With no `trials` the
    figures are exact, to six decimals. Otherwise 19 such estimates in 20 are within `margin`.
    """

    wins: tuple[Fraction, ...]
    undecided: Fraction
    rounds: float
    out: tuple[Fraction, ...]
    trials: int = 0
    margin: Fraction = Fraction(0)


@dataclass(frozen=True)
class Chances:
    """One blow: each amount of damage with its chance, and the chances added up in that order."""

    amounts: tuple[int, ...]
    shares: tuple[float, ...]
    running: tuple[float, ...]

    @property
    def harmless(self) -> bool:
        return self.amounts == (0,)


class Blows:
    """The odds of any fighter's blow at any other, for any wounds. Each is worked out once."""

    def __init__(self, rules: FightRules, fight: Fight) -> None:
        self.rules, self.fight = rules, fight
        self.unhurt = [with_wounds(rules.combat, each, {}) for each in fight.sides]
        self.match, self.chances = cache(self._match), cache(self._chances)
        self.penalty, self._alike = cache(self._penalty), cache(self._worked_out)

    def _match(self, one: int, other: int) -> Matchup:
        return matchup(self.rules, self.fight.card, self.unhurt[one], self.unhurt[other])

    def _penalty(self, who: int, marks: tuple[int, ...]) -> int:
        bars = zip(self.fight.sides[who].bars, marks, strict=True)
        tracks = (Track(gauge.track.boxes, marked) for gauge, marked in bars if gauge.hinders)
        return sum(health(self.rules.combat, each).penalty for each in tracks)

    def _chances(self, one: int, other: int, own_wounds: int, their_wounds: int) -> Chances:
        match = self.match(one, other)
        attacker = replace(match.attacker, bonus=match.attacker.bonus + own_wounds)
        defenders = (replace(it, bonus=it.bonus + their_wounds) for it in match.defenders.values())
        return self._alike(attacker, tuple(defenders))

    def _worked_out(self, attacker: Attacker, defenders: tuple[Defender, ...]) -> Chances:
        match = Matchup(attacker, {each.defence: each for each in defenders}, {}, "", 0)
        odds = blow_odds(self.rules, match)
        found = {amount: it for amount, it in {**odds.damage, OUT: odds.out}.items() if it}
        running = map(float, accumulate(found.values()))
        return Chances(tuple(found), tuple(map(float, found.values())), tuple(running))


def speeds_of(rules: FightRules, fight: Fight, who: int) -> list[Speed]:
    """One for each way that the dice of initiative can fall."""
    own, dice = contender(rules, fight, who), rules.attack.roll
    if own.bonus is None:
        return [speed(Turn(own, None))]
    card = rules.cards[fight.card]
    rolls = (tone.resolve(dice, card, red, blue, own.bonus) for red, blue in tone.throws(dice))
    return [speed(Turn(own, roll), rules.by_total) for roll in rolls]


def marks_of(fight: Fight, who: int) -> tuple[int, ...]:
    return tuple(each.track.marked for each in fight.sides[who].bars)


def with_mark(marks: tuple[int, ...], bar: int, marked: int) -> tuple[int, ...]:
    return (*marks[:bar], marked, *marks[bar + 1 :])
