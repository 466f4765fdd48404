"""A duel's chances, summed over every way that it can go."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from rulebook.games.nogum.engine.estimates.blows import (
    Blows,
    Chances,
    Estimate,
    marks_of,
    speeds_of,
    with_mark,
)
from rulebook.games.nogum.engine.fights.matchup import FightRules
from rulebook.games.nogum.engine.fights.state import Fight

MOST_EXACT_STATES = 2500
PRECISION = 10**6


def exact_duel(rules: FightRules, fight: Fight) -> Estimate | None:
    """Nothing unless one fighter a side is left, and their bars are few enough to go through."""
    pair = [who for who in fight.order if fight.sides[who].stands]
    if len(pair) != 2 or fight.beaten:
        return None
    one, other = sorted(pair)
    sizes = [max(each.track.boxes for each in fight.sides[who].bars) for who in pair]
    if sizes[0] * sizes[1] > MOST_EXACT_STATES:
        return None
    leads = float(fight.actor == one)
    if not (fight.initiative or fight.has_begun):
        mine, theirs = (Counter(speeds_of(rules, fight, who)) for who in (one, other))
        quicker = sum(mine[a] * theirs[b] for a, b in product(mine, theirs) if a >= b)
        leads = quicker / (mine.total() * theirs.total())
    blows, ends = Blows(rules, fight), dict.fromkeys(pair, 0.0)
    stalled = rounds = 0.0
    for first, second, weight in ((one, other, leads), (other, one, 1 - leads)):
        if weight:
            won, lost, stall, length = _duel(blows, first, second)
            ends[first] += weight * won
            ends[second] += weight * lost
            stalled, rounds = stalled + weight * stall, rounds + weight * length
    ended = sum(ends.values())
    wins = {fight.team_of(who): _rounded(ends[who], ended - ends[who] + stalled) for who in pair}
    out = (
        wins[1 - fight.team_of(who)] if who in pair else Fraction(side.is_out)
        for who, side in enumerate(fight.sides)
    )
    mean = round(rounds / ended, 6) if ended else 0.0
    return Estimate((wins[0], wins[1]), _rounded(stalled, ended), mean, tuple(out))


def _rounded(chance: float, rest: float) -> Fraction:
    """Only what is impossible comes to 0, and only what is certain to 1."""
    if not (chance and rest):
        return Fraction(bool(chance))
    return Fraction(min(max(round(chance * PRECISION), 1), PRECISION - 1), PRECISION)


def _duel(blows: Blows, first: int, second: int) -> tuple[float, ...]:
    """The chances that `first` wins, loses or stalls, and the rounds weighted by a fight's ending.

    A state is the boxes that each has marked. They only ever grow, so the last states come first.
    """
    fight = blows.fight
    bar, their_bar = blows.match(second, first).bar, blows.match(first, second).bar
    own, their = fight.sides[first].bars[bar].track, fight.sides[second].bars[their_bar].track
    won, lost = (1.0, 0.0, 0.0, 0.0), (0.0, 1.0, 0.0, 0.0)
    opening: dict[tuple[int, int], tuple[float, ...]] = {}
    answering: dict[tuple[int, int], tuple[float, ...]] = {}
    states = product(range(own.marked, own.boxes), range(their.marked, their.boxes))
    for a, b in reversed(list(states)):
        mine = blows.penalty(first, with_mark(marks_of(fight, first), bar, a))
        theirs = blows.penalty(second, with_mark(marks_of(fight, second), their_bar, b))
        blow = blows.chances(first, second, mine, theirs)
        answer = blows.chances(second, first, theirs, mine)
        if blow.harmless and answer.harmless:
            opening[a, b] = answering[a, b] = (0.0, 0.0, 1.0, 0.0)
            continue
        miss, hit = _weighed(blow, [answering.get((a, b + it), won) for it in blow.amounts])
        spared, hurt = _weighed(answer, [opening.get((a + it, b), lost) for it in answer.amounts])
        # Two misses lead back here, so this round's value is found by solving for it.
        again = 1 - miss * spared
        value = [(x + miss * y) / again for x, y in zip(hit, hurt, strict=True)]
        value[3] += (value[0] + value[1]) / again
        opening[a, b] = tuple(value)
        answering[a, b] = tuple(y + spared * x for x, y in zip(value, hurt, strict=True))
    return opening[own.marked, their.marked]


def _weighed(blow: Chances, after: Sequence[tuple[float, ...]]) -> tuple[float, list[float]]:
    """The chance of no damage, and what follows any other amount, weighted by its chance."""
    miss, sums = 0.0, [0.0] * 4
    for amount, share, value in zip(blow.amounts, blow.shares, after, strict=True):
        if amount:
            sums = [total + share * each for total, each in zip(sums, value, strict=True)]
        else:
            miss = share
    return miss, sums
