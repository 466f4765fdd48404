"""What follows from the state of a fight: all that the combat tool shows and does not store."""

from collections.abc import Mapping
from dataclasses import dataclass

from rulebook.games.nogum.engine.dice.tone import Rank
from rulebook.games.nogum.engine.fights import attack
from rulebook.games.nogum.engine.fights.attack import DamageOdds
from rulebook.games.nogum.engine.fights.combat import Defence, Gap
from rulebook.games.nogum.engine.fights.fight import Fight, can_roll, current, fallen, open_defences
from rulebook.games.nogum.engine.fights.fighter import Use
from rulebook.games.nogum.engine.fights.health import Health, health
from rulebook.games.nogum.engine.fights.matchup import (
    FightRules,
    Matchup,
    Working,
    initiative_working,
    target_bar,
)


@dataclass(frozen=True)
class Option:
    """A defence. `bonus` is empty if it cannot be rolled; `tag` is what the weapon adds to it."""

    working: Working
    tag: int
    bonus: int | None
    level: int
    gap: Gap
    odds: DamageOdds


@dataclass(frozen=True)
class Standing:
    """`threatened` is the place of the bar that the other side's weapon harms."""

    bars: tuple[Health, ...]
    threatened: int
    initiative: Working | None


@dataclass(frozen=True)
class Outlook:
    """Once the impact is rolled, the odds are those that remain. `best` is the safest of the
    `open` defences, if there are any, and they are `tied` if the choice makes no difference."""

    sides: tuple[Standing, ...]
    fallen: tuple[int, ...]
    working: Working
    bonus: int
    level: int
    sphere: str
    options: Mapping[Defence, Option]
    open: tuple[Defence, ...]
    best: Defence
    tied: bool


def outlook(rules: FightRules, fight: Fight) -> Outlook:
    match = current(rules, fight)
    rolled = fight.blow.impact if fight.blow and fight.awaits_defence else None
    impact = rolled.rank if rolled else None
    options = {each: _option(rules, match, each, impact) for each in Defence}
    allowed = open_defences(rules, match)
    dangers = {key: (options[key].odds.out, options[key].odds.mean) for key in allowed or Defence}
    standings = (
        Standing(
            tuple(health(rules.combat, gauge.track) for gauge in side.bars),
            target_bar(side, fight.sides[1 - who].weapon.attack),
            initiative_working(rules.combat, side),
        )
        for who, side in enumerate(fight.sides)
    )
    return Outlook(
        sides=tuple(standings),
        fallen=fallen(rules, fight),
        working=match.workings[Use.ATTACK],
        bonus=rules.attack.roll.anchor.hold(match.attacker.bonus),
        level=match.attacker.level,
        sphere=match.sphere,
        options=options,
        open=allowed,
        best=min(dangers, key=dangers.__getitem__),
        tied=len(set(dangers.values())) < len(dangers),
    )


def _option(rules: FightRules, match: Matchup, defence: Defence, impact: Rank | None) -> Option:
    attacker, defender = match.attacker, match.defenders[defence]
    bonus = attack.defence_bonus(rules.attack, attacker.attack, defender)
    bonus = bonus if can_roll(rules, match, defence) else None
    return Option(
        working=match.workings[Use(defence)],
        tag=0 if bonus is None else bonus - defender.bonus,
        bonus=None if bonus is None else rules.attack.roll.anchor.hold(bonus),
        level=defender.level + defender.key,
        gap=attack.gap_between(rules.attack, attacker, defender),
        odds=attack.damage_odds(rules.attack, attacker, defender, impact),
    )
