"""A fight between two sides, as a value, and the moves that lead from one such value to the next.

A move that is out of turn changes nothing. Sides are numbered 0 and 1.
"""

from dataclasses import dataclass, replace
from random import Random

from rulebook.core.dice import roll_die
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import Zoom
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Roll
from rulebook.games.nogum.engine.fights import attack, health, initiative
from rulebook.games.nogum.engine.fights.attack import Exchange
from rulebook.games.nogum.engine.fights.combat import Defence, Gap, Guard
from rulebook.games.nogum.engine.fights.fighter import (
    Choice,
    Fighter,
    Gauge,
    Use,
    enlist,
    plain_fighter,
    unarmed,
    weapon_of,
    worn_of,
)
from rulebook.games.nogum.engine.fights.health import Condition, Track
from rulebook.games.nogum.engine.fights.initiative import Contender, Turn
from rulebook.games.nogum.engine.fights.matchup import (
    FightRules,
    Matchup,
    initiative_working,
    matchup,
)

SIDES = (0, 1)


@dataclass(frozen=True)
class Blow:
    """This turn's attack: it has no `exchange` while the defender is choosing.

    All four `dice` fall at once, so that undoing a defence does not roll it again.
    """

    dice: tuple[int, ...]
    impact: Roll | None
    defence: Defence | None = None
    exchange: Exchange | None = None
    crossed: tuple[int, ...] = ()


@dataclass(frozen=True)
class Fight:
    """`card` is the scene's. `waiting` have yet to end their turn this round, the actor first."""

    card: str
    sides: tuple[Fighter, ...]
    round: int = 1
    initiative: tuple[Turn, ...] = ()
    waiting: tuple[int, ...] = SIDES
    difficulty: int = 0
    blow: Blow | None = None

    @property
    def order(self) -> tuple[int, ...]:
        return tuple(int(turn.contender.id) for turn in self.initiative) or SIDES

    @property
    def awaits_defence(self) -> bool:
        return self.blow is not None and self.blow.exchange is None


def current(rules: FightRules, fight: Fight) -> Matchup:
    actor = fight.waiting[0]
    return matchup(rules, fight.card, fight.sides[actor], fight.sides[1 - actor], fight.difficulty)


def fallen(rules: FightRules, fight: Fight) -> tuple[int, ...]:
    def is_out(gauge: Gauge) -> bool:
        return health.health(rules.combat, gauge.track).condition is Condition.OUT

    return tuple(who for who in SIDES if any(map(is_out, fight.sides[who].bars)))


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


def roll_initiative(rules: FightRules, fight: Fight, seed: int | None) -> Fight:
    """The order holds until it is rolled again. Once somebody has acted, a new round begins."""
    if fight.awaits_defence:
        return fight
    contenders = []
    for who, side in enumerate(fight.sides):
        working = initiative_working(rules.combat, side)
        contenders.append(Contender(str(who), working.bonus if working else None, side.protagonist))
    card = rules.cards[fight.card]
    turns = initiative.roll_initiative(rules.attack.roll, card, tuple(contenders), seed)
    begun = fight.blow is not None or len(fight.waiting) < len(SIDES)
    fight = replace(fight, initiative=turns, round=fight.round + begun, blow=None)
    return replace(fight, waiting=fight.order)


def take_guard(rules: FightRules, fight: Fight, who: int, guard: Guard) -> Fight:
    """After initiative, whoever switches before acting drops to the end of the round (6.1)."""
    if guard is fight.sides[who].guard or fight.awaits_defence:
        return fight
    fight = _with(fight, who, replace(fight.sides[who], guard=guard))
    if not fight.initiative or fight.blow:
        return fight
    turns = dict(zip(fight.order, fight.initiative, strict=True))
    left = initiative.change_guard(tuple(turns[each] for each in fight.waiting), str(who))
    return replace(fight, waiting=tuple(int(turn.contender.id) for turn in left))


def strike(rules: FightRules, fight: Fight, seed: int | None) -> Fight:
    """Step 1. The attack is settled at once unless the defender has something to roll."""
    if fight.blow or fallen(rules, fight):
        return fight
    match, rng, dice_rules = current(rules, fight), Random(seed), rules.attack.roll
    dice = tuple(roll_die(dice_rules.sides, rng) for _ in range(4))
    attacker = match.attacker
    options = tuple(match.defenders[each] for each in open_defences(rules, match) or Defence)
    best = attack.best_defence(rules.attack, attacker, options)
    if attack.gap_between(rules.attack, attacker, best) is Gap.EVEN:
        impact = tone.resolve(dice_rules, attacker.card, dice[0], dice[1], attacker.bonus)
        if impact.rank.works and any(can_roll(rules, match, each) for each in Defence):
            return replace(fight, blow=Blow(dice, impact))
    return _settled(rules, fight, dice, best.defence)


def defend(rules: FightRules, fight: Fight, defence: Defence) -> Fight:
    """Step 2."""
    if fight.blow is None or not fight.awaits_defence:
        return fight
    return _settled(rules, fight, fight.blow.dice, defence)


def _settled(rules: FightRules, fight: Fight, dice: tuple[int, ...], defence: Defence) -> Fight:
    match, who = current(rules, fight), 1 - fight.waiting[0]
    exchange = attack.resolve_attack(rules.attack, match.attacker, match.defenders[defence], dice)
    harm, track = exchange.harm, fight.sides[who].bars[match.bar].track
    after = health.hurt(rules.combat, track, harm.damage, harm.out)
    blow = Blow(dice, exchange.impact, defence, exchange, after.crossed)
    return replace(_marked(fight, who, match.bar, after.track), blow=blow)


def end_turn(rules: FightRules, fight: Fight) -> Fight:
    if fight.awaits_defence:
        return fight
    fight = replace(fight, waiting=fight.waiting[1:], blow=None, difficulty=0)
    return fight if fight.waiting else replace(fight, waiting=fight.order, round=fight.round + 1)


def mark(rules: FightRules, fight: Fight, who: int, bar: int, damage: int) -> Fight:
    """Harm from outside the fight or, if negative, healing."""
    track = fight.sides[who].bars[bar].track
    return _marked(fight, who, bar, health.hurt(rules.combat, track, damage).track)


def rezoom(rules: FightRules, fight: Fight, who: int, zoom: Zoom) -> Fight:
    for index, gauge in enumerate(fight.sides[who].bars):
        fight = _marked(fight, who, index, health.rezoom(rules.combat, gauge.track, zoom))
    return fight


def restart(rules: FightRules, fight: Fight) -> Fight:
    """The same sides, safe and with their bars clear."""
    for who, side in enumerate(fight.sides):
        for index, gauge in enumerate(side.bars):
            fight = _marked(fight, who, index, Track(gauge.track.boxes))
    return Fight(fight.card, fight.sides)


def cast(
    rules: FightRules,
    fight: Fight,
    who: int,
    name: str,
    source: str = "",
    library: Library | None = None,
    case: Case | None = None,
) -> Fight:
    """Put a sheet, or plain numbers, on one side. The first sheet brings the scene's card."""
    boxes = fight.sides[who].bars[0].track.boxes
    zoom = next((key for key, each in rules.combat.zooms.items() if each == boxes), Zoom.TACTICAL)
    side, scene = plain_fighter(rules.combat, name, zoom), fight.card
    if library and case:
        side = replace(enlist(rules.combat, library, case, name, zoom), source=source)
        card = side.card if side.card in rules.cards else None
        scene = card if card and fight.sides[1 - who].profile is None else scene
        side = replace(side, card=None if card == scene else card)
    side = replace(side, protagonist=fight.sides[who].protagonist)
    return Fight(scene, _with(fight, who, side).sides)


def wield(
    rules: FightRules, fight: Fight, who: int, key: str | None, item: Item | None = None
) -> Fight:
    """One of the sheet's own weapons, or else `item`, or else bare hands."""
    side = fight.sides[who]
    weapon = next((each for each in side.arms if each.id == key), None)
    weapon = weapon or (weapon_of(key, item) if key and item else None) or unarmed(rules.combat)
    usual = Choice(None, side.choices[Use.ATTACK].bonus, side.choices[Use.ATTACK].key)
    side = replace(side, weapon=weapon, choices={**side.choices, Use.ATTACK: usual})
    return _with(fight, who, side)


def wear(rules: FightRules, fight: Fight, who: int, key: str, item: Item | None = None) -> Fight:
    """Put `item` on or, without one, take off what has that id."""
    side, new = fight.sides[who], worn_of(key, item) if item else None
    kept = tuple(each for each in side.worn if each.id != key)
    return _with(fight, who, replace(side, worn=(*kept, new) if new else kept))


def _with(fight: Fight, who: int, side: Fighter) -> Fight:
    return replace(fight, sides=(*fight.sides[:who], side, *fight.sides[who + 1 :]))


def _marked(fight: Fight, who: int, bar: int, track: Track) -> Fight:
    bars = list(fight.sides[who].bars)
    bars[bar] = replace(bars[bar], track=track)
    return _with(fight, who, replace(fight.sides[who], bars=tuple(bars)))
