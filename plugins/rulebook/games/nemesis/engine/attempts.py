"""From what a player declares to the dice that are rolled and the sets that are needed."""

from dataclasses import dataclass, replace

from rulebook.core.findings import RefusalError
from rulebook.games.nemesis.engine.pools import Pool, limit, penalise, spending_order, without
from rulebook.games.nemesis.engine.rules import Rules
from rulebook.games.nemesis.engine.sets import Aim, Goal

# No rule bounds these. The bound only catches a slip of the keyboard.
MOST = 99


@dataclass(frozen=True)
class Attempt:
    """`penalty` leaves out that for extra `actions`, which is added to it.

    `spend` lists the Expert dice that the player gives up first, by their places in the pool.
    """

    pool: Pool
    difficulty: int = 0
    width: int | None = None
    simplicity: int = 0
    penalty: int = 0
    actions: int = 1
    extra_time: int = 0
    aim: Aim = Aim.HEIGHT
    spend: tuple[int, ...] = ()


@dataclass(frozen=True)
class Plan:
    """The pool as it is rolled, with the working: dice `lost` to the limit, dice of penalty
    `cancelled` by Expert dice, and dice `removed` by the rest of it.

    `spent` holds the place and the height of each Expert die that cancelled one.
    """

    pool: Pool
    goal: Goal
    lost: int
    cancelled: int
    removed: int
    spent: tuple[tuple[int, int | None], ...] = ()


def plan(rules: Rules, attempt: Attempt) -> Plan:
    """Add simplicity, hold to the limit, then take penalties (3.5).

    An impossible attempt is a refusal whose `field` parameter names what is wrong.
    """
    _check(rules, attempt)
    whole = replace(attempt.pool, normal=attempt.pool.normal + attempt.simplicity)
    held = limit(rules, whole)
    penalty = attempt.penalty + (attempt.actions - 1) * rules.penalties.extra_action
    pool = penalise(held, penalty)
    cancelled = len(held.expert) - len(pool.expert)
    order = spending_order(whole.expert, attempt.spend)
    gone = order[: len(whole.expert) - len(pool.expert)]
    pool = replace(pool, expert=without(whole.expert, gone))
    _check_heights(pool)
    height = max(attempt.difficulty - attempt.extra_time, 0)
    return Plan(
        pool,
        Goal(attempt.width or rules.set_width, height, attempt.actions),
        lost=whole.size - held.size,
        cancelled=cancelled,
        removed=held.size - pool.size,
        spent=tuple((place, whole.expert[place]) for place in gone[:cancelled]),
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
    for place in attempt.spend:
        require("spend", place, 0, len(pool.expert) - 1)


def _check_heights(pool: Pool) -> None:
    """Only the dice that stay Expert are set, so only they must differ (2.1)."""
    for height in pool.placed:
        if pool.placed.count(height) > 1:
            raise RefusalError("expert-height-repeated", field="expert", height=height)
