"""Which defences a target has, and what a blow does against the safer of them."""

from collections import defaultdict
from fractions import Fraction

from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Rank
from rulebook.games.nogum.engine.fights import attack
from rulebook.games.nogum.engine.fights.attack import DamageOdds
from rulebook.games.nogum.engine.fights.combat import Defence, Gap
from rulebook.games.nogum.engine.fights.matchup import FightRules, Matchup


def can_roll(rules: FightRules, match: Matchup, defence: Defence) -> bool:
    defender = match.defenders[defence]
    return (
        attack.gap_between(rules.attack, match.attacker, defender) is Gap.EVEN
        and attack.defence_bonus(rules.attack, match.attacker.attack, defender) is not None
    )


def open_defences(rules: FightRules, match: Matchup) -> tuple[Defence, ...]:
    """Those that can be rolled, and those whose Key puts the defender out of reach."""
    return tuple(
        key
        for key, each in match.defenders.items()
        if can_roll(rules, match, key)
        or attack.gap_between(rules.attack, match.attacker, each) is Gap.BELOW
    )


def safest(
    rules: FightRules, match: Matchup, impact: Rank | None = None
) -> tuple[Defence, DamageOdds]:
    """The defence least likely to end the fight outright, then the one that takes least damage."""
    options = (
        (each, attack.damage_odds(rules.attack, match.attacker, match.defenders[each], impact))
        for each in open_defences(rules, match) or Defence
    )
    return min(options, key=lambda each: (each[1].out, each[1].mean))


def blow_odds(rules: FightRules, match: Matchup) -> DamageOdds:
    """Against a target who sees the impact, and then takes the safer defence."""
    damage: dict[int, Fraction] = defaultdict(Fraction)
    out = mean = Fraction(0)
    impacts = tone.odds(rules.attack.roll, match.attacker.card, match.attacker.bonus)
    for impact, chance in impacts.items():
        if chance:
            _, odds = safest(rules, match, impact)
            out, mean = out + chance * odds.out, mean + chance * odds.mean
            for amount, share in odds.damage.items():
                damage[amount] += chance * share
    return DamageOdds(dict(sorted(damage.items())), out, mean)


def harms(odds: DamageOdds) -> Fraction:
    """The chance of doing any harm at all."""
    return 1 - odds.damage.get(0, Fraction(0))
