"""The engine plays as the rulings on a first fight say."""

from dataclasses import replace

import pytest

from helpers.play.fights import NAME, Arena, seed_with
from rulebook.games.nogum.engine.characters.case import Case, Key
from rulebook.games.nogum.engine.fights import fight as moves
from rulebook.games.nogum.engine.fights.combat import Defence, Gap
from rulebook.games.nogum.engine.fights.fighter import Use
from rulebook.games.nogum.engine.fights.health import health
from rulebook.games.nogum.engine.fights.matchup import matchup
from rulebook.games.nogum.engine.tools.fight_view import outlook


@pytest.fixture(scope="module")
def arena(shelf):
    return Arena(shelf)


def sheet(arena, **bought):
    return arena.fighter(case=Case(NAME, **bought))


def gap(arena, one, other):
    return outlook(arena.rules, arena.duel(one, other)).options[Defence.DODGE].gap


@pytest.mark.parametrize(
    ("caster", "target", "expected"),
    [
        ({}, {"physical": 2}, Gap.BELOW),
        ({}, {"arcane": 2}, Gap.EVEN),
        ({"arcane": 2}, {"physical": 2}, Gap.EVEN),
        ({"physical": 2}, {}, Gap.EVEN),
        ({"arcane": 2}, {"arcane": 2}, Gap.ABOVE),
    ],
)
def test_a_fireball_is_cast_in_arcane_and_met_in_physical(arena, caster, target, expected):
    mage = sheet(arena, skills=("gift", "projection"), gear=("fireball",), grid=caster)
    victim = sheet(arena, grid=target)
    assert gap(arena, mage, victim) is expected
    seen = outlook(arena.rules, arena.duel(mage, victim))
    assert (seen.sphere, seen.resisted_in) == ("arcane", "physical")


@pytest.mark.parametrize(
    ("weapon", "skill"),
    [("command", "fortitude"), ("mind-trick", "fortitude"), ("calculated-snub", "hierarchy")],
)
def test_will_and_mind_are_soaked_with_fortitude_and_reputation_with_hierarchy(
    arena, weapon, skill
):
    attacker = arena.foe(sphere="social", weapon=weapon)
    match = matchup(arena.rules, "first-gear", attacker, sheet(arena))
    assert match.workings[Use.SOAK].knack.skill == skill
    assert match.workings[Use.DODGE].knack.skill == "empathy"


def test_a_key_in_weapons_leaves_an_equal_no_roll_but_a_weapons_tags_do(arena):
    fencer = {"skills": ("vigour", "weapons")}
    keyed = sheet(arena, **fencer, gear=("long-blade",), keys=(Key("weapons"),))
    assert gap(arena, keyed, arena.foe()) is Gap.ABOVE
    armed = sheet(arena, **fencer, gear=("wooden-stake",))
    assert [gap(arena, armed, arena.foe(level=it)) for it in (1, 2)] == [Gap.EVEN] * 2


def test_a_quick_foes_three_boxes_pass_through_all_four_states(arena):
    track = arena.foe().bars[0].track
    states = [health(arena.rules.combat, replace(track, marked=it)) for it in range(4)]
    assert [it.condition for it in states] == ["healthy", "wounded", "critical", "out"]
    assert [it.penalty for it in states[:3]] == [0, -1, -3]


def test_every_attack_of_a_round_gets_its_defence_and_the_order_holds(arena):
    rules = arena.rules
    fight = moves.roll_initiative(rules, arena.battle(1, 3), seed_with(2, 9, 8, 7))
    for _ in range(3):
        fight = moves.strike(rules, fight, seed_with(7, 7))
        assert (fight.target, fight.awaits_defence) == (0, True)
        fight = moves.end_turn(rules, moves.defend(rules, fight, Defence.DODGE))
    assert (fight.actor, fight.sides[0].bars[0].track.marked) == (0, 0)
    fight = moves.end_turn(rules, fight)
    assert (fight.round, fight.waiting) == (2, (1, 2, 3, 0))
