"""A table takes any die, and each row's chance is that of counting the throws."""

import json
import subprocess
import sys
from fractions import Fraction
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from helpers.book_lookup import page_of
from helpers.commands import ROOT, answer, run
from helpers.manual_examples import write_blocks
from helpers.pdf_epub_readers import Epub, Pdf
from helpers.table_book import faults, table, table_book
from rulebook.book.assembly import assemble
from rulebook.book.document import plain
from rulebook.book.workspace import Workspace
from rulebook.kit.dice.tables import DataRow, DataTable, one_die_rows
from rulebook.kit.dice.tables_chances import chance_words
from rulebook.kit.dice.tables_coverage import coverage_problems
from rulebook.kit.dice.tables_totals import Range, read_die

D6 = range(1, 7)
# Every equally likely throw's total.
THROWS = {
    "6": list(D6),
    "66": list(range(1, 67)),
    "100": list(range(1, 101)),
    "d10": list(range(1, 11)),
    "d%": list(range(1, 101)),
    "2d6": [a + b for a, b in product(D6, D6)],
    "2d6+1": [a + b + 1 for a, b in product(D6, D6)],
    "d66": [10 * a + b for a, b in product(D6, D6)],
    "4dF": [sum(each) for each in product((-1, 0, 1), repeat=4)],
    "3d6kh2": [sum(sorted(each)[1:]) for each in product(D6, repeat=3)],
    "3d6>=5": [sum(face >= 5 for face in each) for each in product(D6, repeat=3)],
    "d6-d6": [a - b for a, b in product(D6, D6)],
}


def share(totals, low, high):
    return Fraction(sum(low <= each <= high for each in totals), len(totals))


def shown(root):
    book = assemble(Workspace(root))
    assert book.findings == ()
    return page_of("fen", book, "rules").blocks[0]


@pytest.mark.parametrize(
    ("die", "rows"),
    [
        ("2d6", {"2-6": (2, 6), "7-9": (7, 9), "10-12": (10, 12)}),
        ("2d6", {"10+": (10, 12), "7 to 9": (7, 9), "6-": (2, 6)}),
        ("2d6", {"≤2": (2, 2), "3 a 11": (3, 11), "≥ 12": (12, 12)}),
        ("2d6", {"<4": (2, 3), "4..9": (4, 9), ">9": (10, 12)}),
        ("2d6", {"5 or less": (2, 5), "6 o Más": (6, 12)}),
        ("2d6+1", {"3-12": (3, 12), "13+": (13, 13)}),
        ("d66", {"11-26": (11, 26), "31-65": (31, 65), "66": (66, 66)}),
        ("66", {"1-10": (1, 10), "11-66": (11, 66)}),
        ("100", {"01–30": (1, 30), "31–90": (31, 90), "91–00": (91, 100)}),
        ("d%", {"01-99": (1, 99), "00": (100, 100)}),
        ("d10", {"1-8": (1, 8), "9-0": (9, 10)}),
        ("4dF", {"-4--2": (-4, -2), "−1–+1": (-1, 1), "+2+": (2, 4)}),
        ("4dF", {"-1-": (-4, -1), "0": (0, 0), "1-4": (1, 4)}),
        ("3d6>=5", {"0": (0, 0), "1+": (1, 3)}),
    ],
)
def test_each_way_to_write_a_row_has_the_chance_of_its_throws(tmp_path, die, rows):
    drawn = shown(table_book(tmp_path, "::table t", t=table(die, *rows)))
    assert drawn.chances.values == tuple(share(THROWS[die], *ends) for ends in rows.values())


@given(st.sampled_from(sorted(THROWS)), st.integers(-3, 0), st.integers(0, 3), st.data())
def test_any_cut_of_the_totals_passes_and_losing_a_row_does_not(name, low, high, data):
    die, modifiers = read_die(name, range(low, high + 1)), range(low, high + 1)
    totals = sorted({total + each for total in THROWS[name] for each in modifiers})
    cuts = data.draw(st.sets(st.integers(1, len(totals) - 1), min_size=1, max_size=6))
    ends = [(totals[a], totals[b - 1]) for a, b in pairwise([0, *sorted(cuts), len(totals)])]
    ends = data.draw(st.permutations(ends))
    rows = [Range(*each) for each in ends]
    assert list(coverage_problems(die, rows, name)) == []
    for modifier in modifiers:
        moved = [total + modifier for total in THROWS[name]]
        assert [die.chance(it, modifier) for it in rows] == [share(moved, *it) for it in ends]
    (gap,) = coverage_problems(die, rows[1:], name)
    assert gap.params["reason"].params["count"] == sum(
        ends[0][0] <= n <= ends[0][1] for n in totals
    )
    (overlap,) = coverage_problems(die, [*rows, rows[0]], name)
    assert (overlap.code, overlap.path) == ("die-range", ("rows", len(rows), "roll"))


def test_an_exploding_die_reaches_its_open_end(tmp_path):
    drawn = shown(table_book(tmp_path, "::table t", t=table("d6!", "1-5", "7-11", "13+")))
    assert drawn.chances.values == (Fraction(5, 6), Fraction(5, 36), Fraction(1, 36))


def test_a_modifier_makes_a_row_reachable_and_the_chances_are_for_its_default(tmp_path):
    modifier = "modifier: {name: Charm, min: -1, max: 3, default: 2}"
    text = table("2d6", "2-", "3-12", "13+", more=modifier)
    drawn = shown(table_book(tmp_path, "::table t", t=text))
    assert [plain(each[0]) for each in (drawn.head, *drawn.rows)] == [
        *("2d6 + Charm", "2 or less", "3–12", "13+")
    ]
    assert drawn.chances.title == "Chance at +2"
    assert drawn.chances.values == (0, Fraction(33, 36), Fraction(3, 36))


@pytest.mark.parametrize(
    ("chance", "lang", "words"),
    [
        (Fraction(1, 8), "en", "12.5 %"),
        (Fraction(5, 12), "es", "41,7 % (5/12)"),
        (Fraction(1, 1296), "en", "<0.1 % (1/1296)"),
        (Fraction(1, 6**9), "en", "<0.1 %"),
    ],
)
def test_a_rounded_chance_also_gives_its_fraction(chance, lang, words):
    assert " ".join(chance_words(chance, lang)).replace("\xa0", " ") == words


def test_print_gives_the_chances_and_names_the_next_table(tmp_path):
    tables = {"t": table("2d6", "2-6", "7+", r1="loot"), "loot": table(4, "1-4", title="Loot")}
    root = table_book(tmp_path / "book", "::table t", **tables)
    for command in ("pdf", "epub"):
        assert run(command, "--out", tmp_path, root=root).exit_code == 0
    rows = "2d6 What Chance 2–6 Event 0 41.7 % (5/12) 7+ Event 1 Roll on “Loot”. 58.3 % (7/12)"
    assert Pdf(tmp_path / "fen-en.pdf").pages_with(rows)
    cells = Epub(tmp_path / "fen-en.epub").texts("td")
    assert cells == ["Event 0", "41.7\xa0% (5/12)", "Event 1Roll on “Loot”.", "58.3\xa0% (7/12)"]


def test_the_export_has_exact_chances_and_a_bare_die_stays_a_number(tmp_path):
    modifier = "modifier: {min: 0, max: 1}"
    tables = {"t": table("2d6", "2-6", "7+", more=modifier, r0="u"), "u": table(6, "1-6")}
    root = table_book(tmp_path, "::table t", **tables)
    export = answer("export", root=root)
    schema = json.loads(run("export", "--format", "schema", root=root).stdout)
    Draft202012Validator(schema).validate(export)
    bare = export["games"]["fen"]["data"]["tables"]["u"]["value"]
    assert (bare["die"], bare["rows"][0]["roll"]) == (6, {"low": 1, "high": 6})
    (page,) = (it for it in export["editions"]["en"]["pages"] if it["name"] == "rules")
    assert page["blocks"][0]["chances"]["values"] == ["5/12", "7/12"]


def test_the_manuals_tables_are_sound(tmp_path):
    root = table_book(tmp_path, "::table ferryman\n\n::table catch\n\n::table fares")
    drawn = shown(write_blocks(ROOT / "docs/guide/tables.md", root))
    assert drawn.chances.values == (Fraction(6, 36), Fraction(30, 36), 0)


def test_fix_leaves_a_double_zero_as_it_is(tmp_path):
    root = table_book(tmp_path, t=table(100, "1-99", "00").replace('"00"', "00"))
    assert run("check", "--fix", root=root).exit_code == 0
    assert "roll: 00," in (root / "data/fen/tables/t.yml").read_text("utf-8")
    assert faults(root) == []


@pytest.mark.parametrize(("die", "loaded"), [("6", False), ("d6", False), ("d3+d4-1", True)])
def test_one_plain_die_does_not_load_the_library_of_odds(tmp_path, die, loaded):
    table_book(tmp_path, "::table t\n\n[](dice:4d6kh3)", t=table(die, "1-6"))
    code = (
        "import sys; from rulebook.cli.main import main\n"
        "try: main(['check'])\n"
        "finally: print('icepool' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True)
    assert (result.returncode, result.stdout.split()[-1].decode()) == (0, str(loaded))


def test_only_a_table_of_one_plain_die_is_offered_to_an_engine():
    def offered(die, *rolls):
        found = one_die_rows(DataTable("", (), tuple(DataRow((), it) for it in rolls), die))
        return found and (found[0], [str(each) for each in found[1]])

    assert offered("d%", "90-", "91-00") == (100, ["1–90", "91–100"])
    assert offered("2d6", "2-12") is None
    assert offered("d66", "11-66") is None
