"""The reference, in a book that holds no other game."""

from functools import partial

import pytest

from helpers.book_lookup import page_of
from helpers.commands import answer, edit, findings, game_alone, write
from rulebook.book.assembly import assemble
from rulebook.book.document import Chart, Table, plain, walk
from rulebook.book.workspace import Workspace
from rulebook.games.nemesis.game import MOVED_ODDS

page = partial(page_of, "nemesis")


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    return assemble(Workspace(game_alone("nemesis", tmp_path_factory.mktemp("alone"))))


def words(book, name, lang="en"):
    return plain(page(book, name, lang).blocks).replace("\N{NO-BREAK SPACE}", " ")


def test_the_game_needs_no_other(alone):
    assert alone.findings == ()


def test_the_odds_table_never_rounds_to_a_certainty(alone):
    table = next(n for n in walk(page(alone, "odds", "es").blocks) if isinstance(n, Table))
    rows = [[plain(cell) for cell in row] for row in table.rows]
    assert [row[0] for row in rows] == [f"{dice}d" for dice in range(2, 11)]
    assert [row[1] for row in rows] == [
        "10",
        "28",
        "49,6",
        "69,8",
        "84,9",
        "94",
        "98,2",
        "99,6",
        ">99,9",
    ]


def test_each_bar_of_a_contest_adds_up_and_equal_pools_are_even(alone):
    charts = [n for n in page(alone, "odds").blocks if isinstance(n, Chart) and n.kind == "stacked"]
    assert len(charts) == 2
    for chart in charts:
        bars = dict(
            zip(chart.categories, zip(*(n.values for n in chart.series), strict=True), strict=True)
        )
        assert {sum(bar) for bar in bars.values()} == {1}
        assert bars["5d"][0] == bars["5d"][2]


@pytest.mark.parametrize(
    ("name", "lang", "worked"),
    [
        ("rolls", "en", "which holds 2×8 and 3×3."),
        ("special-dice", "en", "she throws 5d and"),
        ("modifiers", "en", "and leave 2d+1td."),
        ("modifiers", "es", "y le dejan 2d+1dt."),
        ("time", "en", "after 7 minutes"),
        ("contests", "en", "joins in, for 3×9."),
        ("contests", "es", "en un 4×4."),
        ("multiple-actions", "en", "She rolls 4d+1td,"),
        ("multiple-actions", "es", "Parte su 4×7 en 2×7 y 2×7:"),
    ],
)
def test_the_engine_works_the_books_examples(alone, name, lang, worked):
    assert worked in words(alone, name, lang)


def test_a_changed_rule_reaches_the_prose_and_the_odds(tmp_path):
    edit(
        game_alone("nemesis", tmp_path) / "data/nemesis/rules/dice.yml",
        "most_dice: 10",
        "most_dice: 4",
    )
    assert "more than 4 dice" in words(assemble(Workspace(tmp_path)), "rolls")
    outcomes = answer("odds", "nemesis", "--dice", 9, root=tmp_path)["outcomes"]
    assert outcomes["failure"] == "63/125"


def test_faults_in_figures_and_difficulties_are_found_on_their_lines(tmp_path):
    game_alone("nemesis", tmp_path)
    edit(tmp_path / "data/nemesis/difficulties.yml", "height: 5", "height: 3")
    edit(tmp_path / "data/nemesis/difficulties.yml", "height: 9", "height: 11")
    slips = ("chance 5x", "chance 5d widht=3", "pool 5d actions=0", "sets 4,12", "sets 4,4 0")
    lines = "".join(f"{{={slip}}}\n" for slip in slips)
    edit(tmp_path / "content/en/nemesis/glossary.md", "# Glossary\n", f"# Glossary\n{lines}")
    assert [(each["line"], each["code"]) for each in findings(tmp_path)] == [
        (2, "not-a-pool"),
        (3, "bad-value"),
        (4, "out-of-range"),
        (5, "out-of-range"),
        (6, "out-of-range"),
        (5, "difficulty-out-of-order"),
        (7, "out-of-range"),
    ]


def test_rules_that_cannot_hold_together_are_one_finding(tmp_path):
    edit(
        game_alone("nemesis", tmp_path) / "data/nemesis/rules/dice.yml",
        "set_width: 2",
        "set_width: 11",
    )
    [found] = findings(tmp_path)
    assert (found["file"], found["line"]) == ("data/nemesis/rules/dice.yml", 3)
    assert found["hint"] == "Use a number from 2 to 10."


def test_a_dearer_extra_action_moves_only_the_odds_of_multiple_actions(tmp_path, shelf):
    edit(
        game_alone("nemesis", tmp_path) / "data/nemesis/rules/dice.yml",
        "extra_action: 1",
        "extra_action: 2",
    )
    moved = [each.summary.params for each in MOVED_ODDS(shelf, Workspace(tmp_path).shelf)]
    situations = [each["situation"].params for each in moved]
    assert situations == [{"dice": dice, "actions": 2} for dice in range(3, 11)]


def test_a_dead_reference_under_the_roller_is_found(tmp_path):
    root = game_alone("nemesis", tmp_path)
    write(root / "data/ui/words.yml", "nemesis.roller-page.more: {es: Mira §99., en: See §99.}\n")
    assert [each["code"] for each in findings(root)] == ["dead-reference"]
