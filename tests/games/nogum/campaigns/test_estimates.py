"""How a fight will go, against closed forms and against fights played move by move."""

from dataclasses import replace
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from helpers.play.fights import Arena
from rulebook.games.nogum.data import CASES
from rulebook.games.nogum.engine.characters.recipes import Zoom
from rulebook.games.nogum.engine.estimates.trials import estimate, simulated
from rulebook.games.nogum.engine.fights import fight as moves


@pytest.fixture(scope="module")
def arena(shelf):
    return Arena(shelf)


def played(rules, fight, rng):
    """The winner and the last round, with real dice and the tool's own moves."""
    fight = moves.roll_initiative(rules, fight, rng.getrandbits(32))
    while True:
        last = fight.sides[fight.actor].aim
        if last is None or not fight.sides[last].stands:
            enemies = fight.members(1 - fight.team_of(fight.actor))
            standing = [who for who in enemies if fight.sides[who].stands]
            fight = moves.aim(rules, fight, (rng.choice(standing),))
        fight = moves.defend_all(rules, moves.strike(rules, fight, rng.getrandbits(32)))
        if fight.beaten:
            return 1 - fight.beaten[0], fight.round
        fight = moves.end_turn(rules, fight)


def test_a_duel_that_one_hit_ends_is_a_geometric_series(arena):
    # The weapon allows no defence, so each blow ends it on a 6 or more: half the time.
    fight = arena.duel()
    for who in (0, 1):
        item = arena.library.items["inevitable-weapon"]
        fight = moves.wield(arena.rules, fight, who, "inevitable-weapon", item)
    under_way = estimate(arena.rules, replace(fight, round=2))
    assert (under_way.trials, under_way.undecided) == (0, 0)
    assert float(under_way.wins[0]) == pytest.approx(2 / 3, abs=1e-6)
    assert under_way.rounds == pytest.approx(4 / 3, abs=1e-6)
    # Ties go to the protagonist, who therefore leads 55 times in 100.
    opening = estimate(arena.rules, fight)
    assert float(opening.wins[0]) == pytest.approx(0.55 * 2 / 3 + 0.45 / 3, abs=1e-6)
    assert opening.out == opening.wins[::-1]


def test_the_exact_duel_and_its_simulation_agree(arena, shelf):
    hero = arena.fighter(case=shelf.get(CASES, "case-b").value)
    fight = arena.duel(hero, arena.foe(zoom=Zoom.TACTICAL, armour="light-mail"))
    fight = moves.mark(arena.rules, fight, 1, 0, 4)
    exact, counted = estimate(arena.rules, fight), simulated(arena.rules, fight, Random(1))
    assert 0.1 < exact.wins[0] < 0.9
    assert abs(exact.wins[0] - counted.wins[0]) < counted.margin
    assert counted.rounds == pytest.approx(exact.rounds, rel=0.05)


@pytest.mark.parametrize("rats", [0, 2])
def test_an_estimate_matches_fights_played_with_dice(arena, rats):
    hero = arena.foe("Hero", weapon="long-blade", zoom=Zoom.TACTICAL if rats else Zoom.LETHAL)
    fight = arena.duel(hero, arena.foe(sphere="technical", weapon="long-blade"))
    fight = arena.join(fight, 1, arena.foe(sphere="technical"), rats) if rats else fight
    rng, count = Random(5), 250
    ends = [played(arena.rules, fight, rng) for _ in range(count)]
    found = estimate(arena.rules, fight)
    assert bool(found.trials) is bool(rats)
    assert float(found.wins[1]) == pytest.approx(sum(it for it, _ in ends) / count, abs=0.06)
    assert found.rounds == pytest.approx(sum(it for _, it in ends) / count, rel=0.12)
    assert found == estimate(arena.rules, fight)


@pytest.mark.parametrize("count", [1, 3])
def test_those_who_cannot_hurt_each_other_decide_nothing(arena, count):
    fight = arena.battle(count, count)
    launcher = arena.library.items["grenade-launcher"]
    for who, side in enumerate(fight.sides):
        fight = fight.with_side(who, replace(side, level=3))
        fight = moves.wield(arena.rules, fight, who, "grenade-launcher", launcher)
    found = estimate(arena.rules, fight)
    assert (found.wins, found.undecided) == ((0, 0), 1)


def test_the_largest_fight_is_estimated_with_fewer_trials_and_says_so(arena):
    fight = arena.join(arena.join(arena.duel(), 0, arena.foe(), 15), 1, arena.foe(level=2), 15)
    found = estimate(arena.rules, fight)
    assert (found.wins, found.trials >= 200) == ((0, 1), True)
    assert abs(found.margin - Fraction(1 / sqrt(found.trials))) < 0.001
