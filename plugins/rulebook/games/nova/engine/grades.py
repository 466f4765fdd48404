"""The ladder of Grades (§1.1)."""

from enum import StrEnum


class Grade(StrEnum):
    """Lowest first. Compare Grades by `rung`: as text, they sort by the alphabet."""

    F = "F"
    E = "E"
    D = "D"
    C = "C"
    B = "B"
    A = "A"
    S = "S"
    SS = "SS"
    SSS = "SSS"
    X = "X"
    XX = "XX"
    XXX = "XXX"

    @property
    def rung(self) -> int:
        return LADDER.index(self)

    def shifted(self, steps: int) -> "Grade":
        """That many Grades higher or lower, stopping at the ends of the ladder."""
        return LADDER[max(0, min(self.rung + steps, len(LADDER) - 1))]


LADDER = tuple(Grade)
