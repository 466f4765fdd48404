"""The exact odds, by three other routes: arithmetic, icepool and rolling."""

from collections import Counter
from fractions import Fraction
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.games.nova.engine.action import Action, Pool, roll
from rulebook.games.nova.engine.grades import Grade
from rulebook.games.nova.engine.odds import at_least, odds, totals

VALUES = dict(zip(Grade, range(-2, 10), strict=True))


def trained(dice):
    return Pool(dice, advantages=0, penalty=0, trained=True)


def test_three_trained_dice_reach_one_two_and_three_successes(roll_rules):
    chances = [at_least(roll_rules.die, trained(3), successes) for successes in (1, 2, 3)]
    assert chances == [Fraction(7, 8), Fraction(9, 16), Fraction(1, 4)]


@pytest.mark.parametrize("successes", [1, 2, 7, 30])
def test_no_chain_of_novas_is_cut_short(roll_rules, successes):
    """One die needs a six each time but the last, and then a four or better."""
    expected = Fraction(1, 6) ** (successes - 1) * Fraction(1, 2)
    assert at_least(roll_rules.die, trained(1), successes) == expected


def test_only_the_first_roll_of_an_untrained_die_can_be_a_minus(roll_rules):
    assert totals(roll_rules.die, Pool(1, 0, 0, trained=False), 2) == {
        -1: Fraction(1, 6),
        0: Fraction(2, 6),
        1: Fraction(2, 6) + Fraction(1, 6) * Fraction(3, 6),
        2: Fraction(1, 6) * Fraction(3, 6),
    }


def test_no_dice_is_a_fumble_unless_the_defence_is_that_low(roll_rules):
    assert odds(roll_rules, Action(Grade.D, Grade.E, 1))["fumble"] == 1
    assert odds(roll_rules, Action(Grade.D, Grade.E, 0))["fumble"] == 1
    assert odds(roll_rules, Action(Grade.D, Grade.E, -1))["success"] == 1


def test_half_the_pool_gives_at_least_even_odds(roll_rules):
    for dice in range(1, 19):
        assert at_least(roll_rules.die, trained(dice), (dice + 1) // 2) >= Fraction(1, 2)


def icepool_odds(action):
    values = [VALUES[action.attribute], VALUES[action.talent]]
    dice = sum(max(value, 0) for value in values)
    lost = sum(min(value, 0) for value in values) - action.exhausted
    # A die this deep wins alone, whatever the others show, so the end of its chain cannot matter.
    again = icepool.Die([0])
    for _ in range(max(action.difficulty, 0) - lost + dice + 1):
        again = icepool.Die([0, 0, 0, 1, 1, again + 1])
    die = icepool.Die([-1 if VALUES[action.talent] < 1 else 0, 0, 0, 1, 1, again + 1])
    kept = die.pool(dice + action.advantages).highest(dice).sum() if dice else icepool.Die([0])
    minimum = action.difficulty // 2 if action.opposed else 1

    def outcome(total):
        if action.difficulty <= 0:
            return "success" if total >= action.difficulty else "fumble"
        if total <= 0:
            return "fumble"
        if total < minimum:
            return "null"
        return "partial" if total < action.difficulty else "success"

    ranked = (kept + lost).map(outcome)
    return {rank: ranked.probability(rank) for rank in ("fumble", "null", "partial", "success")}


def actions(grades, most_difficulty, most_advantages):
    return st.builds(
        Action,
        st.sampled_from(grades),
        st.sampled_from(grades),
        st.integers(-4, most_difficulty),
        opposed=st.booleans(),
        advantages=st.integers(0, most_advantages),
        exhausted=st.booleans(),
    )


@pytest.mark.parametrize("attribute", list(Grade)[:7])
def test_icepool_agrees_on_every_pairing_up_to_s(roll_rules, attribute):
    for talent in list(Grade)[:7]:
        action = Action(attribute, talent, 4, opposed=True, advantages=1)
        assert odds(roll_rules, action) == icepool_odds(action)


@given(actions(list(Grade)[:7], 7, 3))
def test_icepool_agrees_whatever_the_circumstances(roll_rules, action):
    assert odds(roll_rules, action) == icepool_odds(action)


@pytest.mark.parametrize("talent", [Grade.F, Grade.SS])
def test_icepool_agrees_on_the_largest_pools(roll_rules, talent):
    action = Action(Grade.XXX, talent, 8, opposed=True)
    assert odds(roll_rules, action) == icepool_odds(action)


@given(actions(list(Grade), 29, 9))
def test_odds_add_up_and_an_advantage_never_hurts(roll_rules, action):
    chances = odds(roll_rules, action)
    helped = odds(roll_rules, Action(**vars(action) | {"advantages": action.advantages + 1}))
    assert sum(chances.values()) == 1
    assert helped["success"] >= chances["success"]
    assert helped["fumble"] <= chances["fumble"]


def test_the_dice_fall_as_the_odds_say(roll_rules):
    action, rng, rolls = Action(Grade.S, Grade.E, 3, minimum=2, advantages=1), Random(1), 6000
    seen = Counter(roll(roll_rules, action, rng).outcome for _ in range(rolls))
    for rank, chance in odds(roll_rules, action).items():
        assert seen[rank] / rolls == pytest.approx(float(chance), abs=0.02)
