"""The roller's usual rolls and odds, for its page to look up.

Ten dice make too many rolls to list. But the dice of one height are read apart from the rest, so
the tables go by height and width, and then by how many sets there are.
"""

from collections.abc import Callable, Iterable, Mapping
from itertools import product

from rulebook.api import Context
from rulebook.games.nemesis.engine import odds
from rulebook.games.nemesis.engine.attempts import Attempt, plan
from rulebook.games.nemesis.engine.pools import Pool
from rulebook.games.nemesis.engine.rolls import results_of, trump_rank
from rulebook.games.nemesis.engine.rules import Rules, Set
from rulebook.games.nemesis.engine.sets import sets_in
from rulebook.games.nemesis.engine.working import (
    closing_lines,
    plan_lines,
    set_line,
    short_line,
)
from rulebook.kit.lookups import Lookup, Unfilled, lookups, tabulate

# How many dice over the limit the tables allow for, and how many of each special kind.
SPARE_DICE = 2
SPECIAL = (0, 1)
# Odds cost more with each side and each die. Beyond these, Python works them all out.
MOST_SIDES = MOST_DICE = 12
USUAL = Attempt(Pool())


def roller_lookups(context: Context, rules: Rules) -> dict[str, Mapping[str, object]]:
    if rules.sides > MOST_SIDES or rules.most_dice > MOST_DICE:
        return {}
    return {"lookups": lookups(context, _tables, rules)}


def _tables(rules: Rules) -> dict[str, Lookup]:
    return _before_rolling(rules) | _after_rolling(rules)


def _before_rolling(rules: Rules) -> dict[str, Lookup]:
    goals = {each: plan(rules, Attempt(Pool(), each)).goal for each in rules.heights}

    def planned(normal: int, experts: int, trump: int, difficulty: int) -> object:
        found = plan(rules, Attempt(Pool(normal, (1,) * experts, trump), difficulty))
        return found.pool.thrown, found.goal.least.height, tuple(plan_lines(rules, found))

    def chances(thrown: int, expert: int | None, trump: int, height: int) -> object:
        pool = Pool(thrown, (expert,) if expert else (), trump)
        return tuple(
            (key, str(it)) for key, it in odds.outcomes(rules, pool, goals[height]).items()
        )

    usual = {"width": rules.set_width, "simplicity": 0, "penalty": 0, "actions": 1}
    typed, thrown = range(rules.most_dice + SPARE_DICE + 1), range(rules.most_dice + 1)
    return {
        "usual": Lookup([((), usual | {"extra_time": USUAL.extra_time, "aim": USUAL.aim})]),
        "heights": Lookup([((), tuple(rules.heights))]),
        "plans": tabulate(planned, typed, SPECIAL, SPECIAL, (0, *rules.heights)),
        "odds": tabulate(chances, thrown, (None, *rules.heights), SPECIAL, rules.heights),
    }


def _after_rolling(rules: Rules) -> dict[str, Lookup]:
    """Here a roll's least height, from its plan, stands for its difficulty."""
    heights, widths = rules.heights, range(rules.most_dice + 1)
    goals = {each: plan(rules, Attempt(Pool(), each)).goal for each in heights}
    every = [Set(width, height) for width, height in product(widths, heights)]
    order = _places(every, USUAL.aim.rank)

    def group(height: int, width: int, special_dice: int) -> object:
        """`None` for dice that make no set."""
        found = sets_in(rules, (height,) * width, USUAL.aim)
        if not found:
            return None
        [result] = results_of(rules, found, (height,) * (width - special_dice), USUAL.extra_time)
        return {
            "order": order[found[0]],
            "sets": (result, set_line(result, USUAL.actions)),
            "short": (found[0], short_line(found[0])),
        }

    def trump_places(least: int) -> dict[Set, int]:
        options = (each for each in every if each.height >= least)
        return _places(options, lambda each: trump_rank(goals[least], USUAL.aim, each))

    trumps = {least: trump_places(least) for least in heights}

    def trump(least: int, height: int, others: int) -> int | None:
        return trumps[least].get(Set(others + 1, height))

    def counts(least: int, height: int, width: int) -> bool:
        return goals[least].allows(Set(width, height))

    def verdict(sets: int, short: int) -> object:
        return goals[1].outcome(sets), tuple(closing_lines(sets, short, USUAL.actions))

    kinds = ("dice", "expert", "trump")
    return {
        "groups": tabulate(group, heights, widths, range(2 * SPECIAL[-1] + 1)),
        "counts": tabulate(counts, heights, heights, widths),
        "trumps": tabulate(trump, heights, heights, widths),
        "verdicts": tabulate(verdict, widths, widths),
        "faces": tabulate(lambda kind: Unfilled(f"nemesis.roll.{kind}"), kinds),
    }


def _places(sets: Iterable[Set], rank: Callable[[Set], tuple[object, ...]]) -> dict[Set, int]:
    """Each set's place, from 0 for the best."""
    return {each: place for place, each in enumerate(sorted(sets, key=rank, reverse=True))}
