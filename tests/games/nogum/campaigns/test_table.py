"""A campaign's world, its party and its cast. Values are from chapters 3, 6 and 7."""

from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers.commands import run
from helpers.play.fights import NAME, Arena
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.core.text import Text
from rulebook.games.nogum.data import CASES
from rulebook.games.nogum.engine.bazaar.items import Bar
from rulebook.games.nogum.engine.campaigns import party
from rulebook.games.nogum.engine.campaigns.campaign import (
    Campaign,
    Member,
    Role,
    Wound,
    campaign_problems,
    in_world,
    nemesis,
    newcomer,
)
from rulebook.games.nogum.engine.campaigns.foes import Foe
from rulebook.games.nogum.engine.campaigns.meetings import meeting
from rulebook.games.nogum.engine.characters.case import Case, Experience, Key
from rulebook.games.nogum.engine.characters.recipes import HealthBar, NamedBar, Zoom
from rulebook.games.nogum.engine.characters.sheet import sheet
from rulebook.games.nogum.engine.fights.health import Track
from rulebook.games.nogum.engine.fights.matchup import matchup

SPHERES = ("physical", "mental", "social", "technical", "arcane")
FAME = NamedBar(Text({"en": "Fame"}), HealthBar.MENTAL, own=True, campaign_zoom=Zoom.WAR)
MUNDANE = Campaign(
    1, "c", "Mud", {"physical": 2, "mental": 1, "social": 1}, card="realist", zoom=Zoom.LETHAL
)


@pytest.fixture(scope="module")
def arena(shelf):
    return Arena(shelf)


def codes(arena, case):
    return [each.code for each in sheet(arena.library, case).problems]


def test_a_new_sheet_starts_in_the_campaigns_world(arena):
    table = replace(MUNDANE, modules=("flat-ladder",), experience=Experience(3, 2), bars=(FAME,))
    case = newcomer(arena.library, table, Case(NAME))
    worked = sheet(arena.library, case)
    assert (worked.card, list(worked.grid), case.ladder) == ("realist", list(SPHERES[:3]), "flat")
    assert [(it.bar, it.zoom) for it in worked.bars] == [
        *[("physical", "lethal"), ("mental", "lethal")],
        ("mental", "war"),
    ]
    assert (worked.account.left.points, worked.account.left.keys) == (12 + 3, 5 + 2)
    assert codes(arena, replace(case, skills=("artifice", "gift"))) == ["absent-sphere"] * 2
    assert codes(arena, replace(case, grid={"mental": 2})) == ["above-ceiling"]


def test_a_nemesis_may_rise_as_high_as_the_world(arena):
    villain = nemesis(arena.library, replace(MUNDANE, world_level=4), Case(NAME))
    assert arena.library.ceiling_of(villain) == dict.fromkeys(SPHERES[:3], 4)


@given(data=st.data(), spheres=st.sets(st.sampled_from(SPHERES), min_size=1))
def test_any_sheet_can_be_read_and_fought_in_any_world(arena, shelf, data, spheres):
    case = data.draw(st.sampled_from(list(shelf.values(CASES).values())))
    table = replace(MUNDANE, ceiling=dict.fromkeys(spheres, 2), bars=(FAME,))
    fitted = in_world(arena.library, table, case)
    assert set(sheet(arena.library, fitted).grid) == spheres
    assert (fitted.skills, fitted.gear) == (case.skills, case.gear)
    hero, foe = arena.fighter(case=fitted, campaign=table), arena.foe(campaign=table)
    assert (
        0
        <= meeting(arena.rules, "realist", 2, hero, foe, data.draw(st.sampled_from(Bar))).harms
        <= 1
    )


def test_a_sheet_with_absent_spheres_is_a_sound_case_file(small):
    (small / "data/nogum/cases").mkdir(exist_ok=True)
    text = "name: {es: Eco, en: Echo}\nabsent: [physical, Arcano]\nskills: [wits]\n"
    (small / "data/nogum/cases/echo.yml").write_text(text, "utf-8")
    pages = {each.path for each in assemble(Workspace(small)).editions["en"].pages}
    assert "nogum/cases/echo/" in pages


def test_wounds_follow_the_tables_zoom_and_safety_spares_a_campaign_bar(arena):
    wounds = {"physical": Wound(9, 7), "own-0": Wound(27, 4)}
    table = replace(MUNDANE, bars=(FAME,), party=(Member("a", wounds),))

    def after(change=None):
        found = party.shape(arena.rules.combat, arena.library, table, "saved:a", Case(NAME), change)
        return found.wounds

    assert after() == {"physical": Track(3, 2), "mental": Track(3), "own-0": Track(27, 4)}
    assert after(party.Change(2, blocks=2))["own-0"] == Track(27, 18)
    assert [each.marked for each in after(party.Change()).values()] == [0, 0, 4]


def test_a_quick_sheet_is_good_in_one_sphere_and_never_clumsy(arena):
    talker, brute = arena.foe(sphere="social"), arena.foe()
    words = matchup(arena.rules, "first-gear", talker, brute)
    fists = matchup(arena.rules, "first-gear", brute, talker)
    assert (words.attacker.bonus, words.sphere, fists.attacker.bonus) == (2, "social", 2)
    assert {it.bonus for each in (words, fists) for it in each.defenders.values()} == {0}
    assert matchup(arena.rules, "first-gear", arena.foe(sphere="mental"), brute).attacker.bonus == 2


@pytest.mark.parametrize(
    ("hero", "foe", "encounter"),
    [
        ({}, {"level": 1}, "fight"),
        ({}, {"level": 2}, "no-roll"),
        ({"grid": {"physical": 2}}, {"level": 1}, "style"),
        ({"grid": {"social": 2}}, {"level": 1}, "fight"),
        ({"keys": (Key("brawling"),)}, {"level": 2}, "fight"),
        ({"keys": (Key("stealth"),)}, {"level": 2}, "no-roll"),
        ({"gear": ("grenade-launcher",)}, {"level": 2}, "fight"),
        ({}, {"scenery": True}, "style"),
    ],
)
def test_the_levels_say_what_meeting_a_foe_is(arena, hero, foe, encounter):
    one = arena.fighter(case=Case(NAME, skills=("vigour", "brawling"), **hero))
    found = meeting(arena.rules, "first-gear", 2, one, arena.foe(**foe), Bar.PHYSICAL)
    assert found.encounter == encounter
    if encounter == "style":
        # At +2 the red die fumbles on 1, fails on 2 and 3, and is critical on 10.
        assert [it * 10 for it in found.style.values()] == [1, 2, 6, 1]
        assert found.harmed == 0


def test_a_real_fight_gives_the_odds_of_each_blow(arena):
    found = meeting(arena.rules, "first-gear", 2, arena.fighter(), arena.foe(), Bar.PHYSICAL)
    # At +0: 4 successes, stopped 7 times in 10, and a critical that only another stops.
    assert found.harms == Fraction(4 * 3 + 9, 100)
    # At +2: 6 successes, stopped 5 times in 10.
    assert found.harmed == Fraction(6 * 5 + 9, 100)
    assert 0 < found.wins < 1


def test_what_a_campaign_names_and_the_book_lacks_is_listed(arena):
    cast = (Role("r", Foe(NAME, sphere="physical", weapon="chainmail")),)
    table = replace(MUNDANE, card="noir", settings=("dungeon", "moon"), cast=cast)
    found = campaign_problems(arena.library, ("dungeon",), table)
    assert [each.params["target"] for each in found] == ["noir", "moon", "chainmail"]
    assert campaign_problems(arena.library, (), MUNDANE) == ()


def test_a_foe_of_the_book_is_checked(small):
    (small / "data/nogum/foes").mkdir()
    text = "name: {es: Rata, en: Rat}\nsphere: Físico\nlevel: 7\nweapon: teeth\n"
    (small / "data/nogum/foes/rat.yml").write_text(text, "utf-8")
    output = run("check", root=small).output
    assert "foes/rat.yml:3" in output
    assert "foes/rat.yml:4" in output
    assert "foes/rat.yml:2" not in output
