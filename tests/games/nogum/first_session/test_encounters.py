"""The tables of “Running a fight”, against the engine and against fights played move by move."""

from dataclasses import replace
from random import Random

import pytest

from helpers.book_lookup import text_of
from helpers.commands import contents, edit, findings, run, write
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.games.nogum.engine.fights import fight as moves
from rulebook.games.nogum.fights.encounter_odds import (
    ENCOUNTERS,
    RECORDED,
    chances,
    fight_of,
    fingerprint,
)
from rulebook.games.nogum.fights.fighters import fight_rules

TABLE = """\
title: {es: Vado, en: Ford}
heroes: [ada]
rows:
  - {name: {es: Ratas, en: Rats}, foe: rat, zoom: lethal}
  - {name: {es: Trol, en: Troll}, foe: troll}
"""


def recorded(shelf, table, row):
    return shelf.one(RECORDED).wins[fingerprint(shelf, table, row)]


def rows_of(shelf):
    return [(table, row) for table in shelf.values(ENCOUNTERS).values() for row in table.rows]


def heroes_win(rules, fight, rng):
    fight, aims = moves.roll_initiative(rules, fight, rng.random()), {}
    while not fight.beaten:
        enemies = fight.members(1 - fight.team_of(fight.actor))
        standing = [each for each in enemies if fight.sides[each].stands]
        if aims.get(fight.actor) not in standing:
            aims[fight.actor] = rng.choice(standing)
        fight = moves.aim(rules, fight, (aims[fight.actor],))
        fight = moves.defend_all(rules, moves.strike(rules, fight, rng.random()))
        fight = moves.end_turn(rules, fight)
    return fight.beaten == (1,)


def test_the_record_is_what_the_engine_gives_today(shelf):
    quick = [each for each in rows_of(shelf) if len(recorded(shelf, *each)) <= 5]
    assert len(quick) >= 3
    assert [chances(shelf, *each) for each in quick] == [recorded(shelf, *each) for each in quick]
    assert set(shelf.one(RECORDED).wins) == {fingerprint(shelf, *each) for each in rows_of(shelf)}


def test_a_recorded_chance_agrees_with_fights_played_move_by_move(shelf):
    table, row = next(each for each in rows_of(shelf) if each[1].zoom == "lethal")
    rules, fight, rng = fight_rules(shelf), fight_of(shelf, table, row, 4), Random(1)
    wins = sum(heroes_win(rules, fight, rng) for _ in range(200))
    assert wins / 2 == pytest.approx(recorded(shelf, table, row)[3], abs=9)


def test_one_swordsman_each_is_easy_one_and_a_half_even_and_two_deadly(shelf):
    plain = [
        (table, row)
        for table, row in rows_of(shelf)
        if row.foe == "bandit" and not (row.card or row.zoom)
    ]
    assert sorted(len(row.heroes or table.heroes) for table, row in plain) == [2, 3, 4, 5]
    for table, row in plain:
        wins, heroes = recorded(shelf, table, row), len(row.heroes or table.heroes)
        assert wins[heroes - 1] >= 95 > wins[heroes * 3 // 2 - 1] >= 50 > wins[2 * heroes - 1]


def test_a_key_for_everything_makes_a_higher_foe_an_equal(shelf):
    table, row = next(each for each in rows_of(shelf) if each[1].key == "everything")
    equal = recorded(shelf, table, replace(row, foe="bandit", key=None))
    assert recorded(shelf, table, row) == pytest.approx(equal, abs=4)


@pytest.fixture
def small(small):
    write(small / "data/nogum/cases/ada.yml", "name: {es: Ada, en: Ada}\nskills: [vigour]\n")
    write(small / "data/nogum/foes/rat.yml", "name: {es: Rata, en: Rat}\nsphere: physical\n")
    troll = "name: {es: Trol, en: Troll}\nsphere: physical\nlevel: 2\n"
    write(small / "data/nogum/foes/troll.yml", troll)
    write(small / "data/nogum/encounters/ford.yml", TABLE)
    for lang in ("es", "en"):
        write(small / f"content/{lang}/nogum/odds.md", "# Odds\n\n::encounters ford\n")
    return small


def test_the_odds_are_recorded_once_and_again_when_a_number_changes(small):
    def shown():
        return text_of("nogum", assemble(Workspace(small)), "odds")

    def warnings():
        return [(each["severity"], each["code"], each["line"]) for each in findings(small)]

    rat = small / "data/nogum/foes/rat.yml"
    assert warnings() == [("warning", "unrecorded-odds", 4)]
    assert shown().endswith("Rats???Troll???")

    # The rat is better at everything, and the troll allows no roll.
    assert "Troll: 0\n" in run("encounters", root=small).output
    assert warnings() == []
    assert shown().endswith("Rats——1+Troll——1+")
    edit(rat, "en: Rat", "en: Big rat")
    assert warnings() == []
    edit(rat, "physical", "social")
    assert warnings() == [("warning", "unrecorded-odds", 4)]
    assert shown().endswith("Rats???Troll——1+")


def test_a_lent_key_does_nothing_for_a_hero_who_is_already_an_equal(small):
    edit(small / "data/nogum/cases/ada.yml", "skills:", "grid: {physical: 2}\nskills:")
    edit(small / "data/nogum/encounters/ford.yml", "rat, zoom: lethal", "troll, key: everything")
    lent, own = (it.split(": ")[1] for it in run("encounters", root=small).output.splitlines())
    assert lent == own != "0"


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("cards/first-gear.yml", "name: ["),
        ("rules/combat.yml", "blocks: x"),
        ("encounter-odds.yml", "format: 2\nwins: {}\n"),
    ],
)
def test_a_file_that_cannot_be_read_stops_the_recording(small, file, text):
    write(small / "data/nogum" / file, text)
    before, result = contents(small), run("encounters", root=small)
    assert (result.exit_code, contents(small)) == (1, before)
    assert file in result.output
    assert {it["file"] for it in findings(small) if it["severity"] == "error"} == {
        f"data/nogum/{file}"
    }
