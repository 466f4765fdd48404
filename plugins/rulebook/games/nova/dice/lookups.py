"""The roller's usual rolls and odds, for its page to look up."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from rulebook.api import Context
from rulebook.games.nova.engine.action import (
    Action,
    Pool,
    Rank,
    RollRules,
    Target,
    judge,
    pool_of,
    roll_one,
    target_of,
)
from rulebook.games.nova.engine.grades import Grade
from rulebook.games.nova.engine.odds import by_rank, chances_of_reaching, ways_to_totals
from rulebook.games.nova.engine.roller import totals_shown
from rulebook.games.nova.engine.working import (
    die_phrase,
    outcome_lines,
    pool_lines,
    target_line,
    total_key,
)
from rulebook.kit.lookups import Lookup, Unfilled, lookups, tabulate, tabulate_rolls

# Odds take most of the build's time here, and grow with each of these.
DIFFICULTIES = range(11)
ADVANTAGES = range(3)
# With a d6, these trials follow a die through eight Novas.
TRIALS = 55
TOTALS = range(-15, 41)


def roller_lookups(context: Context, rules: RollRules) -> dict[str, Mapping[str, object]]:
    pools = {f"pools:{count}": lookups(context, _pools, rules, count) for count in ADVANTAGES}
    return {"dice": lookups(context, _dice, rules), **pools}


def _target(rules: RollRules, difficulty: int) -> Target:
    return target_of(rules, Action(rules.trained, rules.trained, difficulty))


def _dice(rules: RollRules) -> dict[str, Lookup]:
    """What does not depend on the pool."""
    targets = {difficulty: _target(rules, difficulty) for difficulty in DIFFICULTIES}

    def target(difficulty: int) -> object:
        found = targets[difficulty]
        return found, target_line(found), tuple(totals_shown(found))

    def die(trained: bool, rng: Random) -> object:
        thrown = roll_one(rules.die, trained, rng)
        said = [
            [die_phrase(replace(thrown, advantage=spare, kept=kept)) for kept in (False, True)]
            for spare in (False, True)
        ]
        return thrown.symbols, thrown.successes, said

    def verdict(difficulty: int, total: int) -> object:
        outcome, backlash = judge(rules, targets[difficulty], total)
        return outcome, backlash, tuple(outcome_lines(outcome, backlash))

    return {
        "targets": tabulate(target, DIFFICULTIES),
        "dice": tabulate_rolls(die, (False, True), sides=rules.die.sides, most=TRIALS),
        "verdicts": tabulate(verdict, DIFFICULTIES, TOTALS),
    }


def _pools(rules: RollRules, advantages: int) -> dict[str, Lookup]:
    """Many pairs of Grades give the same pool, so the odds go by its number in `numbers`."""
    numbers: dict[Pool, int] = {}
    targets = {difficulty: _target(rules, difficulty) for difficulty in DIFFICULTIES}
    shown = sorted({total for each in targets.values() for total in totals_shown(each)})

    def pool(attribute: Grade, talent: Grade) -> object:
        action = Action(attribute, talent, DIFFICULTIES[0], advantages=advantages)
        found = pool_of(rules, action)
        return {
            "pool": found,
            "number": numbers.setdefault(found, len(numbers)),
            "thrown": found.thrown,
            "added": -found.penalty,
            "lines": tuple(pool_lines(rules, action)),
            "sum": Unfilled(total_key(found)),
        }

    pools = tabulate(pool, Grade, Grade)
    # Pools that differ only in their penalty share one count, if it goes as far for them all.
    farthest = shown[-1] + max(each.penalty for each in numbers)
    ways = [ways_to_totals(rules.die, each, farthest - each.penalty) for each in numbers]
    reach = [chances_of_reaching(each, shown) for each in ways]

    def odds(number: int, difficulty: int) -> object:
        return tuple(map(str, by_rank(ways[number], targets[difficulty]).values()))

    return {
        "pools": pools,
        "ranks": Lookup([((), tuple(Rank))]),
        "odds": tabulate(odds, numbers.values(), DIFFICULTIES),
        "reach": tabulate(lambda number, least: str(reach[number][least]), numbers.values(), shown),
    }
