"""An action: the dice that it takes, the successes that it needs, and how it turns out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import Annotated

from rulebook.core.dice import Span, roll_die
from rulebook.core.findings import Problem, RefusalError
from rulebook.core.problems import missing_members
from rulebook.core.schema import Between
from rulebook.games.nova.engine.grades import Grade

# Not rules: the bounds within which the odds stay immediate.
DIFFICULTIES = Span(-10, 30)
ADVANTAGES = Span(0, 10)


class Rank(StrEnum):
    FUMBLE = "fumble"
    NULL = "null"
    PARTIAL = "partial"
    SUCCESS = "success"


class Symbol(StrEnum):
    MINUS = "minus"
    BLANK = "blank"
    PLUS = "plus"
    NOVA = "nova"

    @property
    def successes(self) -> int:
        return {Symbol.MINUS: -1, Symbol.BLANK: 0}.get(self, 1)


@dataclass(frozen=True)
class Faces:
    sides: Annotated[int, Between(2, 20)]
    minus: Span
    plus: Span
    nova: Span

    def symbol(self, face: int, risky: bool) -> Symbol:
        """`risky` is an untrained die's first roll, the only one that can show a Minus (§1.2)."""
        if face in self.nova:
            return Symbol.NOVA
        if face in self.plus:
            return Symbol.PLUS
        return Symbol.MINUS if risky and face in self.minus else Symbol.BLANK


@dataclass(frozen=True)
class Backlash:
    """The totals at which a fumble works against whoever rolled it (§1.5)."""

    partial: int
    success: int


@dataclass(frozen=True)
class RollRules:
    grades: Mapping[Grade, Annotated[int, Between(-20, 20)]]
    die: Faces
    trained: Grade
    minimum: Annotated[int, Between(1, DIFFICULTIES.high)]
    backlash: Backlash
    extra_action: Annotated[int, Between(1, 9)]
    exhausted: Annotated[int, Between(0, 9)]


def rule_problems(rules: RollRules) -> Iterator[Problem]:
    yield from missing_members(Grade, rules.grades, "grades")
    die = rules.die
    if not 0 < die.minus.low <= die.minus.high < die.plus.low <= die.plus.high < die.nova.low:
        yield Problem("nova-faces", ("die",), {"sides": die.sides})
    elif die.nova.high > die.sides:
        yield Problem("nova-faces", ("die", "nova"), {"sides": die.sides})


@dataclass(frozen=True)
class Action:
    """For an attack, `difficulty` is the target's Defence. Nothing else is ever 0 or less."""

    attribute: Grade
    talent: Grade
    difficulty: int
    minimum: int | None = None
    opposed: bool = False
    advantages: int = 0
    extra_actions: int = 0
    exhausted: bool = False


@dataclass(frozen=True)
class Pool:
    """`dice` count, out of `dice + advantages` rolled; `penalty` comes off their successes."""

    dice: int
    advantages: int
    penalty: int
    trained: bool

    @property
    def thrown(self) -> int:
        return self.dice + self.advantages


@dataclass(frozen=True)
class Target:
    minimum: int
    difficulty: int

    def rank(self, total: int) -> Rank:
        # Success is tried first, so that reaching a Defence of 0 or less is no fumble (§5.3).
        if total >= self.difficulty:
            return Rank.SUCCESS
        if total <= 0:
            return Rank.FUMBLE
        return Rank.NULL if total < self.minimum else Rank.PARTIAL


def pool_of(rules: RollRules, action: Action) -> Pool:
    """§1.3, §1.7, §2.3 and §5.2."""
    _require(action.advantages, ADVANTAGES)
    values = (rules.grades[action.attribute], rules.grades[action.talent])
    dice = sum(value for value in values if value > 0)
    most = max(dice - 1, 0) // rules.extra_action
    if not 0 <= action.extra_actions <= most:
        raise RefusalError("nova-too-many-actions", dice=dice, most=most)
    penalty = -sum(value for value in values if value < 0)
    return Pool(
        dice - action.extra_actions * rules.extra_action,
        action.advantages,
        penalty + (rules.exhausted if action.exhausted else 0),
        action.talent.rung >= rules.trained.rung,
    )


def target_of(rules: RollRules, action: Action) -> Target:
    """§1.4 and §1.6."""
    difficulty = action.difficulty
    _require(difficulty, DIFFICULTIES)
    if action.minimum is None:
        minimum = difficulty // 2 if action.opposed else rules.minimum
        return Target(min(minimum, difficulty), difficulty)
    if action.opposed:
        raise RefusalError("nova-opposed-minimum")
    most = max(difficulty, 1)
    if not 0 <= action.minimum <= most:
        raise RefusalError("nova-bad-minimum", minimum=action.minimum, most=most)
    return Target(min(action.minimum, difficulty), difficulty)


def _require(value: int, span: Span) -> None:
    if value not in span:
        raise RefusalError("out-of-range", value=value, low=span.low, high=span.high)


@dataclass(frozen=True)
class Die:
    """One die: its first face, then one more after each Nova."""

    faces: tuple[int, ...]
    symbols: tuple[Symbol, ...]
    successes: int
    advantage: bool
    kept: bool


@dataclass(frozen=True)
class Roll:
    """`backlash` is how well a fumble works against whoever rolled it, if the total says."""

    outcome: Rank
    total: int
    dice: tuple[Die, ...]
    pool: Pool
    target: Target
    backlash: Rank | None


def roll(rules: RollRules, action: Action, rng: Random) -> Roll:
    pool, target = pool_of(rules, action), target_of(rules, action)
    thrown = [roll_one(rules.die, pool.trained, rng) for _ in range(pool.thrown)]
    # The sort is stable, so an Advantage replaces a die only when it is better.
    kept = sorted(range(pool.thrown), key=lambda index: -thrown[index].successes)[: pool.dice]
    dice = tuple(
        replace(die, advantage=index >= pool.dice, kept=index in kept)
        for index, die in enumerate(thrown)
    )
    total = sum(thrown[index].successes for index in kept) - pool.penalty
    outcome, backlash = judge(rules, target, total)
    return Roll(outcome, total, dice, pool, target, backlash)


def roll_one(die: Faces, trained: bool, rng: Random) -> Die:
    faces, symbols = zip(*_chain(die, trained, rng), strict=True)
    return Die(faces, symbols, sum(it.successes for it in symbols), advantage=False, kept=True)


def judge(rules: RollRules, target: Target, total: int) -> tuple[Rank, Rank | None]:
    """The outcome, and a fumble's backlash."""
    outcome = target.rank(total)
    return outcome, _backlash(rules.backlash, total) if outcome is Rank.FUMBLE else None


def _chain(die: Faces, trained: bool, rng: Random) -> list[tuple[int, Symbol]]:
    chain: list[tuple[int, Symbol]] = []
    while not chain or chain[-1][1] is Symbol.NOVA:
        face = roll_die(die.sides, rng)
        chain.append((face, die.symbol(face, risky=not trained and not chain)))
    return chain


def _backlash(backlash: Backlash, total: int) -> Rank | None:
    if total <= backlash.success:
        return Rank.SUCCESS
    return Rank.PARTIAL if total <= backlash.partial else None
