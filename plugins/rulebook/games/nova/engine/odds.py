"""Exact odds, although a die may be rolled again without limit.

To tell whether a total reaches some ceiling, all the scores at which one die reaches it alone can
be treated as one. That leaves finitely many cases, and no chain of Novas is cut short.
"""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import lru_cache
from math import comb

from rulebook.games.nova.engine.action import (
    Action,
    Faces,
    Pool,
    Rank,
    RollRules,
    Symbol,
    Target,
    pool_of,
    target_of,
)


def odds(rules: RollRules, action: Action) -> dict[Rank, Fraction]:
    return outcomes(rules.die, pool_of(rules, action), target_of(rules, action))


def outcomes(die: Faces, pool: Pool, target: Target) -> dict[Rank, Fraction]:
    chances = dict.fromkeys(Rank, Fraction(0))
    for total, chance in totals(die, pool, target.difficulty).items():
        chances[target.rank(total)] += chance
    return chances


def at_least(die: Faces, pool: Pool, successes: int) -> Fraction:
    return totals(die, pool, successes).get(successes, Fraction(0))


def totals(die: Faces, pool: Pool, ceiling: int) -> dict[int, Fraction]:
    """The chance of each total, lowest first. That of `ceiling` includes every higher one."""
    return dict(_totals(die, pool, ceiling))


@lru_cache(maxsize=512)
def _totals(die: Faces, pool: Pool, ceiling: int) -> dict[int, Fraction]:
    needed = ceiling + pool.penalty
    # A die that scores `top` reaches the ceiling even if each of the others shows a Minus.
    top = max(needed + (0 if pool.trained else pool.dice - 1), 1)
    sums = _best_sums(_scores(die, pool.trained, top), pool.dice, pool.dice + pool.advantages, top)
    ways: Counter[int] = Counter()
    for score, count in sums.items():
        ways[min(score, needed) - pool.penalty] += count
    every = ways.total()
    return {total: Fraction(count, every) for total, count in sorted(ways.items()) if count}


def _scores(die: Faces, trained: bool, top: int) -> Counter[int]:
    """In how many of the equally likely runs of `top` rolls a die makes each score, up to `top`."""
    ways: Counter[int] = Counter()
    still_rolling = die.sides**top
    for novas in range(top):
        share, still_rolling = still_rolling // die.sides, 0
        for face in range(1, die.sides + 1):
            symbol = die.symbol(face, risky=not trained and not novas)
            if symbol is Symbol.NOVA:
                still_rolling += share
            else:
                ways[novas + symbol.successes] += share
    ways[top] += still_rolling
    return ways


def _best_sums(scores: Counter[int], keep: int, rolled: int, top: int) -> Counter[int]:
    """In how many ways the best `keep` of `rolled` dice make each sum, held to `top`.

    Scores are dealt out from the highest down, so the first `keep` dice to get one are the best.
    """
    if not keep:
        return Counter({0: 1})
    sums: Counter[int] = Counter()
    dealt = {(0, 0): 1}
    lower = scores.total()
    for score, weight in sorted(scores.items(), reverse=True):
        lower -= weight
        # By the dice already dealt: the ways to give this score to each number of the others.
        choices = [
            [comb(rolled - done, count) * weight**count for count in range(keep - done)]
            for done in range(keep)
        ]
        # The ways to fill the pool with it instead, leaving lower scores to the spare dice.
        filling = [
            (weight + lower) ** (rolled - done)
            - sum(each * lower ** (rolled - done - n) for n, each in enumerate(choices[done]))
            for done in range(keep)
        ]
        before, dealt = dealt, defaultdict(int)
        for (done, so_far), ways in before.items():
            sums[min(so_far + score * (keep - done), top)] += ways * filling[done]
            reached = so_far
            for count, each in enumerate(choices[done], done):
                dealt[count, reached if reached < top else top] += ways * each
                reached += score
    return sums
