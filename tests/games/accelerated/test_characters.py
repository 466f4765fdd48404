"""The three printed sheets, and what makes any sheet illegal."""

from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.book.workspace import Workspace
from rulebook.checks.report import Reporter
from rulebook.core.findings import Place
from rulebook.core.json_values import from_plain, to_plain
from rulebook.games.accelerated.data import CASES
from rulebook.games.accelerated.engine.case import Character
from rulebook.games.accelerated.engine.rules import Ruleset
from rulebook.games.accelerated.engine.sheet import sheet

NAME = {"es": "Prueba", "en": "Test"}


@pytest.fixture(scope="module")
def workspace(intact):
    return Workspace(intact)


def build(rules, **fields):
    """A sheet from JSON, as a builder asks for one."""
    return sheet(rules, from_plain(Character, {"name": NAME, **fields}))


@pytest.mark.parametrize(
    ("key", "points", "usual", "armour", "keys"),
    [
        ("kira", {"physical": 7, "mental": 2, "social": 3}, [2, 2, 2, 1], 1, 5),
        ("tomas", {"mental": 8, "social": 3, "physical": 1}, [1, 1, -1, -1], 0, 5),
        ("ysolde", {"arcane": 7, "mental": 3, "physical": 2, "social": 2}, [2, 1, -1, -1], 0, 6),
    ],
)
def test_a_ready_made_sheet_comes_out_as_printed(
    rules, workspace, key, points, usual, armour, keys
):
    worked = sheet(rules, workspace.shelf.get(CASES, key).value)
    by_sphere = Counter()
    for charge in worked.account.charges:
        if charge.price.points:
            by_sphere[rules.pyramid.skills[charge.id].sphere] += charge.price.points
    assert by_sphere == points
    assert worked.account.budget.points == sum(points.values())
    assert worked.account.spent.keys == worked.account.budget.keys == keys
    assert [each.value for each in worked.usual.values()] == usual
    assert (worked.armour, worked.style, worked.bonuses["systems"].value) == (armour, 2, -2)
    assert worked.problems == ()


def test_the_sheets_name_what_gives_each_bonus(rules, workspace):
    kira, tomas, ysolde = (sheet(rules, it) for it in workspace.shelf.values(CASES).values())
    sources = [each.source for each in kira.usual.values()]
    assert sources == ["acrobatics", "acrobatics", "fortitude", "hierarchy"]
    assert [each.source for each in ysolde.usual.values()] == ["stealth", "dexterity", None, None]
    assert (kira.grid.get("arcane"), tomas.grid["arcane"], ysolde.grid["arcane"]) == (None, 1, 2)
    assert (kira.levels["weapons"], kira.levels["brawling"], kira.slots_used) == (2, 1, 3)


def test_arcane_at_the_table_gives_everyone_fourteen(rules, workspace):
    tomas = replace(workspace.shelf.get(CASES, "tomas").value, arcane_at_table=True)
    assert sheet(rules, tomas).account.left.points == 2


@pytest.mark.parametrize(
    ("fields", "keys"),
    [
        ({"keys": [{"discipline": "weapons", "levels": 3}]}, 9),
        ({"keys": [{"discipline": "weapons", "levels": 1, "adjustment": "limited"}]}, 1),
        ({"keys": [{"discipline": "weapons", "levels": 2, "adjustment": "limited"}]}, 2),
        ({"grid": {"physical": 3}}, 20),
        ({"permits": [{"name": NAME}]}, 1),
        ({"spells": [{"name": NAME, "attack": {"damage": 2, "dodge": "none", "soak": "none"}}]}, 1),
        ({"permits": [{"name": NAME, "attack": {"reaper": 3, "dodge": "none"}}]}, 4),
        ({"spells": [{"name": NAME, "attack": {"reaper": 4}}]}, 9),
        ({"spells": [{"name": NAME, "attack": {"reaper": 4}}], "grid": {"arcane": 2}}, 5 + 4),
        ({"spells": [{"name": NAME, "attack": {"reaper": 2}}], "grid": {"arcane": 2}}, 5 + 1),
        ({"gear": ["magnum", "grenade", "sniper", "heavy-armour"]}, 0),
    ],
)
def test_prices_in_keys(rules, fields, keys):
    assert to_plain(build(rules, **fields).account.spent) == {"points": 0, "keys": keys}


RICH = ["hierarchy", "resources"]
MAGNATE = {"skills": RICH, "signatures": [{"discipline": "resources", "name": NAME}]}


@pytest.mark.parametrize(
    ("fields", "means"),
    [
        ({}, (-2, 0, 0)),
        ({"skills": ["influence"]}, (-1, 0, 0)),
        ({"funded": True}, (0, 0, 1)),
        ({"skills": ["hierarchy"], "funded": True}, (1, 1, 2)),
        ({"skills": RICH}, (2, 2, 3)),
        (MAGNATE, (4, 3, 3)),
    ],
)
def test_resources_reach_what_the_table_prints(rules, fields, means):
    worked = build(rules, **fields)
    assert (worked.usual["resources"].value, worked.means.access, worked.means.effort) == means


def test_there_is_no_accordion(rules):
    signatures = [{"discipline": "weapons", "name": {"en": name}} for name in "ABC"]
    worked = build(rules, skills=["vigour", "weapons"], signatures=signatures)
    assert worked.bonuses["weapons"].value == 2


def test_a_grenade_takes_no_slot_and_effort_reaches_one_step(rules):
    gear = ["knife", "sword", "light-armour", "grenade"]
    worked = build(rules, skills=["hierarchy"], gear=gear, effort=["grenade"])
    assert (worked.slots_used, worked.problems) == (3, ())


PENNILESS = {"skills": ["vigour"], "experience": {"points": -12}}
SPELL = {"name": NAME, "attack": {"damage": 1}}
FAULTS = [
    (PENNILESS, "points-overspent", ("skills", 0)),
    ({"blank_keys": 6}, "keys-overspent", ("blank_keys",)),
    ({"permits": [{"name": NAME}] * 6}, "keys-overspent", ("permits", 5)),
    ({"grid": {"mental": 2}, "blank_keys": 1}, "accelerated-pot-spent-twice", ("blank_keys",)),
    ({"skills": ["stealth"]}, "accelerated-missing-prerequisite", ("skills", 0)),
    ({"skills": ["sigilo"]}, "accelerated-unknown-skill", ("skills", 0)),
    ({"skills": ["wits", "wits"]}, "bought-twice", ("skills", 1)),
    ({"keys": [{"discipline": "wits"}]}, "accelerated-not-a-discipline", ("keys", 0, "discipline")),
    (
        {"keys": [{"discipline": "weapons", "adjustment": "enhanced"}]},
        "bad-value",
        ("keys", 0, "adjustment"),
    ),
    (
        {"grid": {"mental": 2}, "ceiling": {"mental": 1}},
        "accelerated-above-ceiling",
        ("grid", "mental"),
    ),
    ({"grid": {"mental": 3}}, "accelerated-above-starting-ceiling", ("grid", "mental")),
    ({"skills": ["gift"], "arcane_in_world": False}, "accelerated-no-arcane-here", ("skills", 0)),
    ({"spells": [SPELL]}, "accelerated-spell-without-arcane", ("spells", 0)),
    (
        {"permits": [{"name": NAME, "attack": {"damage": 1, "soak": "will"}}]},
        "complete-game-tag",
        ("permits", 0, "attack", "soak"),
    ),
    (
        {"permits": [{"name": NAME, "attack": {"damage": 3}}]},
        "out-of-range",
        ("permits", 0, "attack", "damage"),
    ),
    ({"gear": ["sword"]}, "accelerated-out-of-reach", ("gear", 0)),
    ({"gear": ["sword"], "effort": ["sword"]}, "accelerated-out-of-reach", ("gear", 0)),
    (
        {"funded": True, "gear": ["sword", "mace"], "effort": ["sword", "mace"]},
        "accelerated-effort-twice",
        ("effort", 1),
    ),
    ({"gear": ["knife", "bow", "staff", "pistol"]}, "too-many-items", ("gear", 3)),
    ({"gear": [{"item": "railgun"}]}, "dead-reference", ("gear", 0)),
    ({"mode": "epic"}, "dead-reference", ("mode",)),
]


@pytest.mark.parametrize(("fields", "code", "path"), FAULTS)
def test_a_fault_is_found_and_worded_in_this_games_terms(rules, workspace, fields, code, path):
    problem = build(rules, **fields).problems[0]
    assert (problem.code, problem.path) == (code, path)
    for lang in ("es", "en"):
        said = Reporter(workspace.words, lang).worded(problem.at(Place("")))
        text = said.message + said.hint
        assert not any(word in text for word in ("Domain", "Dominio", "Discipl", "recipe", "(5."))
        assert not any(f"{{{name}" in text.replace("{keys: ", "") for name in problem.params)


@given(st.data())
def test_any_sheet_adds_up_and_survives_json(rules, data):
    skills = data.draw(st.lists(st.sampled_from(list(rules.pyramid.skills)), unique=True))
    gear = data.draw(st.lists(st.sampled_from(list(rules.items)), max_size=5))
    worked = build(from_plain(Ruleset, to_plain(rules)), skills=skills, gear=gear)
    magic = any(rules.pyramid.skills[key].sphere == "arcane" for key in skills)
    assert worked.account.left.points == (14 if magic else 12) - len(skills)
    assert {each.value for each in worked.bonuses.values()} <= {-2, -1, 1, 2}
    crowded = any(each.code == "too-many-items" for each in worked.problems)
    assert crowded == (len(gear) - gear.count("grenade") > 3)
    assert worked == build(rules, skills=skills, gear=gear)
