"""Fights of more than two, and what a fight must not forget or keep. Values are from chapter 6."""

import json
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.commands import answer
from helpers.play.fights import NAME, Arena, seed_with
from rulebook.core.json_values import from_plain, to_plain
from rulebook.games.nogum.data import CASES
from rulebook.games.nogum.engine.characters.case import Case
from rulebook.games.nogum.engine.characters.recipes import Zoom
from rulebook.games.nogum.engine.fights import fight as moves
from rulebook.games.nogum.engine.fights import roster
from rulebook.games.nogum.engine.fights.combat import Defence, Guard
from rulebook.games.nogum.engine.fights.fight import Fight
from rulebook.games.nogum.engine.fights.fighter import Choice, Use
from rulebook.games.nogum.engine.tools.fight_view import outlook


@pytest.fixture(scope="module")
def arena(shelf):
    return Arena(shelf)


def armed(arena, fight, who, key):
    return moves.wield(arena.rules, fight, who, key, arena.library.items[key])


def marks(fight, bar=0):
    return [each.bars[bar].track.marked for each in fight.sides]


def turns(arena, fight, count):
    """The round and the actor of the next few turns, if everyone passes."""
    found = []
    for _ in range(count):
        found.append((fight.round, fight.actor))
        fight = moves.end_turn(arena.rules, fight)
    return found


@pytest.mark.parametrize(
    ("wielder", "key", "target", "harmful"),
    [(3, 0, 3, False), (4, 0, 3, False), (2, 0, 2, True), (1, 0, 2, True), (2, 1, 3, True)],
)
def test_a_reaper_does_nothing_above_its_level_unless_a_key_lifts_it(
    arena, wielder, key, target, harmful
):
    hero, rival = arena.fighter(), replace(arena.fighter(), level=target)
    hero = replace(hero, level=wielder, choices=hero.choices | {Use.ATTACK: Choice(key=key)})
    fight = armed(arena, arena.duel(hero, rival), 0, "grenade-launcher")
    seen = outlook(arena.rules, fight)
    assert (seen.options[seen.best].odds.damage != {0: 1}) is harmful
    if not harmful:
        after = moves.strike(arena.rules, fight, seed_with(10, 1))
        assert [each.beat for each in after.blow.exchange.harm.steps] == ["outranked"]
        assert marks(after) == [0, 0]


def test_the_command_line_agrees_about_the_reaper():
    options = ("--item", "grenade-launcher", "--level", 3, "--defence-level", 3)
    assert answer("odds", "nogum", *options)["damage"] == {"0": "1"}


def test_social_harm_marks_honour_and_any_attack_can_be_sent_to_any_bar(arena):
    samurai = arena.fighter(case=Case(NAME, recipe=4, zoom=Zoom.TACTICAL))

    def hit(fight):
        struck = moves.strike(arena.rules, fight, seed_with(7, 3))
        after = moves.defend(arena.rules, struck, Defence.DODGE).sides[1]
        return {key: each.marked for key, each in after.wounds.items() if each.marked}

    insult = armed(arena, arena.duel(other=samurai), 0, "public-insult")
    assert samurai.bars[3].name.pick("en") == "Honour"
    assert hit(insult) == {"own-0": 2}
    assert hit(moves.route(arena.rules, insult, 1)) == {"mental": 2}
    assert hit(moves.route(arena.rules, arena.duel(other=samurai), 3)) == {"own-0": 1}
    assert hit(armed(arena, arena.duel(), 0, "public-insult")) == {"mental": 2}


def test_a_wound_that_was_waved_away_does_not_excuse_the_next(arena):
    rules, hurt = arena.rules, moves.mark(arena.rules, arena.duel(), 0, 0, 3)
    body, *rest = hurt.sides[0].bars
    waved = hurt.with_side(0, replace(hurt.sides[0], bars=(replace(body, hinders=False), *rest)))

    def penalty(fight, damage):
        return outlook(rules, moves.mark(rules, fight, 0, 0, damage)).working.wounds

    assert penalty(waved, 1) == 0
    assert penalty(moves.restart(rules, waved), 3) == -1
    assert penalty(moves.mark(rules, waved, 0, 0, -1), 1) == -1
    assert penalty(waved, 3) == -3


def test_a_new_fight_mends_neither_a_campaign_bar_nor_those_who_are_not_safe(arena, shelf):
    viper = arena.fighter(case=shelf.get(CASES, "viper").value)
    fight = arena.duel(viper, replace(arena.fighter(), source="saved:a"))
    for who, bar in ((0, 0), (0, 1), (1, 0)):
        fight = moves.mark(arena.rules, fight, who, bar, 2)
    after = moves.restart(arena.rules, fight, unsafe=("saved:a",))
    assert (marks(after, 0), marks(after, 1)) == ([0, 2], [2, 0])


def test_another_sheet_takes_over_the_round_and_the_order(arena, shelf):
    fight = moves.roll_initiative(arena.rules, arena.duel(), seed_with(3, 8))
    for _ in range(5):
        fight = moves.end_turn(arena.rules, fight)
    case = shelf.get(CASES, "nobody").value
    after = moves.cast(arena.rules, fight, 1, "Nobody", "", arena.library, case)
    assert (after.round, after.waiting, after.order, after.card) == (3, (0,), (1, 0), "first-gear")
    assert after.sides[1].card == "epic"


def test_a_group_rolls_once_and_is_set_up_once_but_is_wounded_one_by_one(arena):
    fight = arena.join(arena.duel(), 1, arena.foe("Rat"), 3)
    fight = moves.roll_initiative(arena.rules, fight, seed_with(6, 2, 5))
    # The rats add their Sphere's +2 to a 5.
    assert [(it.contender.id, it.roll.total) for it in fight.initiative] == [
        *[("2", 7), ("3", 7), ("4", 7)],
        *[("0", 6), ("1", 2)],
    ]
    fight = armed(arena, moves.mark(arena.rules, fight, 3, 0, 1), 2, "long-blade")
    assert [(it.number, it.weapon.id) for it in fight.sides[2:]] == [
        (number, "long-blade") for number in (1, 2, 3)
    ]
    assert marks(fight) == [0, 0, 0, 1, 0]
    assert moves.take_guard(arena.rules, fight, 2, Guard.TRICK).waiting == (0, 1, 2, 3, 4)


def test_a_group_rolls_initiative_as_its_fittest_member(arena):
    fight = moves.mark(arena.rules, arena.join(arena.duel(), 1, arena.foe(), 2), 2, 0, 2)
    turns = moves.roll_initiative(arena.rules, fight, 1).initiative
    assert [it.roll.bonus for it in turns if it.contender.id in "23"] == [2, 2]


def test_a_side_holds_sixteen_and_a_stand_in_makes_way(arena):
    full = roster.join(arena.rules, arena.duel(), 1, arena.foe(), 16, stand_in=("Rival",))
    assert [each.name for each in full.sides] == ["Hero", *["Foe"] * 16]
    assert arena.join(full, 1, arena.foe()) == full
    assert len(arena.join(full, 0, arena.foe(), 15).sides) == 32
    namesake = roster.join(arena.rules, arena.duel(), 1, arena.foe("Rival"), stand_in=("Rival",))
    assert [each.number for each in namesake.sides] == [0, 0]
    hurt = moves.mark(arena.rules, arena.duel(), 1, 0, 1)
    assert len(roster.join(arena.rules, hurt, 1, arena.foe(), stand_in=("Rival",)).sides) == 3


@pytest.mark.parametrize(
    ("red", "expected"),
    [
        (9, [(1, 1), (1, 2), (2, 3), (2, 0), (2, 1)]),
        (4, [(1, 1), (1, 3), (1, 2), (2, 0), (2, 1)]),
    ],
)
def test_a_latecomer_acts_this_round_only_if_their_place_is_still_to_come(arena, red, expected):
    fight = moves.roll_initiative(arena.rules, arena.battle(1, 2), seed_with(8, 6, 3))
    fight = arena.join(moves.end_turn(arena.rules, fight), 0, arena.fighter(), seed=seed_with(red))
    assert turns(arena, fight, 5) == expected


def test_whoever_is_out_or_away_loses_their_turn(arena):
    fight = arena.battle(2, 2)
    fight = roster.leave(arena.rules, moves.mark(arena.rules, fight, 2, 0, 9), 0)
    assert turns(arena, fight, 3) == [(1, 1), (1, 3), (2, 1)]
    assert fight.targets == (3,)
    back = roster.leave(arena.rules, fight, 0, away=False)
    assert turns(arena, back, 3) == [(1, 1), (1, 3), (2, 0)]
    assert roster.leave(arena.rules, fight, 1).beaten == (0,)


def test_removing_a_fighter_keeps_the_others_turns_and_targets(arena):
    fight = moves.roll_initiative(arena.rules, arena.battle(2, 2), seed_with(2, 9, 7, 4))
    fight = roster.dismiss(arena.rules, moves.aim(arena.rules, fight, (3,)), 0)
    names = [each.name for each in fight.sides]
    assert [names[who] for who in fight.waiting] == ["h1", "r0", "r1"]
    assert names[fight.target] == "r1"
    assert roster.dismiss(arena.rules, fight, 0) == fight


def test_an_attacker_stays_on_their_target_until_it_falls(arena):
    fight = moves.aim(arena.rules, arena.battle(1, 3), (2,))
    fight = moves.strike(arena.rules, fight, seed_with(2))
    for _ in range(4):
        fight = moves.end_turn(arena.rules, fight)
    assert (fight.actor, fight.targets) == (0, (2,))
    assert moves.mark(arena.rules, fight, 2, 0, 9).targets == (1,)


def test_an_area_is_rolled_once_and_each_target_defends_with_dice_of_its_own(arena):
    fight = armed(arena, arena.battle(2, 2), 0, "long-blade")
    fight = moves.aim(arena.rules, fight, (3, 1, 2), area=True)
    # Half miss. 4 in 10 succeed and half of those are stopped; 1 critical in 10 meets another.
    assert [it.harm for it in outlook(arena.rules, fight).risks] == [Fraction(29, 100)] * 3
    struck = moves.strike(arena.rules, fight, seed_with(7, 6, 3, 1))
    assert struck.target == 1
    second = moves.defend(arena.rules, struck, Defence.SOAK)
    assert (second.awaits_defence, second.target) == (True, 2)
    done = moves.defend_all(arena.rules, second)
    assert (done.awaits_defence, marks(done)) == (False, [0, 0, 2, 3])
    missed = moves.strike(arena.rules, fight, seed_with(2))
    assert (missed.awaits_defence, marks(missed)) == (False, [0] * 4)


SEED, WHO = st.integers(0, 999), st.integers(0, 99)
MOVES = st.one_of(
    st.tuples(st.sampled_from([moves.strike, moves.strike, moves.roll_initiative]), SEED),
    st.tuples(st.just(moves.defend), st.sampled_from(Defence)),
    st.tuples(st.sampled_from([moves.end_turn, moves.defend_all, moves.restart])),
    st.tuples(st.just(moves.aim), st.lists(WHO, max_size=4), st.booleans()),
    st.tuples(st.just(moves.take_guard), WHO, st.sampled_from(Guard)),
    st.tuples(st.just(moves.mark), WHO, st.just(0), st.sampled_from([-9, 1, 9])),
    st.tuples(st.just(roster.leave), WHO, st.booleans()),
    st.tuples(st.just(roster.dismiss), WHO),
    st.tuples(st.just(roster.join), st.integers(0, 1), st.booleans(), st.integers(1, 9), SEED),
)


@given(st.lists(MOVES, min_size=15, max_size=40))
def test_after_any_moves_the_turn_is_someones_and_the_fight_can_be_stored(arena, played):
    fight = arena.battle(2, 2)
    for move, *given_ in played:
        size = len(fight.sides)
        if move is roster.join:
            given_[1] = arena.foe(level=1 + given_[1], weapon="long-blade")
        elif move is moves.aim:
            given_[0] = tuple(each % size for each in given_[0])
        elif move in (moves.take_guard, moves.mark, roster.leave, roster.dismiss):
            given_[0] %= size
        before, fight = fight, move(arena.rules, fight, *given_)
        everyone = list(range(len(fight.sides)))
        assert sorted(fight.order) == everyone
        assert len(set(fight.waiting) & set(everyone)) == len(fight.waiting) > 0
        assert fight.blow or fight.beaten or fight.sides[fight.actor].stands
        assert fight.actor not in outlook(arena.rules, fight).targets
        assert all(0 < len(fight.members(team)) <= 16 for team in (0, 1))
        assert move is moves.restart or fight.round >= before.round
    assert from_plain(Fight, json.loads(json.dumps(to_plain(fight)))) == fight
