"""Exact odds, by counting.

Ten dice fall in ten thousand million ways, but sets depend only on how many dice show each height.
So the dice are dealt out one height at a time, and rolls that agree so far are counted together.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import TypeVar

from rulebook.games.nemesis.engine.contests import Verdict, strength, verdict
from rulebook.games.nemesis.engine.pools import Pool
from rulebook.games.nemesis.engine.rules import Rules, Set
from rulebook.games.nemesis.engine.sets import Aim, Goal, Outcome

State = TypeVar("State", bound=Hashable)


def chance(rules: Rules, pool: Pool, goal: Goal) -> Fraction:
    """That every action succeeds."""
    return outcomes(rules, pool, goal)[Outcome.SUCCESS]


def outcomes(rules: Rules, pool: Pool, goal: Goal) -> dict[Outcome, Fraction]:
    """Trump dice are set to succeed wherever they can. One action has no partial outcome."""
    return dict(_outcomes(rules, pool, goal))


@lru_cache(maxsize=1024)
def _outcomes(rules: Rules, pool: Pool, goal: Goal) -> dict[Outcome, Fraction]:
    # The state holds the fewest Trump dice that each of the cheapest sets so far would take.
    def step(costs: tuple[int, ...], height: int, count: int) -> tuple[int, ...]:
        if height < goal.height:
            return costs
        whole, loose = divmod(count, goal.width)
        offers = (*costs, *[0] * whole, goal.width - loose, *[goal.width] * (goal.actions - 1))
        return tuple(sorted(offers)[: goal.actions])

    start: tuple[int, ...] = ()
    chances = {each: Fraction(0) for each in Outcome}
    for costs, share in _count(rules, pool, start, step).items():
        made = sum(sum(costs[: n + 1]) <= pool.trump for n in range(len(costs)))
        chances[goal.outcome(made)] += share
    if goal.actions == 1:
        del chances[Outcome.PARTIAL]
    return chances


def best_sets(rules: Rules, pool: Pool, aim: Aim) -> dict[Set | None, Fraction]:
    """The chance that each set is the roll's best for `aim`."""

    # The state is the best width and height so far. Heights come in rising order.
    def step(best: tuple[int, int], height: int, count: int) -> tuple[int, int]:
        width = count + pool.trump
        better = width >= rules.set_width and (aim is Aim.HEIGHT or width >= best[0])
        return (width, height) if better else best

    counted = _count(rules, pool, (0, 0), step)
    return {Set(*best) if best[0] else None: share for best, share in counted.items()}


def contest_odds(rules: Rules, ours: Pool, theirs: Pool, aim: Aim) -> dict[Verdict, Fraction]:
    return dict(_contest_odds(rules, ours, theirs, aim))


@lru_cache(maxsize=256)
def _contest_odds(rules: Rules, ours: Pool, theirs: Pool, aim: Aim) -> dict[Verdict, Fraction]:
    rolls: Counter[Verdict] = Counter()
    rivals = _ways_to_each_strength(rules, theirs, aim).items()
    for own, ways in _ways_to_each_strength(rules, ours, aim).items():
        for rival, rival_ways in rivals:
            rolls[verdict(own, rival)] += ways * rival_ways
    return {each: Fraction(rolls[each], rolls.total()) for each in Verdict}


@lru_cache(maxsize=256)
def _ways_to_each_strength(rules: Rules, pool: Pool, aim: Aim) -> Counter[tuple[int, ...]]:
    total = rules.sides**pool.thrown
    ways: Counter[tuple[int, ...]] = Counter()
    for found, share in best_sets(rules, pool, aim).items():
        ways[strength(found, aim)] += total // share.denominator * share.numerator
    return ways


def _count(
    rules: Rules, pool: Pool, start: State, step: Callable[[State, int, int], State]
) -> dict[State, Fraction]:
    """The chance of each final state. `step` takes a state, a height and the dice that show it."""
    # For each state, the ways to reach it with each number of dice left to deal.
    ways = {start: {pool.thrown: 1}}
    for height in rules.heights:
        placed = pool.placed.count(height)
        dealt: dict[State, dict[int, int]] = defaultdict(dict)
        for state, by_left in ways.items():
            for dice in range(max(by_left) + 1) if height < rules.sides else by_left:
                after = dealt[step(state, height, dice + placed)]
                for left, rolls in by_left.items():
                    if left >= dice:
                        after[left - dice] = after.get(left - dice, 0) + rolls * comb(left, dice)
        ways = dealt
    total = rules.sides**pool.thrown
    return {state: Fraction(by_left[0], total) for state, by_left in ways.items()}
