"""Creation. The expected figures are the original's tables, added up without the engine."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.core.json_values import from_plain
from rulebook.games.nova.data import CASES
from rulebook.games.nova.engine.character import Attribute, Character, Talent
from rulebook.games.nova.engine.grades import Grade
from rulebook.games.nova.engine.legality import character_problems
from rulebook.games.nova.engine.sheet import sheet_of
from rulebook.games.nova.engine.working import figures

WORDS = {"es": "x", "en": "x"}
LEGAL = {
    "name": WORDS,
    "attributes": {"physique": "A", "agility": "A", "mind": "A"},
    "talents": {"aim": "B", "stealth": "B", "weapons": "B", "medicine": "B", "society": "B"},
    "development": {"attributes": {"will": 2}},
}


def character(**changes):
    return from_plain(Character, LEGAL | changes)


def faults(rules, **changes):
    problems = character_problems(rules, character(**changes))
    return [(each.code, each.severity, ".".join(each.path)) for each in problems]


def values(rules, someone):
    return {each.id: each.value for each in figures(rules, sheet_of(rules, someone))}


def test_there_are_six_attributes_and_eighteen_talents():
    assert (len(Attribute), len(Talent)) == (6, 18)


@pytest.mark.parametrize(
    ("grade", "vitality", "energy", "defence", "melee", "damage"),
    [
        ("F", -12, -7, -4, -2, -2),
        ("E", -6, -3, -2, -1, -1),
        ("D", 0, 2, 0, 0, 0),
        ("C", 7, 5, 1, 1, 1),
        ("B", 14, 11, 3, 2, 1),
        ("A", 21, 17, 4, 3, 2),
        ("S", 28, 24, 6, 4, 2),
        ("SS", 35, 31, 7, 5, 3),
        ("SSS", 42, 38, 9, 7, 3),
        ("X", 49, 45, 10, 9, 4),
        ("XX", 56, 52, 12, 11, 5),
        ("XXX", 63, 59, 13, 13, 6),
    ],
)
def test_the_tables_add_up_at_each_grade(rules, grade, vitality, energy, defence, melee, damage):
    found = values(rules, character(attributes=dict.fromkeys(Attribute, grade), development={}))
    stats = ("vitality", "energy", "defence", "melee-damage", "damage")
    assert [found[each] for each in stats] == [vitality, energy, defence, melee, damage]
    assert found["wounds"] == max(vitality, 0) // 2


@pytest.mark.parametrize(
    ("case", "expected"), [("maren", [10, 9, 3, 5, 3, 1]), ("basalt", [17, 7, 0, 8, -1, 4])]
)
def test_the_example_characters_are_legal_and_add_up(rules, shelf, case, expected):
    someone = shelf.get(CASES, case).value
    found = values(rules, someone)
    names = ("vitality", "energy", "defence", "wounds", "priority", "recovery")
    assert [found[each] for each in names] == expected
    assert [each.spent for each in sheet_of(rules, someone).budgets.values()] == [9, 10, 12]
    assert not list(character_problems(rules, someone))


def test_a_base_adds_to_a_stat_and_so_to_wounds(rules):
    found = values(rules, character(base={"vitality": 5}))
    assert (found["vitality"], found["wounds"]) == (5 + 6 + 3, 7)


def test_rest_does_no_harm_to_the_feeble(rules):
    assert values(rules, character(attributes={"physique": "F"}))["recovery"] == 0


@pytest.mark.parametrize(("shared", "final"), ["BB", "CC", "DE", "EF", "FF"])
def test_a_talent_that_was_not_raised_drops_a_grade(rules, shared, final):
    sheet = sheet_of(rules, character(talents={"aim": shared}))
    assert sheet.talents["aim"].final == final
    assert sheet.talents["control"].final == "E"
    assert sheet.attributes["dexterity"].final == "D"


def test_development_starts_from_the_dropped_grade(rules):
    sheet = sheet_of(rules, character(development={"talents": {"control": 2}}))
    assert (sheet.talents["control"].final, sheet.budgets["development"].spent) == ("C", 4)


def test_an_attribute_costs_six_then_eight_from_s_then_twelve_from_x(rules):
    sheet = sheet_of(rules, character(development={"attributes": {"will": 9}}))
    costs = [line.amount for line in sheet.budgets["development"].lines]
    assert costs == [6, 6, 6, 8, 8, 8, 12, 12, 12]


def test_lowering_a_grade_pays_for_raising_another(rules):
    attributes = LEGAL["attributes"] | {"dexterity": "F", "constitution": "B"}
    talents = LEGAL["talents"] | {"control": "E", "brawling": "C"}
    assert faults(rules, attributes=attributes, talents=talents) == []


@pytest.mark.parametrize(
    ("changes", "where"),
    [
        ({"attributes": LEGAL["attributes"] | {"dexterity": "C"}}, "attributes"),
        ({"talents": LEGAL["talents"] | {"brawling": "C"}}, "talents"),
        ({"perks": [{"name": WORDS, "cost": 1}]}, "development"),
    ],
)
def test_overspending_by_one_is_an_error(rules, changes, where):
    assert faults(rules, **changes) == [("nova-overspent", "error", where)]


def test_leaving_something_unspent_is_only_a_warning(rules):
    assert faults(rules, development={}) == [("nova-unspent", "warning", "development")]


def test_starting_increments_stop_at_a_and_at_b_whatever_the_story(rules):
    attributes = LEGAL["attributes"] | {"physique": "S", "mind": "B"}
    talents = LEGAL["talents"] | {"aim": "A", "stealth": "C"}
    assert faults(rules, attributes=attributes, talents=talents, reason=WORDS) == [
        ("nova-over-cap", "error", "attributes.physique"),
        ("nova-over-cap", "error", "talents.aim"),
    ]


def test_development_passes_a_cap_only_with_a_reason(rules):
    development = {"attributes": {"mind": 1}, "talents": {"aim": 2}}
    assert faults(rules, development=development) == [
        ("nova-needs-reason", "error", "development.attributes.mind"),
        ("nova-needs-reason", "error", "development.talents.aim"),
    ]
    assert faults(rules, development=development, reason=WORDS) == []


def test_a_talent_past_master_is_flagged_and_past_the_ladder_refused(rules):
    assert faults(rules, development={"talents": {"aim": 6}}, reason=WORDS) == [
        ("nova-unnamed-grade", "warning", "talents.aim")
    ]
    beyond = faults(rules, development={"talents": {"aim": 8}}, reason=WORDS)
    assert ("nova-off-the-ladder", "error", "development.talents.aim") in beyond


@pytest.mark.parametrize("talent", ["science", "piloting", "crafts"])
def test_three_talents_need_a_speciality(rules, talent):
    talents = LEGAL["talents"] | {"aim": "C", talent: "C"}
    expected = [("nova-needs-speciality", "error", f"talents.{talent}")]
    assert faults(rules, talents=talents) == expected
    assert faults(rules, talents=talents, specialities={talent: WORDS}) == []


def test_no_other_talent_takes_a_speciality(rules):
    expected = [("nova-needless-speciality", "error", "specialities.aim")]
    assert faults(rules, specialities={"aim": WORDS}) == expected


def test_starting_with_no_vitality_is_flagged(rules):
    attributes = {"mind": "A", "will": "A", "agility": "A", "constitution": "E", "dexterity": "D"}
    assert ("nova-empty-stat", "warning", "attributes") in faults(rules, attributes=attributes)


@given(st.dictionaries(st.sampled_from(Attribute), st.sampled_from(Grade)))
def test_the_increments_spent_are_the_sum_of_the_values(rules, attributes):
    """D is worth 0 and each Grade one more than the last, so this is another route to the count."""
    sheet = sheet_of(rules, replace(character(), attributes=attributes))
    assert sheet.budgets["attributes"].spent == sum(map(rules.values.get, attributes.values()))
