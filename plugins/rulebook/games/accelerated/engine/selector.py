"""The mission selector (1): from answers about a world to its mode."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from rulebook.core.findings import Problem, RefusalError
from rulebook.core.problems import dead_reference
from rulebook.core.text import Text
from rulebook.games.nogum.engine.variants import Verdict


class Answer(StrEnum):
    LITTLE = "little"
    NORMAL = "normal"
    LOTS = "lots"


@dataclass(frozen=True)
class Question:
    ask: Text
    little: Text
    normal: Text
    lots: Text

    def wording(self, answer: Answer) -> Text:
        return dict(zip(Answer, (self.little, self.normal, self.lots), strict=True))[answer]


@dataclass(frozen=True)
class Questions:
    optimism: tuple[Question, ...]
    chaos: tuple[Question, ...]


@dataclass(frozen=True)
class Selector:
    """`modes` gives a mode's id by optimism, then by chaos."""

    questions: Questions
    modes: Mapping[Answer, Mapping[Answer, str]]


@dataclass(frozen=True)
class Selection:
    optimism: Answer
    chaos: Answer
    mode: str


def select(
    selector: Selector, optimism: tuple[Answer, ...], chaos: tuple[Answer, ...]
) -> Selection:
    """Takes one answer to each question, in the order in which they are asked."""
    row = _verdict(selector.questions.optimism, optimism)
    column = _verdict(selector.questions.chaos, chaos)
    return Selection(row, column, selector.modes[row][column])


def recommend(
    selector: Selector, optimism: tuple[Answer, ...], chaos: tuple[Answer, ...]
) -> Verdict:
    """The same, in the shape that the tone finder reads."""
    chosen = select(selector, optimism, chaos)
    return Verdict(chosen.optimism, chosen.chaos, (chosen.mode,))


def _verdict(questions: tuple[Question, ...], answers: tuple[Answer, ...]) -> Answer:
    if len(answers) != len(questions):
        raise RefusalError("answer-count", answers=len(answers), questions=len(questions))
    # Of equal counts, `most_common` puts first the one that was met first.
    return Counter(answers).most_common(1)[0][0]


def selector_problems(selector: Selector, modes: Collection[str]) -> Iterator[Problem]:
    for name, questions in vars(selector.questions).items():
        if not questions:
            yield Problem("missing-field", ("questions", name), {"field": "ask"})
    for optimism in Answer:
        if optimism not in selector.modes:
            yield Problem("missing-field", ("modes",), {"field": optimism.value})
            continue
        path = ("modes", optimism.value)
        for chaos in Answer:
            mode = selector.modes[optimism].get(chaos)
            if mode is None:
                yield Problem("missing-field", path, {"field": chaos.value})
            elif mode not in modes:
                yield dead_reference(mode, modes, (*path, chaos.value))
