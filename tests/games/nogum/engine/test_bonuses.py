"""The pyramid (2.2), the accordion (2.4) and the short sheets (7.4, 7.5)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.core.text import Text
from rulebook.games.nogum.engine.characters.account import account
from rulebook.games.nogum.engine.characters.bonuses import Step, Training, best_bonus, bonuses
from rulebook.games.nogum.engine.characters.case import Case, Signature
from rulebook.games.nogum.engine.characters.quick_sheets import (
    QuickSheet,
    quick_bonuses,
    scenery_level,
)

VIGOUR = ("might", "fortitude", "brawling", "weapons")
DEXTERITY = ("athletics", "acrobatics", "stealth", "sleight-of-hand")


def values(library, training):
    rules = library.character
    found = bonuses(library.pyramid, rules.steps, training, rules.accordion)
    return {key: each.value for key, each in found.items()}


@pytest.mark.parametrize(
    ("skills", "signatures", "bonus", "step"),
    [
        (("operations", "security"), ("security",), 4, Step.SIGNATURE),
        (("operations", "security"), (), 2, Step.DISCIPLINE),
        (("operations", "systems"), ("systems",), 1, Step.DOMAIN),
        (("artifice",), (), -1, Step.CLUMSY),
        (("wits", "alertness"), (), -2, Step.EMPTY),
    ],
)
def test_defusing_a_bomb_takes_the_highest_step_alone(library, skills, signatures, bonus, step):
    training = Training(skills, signatures)
    found = best_bonus(library.pyramid, library.character.steps, training, "security")
    assert (found.value, found.step) == (bonus, step)


def master(domains, disciplines, each=3):
    signatures = (Signature(key, Text({"en": str(n)})) for key in disciplines for n in range(each))
    return Case(Text({"en": "M"}), skills=(*domains, *disciplines), signatures=tuple(signatures))


@pytest.mark.parametrize(
    ("domains", "disciplines", "points", "at_four"),
    [
        (["vigour"], ["weapons"], 8, {"weapons"}),
        (["vigour"], VIGOUR[:3], 22, {"vigour", *VIGOUR}),
        (
            ["vigour", "dexterity"],
            VIGOUR[:3] + DEXTERITY[:3],
            44,
            {"vigour", "dexterity", *VIGOUR, *DEXTERITY},
        ),
    ],
)
def test_the_accordion_folds_at_8_22_and_44(library, domains, disciplines, points, at_four):
    case = master(domains, disciplines)
    assert account(library, case).spent.points == points
    assert {key for key, it in values(library, case.training).items() if it == 4} == at_four


def test_nothing_folds_one_short(library):
    assert values(library, master(["vigour"], ["weapons"], each=2).training)["weapons"] == 2
    assert values(library, master(["vigour"], VIGOUR[:2]).training)["weapons"] == 1


def test_the_accordions_number_is_the_tables_to_change(library):
    training = master(["vigour"], VIGOUR[:2], each=2).training
    steps = library.character.steps
    assert bonuses(library.pyramid, steps, training, 2)["weapons"].value == 4
    assert bonuses(library.pyramid, steps, training, None)["might"].value == 2


@given(data=st.data())
def test_buying_more_never_lowers_a_bonus_nor_leaves_the_anchor(library, data):
    skills = data.draw(st.lists(st.sampled_from(list(library.pyramid.skills)), max_size=20))
    signatures = data.draw(st.lists(st.sampled_from(VIGOUR), max_size=14))
    fewer = values(library, Training(tuple(skills[1:]), tuple(signatures[1:])))
    more = values(library, Training(tuple(skills), tuple(signatures)))
    assert all(fewer[key] <= more[key] for key in more)
    assert set(more.values()) <= {-2, -1, 1, 2, 4}


def test_a_quick_sheet_has_one_sphere_at_two_and_is_never_clumsy(library):
    found = quick_bonuses(library.character, library.pyramid, QuickSheet(2, "physical"))
    assert {key for key, it in found.items() if it == 2} == {
        "vigour",
        "dexterity",
        *VIGOUR,
        *DEXTERITY,
    }
    assert set(found.values()) == {0, 2}


def test_scenery_is_a_level_below_the_players():
    assert [scenery_level(level) for level in (1, 4)] == [0, 3]
