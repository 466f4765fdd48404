"""What follows from the state of a fight: all that the combat tool shows and does not store."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from rulebook.games.nogum.engine.dice.tone import Rank
from rulebook.games.nogum.engine.fights import attack
from rulebook.games.nogum.engine.fights.attack import Beat, DamageOdds
from rulebook.games.nogum.engine.fights.combat import Defence, Gap
from rulebook.games.nogum.engine.fights.defences import blow_odds, can_roll, harms, open_defences
from rulebook.games.nogum.engine.fights.fight import current, fallen
from rulebook.games.nogum.engine.fights.fighter import Use
from rulebook.games.nogum.engine.fights.health import Health, Track, health
from rulebook.games.nogum.engine.fights.matchup import (
    FightRules,
    Matchup,
    Working,
    initiative_working,
    target_bar,
)
from rulebook.games.nogum.engine.fights.state import Fight


@dataclass(frozen=True)
class Option:
    """A defence. `bonus` is empty if it cannot be rolled; `tag` is what the weapon adds to it.

    `verdict` says why no dice are needed, if the levels settle it.
    """

    working: Working
    tag: int
    bonus: int | None
    level: int
    gap: Gap
    odds: DamageOdds
    verdict: Beat | None = None


@dataclass(frozen=True)
class Standing:
    """`threatened` is the place of the bar that the other team's weapon harms."""

    bars: tuple[Health, ...]
    threatened: int
    initiative: Working | None
    team: int = 0
    stands: bool = True
    wounds: Mapping[str, Track] = field(default_factory=dict)


@dataclass(frozen=True)
class Risk:
    """In an attack on an area, one target's chances of any harm, and of being taken out."""

    target: int
    harm: Fraction
    out: Fraction


@dataclass(frozen=True)
class Outlook:
    """The odds are against the `target`. Once the impact is rolled, they are those that remain.

    `best` is the safest of the `open` defences, if there are any, and they are `tied` if the choice
    makes no difference. The fight is over once a team is `beaten`. `resisted_in` is a `Matchup`'s.
    """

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
    target: int = 1
    targets: tuple[int, ...] = (1,)
    risks: tuple[Risk, ...] = ()
    beaten: tuple[int, ...] = ()
    begun: bool = False
    resisted_in: str | None = None


def outlook(rules: FightRules, fight: Fight) -> Outlook:
    match = current(rules, fight)
    rolled = fight.blow.impact if fight.blow and fight.awaits_defence else None
    impact = rolled.rank if rolled else None
    options = {each: _option(rules, match, each, impact) for each in Defence}
    allowed = open_defences(rules, match)
    dangers = {key: (options[key].odds.out, options[key].odds.mean) for key in allowed or Defence}
    return Outlook(
        sides=_standings(rules, fight),
        fallen=fallen(rules, fight),
        working=match.workings[Use.ATTACK],
        bonus=rules.attack.roll.anchor.hold(match.attacker.bonus),
        level=match.attacker.level,
        sphere=match.sphere,
        options=options,
        open=allowed,
        best=min(dangers, key=dangers.__getitem__),
        tied=len(set(dangers.values())) < len(dangers),
        target=fight.target,
        targets=fight.targets,
        risks=_risks(rules, fight) if len(fight.targets) > 1 and not fight.blow else (),
        beaten=fight.beaten,
        begun=fight.has_begun,
        resisted_in=match.resisted_in,
    )


def _standings(rules: FightRules, fight: Fight) -> tuple[Standing, ...]:
    actor, targets = fight.sides[fight.actor], fight.targets
    own_team, rival = fight.team_of(fight.actor), fight.sides[targets[0]]
    found = []
    for who, side in enumerate(fight.sides):
        team = fight.team_of(who)
        threat = actor if team != own_team or who in targets else rival
        bars = tuple(health(rules.combat, gauge.track) for gauge in side.bars)
        threatened = target_bar(side, threat.weapon.attack)
        working = initiative_working(rules.combat, side)
        found.append(Standing(bars, threatened, working, team, side.stands, side.wounds))
    return tuple(found)


def _risks(rules: FightRules, fight: Fight) -> tuple[Risk, ...]:
    known: dict[object, DamageOdds] = {}
    risks = []
    for who in fight.targets:
        match = current(rules, fight, who)
        key = (match.attacker, *match.defenders.values())
        odds = known[key] = known.get(key) or blow_odds(rules, match)
        track = fight.sides[who].bars[match.bar].track
        fills = (it for damage, it in odds.damage.items() if track.marked + damage >= track.boxes)
        risks.append(Risk(who, harms(odds), sum(fills, odds.out)))
    return tuple(risks)


def _option(rules: FightRules, match: Matchup, defence: Defence, impact: Rank | None) -> Option:
    attacker, defender = match.attacker, match.defenders[defence]
    bonus = attack.defence_bonus(rules.attack, attacker.attack, defender)
    bonus = bonus if can_roll(rules, match, defence) else None
    settled = attack.without_dice(rules.attack, attacker, defender)
    return Option(
        working=match.workings[Use(defence)],
        tag=0 if bonus is None else bonus - defender.bonus,
        bonus=None if bonus is None else rules.attack.roll.anchor.hold(bonus),
        level=defender.level + defender.key,
        gap=attack.gap_between(rules.attack, attacker, defender),
        odds=attack.damage_odds(rules.attack, attacker, defender, impact),
        verdict=settled.steps[0].beat if settled else None,
    )
