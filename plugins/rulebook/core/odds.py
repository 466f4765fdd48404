"""Exact odds."""

from collections import Counter
from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import TypeVar

Outcome = TypeVar("Outcome", bound=Hashable)


def chances(results: Iterable[Outcome], outcomes: Iterable[Outcome]) -> dict[Outcome, Fraction]:
    """The chance of each of `outcomes`, in their order, among equally likely `results`."""
    counts = Counter(results)
    total = counts.total()
    return {outcome: Fraction(counts[outcome], total) for outcome in outcomes}
