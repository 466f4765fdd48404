"""What a declared roll puts on pages, in print, in `diff` and in `book.json`."""

import json
from fractions import Fraction

from jsonschema import Draft202012Validator

from helpers.book_lookup import page_of, text_of
from helpers.commands import edit, run, write
from helpers.dice.by_hand import MOVE, book_with
from helpers.git_repository import commit_all
from helpers.pdf_epub_readers import Pdf
from rulebook.book.assembly import assemble
from rulebook.book.document import Chart, Table, plain, walk
from rulebook.book.menu import menu_pages
from rulebook.book.workspace import Workspace

CHECK = """name: Check
inputs:
  skill: {min: 1, max: 99, default: 50, name: Know-how}
  luck: {min: 0, max: 1}
roll: d%
outcomes:
  - {id: pass, name: Pass, when: total <= skill + luck}
  - {id: fail, name: Fail}
"""


def drawn(root, kind, page="rules"):
    book = assemble(Workspace(root))
    assert book.findings == ()
    return [each for each in walk(page_of("duel", book, page).blocks) if isinstance(each, kind)]


def cells(table):
    rows = (table.head, *table.rows)
    return [[plain(cell).replace("\N{NO-BREAK SPACE}%", "") for cell in row] for row in rows]


def test_a_figure_is_the_chance_of_one_outcome_or_of_several(tmp_path):
    prose = "{=odds move hit stat=1}; {=odds move hit+mixed}; {=roll-odds move miss stat=−1}."
    text = text_of("duel", assemble(Workspace(book_with(tmp_path, chapter=prose))), "rules")
    assert "27.8 %; 58.3 %; 58.3 %." in text.replace("\N{NO-BREAK SPACE}", " ")


def test_the_rolls_page_has_a_row_and_a_bar_for_each_value(tmp_path):
    table, chart = drawn(book_with(tmp_path), Table | Chart, "rolls/move")
    assert cells(table)[:2] == [
        ["Stat", "Miss", "Weak hit", "Strong hit"],
        ["−1", "58.3", "33.3", "8.3"],
    ]
    assert chart.categories == ("−1", "0", "1", "2", "3")
    assert chart.series[2].values == tuple(Fraction(ways, 36) for ways in (3, 6, 10, 15, 21))


def test_a_slot_that_no_input_moves_is_written_as_its_number(tmp_path):
    root = book_with(tmp_path)
    write(root / "data/duel/rules/dice.yml", "sides: 3\ndrag: -1\n")
    edit(root / "data/duel/rolls/move.yml", "2d6", "2d{dice.sides * 2} + {dice.drag}")
    assert "2d6 + (−1) + Stat" in text_of("duel", assemble(Workspace(root)), "rolls/move")


def test_the_menu_lists_the_rolls_page_after_the_chapters(tmp_path):
    menu = assemble(Workspace(book_with(tmp_path))).editions["en"].menus["duel"]
    assert [page.path for page in menu_pages(menu)] == ["duel/rules/", "duel/rolls/move/"]


def test_many_combinations_get_a_table_for_each_input_in_round_steps(tmp_path):
    skill, luck = drawn(book_with(tmp_path, CHECK, "::roll-odds move"), Table)
    assert (skill.caption, luck.caption) == ("Check (Luck 0)", "Check (Know-how 50)")
    values = (1, *range(5, 100, 5), 99)
    assert cells(skill)[1:] == [[str(it), str(it), str(100 - it)] for it in values]
    assert cells(luck)[1:] == [["0", "50", "50"], ["1", "51", "49"]]


def test_with_every_input_held_still_each_outcome_is_a_row(tmp_path):
    [table] = drawn(book_with(tmp_path, CHECK, "::roll-odds move skill=30 luck=1"), Table)
    assert cells(table) == [["Outcome", "Chance"], ["Pass", "31"], ["Fail", "69"]]


def test_outcomes_of_one_name_stay_apart(tmp_path):
    root = book_with(tmp_path, MOVE.replace("Weak hit", "Miss"))
    [chart] = drawn(root, Chart, "rolls/move")
    assert [each.name for each in chart.series] == ["Miss (miss)", "Miss (mixed)", "Strong hit"]


def test_print_shows_the_odds_in_place_of_the_roller(tmp_path):
    root = book_with(tmp_path, MOVE.replace("Weak hit", '"#panic() <b>"'), "::roll move")
    assert run("pdf", root=root).exit_code == 0
    pdf = Pdf(root / "dist/duel-en.pdf")
    [chapter] = pdf.pages_with("Away from a screen")
    assert chapter in pdf.pages_with("Stat Miss #panic() <b> Strong hit −1 58.3 % 33.3 % 8.3 %")
    assert chapter in pdf.pages_with("Move, by Stat")


def diff(root):
    return run("diff", "main", root=root).stdout.replace("\N{NO-BREAK SPACE}", " ")


def test_diff_gives_the_odds_that_a_rule_file_moves(tmp_path):
    roll = MOVE.replace("total <= 9", "total <= bands.weak")
    root = commit_all(book_with(tmp_path, roll, bands="weak: 9\n"))
    edit(root / "data/duel/rules/bands.yml", "9", "10")
    assert "Move (Stat 0): Weak hit 41.67 % → 50 %, Strong hit 16.67 % → 8.33 %" in diff(root)


def test_diff_sees_no_moved_odds_in_new_names_or_an_idle_new_input(tmp_path):
    root = commit_all(book_with(tmp_path))
    file = root / "data/duel/rolls/move.yml"
    edit(file, "Weak hit", "Partial")
    edit(file, "default: 0}", "default: 1, name: Grit}, aid: {min: 0, max: 2}")
    edit(file, "{stat}", "{stat} + {aid}")
    assert "Partial" in diff(root)
    assert "%" not in diff(root)


def test_diff_counts_the_combinations_that_it_does_not_list(tmp_path):
    root = commit_all(book_with(tmp_path, CHECK))
    edit(root / "data/duel/rolls/move.yml", "total <=", "total <")
    assert diff(root).count("Pass") == 12
    assert f"Check: {99 * 2 - 12} more combinations" in diff(root)


def test_the_export_has_the_roll_and_its_odds(tmp_path):
    root = book_with(tmp_path, chapter="::roll move")
    assert run("build", "--site-only", root=root).exit_code == 0
    book, schema = (
        json.loads(next((root / "site").rglob(name)).read_text("utf-8"))
        for name in ("book.json", "book.schema.json")
    )
    Draft202012Validator(schema).validate(book)
    game = book["games"]["duel"]
    assert game["data"]["rolls"]["move"]["value"]["roll"] == "2d6 + {stat}"
    assert game["derived"]["roll-odds"]["move"]["situations"][2] == {
        "inputs": {"stat": 1},
        "outcomes": {"miss": "5/18", "mixed": "4/9", "hit": "5/18"},
    }
