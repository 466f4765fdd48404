"""Exact odds, although a die may be rolled again without limit.

To tell whether a total reaches some ceiling, all the scores at which one die reaches it alone can
be treated as one. That leaves finitely many cases, and no chain of Novas is cut short.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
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
    return by_rank(ways_to_totals(die, pool, target.difficulty), target)


def by_rank(ways: Mapping[int, int], target: Target) -> dict[Rank, Fraction]:
    """`ways` must be counted up to the difficulty, or beyond."""
    counts, every = dict.fromkeys(Rank, 0), sum(ways.values())
    for total, count in ways.items():
        counts[target.rank(total)] += count
    return {rank: Fraction(count, every) for rank, count in counts.items()}


def chances_of_reaching(ways: Mapping[int, int], wanted: Iterable[int]) -> dict[int, Fraction]:
    """`ways` must be counted up to the highest total `wanted`, or beyond."""
    every = sum(ways.values())
    return {
        least: Fraction(sum(count for total, count in ways.items() if total >= least), every)
        for least in wanted
    }


def at_least(die: Faces, pool: Pool, successes: int) -> Fraction:
    return totals(die, pool, successes).get(successes, Fraction(0))


def totals(die: Faces, pool: Pool, ceiling: int) -> dict[int, Fraction]:
    """The chance of each total, lowest first. That of `ceiling` includes every higher one."""
    ways = ways_to_totals(die, pool, ceiling)
    every = sum(ways.values())
    return {total: Fraction(count, every) for total, count in ways.items()}


def ways_to_totals(die: Faces, pool: Pool, ceiling: int) -> dict[int, int]:
    """As `totals`, but as numbers of equally likely rolls."""
    scores = _ways_to_scores(die, pool.dice, pool.thrown, pool.trained, ceiling + pool.penalty)
    return {score - pool.penalty: count for score, count in scores}


@lru_cache(maxsize=512)
def _ways_to_scores(
    die: Faces, dice: int, thrown: int, trained: bool, needed: int
) -> tuple[tuple[int, int], ...]:
    # A die that scores `top` reaches what is needed even if each of the others shows a Minus.
    top = max(needed + (0 if trained else dice - 1), 1)
    ways: Counter[int] = Counter()
    for score, count in _best_sums(_scores(die, trained, top), dice, thrown, top).items():
        ways[min(score, needed)] += count
    return tuple(sorted((+ways).items()))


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
        before, dealt = dealt, defaultdict(int)
        # No more dice than these can take this score before the top is reached.
        most = -(-top // score) if score > 0 else keep
        options = {
            done: _options(rolled - done, min(keep - done, most), weight, lower)
            for done in {done for done, _ in before}
        }
        for (done, so_far), ways in before.items():
            for count, (exactly, or_more) in enumerate(options[done]):
                reached = so_far + score * count
                # With the pool full, or the top reached, the other dice no longer matter.
                if done + count == keep or reached >= top:
                    sums[min(reached, top)] += ways * or_more
                    break
                dealt[done + count, reached] += ways * exactly
    return sums


def _options(dice: int, most: int, weight: int, lower: int) -> list[tuple[int, int]]:
    """For each count up to `most`, the ways to give a score of this `weight` to that many `dice`.

    First to exactly those, with the others yet to be dealt; then to those or more, with the others
    dealt the `lower` scores.
    """
    options, or_more = [], (weight + lower) ** dice
    for count in range(most + 1):
        exactly = comb(dice, count) * weight**count
        options.append((exactly, or_more))
        or_more -= exactly * lower ** (dice - count)
    return options
