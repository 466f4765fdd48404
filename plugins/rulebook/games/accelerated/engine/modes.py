"""The four modes (1.3, 2.1)."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Annotated

from rulebook.core.findings import Problem
from rulebook.core.schema import Between
from rulebook.core.wording import phrase
from rulebook.games.nogum.engine.variants import RollRules, ToneCard, card_problems


@dataclass(frozen=True, kw_only=True)
class Mode(ToneCard):
    """A tone card that also says how many blocks of health everyone has (2.7)."""

    blocks: Annotated[int, Between(1, 3)]
    order: int = 99

    @property
    def card(self) -> ToneCard:
        """The dice alone, for whatever takes a plain card as JSON."""
        return ToneCard(**{each.name: getattr(self, each.name) for each in fields(ToneCard)})


def mode_problems(mode: Mode, rules: RollRules) -> Iterator[Problem]:
    yield from card_problems(mode, rules)
    if mode.place:
        params = {"field": "place", "fix": phrase("fix.check-spelling")}
        yield Problem("unknown-field", ("place",), params)
