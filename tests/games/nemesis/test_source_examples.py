"""Every worked example of the dice chapter, with the result that it prints."""

from fractions import Fraction

import pytest

from rulebook.games.nemesis.data import DIFFICULTIES
from rulebook.games.nemesis.engine import odds
from rulebook.games.nemesis.engine.attempts import Attempt, plan
from rulebook.games.nemesis.engine.contests import Verdict, contest, together
from rulebook.games.nemesis.engine.pools import Pool, combine, smallest
from rulebook.games.nemesis.engine.rolls import read
from rulebook.games.nemesis.engine.rules import Set
from rulebook.games.nemesis.engine.sets import (
    Aim,
    Goal,
    Outcome,
    automatic_success,
    sets_in,
    time_taken,
)

PRINTED = {2: "10", 3: "28", 4: "50", 5: "70", 6: "85", 7: "93", 8: "98", 9: "99.6", 10: "99.9"}


def written(sets):
    return [f"{each.width}×{each.height}" for each in sets]


def percent(rules, dice):
    return 100 * odds.chance(rules, Pool(dice), Goal(2))


@pytest.mark.parametrize(("dice", "printed"), PRINTED.items())
def test_the_printed_table_from_two_to_ten_dice(rules, dice, printed):
    step = Fraction(1, 10) if "." in printed else 1
    exact = percent(rules, dice)
    # The table cuts two rows short, and rounds the others.
    steps = exact // step if dice in (7, 10) else round(exact / step)
    assert steps * step == Fraction(printed)


def test_seven_dice_are_exactly_as_the_ruling_says(rules):
    assert percent(rules, 7) == Fraction("93.952")


def test_two_more_dice_help_a_small_pool_more_than_a_large_one(rules):
    assert percent(rules, 5) - percent(rules, 3) > 10 * (percent(rules, 10) - percent(rules, 8))


def test_one_die_never_succeeds_and_eleven_would_never_fail(rules):
    assert (percent(rules, 1), percent(rules, 11)) == (0, 100)
    assert plan(rules, Attempt(Pool(11))).pool == Pool(10)


def test_rook_holds_the_doctor_with_a_pair_and_not_without(rules):
    attempt = Attempt(combine(rules, [Pool(3), Pool(2)]))
    assert attempt.pool == Pool(5)
    held = read(rules, attempt, [2, 2, 5, 6, 9])
    assert (held.outcome, written(held.sets)) == (Outcome.SUCCESS, ["2×2"])
    assert read(rules, attempt, [1, 2, 5, 6, 9]).outcome is Outcome.FAILURE


def test_two_fives_are_five_high_and_four_sixes_four_wide(rules):
    assert sets_in(rules, [5, 5]) == (Set(width=2, height=5),)
    assert sets_in(rules, [6, 6, 6, 6]) == (Set(width=4, height=6),)
    assert str(*sets_in(rules, [10, 10, 10])) == "3×10"


@pytest.mark.parametrize(
    ("dice", "time"),
    [([3] * 2, 3), ([7] * 3, 2), ([2] * 4, 1), ([1] * 5, 1), ([1] * 10, 1)],
    ids=["the car", "the door", "the message", "width five", "width ten"],
)
def test_time_is_five_less_the_width_and_at_least_one(rules, dice, time):
    assert read(rules, Attempt(Pool(len(dice))), dice).sets[0].time == time


def test_a_trump_die_always_makes_a_set_and_two_make_any(rules):
    assert odds.chance(rules, Pool(1, trump=1), Goal(2)) == 1
    for height in range(1, 11):
        roll = read(rules, Attempt(Pool(trump=2)), [], [height, height])
        assert written(roll.sets) == [f"2×{height}"]


def test_a_trump_die_may_be_set_to_fail(rules):
    assert read(rules, Attempt(Pool(2, trump=1)), [3, 8], [5]).outcome is Outcome.FAILURE


def test_the_wider_set_wins_the_race(rules):
    assert contest(Set(4, 2), Set(2, 10), Aim.WIDTH) is Verdict.WIN


def test_the_higher_set_wins_at_chess(rules):
    assert contest(Set(2, 10), Set(4, 4), Aim.HEIGHT) is Verdict.WIN


def test_of_equal_widths_the_higher_goes_first(rules):
    assert contest(Set(3, 4), Set(3, 5), Aim.WIDTH) is Verdict.LOSS


def test_the_tables_of_difficulties_and_penalties(rules, shelf):
    assert [level.height for level in shelf.one(DIFFICULTIES).levels] == [1, 3, 5, 7, 9]
    assert vars(rules.penalties) == {"extra_action": 1, "unskilled": 1, "long_range": 1}
    assert (rules.simplicity.low, rules.simplicity.high) == (1, 3)


def test_the_swordsman_gains_two_dice_but_never_passes_ten(rules):
    assert plan(rules, Attempt(Pool(6), simplicity=2)).pool == Pool(8)
    assert plan(rules, Attempt(Pool(9), simplicity=2)).pool == Pool(10)


@pytest.mark.parametrize("difficulty", [5, 2], ids=["the thick door", "the faint scent"])
def test_a_set_must_equal_or_beat_the_difficulty(rules, difficulty):
    attempt = Attempt(Pool(2), difficulty)
    assert read(rules, attempt, [difficulty] * 2).outcome is Outcome.SUCCESS
    assert read(rules, attempt, [difficulty - 1] * 2).outcome is Outcome.FAILURE


def test_three_days_of_thought_bring_the_code_from_three_to_nought(rules):
    attempt = Attempt(Pool(2), difficulty=3, extra_time=3)
    assert plan(rules, attempt).goal.height == 0
    assert read(rules, attempt, [1, 1]).sets[0].time == (5 - 2) + 3


def test_five_hours_buy_a_one_by_one(rules):
    assert automatic_success(rules) == (Set(1, 1), 5)
    assert time_taken(rules, 2) < 5


def test_michael_and_mann_force_the_trapdoor_with_three_threes(rules):
    michael, mann = [2, 2, 3, 5], [3, 3, 4, 9]
    assert written(sets_in(rules, michael) + sets_in(rules, mann)) == ["2×2", "2×3"]
    assert together(rules, [michael, mann]) == Set(3, 3)


def test_three_ones_and_two_tens_offer_speed_or_quality(rules):
    dice = [1, 1, 1, 10, 10]
    assert written(read(rules, Attempt(Pool(5), aim=Aim.WIDTH), dice).sets) == ["3×1", "2×10"]
    assert written(read(rules, Attempt(Pool(5), aim=Aim.HEIGHT), dice).sets) == ["2×10", "3×1"]


def test_two_actions_cost_a_die_and_three_cost_two(rules):
    assert plan(rules, Attempt(Pool(6), actions=2)).pool == Pool(5)
    assert plan(rules, Attempt(Pool(6), actions=3)).pool == Pool(4)


def test_rook_shoots_twice_with_all_seven_dice(rules):
    assert plan(rules, Attempt(Pool(3 + 3, (10,)), actions=2)).pool == Pool(7)


def test_driving_and_shooting_rolls_the_smaller_pool_with_its_trumps(rules):
    pool = smallest([Pool(9), Pool(5, trump=2)])
    assert plan(rules, Attempt(pool, actions=2)).pool == Pool(4, trump=2)


def test_four_matching_dice_split_into_two_successes_and_three_do_not(rules):
    attempt = Attempt(Pool(5), actions=2)
    assert written(read(rules, attempt, [6, 6, 6, 6]).sets) == ["2×6", "2×6"]
    assert read(rules, attempt, [6, 6, 6, 1]).outcome is Outcome.PARTIAL
    assert read(rules, attempt, [6, 5, 4, 1]).outcome is Outcome.FAILURE


@pytest.mark.parametrize("trump", [[3], []], ids=["as he sets it", "as the engine does"])
def test_mann_dodges_with_the_sevens_and_casts_with_the_trump_die(rules, trump):
    attempt = Attempt(smallest([Pool(3 + 2), Pool(4, trump=1)]), actions=2)
    assert plan(rules, attempt).pool == Pool(3, trump=1)
    roll = read(rules, attempt, [3, 7, 7], trump)
    assert (roll.outcome, written(roll.sets)) == (Outcome.SUCCESS, ["2×7", "2×3"])
    assert [each.special for each in roll.sets] == [False, True]
