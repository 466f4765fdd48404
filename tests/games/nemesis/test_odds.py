"""The counted odds, against three other routes: a formula, every roll in turn, and icepool."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import perm

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.games.nemesis.engine import odds
from rulebook.games.nemesis.engine.attempts import Attempt, plan
from rulebook.games.nemesis.engine.contests import Verdict
from rulebook.games.nemesis.engine.pools import Pool
from rulebook.games.nemesis.engine.rolls import read
from rulebook.games.nemesis.engine.rules import Set
from rulebook.games.nemesis.engine.sets import Aim, Goal, Outcome


def pools(sides, normal, expert, trump):
    heights = st.lists(st.integers(1, sides), max_size=expert, unique=True).map(tuple)
    return st.builds(Pool, st.integers(0, normal), heights, st.integers(0, trump))


def icepool_dice(dice, expert=()):
    return icepool.Pool([icepool.d10] * dice + [icepool.Die([each]) for each in expert])


def actions_done(faces, goal):
    counts = Counter(face for face in faces if face >= goal.height)
    return min(sum(count // goal.width for count in counts.values()), goal.actions)


@pytest.mark.parametrize("dice", range(11))
def test_a_roll_fails_when_every_die_differs(rules, dice):
    failure = Fraction(perm(10, dice), 10**dice)
    assert odds.outcomes(rules, Pool(dice), Goal(2)) == {"failure": failure, "success": 1 - failure}


@pytest.mark.parametrize("dice", range(2, 11))
@pytest.mark.parametrize("difficulty", [1, 5, 9])
def test_icepool_agrees_at_every_width(rules, dice, difficulty):
    widest = icepool_dice(dice).keep_outcomes(range(difficulty, 11)).largest_count()
    for width in range(2, 11):
        expected = widest.probability(">=", width)
        assert odds.chance(rules, Pool(dice), Goal(width, difficulty)) == expected


@pytest.mark.parametrize(
    ("dice", "expert", "trump", "difficulty"),
    [(9, (10,), 0, 7), (7, (3, 8), 1, 5), (8, (), 2, 10), (4, (2,), 1, 9), (5, (8, 9, 10), 2, 1)],
)
def test_icepool_agrees_with_special_dice(rules, dice, expert, trump, difficulty):
    widest = icepool_dice(dice, expert).keep_outcomes(range(difficulty, 11)).largest_count()
    for width in range(2, 8):
        expected = (widest + trump).probability(">=", width)
        assert odds.chance(rules, Pool(dice, expert, trump), Goal(width, difficulty)) == expected


@pytest.mark.parametrize("dice", [4, 7, 10])
def test_icepool_agrees_on_multiple_actions(rules, dice):
    pairs = (icepool_dice(dice) // 2).size()
    for actions in (2, 3, 5):
        counted = odds.outcomes(rules, Pool(dice), Goal(2, actions=actions))
        assert counted[Outcome.SUCCESS] == pairs.probability(">=", actions)
        assert counted[Outcome.FAILURE] == pairs.probability(0)


def test_icepool_agrees_on_the_widest_set_of_ten_dice(rules):
    widest = icepool_dice(10).largest_count_and_outcome()
    expected = Counter()
    for (width, height), ways in widest.items():
        expected[Set(width, height) if width > 1 else None] += Fraction(ways, widest.denominator())
    assert odds.best_sets(rules, Pool(10), Aim.WIDTH) == expected


@given(
    pools(4, 4, 2, 3), st.integers(0, 4), st.integers(2, 3), st.integers(1, 3), st.sampled_from(Aim)
)
def test_odds_and_the_roller_match_trying_every_roll_and_every_trump(
    rules, pool, difficulty, width, actions, aim
):
    small = replace(rules, sides=4, penalties=replace(rules.penalties, extra_action=0))
    attempt, faces = Attempt(pool, difficulty, width, actions=actions, aim=aim), range(1, 5)
    goal, tally = plan(small, attempt).goal, Counter()
    for dice, ways in Counter(tuple(sorted(n)) for n in product(faces, repeat=pool.normal)).items():
        trumps = combinations_with_replacement(faces, pool.trump)
        done = max(actions_done((*dice, *pool.expert, *trump), goal) for trump in trumps)
        assert min(len(read(small, attempt, dice).sets), actions) == done
        outcome = "success" if done == actions else "partial" if done else "failure"
        tally[outcome] += Fraction(ways, 4**pool.normal)
    assert {key: each for key, each in odds.outcomes(small, pool, goal).items() if each} == tally


@given(pools(10, 6, 2, 1), st.integers(0, 9), st.integers(2, 5))
def test_a_harder_task_never_helps_and_a_better_die_never_hurts(rules, pool, height, width):
    def chance(pool, height=height, width=width):
        return odds.chance(rules, pool, Goal(width, height))

    assert max(chance(pool, height + 1), chance(pool, width=width + 1)) <= chance(pool)
    one_more = chance(replace(pool, normal=pool.normal + 1))
    assert chance(pool) <= one_more <= chance(replace(pool, trump=pool.trump + 1))


@pytest.mark.parametrize("dice", range(1, 10))
def test_a_lone_expert_die_is_no_likelier_to_match_than_a_normal_one(rules, dice):
    normal = odds.chance(rules, Pool(dice + 1), Goal(2))
    assert odds.chance(rules, Pool(dice, (10,)), Goal(2)) == normal
    assert odds.chance(rules, Pool(dice, (None,)), Goal(2)) == normal


@pytest.mark.parametrize("aim", Aim)
def test_contest_odds_match_every_pair_of_rolls(rules, aim):
    def best(dice):
        sets = [(dice.count(face), face) for face in dice if dice.count(face) > 1]
        return max(sets if aim is Aim.WIDTH else [(face,) for _, face in sets], default=())

    ours, theirs = (Counter(map(best, product(range(1, 11), repeat=n))) for n in (4, 3))
    tally = Counter()
    for (a, a_ways), (b, b_ways) in product(ours.items(), theirs.items()):
        verdict = Verdict.WIN if a > b else Verdict.LOSS if a < b else Verdict.UNDECIDED
        tally[verdict] += Fraction(a_ways * b_ways, 10**7)
    assert odds.contest_odds(rules, Pool(4), Pool(3), aim) == tally
