"""What is wrong with a table is said at its line, with the totals that it concerns."""

import pytest

from helpers.commands import edit, findings
from helpers.table_book import faults, table, table_book


@pytest.mark.parametrize(
    ("die", "rolls", "code", "line", "cause", "fix"),
    [
        ("2d6", ["2-6", "9-12"], "die-range", 5, "none has the totals 7–8", "start at 7"),
        ("2d6", ["3-12"], "die-range", 4, "none has the total 2", "start at 2"),
        ("2d6", ["2-7", "7+"], "die-range", 5, "total 7 is also in the row 2–7", "start at 8"),
        ("2d6", ["2+", "5-6"], "die-range", 5, "5–6 are also in the row 2+", "Remove this row"),
        ("2d6", ["2-10"], "die-uncovered", 1, "none has the totals 11–12", "end at 12"),
        ("2d6", ["2-12", "13+"], "unreachable-row", 5, "the table gives 2–12", "modifier"),
        ("d66", ["11-14", "23-66"], "die-range", 5, "totals 15–16, 21–22", "start at 15"),
        ("d66", ["11-16", "17-20", "21+"], "unreachable-row", 5, "11–16, 21–26,", "remove"),
        ("4dF", ["-2+"], "die-range", 4, "totals −4\xa0to\xa0−3", "start at −4"),
        ("d6!", ["1-11"], "die-uncovered", 1, "13–17, 19–23,", "`13+`"),
        ("d6!", ["1-5", "6", "7+"], "unreachable-row", 5, "1–5, 7–11,", "remove"),
        ("6", ["1-4", "5-8"], "die-uncovered", 1, "d6 gives no more than 6", "end at 6"),
        ("6", ["0-6"], "die-range", 4, "d6 gives no less than 1", "start at 1"),
        ("6", ["1-4", "6-5"], "not-a-range", 5, "6-5", "`13+`"),
        ("6", ["1-4", "5-0"], "not-a-range", 5, "5-0", "lower first"),
        ("6", ["1-4", "many"], "not-a-range", 5, "many", "open end"),
        ("6", ["1-" + "9" * 5000], "not-a-range", 4, "999", "open end"),
        ("1", ["1"], "out-of-range", 1, "1", "2 to 1000"),
        ("1001", ["1+"], "out-of-range", 1, "1001", "2 to 1000"),
        ("2x6", ["1+"], "bad-dice", 1, "2x6", "`2d6+1`"),
        ("2d1", ["2"], "constant-die", 1, "2d1", "`2d6`"),
        ("9999d6", ["1+"], "dice-too-many", 1, "9999", ""),
        ("200d10000", ["1+"], "dice-too-costly", 1, "200d10000", ""),
    ],
)
def test_a_fault_names_its_totals_and_its_fix(tmp_path, die, rolls, code, line, cause, fix):
    root = table_book(tmp_path, "::table t", t=table(die, *rolls))
    (found,) = findings(root)
    assert (found["code"], found["file"], found["line"]) == (code, "data/fen/tables/t.yml", line)
    assert found["severity"] == "error"
    assert cause in found["message"]
    assert fix in found["hint"]


def test_a_fault_is_said_in_spanish(tmp_path):
    (found,) = findings(table_book(tmp_path, t=table("2d6", "2-7", "6+")), "es")
    assert "los totales 6–7 están también en la fila 2–7" in found["message"]


def test_an_end_past_several_dice_is_only_a_warning(tmp_path):
    found = findings(table_book(tmp_path, t=table("2d6", "1-6", "7-13")))
    assert [(it["code"], it["line"], it["severity"]) for it in found] == [
        ("die-uncovered", 1, "warning"),
        ("die-range", 4, "warning"),
    ]


@pytest.mark.parametrize(
    ("rolls", "modifier", "expected"),
    [
        (["2-12", "13+"], "{min: 0, max: 1}", []),
        (["2-12", "13+"], "{min: -1, max: 1}", [("die-range", 4)]),
        (["2-12"], "{min: 0, max: 1}", [("die-uncovered", 1)]),
        (["2-13", "14+"], "{min: 0, max: 1}", [("unreachable-row", 5)]),
        (["1+"], "{min: 2, max: 1}", [("out-of-range", 6)]),
        (["2+"], "{min: 0, max: 1, default: 2}", [("out-of-range", 6)]),
        (["2+"], "{min: 0, max: 101}", [("out-of-range", 6)]),
        (["2+"], "{min: 0}", [("missing-field", 6)]),
    ],
)
def test_the_rows_cover_what_the_modifier_adds(tmp_path, rolls, modifier, expected):
    text = table("2d6", *rolls, more=f"modifier: {modifier}")
    assert faults(table_book(tmp_path, "::table t", t=text)) == expected


def test_a_die_and_its_rolls_need_each_other(tmp_path):
    root = table_book(tmp_path, t=table(6, "1-3", "4-6"))
    edit(root / "data/fen/tables/t.yml", 'roll: "4-6", ', "")
    assert faults(root) == [("die-range", 5)]
    edit(root / "data/fen/tables/t.yml", 'die: "6"', "")
    assert [code for code, _ in faults(root)] == ["missing-field"]


def test_a_row_leads_only_to_a_table_that_exists_and_has_a_die(tmp_path):
    prices = "title: Prices\ncolumns: [What]\nrows: [{cells: [Eel]}]\n"
    first = table(6, "1-3", "4-6", r0="loots", r1="prices")
    found = findings(table_book(tmp_path, "::table t", t=first, loot=table(4, "1+"), prices=prices))
    assert [(it["code"], it["line"]) for it in found] == [
        ("dead-reference", 4),
        ("table-without-die", 5),
    ]
    assert "`loot`" in found[0]["hint"]


def test_a_broken_table_is_reported_once_and_not_where_it_is_led_to(tmp_path):
    root = table_book(tmp_path, "::table t", t=table(6, "1+", r0="loot"), loot=table(4, "1-3"))
    assert faults(root) == [("die-uncovered", 1)]


def test_a_dead_link_is_found_in_a_table_that_only_a_roll_shows(tmp_path):
    loot = table(4, "1+").replace("Event 0", '"[](page:nowhere)"')
    (found,) = findings(table_book(tmp_path, "::table t", t=table(6, "1+", r0="loot"), loot=loot))
    assert (found["code"], found["file"]) == ("dead-reference", "data/fen/tables/loot.yml")


@pytest.mark.parametrize(
    ("leads", "circles"),
    [
        ({"a": "a"}, ["a → a"]),
        ({"a": "b", "b": "c", "c": "b"}, ["b → c → b"]),
        ({"a": "b, c", "b": "d", "c": "d, d", "d": ""}, []),
    ],
)
def test_a_circle_is_named_but_two_ways_to_one_table_are_none(tmp_path, leads, circles):
    tables = {key: table(6, "1-5", "6", r1=then) for key, then in leads.items()}
    found = findings(table_book(tmp_path, "::table a", **tables))
    assert [(it["code"], it["line"]) for it in found] == [("table-circle", 5)] * len(circles)
    assert [it["message"].split(": ")[1].rstrip(".") for it in found] == circles


def test_one_tap_leads_to_fifty_rolls_at_most(tmp_path):
    def chain(name, length, branches):
        leads = [", ".join([f"t{n + 1}"] * branches) for n in range(length - 1)] + [""]
        tables = {f"t{n}": table(2, "1+", r0=then) for n, then in enumerate(leads)}
        return [code for code, _ in faults(table_book(tmp_path / name, "::table t0", **tables))]

    assert chain("fits", 50, 1) == []
    assert chain("long", 51, 1) == ["table-chain-too-long"]
    assert chain("wide", 6, 2) == ["table-chain-too-long"]  # 2⁶ − 1 rolls
    assert set(chain("endless", 1100, 2)) == {"table-chain-too-long"}
