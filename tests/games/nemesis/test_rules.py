"""The rules that the source states without an example, and the book's rulings."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.games.nemesis.engine.attempts import Attempt, plan
from rulebook.games.nemesis.engine.contests import Verdict, contest, together
from rulebook.games.nemesis.engine.pools import Pool, combine, penalise
from rulebook.games.nemesis.engine.rolls import read, throw
from rulebook.games.nemesis.engine.rules import Set
from rulebook.games.nemesis.engine.sets import Aim


@pytest.mark.parametrize(
    ("penalty", "left"),
    [
        (0, Pool(2, (10, 9), 1)),
        (1, Pool(3, (10,), 1)),
        (2, Pool(4, (), 1)),
        (3, Pool(3, (), 1)),
        (6, Pool(0, (), 1)),
        (7, Pool()),
        (20, Pool()),
    ],
)
def test_expert_dice_cancel_a_penalty_and_trump_dice_go_last(penalty, left):
    assert penalise(Pool(2, (10, 9), 1), penalty) == left


def test_an_expert_die_without_a_height_is_the_first_to_cancel():
    assert penalise(Pool(1, (None, 4)), 1) == Pool(2, (4,))


def test_the_limit_comes_before_penalties_and_takes_normal_dice_first(rules):
    planned = plan(rules, Attempt(Pool(9, (10,), 1), simplicity=1, penalty=3))
    assert planned.pool == Pool(7, (), 1)
    assert (planned.lost, planned.cancelled, planned.removed) == (2, 1, 2)
    assert plan(rules, Attempt(Pool(1, (10, 9), 9))).pool == Pool(0, (10,), 9)


def test_helpers_add_their_pools_up_to_ten(rules):
    assert combine(rules, [Pool(4, (10,)), Pool(5, trump=1)]) == Pool(8, (10,), 1)


@pytest.mark.parametrize(
    ("hands", "joint"),
    [
        ([[4, 4, 1], [4, 6, 9]], Set(3, 4)),
        ([[2, 2, 2], [8, 8, 1]], Set(2, 8)),
        ([[8, 8, 8], [2, 2, 1]], Set(2, 8)),
        ([[5, 5, 1], [5, 5, 5]], Set(5, 5)),
        ([[7, 7], [7, 1], [7, 2]], Set(4, 7)),
        ([[1, 2, 3], [1, 2, 3]], None),
    ],
    ids=["loose die", "highest", "narrowest", "same height", "three helpers", "no set"],
)
def test_helpers_against_the_clock(rules, hands, joint):
    assert together(rules, hands) == together(rules, hands[::-1]) == joint


def test_a_contest_needs_a_set_and_leaves_a_dead_heat_open():
    assert contest(Set(2, 1), None, Aim.HEIGHT) is Verdict.WIN
    assert contest(None, None, Aim.WIDTH) is Verdict.UNDECIDED
    assert contest(Set(3, 6), Set(2, 6), Aim.HEIGHT) is Verdict.UNDECIDED
    assert contest(Set(3, 6), Set(2, 6), Aim.WIDTH) is Verdict.WIN


def test_sets_that_are_too_low_or_too_narrow_are_named(rules):
    roll = read(rules, Attempt(Pool(5), difficulty=4, width=3), [3, 3, 3, 9, 9])
    assert (roll.outcome, roll.sets, roll.short) == ("failure", (), (Set(2, 9), Set(3, 3)))


@pytest.mark.parametrize(
    ("aim", "difficulty", "height"), [(Aim.HEIGHT, 0, 9), (Aim.WIDTH, 0, 4), (Aim.WIDTH, 5, 9)]
)
def test_a_trump_die_goes_where_it_serves_the_aim(rules, aim, difficulty, height):
    attempt = Attempt(Pool(3, trump=1), difficulty, aim=aim)
    assert read(rules, attempt, [4, 4, 9]).trump == (height,)


def test_only_the_part_of_a_split_set_that_holds_the_trump_die_is_reserved(rules):
    roll = read(rules, Attempt(Pool(4, trump=1), actions=2), [7, 7, 7])
    assert [(each.width, each.special) for each in roll.sets] == [(2, True), (2, False)]


@given(st.integers(0, 14), st.integers(0, 3), st.integers(0, 3), st.integers(0, 6), st.integers())
def test_a_roll_uses_each_die_of_the_pool_once(rules, normal, expert, trump, penalty, seed):
    attempt = Attempt(Pool(normal, (10, 9, 8)[:expert], trump), penalty=penalty)
    roll = read(rules, attempt, throw(rules, attempt, Random(seed)))
    faces = Counter(roll.dice + roll.expert + roll.trump)
    assert faces.total() == max(min(normal + expert + trump, 10) - max(penalty - expert, 0), 0)
    assert {each.height: each.width for each in roll.sets} == {
        face: count for face, count in faces.items() if count > 1
    }


def test_five_thrown_dice_succeed_about_seven_times_in_ten(rules):
    rng, attempt = Random(1), Attempt(Pool(5))
    rolls = [read(rules, attempt, throw(rules, attempt, rng)) for _ in range(2000)]
    assert {face for roll in rolls for face in roll.dice} == set(range(1, 11))
    assert sum(roll.outcome == "success" for roll in rolls) / 2000 == pytest.approx(0.7, abs=0.03)
