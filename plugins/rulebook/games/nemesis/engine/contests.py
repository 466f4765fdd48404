"""Rolls that involve other people: rivals and helpers."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import product

from rulebook.games.nemesis.engine.rules import Rules, Set
from rulebook.games.nemesis.engine.sets import Aim, sets_in


class Verdict(StrEnum):
    LOSS = "loss"
    UNDECIDED = "undecided"
    WIN = "win"


def contest(ours: Set | None, theirs: Set | None, aim: Aim) -> Verdict:
    """A dynamic contest (5.2). Height settles equal widths, but nothing settles equal heights."""
    return verdict(strength(ours, aim), strength(theirs, aim))


def strength(found: Set | None, aim: Aim) -> tuple[int, ...]:
    """As much of a set as a contest compares."""
    if found is None:
        return ()
    return aim.rank(found) if aim is Aim.WIDTH else (found.height,)


def verdict(ours: tuple[int, ...], theirs: tuple[int, ...]) -> Verdict:
    if ours == theirs:
        return Verdict.UNDECIDED
    return Verdict.WIN if ours > theirs else Verdict.LOSS


def together(rules: Rules, hands: Sequence[Sequence[int]], aim: Aim = Aim.WIDTH) -> Set | None:
    """The joint set of helpers who roll apart (5.4), each picking the set that suits `aim`."""
    choices = [found for hand in hands if (found := sets_in(rules, hand))]
    if not choices:
        return None
    return max((_joint(picked, hands) for picked in product(*choices)), key=aim.rank)


def _joint(picked: Sequence[Set], hands: Sequence[Sequence[int]]) -> Set:
    lead = max(picked, key=Aim.HEIGHT.rank)
    # A set of the same height does not slow the lead: its dice join it.
    pace = min([lead.width, *(each.width for each in picked if each.height != lead.height)])
    lent = sum(hand.count(lead.height) for hand in hands) - lead.width
    return Set(pace + lent, lead.height)
