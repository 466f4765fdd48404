"""Exact odds, by counting.

Ten dice fall in ten thousand million ways, but sets depend only on how many dice show each height.
So the dice are dealt out one height at a time, and rolls that agree so far are counted together.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from math import comb
from typing import TypeVar

from rulebook.games.nemesis.engine.contests import Verdict, strength, verdict
from rulebook.games.nemesis.engine.pools import Pool
from rulebook.games.nemesis.engine.rules import Rules, Set
from rulebook.games.nemesis.engine.sets import Aim, Goal, Outcome

State = TypeVar("State", bound=Hashable)
# For each state, the ways to reach it with each number of dice left to deal.
Ways = dict[State, dict[int, int]]


def chance(rules: Rules, pool: Pool, goal: Goal) -> Fraction:
    """That every action succeeds."""
    return outcomes(rules, pool, goal)[Outcome.SUCCESS]


def outcomes(rules: Rules, pool: Pool, goal: Goal) -> dict[Outcome, Fraction]:
    """Trump dice are set to succeed wherever they can. One action has no partial outcome."""
    # The heights that count are all alike, but for the Expert dice that are set to them.
    counting = rules.heights[goal.least.height - 1 :]
    placed = tuple(sorted(map(pool.placed.count, counting), reverse=True))
    return dict(_outcomes(rules.sides, placed, pool.thrown, pool.trump, goal.width, goal.actions))


@lru_cache(maxsize=1024)
def _outcomes(
    sides: int, placed: tuple[int, ...], thrown: int, trump: int, width: int, actions: int
) -> dict[Outcome, Fraction]:
    goal, too_low = Goal(width, actions=actions), sides - len(placed)
    ways = dict.fromkeys(Outcome, 0)
    for costs, by_left in _costs(placed, thrown, width, actions).items():
        made = sum(spent <= trump for spent in accumulate(costs))
        ways[goal.outcome(made)] += sum(rolls * too_low**left for left, rolls in by_left.items())
    if actions == 1:
        del ways[Outcome.PARTIAL]
    return {each: Fraction(count, sides**thrown) for each, count in ways.items()}


@lru_cache(maxsize=1024)
def _costs(placed: tuple[int, ...], thrown: int, width: int, actions: int) -> Ways[tuple[int, ...]]:
    """After dealing one height for each of `placed`, which says how many Expert dice it has.

    The state holds the fewest Trump dice that each of the cheapest sets so far would take.
    """
    if not placed:
        return {(): {thrown: 1}}

    def step(costs: tuple[int, ...], dice: int) -> tuple[int, ...]:
        whole, loose = divmod(dice + placed[-1], width)
        offers = (*costs, *[0] * whole, width - loose, *[width] * (actions - 1))
        return tuple(sorted(offers)[:actions])

    return _deal(_costs(placed[:-1], thrown, width, actions), step)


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
    ways = {start: {pool.thrown: 1}}
    for height in rules.heights:

        def at_height(state: State, dice: int, height: int = height) -> State:
            return step(state, height, dice + pool.placed.count(height))

        ways = _deal(ways, at_height, last=height == rules.sides)
    total = rules.sides**pool.thrown
    return {state: Fraction(by_left[0], total) for state, by_left in ways.items()}


def _deal(
    ways: Ways[State], step: Callable[[State, int], State], last: bool = False
) -> Ways[State]:
    """Give one more height each number of the dice that are left; the `last` takes them all."""
    dealt: Ways[State] = defaultdict(dict)
    for state, by_left in ways.items():
        for dice in by_left if last else range(max(by_left) + 1):
            after = dealt[step(state, dice)]
            for left, rolls in by_left.items():
                if left >= dice:
                    after[left - dice] = after.get(left - dice, 0) + rolls * comb(left, dice)
    return dealt
