"""Rolls with chosen faces. The expected values are worked out from the rules, not by the engine."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.core.findings import RefusalError
from rulebook.games.nova.engine.action import Action, pool_of, roll, target_of
from rulebook.games.nova.engine.grades import Grade


class Faces:
    """Stands in for `Random`, and shows the given faces in turn."""

    def __init__(self, faces):
        self.left = [int(face) for face in faces.split()]

    def random(self):
        return (self.left.pop(0) - 0.5) / 6


def action(grades, difficulty=3, **options):
    return Action(*map(Grade, grades.split()), difficulty, **options)


@pytest.fixture
def throw(roll_rules):
    def throw(grades, faces, difficulty=3, **options):
        dice = Faces(faces)
        result = roll(roll_rules, action(grades, difficulty, **options), dice)
        assert not dice.left
        return result

    return throw


def test_the_twelve_grades_run_from_minus_two_to_nine(roll_rules):
    names = ["F", "E", "D", "C", "B", "A", "S", "SS", "SSS", "X", "XX", "XXX"]
    assert list(Grade) == names
    assert roll_rules.grades == dict(zip(names, range(-2, 10), strict=True))


@pytest.mark.parametrize(
    ("grades", "dice", "penalty", "trained"),
    [
        ("B C", 3, 0, True),
        ("B D", 2, 0, False),
        ("B E", 2, 1, False),
        ("F A", 3, 2, True),
        ("E F", 0, 3, False),
        ("XXX SS", 14, 0, True),
    ],
)
def test_a_negative_value_costs_successes_not_dice(roll_rules, grades, dice, penalty, trained):
    pool = pool_of(roll_rules, action(grades))
    assert (pool.dice, pool.penalty, pool.trained) == (dice, penalty, trained)


@pytest.mark.parametrize(
    ("grades", "faces", "total"),
    [
        ("B C", "1 2 3", 0),
        ("B C", "2 4 6 6 3", 3),
        ("A D", "1 5 6 1", 1),
        ("A D", "1 1 1", -3),
        ("B E", "4 5", 1),
        ("C E", "1", -2),
        ("D C", "6 " * 200 + "5", 201),
    ],
)
def test_pluses_novas_and_minuses_are_counted(throw, grades, faces, total):
    assert throw(grades, faces).total == total


def test_the_four_outcomes(roll_rules):
    target = target_of(roll_rules, action("A A", 4, minimum=2))
    assert " ".join(map(target.rank, range(-1, 6))) == (
        "fumble fumble null partial partial success success"
    )


@pytest.mark.parametrize(("difficulty", "minimum"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)])
def test_an_opposed_minimum_is_half_the_difficulty_rounded_down(roll_rules, difficulty, minimum):
    target = target_of(roll_rules, action("B C", difficulty, opposed=True))
    assert target.minimum == minimum
    assert target.rank(0) == "fumble"


@pytest.mark.parametrize(
    ("defence", "faces", "outcome"),
    [(0, "2 2", "success"), (0, "1 2", "fumble"), (-1, "1 2", "success"), (-1, "1 1", "fumble")],
)
def test_reaching_a_defence_of_nought_or_less_is_a_success(throw, defence, faces, outcome):
    assert throw("B D", faces, defence).outcome == outcome


@pytest.mark.parametrize(
    ("faces", "backlash"),
    [("4 2 2", None), ("2 2 2", None), ("1 2 2", "partial"), ("1 1 2", "success")],
)
def test_a_negative_total_turns_the_action_on_you(throw, faces, backlash):
    assert throw("A D", faces).backlash == backlash


def test_a_hit_with_a_negative_total_has_no_backlash(throw):
    assert throw("B D", "1 2", -1).backlash is None


def test_an_advantage_replaces_the_worst_die(throw):
    result = throw("B C", "2 3 5 6 4", advantages=1)
    assert (result.total, result.outcome) == (3, "success")
    assert [die.faces for die in result.dice if die.advantage and die.kept] == [(6, 4)]
    assert sum(die.kept for die in result.dice) == 3


def test_an_advantage_removes_a_minus_and_is_not_used_when_no_better(throw):
    assert throw("B D", "1 4 2", advantages=1).total == 1
    assert [die.kept for die in throw("B D", "4 4 5", advantages=1).dice] == [True, True, False]


def test_an_advantage_has_nothing_to_replace_in_an_empty_pool(throw):
    assert throw("D D", "5", advantages=1).total == 0


def test_each_extra_action_costs_a_die_and_one_must_remain(roll_rules):
    assert [pool_of(roll_rules, action("B C", extra_actions=n)).dice for n in range(3)] == [3, 2, 1]
    with pytest.raises(RefusalError, match="nova-too-many-actions"):
        pool_of(roll_rules, action("B C", extra_actions=3))


def test_having_no_energy_costs_a_success(throw):
    assert throw("B C", "4 4 5", exhausted=True).total == 2


@given(st.sampled_from(Grade), st.sampled_from(Grade), st.integers(0, 4), st.integers(0, 10**6))
def test_an_advantage_never_lowers_the_same_dice(roll_rules, attribute, talent, advantages, seed):
    fewer, more = (
        roll(roll_rules, Action(attribute, talent, 3, advantages=count), Random(seed))
        for count in (advantages, advantages + 1)
    )
    assert more.total >= fewer.total
