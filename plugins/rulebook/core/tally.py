"""A tally: priced lines that add up to a total, with their working. `kit.tally` draws one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rulebook.core.findings import Problem, Repair
from rulebook.core.wording import Phrase, inline, phrase

Amount = TypeVar("Amount")


@dataclass(frozen=True)
class Line(Generic[Amount]):
    """What is paid for, its `amount`, and the `rule` that sets it. A refund is negative."""

    label: Phrase
    amount: Amount
    rule: object = None


def total(lines: Iterable[Line[int]]) -> int:
    return sum(line.amount for line in lines)


@dataclass(frozen=True)
class Currencies:
    """The prices of one game. A price is a mapping or a dataclass, with a number for each name.

    The game words them as `GAME.price.NAME`, `GAME.price.NAME-NAME` and `GAME.price.nothing`,
    and its working as `GAME.working.line` and `GAME.working.total`.
    """

    game: str
    names: tuple[str, ...]

    def amounts(self, price: Any) -> dict[str, int]:
        numbers = price if isinstance(price, Mapping) else vars(price)
        return {name: numbers.get(name, 0) for name in self.names}

    def total(self, lines: Sequence[Line[Any]]) -> dict[str, int]:
        return {name: sum(self.amounts(it.amount)[name] for it in lines) for name in self.names}

    def phrase(self, price: Any) -> Phrase:
        """`2 points and 1 Key`, leaving out a currency that is not spent."""
        amounts = self.amounts(price)
        case = "-".join(filter(amounts.get, amounts)) or "nothing"
        return Phrase(f"{self.game}.price.{case}", amounts)

    def working(self, lines: Sequence[Line[Any]]) -> list[Phrase]:
        """One phrase for each line with its price, then the total."""
        key = f"{self.game}.working"
        said = (
            phrase(f"{key}.line", rule=it.rule, step=it.label, price=self.phrase(it.amount))
            for it in lines
        )
        return [*said, phrase(f"{key}.total", price=self.phrase(self.total(lines)))]

    def price_problems(
        self, lines: Sequence[Line[Any]], declared: Any, excused: Any = None
    ) -> Iterator[Problem]:
        """Whether a file's `price` is the total of its lines.

        A file may keep another with an `exception`, whose `derived` records the total: `excused`.
        """
        derived = self.total(lines)

        def problem(code: str, stated: Any, *path: str) -> Problem:
            params = {
                "declared": self.phrase(stated),
                "derived": self.phrase(derived),
                "yaml": inline(derived),
                "working": self.working(lines),
            }
            # An exception has a reason, which only a person can bring up to date.
            repair = Repair(path, derived) if excused is None else None
            return Problem(code, path, params, repair=repair)

        if declared is None:
            yield problem("missing-price", derived, "price")
        elif excused is None:
            if self.amounts(declared) != derived:
                yield problem("wrong-price", declared, "price")
        elif self.amounts(declared) == derived:
            yield problem("needless-exception", declared, "exception")
        elif self.amounts(excused) != derived:
            yield problem("stale-exception", excused, "exception", "derived")
