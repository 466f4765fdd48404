"""Health (6.4 to 6.6), initiative (6.1) and Style (3.5)."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.games.nogum.data import CARDS, COMBAT, ROLL
from rulebook.games.nogum.engine.bazaar.items import Bar
from rulebook.games.nogum.engine.characters.recipes import Zoom
from rulebook.games.nogum.engine.dice import style, tone
from rulebook.games.nogum.engine.dice.tone import Rank
from rulebook.games.nogum.engine.fights import health, initiative
from rulebook.games.nogum.engine.fights.combat import Defence, Guard, defence_skill
from rulebook.games.nogum.engine.fights.health import Condition, Track
from rulebook.games.nogum.engine.fights.initiative import Contender, Turn


@pytest.fixture(scope="module")
def rules(shelf):
    return shelf.one(COMBAT)


@pytest.mark.parametrize(("zoom", "block"), [(Zoom.LETHAL, 1), (Zoom.TACTICAL, 3), (Zoom.WAR, 9)])
def test_every_zoom_has_the_same_four_states(rules, zoom, block):
    states = [health.hurt(rules, health.fresh(rules, zoom), n) for n in range(3 * block + 1)]
    assert [(it.condition, it.penalty) for it in states[:-1]] == (
        [("healthy", 0)] * block + [("wounded", -1)] * block + [("critical", -3)] * block
    )
    assert states[-1].condition is Condition.OUT


def test_a_blow_reports_each_threshold_that_it_crosses(rules):
    assert health.hurt(rules, Track(3), 2).crossed == (1, 2)
    assert health.hurt(rules, Track(9, 3), 2).crossed == ()
    assert health.hurt(rules, Track(9, 8), 4).track == Track(9, 9)
    assert health.hurt(rules, Track(9, 4), -9).track == Track(9, 0)


def test_the_reaper_does_not_count_boxes(rules):
    assert health.hurt(rules, Track(27), 0, out=True).condition is Condition.OUT


def test_wounded_in_body_and_critical_in_mind_is_minus_four(rules):
    assert health.wound_penalty(rules, (Track(9, 3), Track(9, 6))) == -4


def test_a_change_of_zoom_rounds_in_the_characters_favour(rules):
    assert [health.rezoom(rules, Track(9, 5), zoom).marked for zoom in Zoom] == [1, 5, 15]


@given(st.integers(0, 27), st.sampled_from(Zoom))
def test_a_change_of_zoom_never_changes_the_state(rules, marked, zoom):
    before = Track(27, marked)
    after = health.rezoom(rules, before, zoom)
    assert health.health(rules, after).condition is health.health(rules, before).condition


def test_a_guard_rolls_its_best_skill_that_is_not_slow(rules):
    bonuses = {"brawling": 1, "weapons": 2, "stealth": 2, "deception": 4, "systems": 4}
    assert initiative.guard_skill(rules, Guard.VIOLENCE, bonuses) == "weapons"
    assert initiative.guard_skill(rules, Guard.TRICK, bonuses) == "deception"
    assert initiative.guard_skill(rules, Guard.TRICK, bonuses, ("deception",)) == "stealth"
    assert initiative.guard_skill(rules, Guard.SPECIALITY, bonuses, (), "brawling") == "brawling"
    assert initiative.guard_skill(rules, Guard.SPECIALITY, bonuses, ("systems",), "systems") is None


def test_the_usual_defences(rules):
    def usual(bar, arcane=False):
        return [defence_skill(rules, bar, defence, arcane) for defence in Defence]

    assert usual(Bar.PHYSICAL) == ["acrobatics", "fortitude"]
    assert usual(Bar.SOCIAL) == ["empathy", "hierarchy"]
    assert usual(Bar.MENTAL) == ["alertness", "fortitude"]
    assert (usual(Bar.SPIRITUAL), usual(Bar.SPIRITUAL, True)) == (
        ["fortitude"] * 2,
        ["protection"] * 2,
    )


def test_the_order_of_a_round(shelf):
    dice, card = shelf.one(ROLL), shelf.get(CARDS, "first-gear").value

    def turn(who, red, bonus, protagonist=False):
        return Turn(Contender(who, bonus, protagonist), tone.resolve(dice, card, red, 1, bonus))

    expected = (
        turn("critical, total 8", 10, -2),
        turn("total 13", 9, 4),
        turn("7 with the higher bonus", 3, 4),
        turn("7, a protagonist", 5, 2, True),
        turn("7", 5, 2),
        turn("total 0", 2, -2),
        turn("fumble, total 5", 1, 4),
        Turn(Contender("slow", None, True), None),
    )
    assert initiative.turn_order(expected[::-1]) == expected
    assert initiative.change_guard(expected, "total 13") == (
        expected[0],
        *expected[2:],
        expected[1],
    )
    everyone = tuple(it.contender for it in expected)
    rolled = initiative.roll_initiative(dice, card, everyone, 3)
    assert rolled == initiative.roll_initiative(dice, card, everyone, 3)
    assert {it.contender for it in rolled} == set(everyone)
    assert rolled[-1] == expected[-1]


def test_style_at_a_cost_is_a_plain_success(shelf):
    """Unleashed Pulp at +2, in Appendix B: 4, 5, 16 at a cost, 56 and 19."""
    dice, card = shelf.one(ROLL), shelf.get(CARDS, "unleashed-pulp").value
    assert list(style.style_odds(dice, card, 2).values()) == [
        Fraction(n, 100) for n in (4, 5, 72, 19)
    ]
    assert style.style_odds(dice, card, 2, Rank.FAILURE)[Rank.FAILURE] == Fraction(21, 100)
    assert Rank.COST not in {style.roll_style(dice, card, 2, seed).rank for seed in range(50)}
