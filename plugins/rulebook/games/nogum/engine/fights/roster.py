"""Who is in a fight: joining, leaving, groups, and a change of sheet."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from rulebook.games.nogum.engine.fights.fighter import (
    Choice,
    Fighter,
    unarmed,
    with_wounds,
)
from rulebook.games.nogum.engine.fights.health import Track
from rulebook.games.nogum.engine.fights.initiative import turn_order
from rulebook.games.nogum.engine.fights.matchup import FightRules
from rulebook.games.nogum.engine.fights.rounds import end_turn, handed_to, moved_on, rolled_turns
from rulebook.games.nogum.engine.fights.state import Fight

MOST_A_SIDE = 16
# What each member of a group has to itself.
PERSONAL = ("team", "group", "number", "away", "aim")


def join(
    rules: FightRules,
    fight: Fight,
    team: int,
    fighter: Fighter,
    count: int = 1,
    seed: int | None = None,
    stand_in: tuple[str, ...] = (),
) -> Fight:
    """Add a fighter, or a group of `count`, unless that would pass `MOST_A_SIDE`.

    Latecomers roll initiative if the others have, and act this round if their place is still to
    come. Before the fight, they replace untouched plain numbers whose name is in `stand_in`.
    """
    present = fight.members(team)
    spare = not fight.has_begun and _is_stand_in(rules, fight.sides[present[0]], stand_in)
    if fight.awaits_defence or not 0 < count <= MOST_A_SIDE - len(present) + spare:
        return fight
    fight, fighter = _carded(rules, _with_teams(fight), fighter, len(fight.sides))
    group = 1 + max(each.group for each in fight.sides) if count > 1 else 0
    fighter = replace(fighter, team=team, group=group, protagonist=team == 0)
    new = range(len(fight.sides), len(fight.sides) + count)
    under_way = fight.round_is_under_way
    fight = replace(fight, sides=(*fight.sides, *[fighter] * count))
    if fight.initiative:
        turns = (*fight.initiative, *rolled_turns(rules, fight, new, Random(seed)))
        fight = replace(fight, initiative=turn_order(turns, rules.by_total))
    fight = moved_on(handed_to(fight, _seated(fight, new) if under_way else fight.order))
    return _numbered(dismiss(rules, fight, present[0]) if spare else fight)


def _seated(fight: Fight, new: range) -> tuple[int, ...]:
    place = fight.order.index
    if place(new[0]) < place(fight.actor):
        return fight.waiting
    later = (n for n, who in enumerate(fight.waiting) if place(who) > place(new[0]))
    at = next(later, len(fight.waiting))
    return (*fight.waiting[:at], *new, *fight.waiting[at:])


def _is_stand_in(rules: FightRules, who: Fighter, names: tuple[str, ...]) -> bool:
    touched = who.profile or who.worn or who.level or who.card or who.number or who.source
    return (
        who.name in names
        and not touched
        and who.weapon == unarmed(rules.combat)
        and set(who.choices.values()) == {Choice()}
        and not any(each.track.marked for each in who.bars)
    )


def _with_teams(fight: Fight) -> Fight:
    sides = (replace(each, team=fight.team_of(who)) for who, each in enumerate(fight.sides))
    return replace(fight, sides=tuple(sides))


def _numbered(fight: Fight) -> Fight:
    """Namesakes get the next free numbers. Nobody's number changes."""
    for who, side in enumerate(fight.sides):
        taken = [each.number for each in fight.sides if each.name == side.name]
        if len(taken) > 1 and (not side.number or taken.count(side.number) > 1):
            fight = fight.with_side(who, replace(side, number=max(taken) + 1))
    return fight


def _carded(rules: FightRules, fight: Fight, new: Fighter, place: int) -> tuple[Fight, Fighter]:
    """Before the fight, the first sheet brings the scene's card."""
    card = new.card if new.card in rules.cards else None
    others = any(each.profile for who, each in enumerate(fight.sides) if who != place)
    scene = card if card and not (others or fight.has_begun) else fight.card
    return replace(fight, card=scene), replace(new, card=None if card == scene else card)


def swap(rules: FightRules, fight: Fight, who: int, fighter: Fighter) -> Fight:
    """Another fighter takes the place of `who`, or of their group. The round and the order stay."""
    old = fight.sides[who]
    fight, fighter = _carded(rules, fight, fighter, who)
    for each in fight.group_of(who):
        own = {name: getattr(fight.sides[each], name) for name in PERSONAL}
        own["number"] = own["number"] if old.group else 0
        side = replace(fighter, protagonist=old.protagonist, **own)
        fight = fight.with_side(each, side if fighter.profile else replace(side, guard=old.guard))
    return moved_on(_numbered(fight))


def renew(rules: FightRules, fight: Fight, who: int, fighter: Fighter) -> Fight:
    """As `swap`, for a newer version of the same fighter. The wounds and the guard stay."""
    after = swap(rules, fight, who, fighter)
    for each in fight.group_of(who):
        old = fight.sides[each]
        side = with_wounds(rules.combat, after.sides[each], old.wounds)
        after = after.with_side(each, replace(side, guard=old.guard))
    return moved_on(replace(after, card=fight.card))


def relieve(rules: FightRules, fight: Fight, team: int, fighter: Fighter) -> Fight:
    """A fight yet to begin, in which `fighter` is all of that team."""
    fight = _with_teams(fight)
    kept = (replace(fight.sides[who], aim=None) for who in fight.members(1 - team))
    fresh = Fight(fight.card, tuple(kept))
    fresh, fighter = _carded(rules, fresh, fighter, len(fresh.sides))
    fresh = replace(fresh, sides=(*fresh.sides, replace(fighter, team=team, protagonist=team == 0)))
    return moved_on(_numbered(replace(fresh, waiting=fresh.order)))


def alike(rules: FightRules, fight: Fight, who: int) -> Fight:
    """Set up the rest of the group as `who` is. Each keeps its wounds."""
    model = fight.sides[who]
    for each in fight.group_of(who):
        old = fight.sides[each]
        side = replace(model, bars=old.bars, **{name: getattr(old, name) for name in PERSONAL})
        fight = fight.with_side(each, side)
    return fight


def leave(rules: FightRules, fight: Fight, who: int, away: bool = True) -> Fight:
    """Flee or step out, with wounds and a place in the order to come back to."""
    if fight.awaits_defence:
        return fight
    return moved_on(fight.with_side(who, replace(fight.sides[who], away=away)))


def dismiss(rules: FightRules, fight: Fight, who: int) -> Fight:
    """Take someone off the list, unless their team has nobody else. An attack on show is over."""
    if fight.awaits_defence or len(fight.members(fight.team_of(who))) < 2:
        return fight
    fight = _with_teams(end_turn(rules, fight) if fight.blow else fight)
    if fight.waiting == (who,):
        fight = replace(fight, waiting=fight.order, round=fight.round + 1, aimed=(), area=False)
    fight = handed_to(fight, tuple(each for each in fight.waiting if each != who))
    kept = [each for each in range(len(fight.sides)) if each != who]
    place: dict[int | None, int] = {old: new for new, old in enumerate(kept)}
    turns = (
        replace(turn, contender=replace(turn.contender, id=str(place[old])))
        for turn in fight.initiative
        if (old := int(turn.contender.id)) != who
    )
    sides = (replace(fight.sides[each], aim=place.get(fight.sides[each].aim)) for each in kept)
    fight = replace(
        fight,
        sides=tuple(sides),
        initiative=tuple(turns),
        waiting=tuple(place[each] for each in fight.waiting),
        aimed=tuple(place[each] for each in fight.aimed if each != who),
    )
    return moved_on(fight)


def wounded(rules: FightRules, fight: Fight, wounds: Mapping[str, Mapping[str, Track]]) -> Fight:
    """Bring in the wounds that are kept elsewhere, by each fighter's `source`."""
    sides = (
        with_wounds(rules.combat, each, wounds[each.source]) if each.source in wounds else each
        for each in fight.sides
    )
    return moved_on(replace(fight, sides=tuple(sides)))
