"""The moves that lead from one `Fight` to the next. A move that is out of turn changes nothing.

Those of `rounds` can be imported from here too. `roster` has the moves that change who is fighting.
"""

from dataclasses import replace
from random import Random

from rulebook.core.dice import roll_die
from rulebook.games.nogum.engine.bazaar.items import Item
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.recipes import Zoom
from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.fights import attack, health
from rulebook.games.nogum.engine.fights.combat import Defence, Gap
from rulebook.games.nogum.engine.fights.defences import can_roll, safest
from rulebook.games.nogum.engine.fights.defences import open_defences as open_defences
from rulebook.games.nogum.engine.fights.fighter import (
    Choice,
    Use,
    enlist,
    mended,
    plain_fighter,
    unarmed,
    weapon_of,
    with_track,
    worn_of,
)
from rulebook.games.nogum.engine.fights.matchup import FightRules, Matchup, matchup
from rulebook.games.nogum.engine.fights.roster import alike, swap
from rulebook.games.nogum.engine.fights.rounds import end_turn as end_turn
from rulebook.games.nogum.engine.fights.rounds import moved_on
from rulebook.games.nogum.engine.fights.rounds import roll_initiative as roll_initiative
from rulebook.games.nogum.engine.fights.rounds import take_guard as take_guard
from rulebook.games.nogum.engine.fights.state import SIDES as SIDES
from rulebook.games.nogum.engine.fights.state import Blow as Blow
from rulebook.games.nogum.engine.fights.state import Fight as Fight
from rulebook.games.nogum.engine.fights.state import Hit


def current(rules: FightRules, fight: Fight, target: int | None = None) -> Matchup:
    other = fight.sides[fight.target if target is None else target]
    return matchup(rules, fight.card, fight.sides[fight.actor], other, fight.difficulty)


def fallen(rules: FightRules, fight: Fight) -> tuple[int, ...]:
    return tuple(who for who, side in enumerate(fight.sides) if side.is_out)


def aim(rules: FightRules, fight: Fight, targets: tuple[int, ...], area: bool = False) -> Fight:
    """An attack on an area may catch friends too. Any other has one target, who is an enemy."""
    if fight.blow:
        return fight
    enemies = fight.members(1 - fight.team_of(fight.actor))
    aimed = sorted(set(targets)) if area else [each for each in targets if each in enemies][:1]
    return replace(fight, aimed=tuple(aimed), area=area)


def route(rules: FightRules, fight: Fight, bar: int) -> Fight:
    """From now on, this kind of attack marks the target's bar at that place (6.5)."""
    side, kind = fight.sides[fight.target], fight.sides[fight.actor].weapon.attack.bar
    routed = fight.with_side(fight.target, replace(side, routes={**side.routes, kind: bar}))
    return fight if fight.blow else alike(rules, routed, fight.target)


def strike(rules: FightRules, fight: Fight, seed: int | None) -> Fight:
    """Step 1, rolled once for all the targets. It stops at the first who has something to roll."""
    if fight.blow or fight.beaten:
        return fight
    rng, count = Random(seed), 2 + 2 * len(fight.targets)
    dice = tuple(roll_die(rules.attack.roll.sides, rng) for _ in range(count))
    return strike_with(rules, fight, dice)


def strike_with(rules: FightRules, fight: Fight, dice: tuple[int, ...]) -> Fight:
    """The same, with the dice of a `Blow` already thrown."""
    targets = fight.targets
    fight = fight.with_side(fight.actor, replace(fight.sides[fight.actor], aim=targets[0]))
    return _reaching(rules, replace(fight, aimed=targets), Blow(dice, None))


def _reaching(rules: FightRules, fight: Fight, blow: Blow) -> Fight:
    fight = replace(fight, blow=blow)
    match = current(rules, fight)
    attacker = match.attacker
    options = tuple(match.defenders[each] for each in open_defences(rules, match) or Defence)
    best = attack.best_defence(rules.attack, attacker, options)
    if attack.gap_between(rules.attack, attacker, best) is Gap.EVEN:
        red, blue = blow.dice[:2]
        impact = tone.resolve(rules.attack.roll, attacker.card, red, blue, attacker.bonus)
        if impact.rank.works and any(can_roll(rules, match, each) for each in Defence):
            return replace(fight, blow=replace(blow, impact=impact))
    return _settled(rules, fight, blow, best.defence)


def defend(rules: FightRules, fight: Fight, defence: Defence) -> Fight:
    """Step 2, for one target."""
    if fight.blow is None or not fight.awaits_defence:
        return fight
    return _settled(rules, fight, fight.blow, defence)


def defend_all(rules: FightRules, fight: Fight) -> Fight:
    """Each target that is left takes its safer defence."""
    while fight.blow and fight.blow.impact and fight.awaits_defence:
        defence, _ = safest(rules, current(rules, fight), fight.blow.impact.rank)
        fight = defend(rules, fight, defence)
    return fight


def _settled(rules: FightRules, fight: Fight, blow: Blow, defence: Defence) -> Fight:
    match, who, done = current(rules, fight), fight.target, len(blow.earlier)
    dice = (*blow.dice[:2], *blow.dice[2 + 2 * done : 4 + 2 * done])
    exchange = attack.resolve_attack(rules.attack, match.attacker, match.defenders[defence], dice)
    harm, side = exchange.harm, fight.sides[who]
    after = health.hurt(rules.combat, side.bars[match.bar].track, harm.damage, harm.out)
    fight = replace(fight, aimed=fight.targets)
    fight = fight.with_side(who, with_track(rules.combat, side, match.bar, after.track))
    if done + 1 < len(fight.aimed):
        hit = Hit(who, match.bar, defence, exchange, after.crossed)
        return _reaching(rules, fight, Blow(blow.dice, None, earlier=(*blow.earlier, hit)))
    settled = Blow(blow.dice, exchange.impact, defence, exchange, after.crossed, blow.earlier)
    return replace(fight, blow=settled)


def mark(rules: FightRules, fight: Fight, who: int, bar: int, damage: int) -> Fight:
    """Harm from outside the fight or, if negative, healing."""
    side = fight.sides[who]
    track = health.hurt(rules.combat, side.bars[bar].track, damage).track
    return moved_on(fight.with_side(who, with_track(rules.combat, side, bar, track)))


def rezoom(rules: FightRules, fight: Fight, who: int, zoom: Zoom) -> Fight:
    """A lasting bar has a zoom of its own."""
    for each in fight.group_of(who):
        side = replace(fight.sides[each], zoom=zoom)
        for index, gauge in enumerate(side.bars):
            if not gauge.lasting:
                track = health.rezoom(rules.combat, gauge.track, zoom)
                side = with_track(rules.combat, side, index, track)
        fight = fight.with_side(each, side)
    return fight


def change_mode(rules: FightRules, fight: Fight, card: str) -> Fight:
    """For a ruleset whose card also sets the size of a bar. `rules` are those of the new card."""
    for who, side in enumerate(fight.sides):
        fight = rezoom(rules, fight, who, side.zoom or Zoom.TACTICAL)
    return replace(fight, card=card)


def restart(rules: FightRules, fight: Fight, unsafe: tuple[str, ...] = ()) -> Fight:
    """The same fighters, with nothing left of what was ticked for the last fight.

    Their bars clear, unless their `source` is among the `unsafe` (6.4).
    """
    sides = []
    for each in fight.sides:
        side = each if each.source in unsafe else mended(rules.combat, each)
        bars = tuple(replace(it, hinders=True) for it in side.bars)
        worn = tuple(replace(it, on=True) for it in side.worn)
        sides.append(replace(side, bars=bars, worn=worn, away=False, aim=None, routes={}))
    fresh = Fight(fight.card, tuple(sides))
    return moved_on(replace(fresh, waiting=fresh.order))


def cast(
    rules: FightRules,
    fight: Fight,
    who: int,
    name: str,
    source: str = "",
    library: Library | None = None,
    case: Case | None = None,
) -> Fight:
    """Put a sheet, or plain numbers, in a fighter's place."""
    boxes = fight.sides[who].bars[0].track.boxes
    zoom = next((key for key, each in rules.combat.zooms.items() if each == boxes), Zoom.TACTICAL)
    side = plain_fighter(rules.combat, name, zoom)
    if library and case:
        side = replace(enlist(rules.combat, library, case, name, zoom), source=source)
    return swap(rules, fight, who, side)


def wield(
    rules: FightRules, fight: Fight, who: int, key: str | None, item: Item | None = None
) -> Fight:
    """One of the sheet's own weapons, or else `item`, or else bare hands."""
    side = fight.sides[who]
    weapon = next((each for each in side.arms if each.id == key), None)
    weapon = weapon or (weapon_of(key, item) if key and item else None) or unarmed(rules.combat)
    usual = Choice(None, side.choices[Use.ATTACK].bonus, side.choices[Use.ATTACK].key)
    side = replace(side, weapon=weapon, choices={**side.choices, Use.ATTACK: usual})
    return alike(rules, fight.with_side(who, side), who)


def wear(rules: FightRules, fight: Fight, who: int, key: str, item: Item | None = None) -> Fight:
    """Put `item` on or, without one, take off what has that id."""
    side, new = fight.sides[who], worn_of(key, item) if item else None
    kept = tuple(each for each in side.worn if each.id != key)
    side = replace(side, worn=(*kept, new) if new else kept)
    return alike(rules, fight.with_side(who, side), who)
