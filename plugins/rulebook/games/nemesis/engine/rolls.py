"""One roll: the dice that fall, the Trump dice set after them, and what they come to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from rulebook.core.dice import roll_die
from rulebook.core.findings import RefusalError
from rulebook.games.nemesis.engine.attempts import Attempt, plan, require
from rulebook.games.nemesis.engine.rules import Rules, Set
from rulebook.games.nemesis.engine.sets import Aim, Goal, Outcome, sets_in, split, time_taken


@dataclass(frozen=True)
class Result:
    """A set that counts. One that holds a `special` die serves only its own pool's action (6.2)."""

    width: int
    height: int
    time: int
    special: bool


@dataclass(frozen=True)
class Roll:
    """`sets` are those to choose from, best first; `short` ones are too low or too narrow."""

    outcome: Outcome
    dice: tuple[int, ...]
    expert: tuple[int, ...]
    trump: tuple[int, ...]
    sets: tuple[Result, ...]
    short: tuple[Set, ...]


def throw(rules: Rules, attempt: Attempt, rng: Random) -> tuple[int, ...]:
    return tuple(
        sorted(roll_die(rules.sides, rng) for _ in range(plan(rules, attempt).pool.thrown))
    )


def read(rules: Rules, attempt: Attempt, dice: Sequence[int], trump: Sequence[int] = ()) -> Roll:
    """What the thrown `dice` come to. Trump dice that `trump` leaves out are set for the best."""
    planned = plan(rules, attempt)
    pool, goal = planned.pool, planned.goal
    if len(trump) > pool.trump:
        raise RefusalError("too-many-trumps", field="set-trump", count=pool.trump)
    for height in trump:
        require("set-trump", height, 1, rules.sides)
    known = (*dice, *pool.placed, *trump)
    chosen = best_trumps(rules, goal, known, pool.trump - len(trump), attempt.aim)
    found = sets_in(rules, (*known, *chosen), attempt.aim)
    results = tuple(results_of(rules, split(found, goal), dice, attempt.extra_time))
    short = tuple(each for each in found if not goal.allows(each))
    outcome = goal.outcome(len(results))
    return Roll(outcome, tuple(dice), pool.placed, (*trump, *chosen), results, short)


def best_trumps(
    rules: Rules, goal: Goal, faces: Sequence[int], trumps: int, aim: Aim
) -> tuple[int, ...]:
    """Heights that make as many actions succeed as can, and then make the best set (2.2)."""
    counts = Counter(faces)
    heights = [height for height in rules.heights if height >= goal.height]
    chosen: list[int] = []
    # Sets are completed cheapest first, which leaves the most dice for the others.
    while goal.actions > 1 and sum(counts[each] // goal.width for each in heights) < goal.actions:
        height = max(heights, key=lambda each: (counts[each] % goal.width, each))
        needed = goal.width - counts[height] % goal.width
        if len(chosen) + needed > trumps:
            break
        chosen += [height] * needed
        counts[height] += needed
    left = trumps - len(chosen)
    options = (Set(counts[height] + left, height) for height in heights)
    best = max(options, key=lambda each: trump_rank(goal, aim, each))
    return (*chosen, *[best.height] * left)


def trump_rank(goal: Goal, aim: Aim, made: Set) -> tuple[int, tuple[int, int]]:
    """How good a set is to spend the Trump dice on: first wide enough, then best for `aim`."""
    return min(made.width, goal.width), aim.rank(made)


def results_of(
    rules: Rules, sets: Sequence[Set], dice: Sequence[int], extra_time: int
) -> Iterator[Result]:
    """Where a set was split, its thrown dice fill the narrow parts, to keep those free."""
    thrown = Counter(dice)
    for index, each in enumerate(sets):
        later = sum(other.width for other in sets[index + 1 :] if other.height == each.height)
        special = thrown[each.height] - later < each.width
        yield Result(each.width, each.height, time_taken(rules, each.width, extra_time), special)
