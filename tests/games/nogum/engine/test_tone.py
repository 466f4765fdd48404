"""The tone cards. `printed-odds.csv` holds the figures of the author's Appendix B."""

import csv
from collections import Counter
from fractions import Fraction
from pathlib import Path
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.commands import answer, run
from rulebook.games.nogum.data import CARDS, ROLL
from rulebook.games.nogum.engine.dice import tone

PRINTED = list(csv.DictReader(Path(__file__).with_name("printed-odds.csv").read_text().split()))
RANKS = ("fumble", "failure", "cost", "success", "critical")
TWO = icepool.d10.pool(2)


def odds(shelf, card, bonus):
    return tone.odds(shelf.one(ROLL), shelf.get(CARDS, card).value, bonus)


def test_all_56_rows_of_appendix_b_come_out(shelf):
    assert len(PRINTED) == 56
    for row in PRINTED:
        found = odds(shelf, row["card"], int(row["bonus"]))
        assert [each * 100 for each in found.values()] == [int(row[it]) for it in RANKS], row
        assert tone.works(found) * 100 == int(row["works"]), row


@pytest.mark.parametrize(
    ("card", "die", "tn", "fumble", "critical"),
    [
        ("realist", TWO.sum(), 11, 3, 19),
        ("tragedy", TWO.sum(), 14, 3, 19),
        ("first-gear", icepool.d10, 6, 1, 10),
        ("epic", TWO.highest(1).sum(), 6, 1, 10),
        ("nightmare", TWO.lowest(1).sum(), 6, 1, 10),
    ],
)
def test_icepool_agrees(shelf, card, die, tn, fumble, critical):
    for bonus in range(-2, 5):
        found = odds(shelf, card, bonus)
        hit = die.map(lambda n, b=bonus: n >= critical or (n > fumble and n + b >= tn))
        assert tone.works(found) == hit.probability(True)
        assert found["fumble"] == die.probability("<=", fumble)


@given(card=st.sampled_from([row["card"] for row in PRINTED]), bonus=st.integers(-30, 30))
def test_odds_add_up_and_a_bonus_never_hurts(shelf, card, bonus):
    found = odds(shelf, card, bonus)
    assert sum(found.values()) == 1
    assert tone.works(found) <= tone.works(odds(shelf, card, bonus + 1))
    assert found == odds(shelf, card, max(-2, min(4, bonus)))


def test_rolls_follow_the_printed_odds(shelf):
    rules, card, rng = shelf.one(ROLL), shelf.get(CARDS, "black-comedy").value, Random(1)
    seen = Counter(tone.roll(rules, card, 0, rng).rank for _ in range(10_000))
    for rank, printed in zip(RANKS, (2000, 3000, 2000, 1000, 2000), strict=True):
        assert abs(seen[rank] - printed) < 180  # Four standard deviations.


def test_the_odds_command_is_exact():
    outcomes = answer("odds", "nogum", "--card", "epic", "--bonus", 2)["outcomes"]
    assert list(outcomes) == list(RANKS)
    assert [Fraction(each) * 100 for each in outcomes.values()] == [1, 8, 0, 72, 19]


def test_a_seed_fixes_the_dice():
    rng = Random(7)
    rolled = answer("roll", "nogum", "--card", "realist", "--seed", 7)
    assert [rolled["red"], rolled["blue"]] == [int(rng.random() * 10) + 1 for _ in range(2)]


def test_an_unknown_card_is_a_wrong_call():
    result = run("odds", "nogum", "--card", "epik")
    assert result.exit_code == 2
    assert "`epic`" in result.stderr
