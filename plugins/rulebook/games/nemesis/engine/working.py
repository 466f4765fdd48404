"""A plan and a roll as phrases, so that the command line and the roller show the same working."""

from collections.abc import Iterator
from functools import reduce

from rulebook.core.wording import Phrase, phrase
from rulebook.games.nemesis.engine.attempts import Plan
from rulebook.games.nemesis.engine.pools import Pool
from rulebook.games.nemesis.engine.rolls import Roll
from rulebook.games.nemesis.engine.rules import Rules, Set


def pool_phrase(pool: Pool) -> Phrase:
    """Such as `4d+1td`."""
    dice = {"normal": pool.normal, "expert": len(pool.expert), "trump": pool.trump}
    kinds = [kind for kind, count in dice.items() if count] or ["normal"]
    terms = (phrase(f"nemesis.notation.{kind}", count=dice[kind]) for kind in kinds)
    return reduce(lambda a, b: phrase("nemesis.notation.sum", left=a, right=b), terms)


def plan_lines(rules: Rules, planned: Plan) -> Iterator[Phrase]:
    goal, pool = planned.goal, pool_phrase(planned.pool)
    least = Set(goal.width, max(goal.height, 1))
    yield phrase("nemesis.plan", pool=pool, actions=goal.actions, least=least)
    steps = {"lost": planned.lost, "cancelled": planned.cancelled, "removed": planned.removed}
    for step, count in steps.items():
        if count:
            yield phrase(f"nemesis.plan.{step}", count=count, most=rules.most_dice)


def dice_lines(roll: Roll) -> Iterator[Phrase]:
    for kind, faces in (("dice", roll.dice), ("expert", roll.expert), ("trump", roll.trump)):
        if faces:
            yield phrase(f"nemesis.roll.{kind}", faces=faces)


def set_lines(roll: Roll, actions: int) -> Iterator[Phrase]:
    for each in roll.sets:
        line = phrase("nemesis.roll.set", set=Set(each.width, each.height), time=each.time)
        yield phrase("nemesis.roll.reserved", line=line) if each.special and actions > 1 else line
    for found in roll.short:
        yield phrase("nemesis.roll.short", set=found)
    if not roll.sets and not roll.short:
        yield phrase("nemesis.roll.no-set")
    elif len(roll.sets) != actions and roll.sets:
        key = "choose-sets" if len(roll.sets) > actions else "choose-actions"
        yield phrase(f"nemesis.roll.{key}", count=min(len(roll.sets), actions), actions=actions)
