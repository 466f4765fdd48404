"""From what a player declares to the dice that are rolled and the sets that are needed."""

from dataclasses import dataclass, replace

from rulebook.core.findings import RefusalError
from rulebook.games.nemesis.engine.pools import Pool, limit, penalise
from rulebook.games.nemesis.engine.rules import Rules
from rulebook.games.nemesis.engine.sets import Aim, Goal

# No rule bounds these. The bound only catches a slip of the keyboard.
MOST = 99


@dataclass(frozen=True)
class Attempt:
    """`penalty` leaves out that for extra `actions`, which is added to it."""

    pool: Pool
    difficulty: int = 0
    width: int | None = None
    simplicity: int = 0
    penalty: int = 0
    actions: int = 1
    extra_time: int = 0
    aim: Aim = Aim.HEIGHT


@dataclass(frozen=True)
class Plan:
    """The pool as it is rolled, with the working: dice `lost` to the limit, dice of penalty
    `cancelled` by Expert dice, and dice `removed` by the rest of it."""

    pool: Pool
    goal: Goal
    lost: int
    cancelled: int
    removed: int


def plan(rules: Rules, attempt: Attempt) -> Plan:
    """Add simplicity, hold to the limit, then take penalties (3.5).

    An impossible attempt is a refusal whose `field` parameter names what is wrong.
    """
    _check(rules, attempt)
    whole = replace(attempt.pool, normal=attempt.pool.normal + attempt.simplicity)
    held = limit(rules, whole)
    penalty = attempt.penalty + (attempt.actions - 1) * rules.penalties.extra_action
    pool = penalise(held, penalty)
    height = max(attempt.difficulty - attempt.extra_time, 0)
    return Plan(
        pool,
        Goal(attempt.width or rules.set_width, height, attempt.actions),
        lost=whole.size - held.size,
        cancelled=len(held.expert) - len(pool.expert),
        removed=held.size - pool.size,
    )


def require(field: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise RefusalError("out-of-range", field=field, value=value, low=low, high=high)


def _check(rules: Rules, attempt: Attempt) -> None:
    pool = attempt.pool
    require("dice", pool.normal, 0, MOST)
    require("trump", pool.trump, 0, MOST)
    require("difficulty", attempt.difficulty, 0, rules.sides)
    if attempt.width is not None:
        require("width", attempt.width, rules.set_width, rules.most_dice)
    require("simplicity", attempt.simplicity, 0, rules.simplicity.high)
    require("penalty", attempt.penalty, 0, MOST)
    require("actions", attempt.actions, 1, rules.most_dice)
    require("extra-time", attempt.extra_time, 0, MOST)
    for height in pool.placed:
        require("expert", height, 1, rules.sides)
        if pool.placed.count(height) > 1:
            raise RefusalError("expert-height-repeated", field="expert", height=height)
