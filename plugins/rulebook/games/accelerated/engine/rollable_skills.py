"""What a character can roll with, for the roller."""

from dataclasses import replace

from rulebook.games.accelerated.engine.case import Character
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.accelerated.engine.to_nogum import translate
from rulebook.games.nogum.engine.variants import rollable_skills


def profile(library: Ruleset, case: Character) -> rollable_skills.Profile:
    """There is one health track here (2.7), in the place of the Physical bar."""
    found = rollable_skills.profile(*translate(library, case))
    return replace(found, bars=found.bars[:1])
