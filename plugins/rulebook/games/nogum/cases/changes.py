"""What `diff` says of the case files and of combat."""

from rulebook.api import Odds, Shelf, Text, made_illegal, moved_odds, phrase
from rulebook.games.nogum.data import CARDS, CASES, attack_rules
from rulebook.games.nogum.engine.bazaar.items import Attack, Dodge, Soak
from rulebook.games.nogum.engine.fights.attack import Attacker, Defender, damage_odds
from rulebook.games.nogum.engine.fights.combat import Defence


def _damage_odds(shelf: Shelf) -> Odds:
    """The gravest weapon between equals on the usual card, against each way of defending."""
    rules = attack_rules(shelf)
    card = shelf.values(CARDS).get(rules.roll.default_card)
    if card is None:
        return
    most = rules.max_damage
    duels = [
        *((Defence.DODGE, tag, Attack(most, dodge=tag)) for tag in Dodge),
        *((Defence.SOAK, tag, Attack(most, soak=tag)) for tag in (Soak.FULL, Soak.MAX_1)),
    ]
    for defence, tag, weapon in duels:
        odds = damage_odds(rules, Attacker(card, 0, weapon), Defender(card, 0, defence))
        label = phrase(f"nogum.label.{defence}", value=tag)
        chances = {_damage(amount, shelf): chance for amount, chance in odds.damage.items()}
        yield phrase("diff.odds.attack", tag=label, card=card.name), chances


def _damage(amount: int, shelf: Shelf) -> Text:
    """As a text, since outcomes are told apart by equality and a phrase cannot be a key."""
    label = phrase("nogum.label.damage", damage=amount)
    return Text({lang: shelf.words.say(label, lang) for lang in ("es", "en")})


CASE_CHANGES = (made_illegal("cases-illegal", CASES, lambda _: ()), moved_odds(_damage_odds))
