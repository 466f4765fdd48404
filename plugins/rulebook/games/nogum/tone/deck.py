"""A set of tone cards with its roll rules, so that another game can reuse their pages."""

from dataclasses import dataclass
from typing import Any

from rulebook.api import Dataset
from rulebook.games.nogum.data import CARDS, ROLL
from rulebook.games.nogum.engine.dice.tone import RollRules


@dataclass(frozen=True)
class Deck:
    """`cards` holds `ToneCard`s, or a subclass. `option` chooses one on the command line."""

    rules: Dataset[RollRules]
    cards: Dataset[Any]
    option: str


TONE_CARDS = Deck(ROLL, CARDS, "--card")
