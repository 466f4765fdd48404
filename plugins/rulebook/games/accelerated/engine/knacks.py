"""What a character can roll with, for the roller."""

from dataclasses import replace

from rulebook.games.accelerated.engine.case import Character
from rulebook.games.accelerated.engine.complete import translate
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.nogum.engine import knacks


def profile(library: Ruleset, case: Character) -> knacks.Profile:
    """There is one health track here (2.7), in the place of the Physical bar."""
    found = knacks.profile(*translate(library, case))
    return replace(found, bars=found.bars[:1])
