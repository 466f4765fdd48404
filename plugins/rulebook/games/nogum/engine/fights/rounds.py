"""Whose turn it is: initiative, guards, and the end of a turn (6.1)."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from rulebook.games.nogum.engine.dice import tone
from rulebook.games.nogum.engine.dice.tone import Roll
from rulebook.games.nogum.engine.fights.combat import Guard
from rulebook.games.nogum.engine.fights.initiative import Contender, Turn, turn_order
from rulebook.games.nogum.engine.fights.matchup import FightRules, initiative_working
from rulebook.games.nogum.engine.fights.state import Fight


def contender(rules: FightRules, fight: Fight, who: int) -> Contender:
    working = initiative_working(rules.combat, fight.sides[who])
    return Contender(str(who), working.bonus if working else None, fight.sides[who].protagonist)


def leader_of(rules: FightRules, fight: Fight, who: int) -> int:
    """Who rolls for a group: the least hindered of those who stand."""

    def fitness(each: int) -> tuple[bool, int]:
        return fight.sides[each].stands, contender(rules, fight, each).bonus or 0

    return max(fight.group_of(who), key=fitness)


def rolled_turns(
    rules: FightRules, fight: Fight, some: Iterable[int], rng: Random
) -> tuple[Turn, ...]:
    """Everyone rolls on the scene's card. A group rolls once."""
    rolls: dict[int, Roll | None] = {}
    leaders: dict[tuple[int, ...], int] = {}
    turns = []
    for who in some:
        group = fight.group_of(who)
        if group not in leaders:
            leaders[group] = leader_of(rules, fight, who)
        leader = leaders[group]
        own = contender(rules, fight, leader)
        if leader not in rolls and own.bonus is not None:
            rolls[leader] = tone.roll(rules.attack.roll, rules.cards[fight.card], own.bonus, rng)
        turns.append(Turn(replace(own, id=str(who)), rolls.get(leader)))
    return tuple(turns)


def roll_initiative(rules: FightRules, fight: Fight, seed: int | None) -> Fight:
    """The order holds until it is rolled again. Once somebody has acted, a new round begins."""
    if fight.awaits_defence:
        return fight
    turns = rolled_turns(rules, fight, range(len(fight.sides)), Random(seed))
    number = fight.round + fight.round_is_under_way
    fight = replace(fight, initiative=turn_order(turns, rules.by_total), round=number, blow=None)
    return moved_on(replace(fight, waiting=fight.order, aimed=(), area=False))


def take_guard(rules: FightRules, fight: Fight, who: int, guard: Guard) -> Fight:
    """After initiative, whoever switches before acting drops to the end of the round."""
    if guard is fight.sides[who].guard or fight.awaits_defence:
        return fight
    group = fight.group_of(who)
    for each in group:
        fight = fight.with_side(each, replace(fight.sides[each], guard=guard))
    if not fight.initiative:
        return fight
    acting = fight.waiting[:1] if fight.blow else ()
    rest = sorted(fight.waiting[len(acting) :], key=group.__contains__)
    return moved_on(handed_to(fight, (*acting, *rest)))


def handed_to(fight: Fight, waiting: tuple[int, ...]) -> Fight:
    """Whom one fighter had aimed at is not another's choice."""
    if waiting[:1] != fight.waiting[:1]:
        fight = replace(fight, aimed=(), area=False)
    return replace(fight, waiting=waiting)


def end_turn(rules: FightRules, fight: Fight) -> Fight:
    return fight if fight.awaits_defence else moved_on(_next_turn(fight))


def _next_turn(fight: Fight) -> Fight:
    waiting = fight.waiting[1:]
    fight = replace(fight, waiting=waiting, blow=None, difficulty=0, aimed=(), area=False)
    return fight if waiting else replace(fight, waiting=fight.order, round=fight.round + 1)


def moved_on(fight: Fight) -> Fight:
    """Past the turns of those who cannot act."""
    if fight.blow or fight.beaten:
        return fight
    while not fight.sides[fight.actor].stands:
        fight = _next_turn(fight)
    return fight
