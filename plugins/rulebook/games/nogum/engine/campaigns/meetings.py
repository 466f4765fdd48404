"""What meeting a foe is for a hero: a Style roll, a real fight or no roll, and the odds."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from rulebook.games.nogum.engine.bazaar.items import Bar
from rulebook.games.nogum.engine.campaigns.foes import Encounter
from rulebook.games.nogum.engine.campaigns.recruits import bare, holding
from rulebook.games.nogum.engine.dice.style import style_odds
from rulebook.games.nogum.engine.dice.tone import Rank
from rulebook.games.nogum.engine.estimates.duel import exact_duel
from rulebook.games.nogum.engine.fights import attack
from rulebook.games.nogum.engine.fights.combat import Gap
from rulebook.games.nogum.engine.fights.defences import blow_odds, harms, safest
from rulebook.games.nogum.engine.fights.fighter import Fighter, Use, Weapon, with_wounds
from rulebook.games.nogum.engine.fights.matchup import FightRules, Working, matchup
from rulebook.games.nogum.engine.fights.state import Fight

ENCOUNTERS = {Gap.ABOVE: Encounter.STYLE, Gap.EVEN: Encounter.FIGHT, Gap.BELOW: Encounter.NO_ROLL}


@dataclass(frozen=True)
class Meeting:
    """`level` is the hero's, Key included, in the `sphere` of the skill that attacks.

    `harms` and `harmed` are the chances that one blow, the hero's or the foe's, does any harm.
    `wins` is the hero's chance alone, from the roll of initiative to the end.
    """

    encounter: Encounter
    weapon: Weapon
    working: Working
    sphere: str
    level: int
    against: int
    harms: Fraction
    harmed: Fraction
    wins: Fraction | None = None
    style: Mapping[Rank, Fraction] = field(default_factory=dict)
    resisted_in: str | None = None


def meeting(
    rules: FightRules, card: str, style: int, hero: Fighter, foe: Fighter, kind: Bar
) -> Meeting:
    """In a conflict of that `kind`, each uses their best weapon. A fallen hero counts as unhurt."""
    hero = with_wounds(rules.combat, hero, {}) if hero.is_out else hero
    hero, foe = _best_armed(rules, card, hero, foe, kind), _best_armed(rules, card, foe, hero, kind)
    match = matchup(rules, card, hero, foe)
    defender = match.defenders[safest(rules, match)[0]]
    encounter = ENCOUNTERS[attack.gap_between(rules.attack, match.attacker, defender)]
    # Scenery, which has no level, harms nobody.
    found = Meeting(
        encounter,
        hero.weapon,
        match.workings[Use.ATTACK],
        match.sphere,
        match.attacker.level,
        defender.level + defender.key,
        harms(blow_odds(rules, match)),
        harms(blow_odds(rules, matchup(rules, card, foe, hero))) if defender.level else Fraction(0),
        resisted_in=match.resisted_in,
    )
    if encounter is Encounter.STYLE:
        return replace(found, style=style_odds(rules.attack.roll, match.attacker.card, style))
    if encounter is Encounter.NO_ROLL:
        return found
    duel = exact_duel(rules, Fight(card, (replace(hero, protagonist=True), foe)))
    return replace(found, wins=duel.wins[0] if duel else None)


def _best_armed(rules: FightRules, card: str, one: Fighter, other: Fighter, kind: Bar) -> Fighter:
    def threat(who: Fighter) -> tuple[Fraction, Fraction]:
        _, odds = safest(rules, matchup(rules, card, who, other))
        return odds.out, odds.mean

    weapons = (*(each for each in one.arms if each.attack.bar is kind), bare(rules.combat, kind))
    armed = [holding(rules.combat, one, each) for each in weapons]
    return max(armed, key=threat) if len(armed) > 1 else armed[0]
