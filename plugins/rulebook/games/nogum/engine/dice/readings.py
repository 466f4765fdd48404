"""The statistics of the four readings, and of what a card makes of them (Appendix A)."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt

from rulebook.core.dice import Span
from rulebook.core.odds import chances
from rulebook.games.nogum.engine.dice.tone import Rank, Reading, RollRules, throws


@dataclass(frozen=True)
class Distribution:
    """The chance of each number that a reading can give, from lowest to highest."""

    reading: Reading
    chances: Mapping[int, Fraction]

    @property
    def span(self) -> Span:
        return Span(min(self.chances), max(self.chances))

    @property
    def mean(self) -> Fraction:
        return sum((value * chance for value, chance in self.chances.items()), Fraction(0))

    @property
    def spread(self) -> float:
        """The standard deviation. The sum's is halved, to compare it with one die's (A.7)."""
        mean = self.mean
        variance = sum((value - mean) ** 2 * chance for value, chance in self.chances.items())
        return sqrt(variance) / (2 if self.reading is Reading.SUM else 1)

    def within(self, band: Span) -> Fraction:
        return sum((each for value, each in self.chances.items() if value in band), Fraction(0))

    def at_most(self, value: int) -> Fraction:
        return self.within(Span(self.span.low, value))

    def at_least(self, value: int) -> Fraction:
        return self.within(Span(value, self.span.high))


def distribution(rules: RollRules, reading: Reading) -> Distribution:
    values = [reading.of(red, blue) for red, blue in throws(rules)]
    return Distribution(reading, chances(values, sorted(set(values))))


def twist_rate(outcomes: Mapping[Rank, Fraction]) -> Fraction:
    """The chance that someone has to invent a complication (A.9)."""
    return outcomes[Rank.FUMBLE] + outcomes[Rank.COST]
