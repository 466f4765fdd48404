"""Reading dice: their sets, which of them count, and how long they take."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from rulebook.games.nemesis.engine.rules import Rules, Set


class Aim(StrEnum):
    """What matters more: doing it well, or doing it fast."""

    HEIGHT = "height"
    WIDTH = "width"

    def rank(self, found: Set) -> tuple[int, int]:
        if self is Aim.HEIGHT:
            return found.height, found.width
        return found.width, found.height


class Outcome(StrEnum):
    """`PARTIAL` is for multiple actions, when some succeed and some fail."""

    FAILURE = "failure"
    PARTIAL = "partial"
    SUCCESS = "success"


@dataclass(frozen=True)
class Goal:
    """One set for each of `actions`, at least `width` wide and `height` high."""

    width: int
    height: int = 0
    actions: int = 1

    @property
    def least(self) -> Set:
        """The poorest set that it allows."""
        return Set(self.width, max(self.height, 1))

    def allows(self, found: Set) -> bool:
        return found.width >= self.width and found.height >= self.height

    def outcome(self, sets: int) -> Outcome:
        if sets >= self.actions:
            return Outcome.SUCCESS
        return Outcome.PARTIAL if sets else Outcome.FAILURE


def sets_in(rules: Rules, faces: Iterable[int], aim: Aim = Aim.HEIGHT) -> tuple[Set, ...]:
    """Every set among `faces`, the best for `aim` first (1.3)."""
    groups = (Set(width, height) for height, width in Counter(faces).items())
    found = (each for each in groups if each.width >= rules.set_width)
    return tuple(sorted(found, key=aim.rank, reverse=True))


def split(sets: Iterable[Set], goal: Goal) -> tuple[Set, ...]:
    """The sets that count, with wide ones split for as long as actions lack a set (6.3)."""
    parts = [each for each in sets if goal.allows(each)]
    index = 0
    while index < len(parts) < goal.actions:
        width, height = parts[index].width, parts[index].height
        if width >= 2 * goal.width:
            parts[index : index + 1] = [Set(width - goal.width, height), Set(goal.width, height)]
        else:
            index += 1
    return tuple(parts)


def time_taken(rules: Rules, width: int, extra_time: int = 0) -> int:
    """In units of the scale that the GM chose (4.1, 4.2)."""
    return max(rules.time.base - width, rules.time.least) + extra_time


def automatic_success(rules: Rules) -> tuple[Set, int]:
    """The result of not rolling at all, and the time that it costs (4.3)."""
    return rules.automatic, rules.time.base
