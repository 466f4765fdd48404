"""The two questions that identify a tone (8.1), and the cards that their answers lead to (1.2)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulebook.core.findings import Problem
from rulebook.core.problems import missing_members
from rulebook.core.text import Text
from rulebook.games.nogum.engine.dice.tone import Chaos, Optimism, Square, ToneCard


@dataclass(frozen=True)
class Reply:
    """One answer, the `sign` by which you know it, and what it `gives` the dice."""

    answer: Text
    sign: Text
    gives: Text


@dataclass(frozen=True)
class Diagnosis:
    """`headings` top the columns of the table of `replies`."""

    ask: Text
    why: Text
    title: Text
    headings: Reply


@dataclass(frozen=True)
class OptimismDiagnosis(Diagnosis):
    replies: Mapping[Optimism, Reply]


@dataclass(frozen=True)
class ChaosDiagnosis(Diagnosis):
    replies: Mapping[Chaos, Reply]


@dataclass(frozen=True)
class Diagnoses:
    optimism: OptimismDiagnosis
    chaos: ChaosDiagnosis


@dataclass(frozen=True)
class Verdict:
    """The row and column that some answers lead to, and the ids of what is `found` there."""

    optimism: str
    chaos: str
    found: tuple[str, ...]


def recommend(
    cards: Mapping[str, ToneCard], optimism: tuple[Optimism, ...], chaos: tuple[Chaos, ...]
) -> Verdict:
    """For the tone finder, which sends a list of answers for each axis. Here each has one."""
    [row], [column] = optimism, chaos
    return Verdict(row, column, tuple(cards_for(Square(row, column), cards)))


def cards_for(square: Square, cards: Mapping[str, ToneCard]) -> list[str]:
    """The card of that square or, if it is empty, the nearest ones in its row."""
    columns = list(Chaos)
    steps = {
        key: abs(columns.index(card.place.chaos) - columns.index(square.chaos))
        for key, card in cards.items()
        if card.place and card.place.optimism is square.optimism
    }
    return [key for key, count in steps.items() if count == min(steps.values())]


def diagnosis_problems(diagnoses: Diagnoses) -> Iterator[Problem]:
    yield from missing_members(Optimism, diagnoses.optimism.replies, "optimism", "replies")
    yield from missing_members(Chaos, diagnoses.chaos.replies, "chaos", "replies")
