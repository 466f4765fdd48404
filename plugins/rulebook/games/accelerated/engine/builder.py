"""What the character builder asks, answered as the complete game answers it."""

from dataclasses import replace

from rulebook.games.accelerated.engine.case import Character
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.accelerated.engine.sheet import sheet
from rulebook.games.accelerated.engine.to_nogum import translate
from rulebook.games.nogum.engine.variants import attack_labels
from rulebook.games.nogum.engine.variants import builder as complete


def review(rules: Ruleset, case: Character) -> complete.Review:
    powers = {
        name: tuple(tuple(attack_labels(it.attack)) if it.attack else () for it in own)
        for name, own in (("permits", case.permits), ("spells", case.spells))
    }
    return replace(complete.review_of(*translate(rules, case), sheet(rules, case)), powers=powers)


def offers(rules: Ruleset, case: Character) -> dict[str, complete.Offer]:
    return complete.offers(*translate(rules, case))
