"""A plan and a roll as phrases, so that the command line and the roller show the same working."""

from collections.abc import Iterator
from functools import reduce

from rulebook.core.wording import Phrase, phrase
from rulebook.games.nemesis.engine.attempts import Plan
from rulebook.games.nemesis.engine.pools import Pool
from rulebook.games.nemesis.engine.rolls import Result, Roll
from rulebook.games.nemesis.engine.rules import Rules, Set


def pool_phrase(pool: Pool) -> Phrase:
    """Such as `4d+1td`."""
    dice = {"normal": pool.normal, "expert": len(pool.expert), "trump": pool.trump}
    kinds = [kind for kind, count in dice.items() if count] or ["normal"]
    terms = (phrase(f"nemesis.notation.{kind}", count=dice[kind]) for kind in kinds)
    return reduce(lambda a, b: phrase("nemesis.notation.sum", left=a, right=b), terms)


def plan_lines(rules: Rules, planned: Plan) -> Iterator[Phrase]:
    goal, pool = planned.goal, pool_phrase(planned.pool)
    yield phrase("nemesis.plan", pool=pool, actions=goal.actions, least=goal.least)
    steps = {"lost": planned.lost, "cancelled": planned.cancelled, "removed": planned.removed}
    for step, count in steps.items():
        if count:
            yield phrase(f"nemesis.plan.{step}", count=count, most=rules.most_dice)
    heights = sorted(height for _, height in planned.spent if height is not None)
    if heights and planned.pool.expert:
        yield phrase("nemesis.plan.spent", count=len(heights), heights=tuple(heights))


def dice_lines(roll: Roll) -> Iterator[Phrase]:
    for kind, faces in (("dice", roll.dice), ("expert", roll.expert), ("trump", roll.trump)):
        if faces:
            yield phrase(f"nemesis.roll.{kind}", faces=faces)


def set_lines(roll: Roll, actions: int) -> Iterator[Phrase]:
    yield from (set_line(each, actions) for each in roll.sets)
    yield from map(short_line, roll.short)
    yield from closing_lines(len(roll.sets), len(roll.short), actions)


def set_line(found: Result, actions: int) -> Phrase:
    line = phrase("nemesis.roll.set", set=Set(found.width, found.height), time=found.time)
    return phrase("nemesis.roll.reserved", line=line) if found.special and actions > 1 else line


def short_line(found: Set) -> Phrase:
    return phrase("nemesis.roll.short", set=found)


def closing_lines(sets: int, short: int, actions: int) -> Iterator[Phrase]:
    if not sets and not short:
        yield phrase("nemesis.roll.no-set")
    elif sets != actions and sets:
        key = "choose-sets" if sets > actions else "choose-actions"
        yield phrase(f"nemesis.roll.{key}", count=min(sets, actions), actions=actions)
