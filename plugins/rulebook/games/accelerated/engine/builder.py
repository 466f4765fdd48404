"""What the character builder asks, answered as the complete game answers it."""

from rulebook.games.accelerated.engine.case import Character
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.accelerated.engine.sheet import sheet
from rulebook.games.accelerated.engine.to_nogum import translate
from rulebook.games.nogum.engine.variants import builder as complete


def review(rules: Ruleset, case: Character) -> complete.Review:
    return complete.review_of(*translate(rules, case), sheet(rules, case))


def offers(rules: Ruleset, case: Character) -> dict[str, complete.Offer]:
    return complete.offers(*translate(rules, case))
