"""Appendix A and the dice of Appendix B, against the figures that the author prints."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.book.document import Chart, plain
from rulebook.book.interface.context import Context
from rulebook.core.findings import Place
from rulebook.games.nogum.engine.characters.skill_costs import Economy
from rulebook.games.nogum.engine.dice.readings import distribution
from rulebook.games.nogum.engine.dice.tone import Anchor, Reading, RollRules
from rulebook.games.nogum.game import GAME

HERE = Place("page.md", 1)

PRINTED = {
    "reading red mean": "5.5",
    "reading higher mean": "7.15",
    "reading lower mean": "3.85",
    "reading sum mean": "11",
    "reading sum range": "2–20",
    "reading red spread": "2.87",
    "reading higher spread": "2.35",
    "reading sum spread": "2.03",
    "reading sum 11": "10 %",
    "reading sum 20": "1 %",
    "reading higher 10": "19 %",
    "reading higher 1-2": "4 %",
    "reading higher 9-10": "36 %",
    "reading lower 1-2": "36 %",
    "twist epic +0": "1 %",
    "twist tragedy +0": "3 %",
    "twist unleashed-pulp +0": "28 %",
    "branch domain": "1",
    "branch discipline": "2",
    "branch signature": "4",
    "fold discipline": "8",
    "fold domain": "22",
    "fold sphere": "44",
    "build 4 2": "10",
    "build 4 3": "13",
    "build 3 3": "12",
    "build 5 3": "14",
    "earned 20": "20",
    "economy slots": "40",
    "economy arcane-slots": "50",
    "economy coverage": "30 %",
    "economy arcane-coverage": "28 %",
    "economy key-premium": "60 %",
    "economy further-mastery": "3",
    "economy domain-per-slot": "4.4",
    "economy sphere-per-slot": "4.4",
    "reach 1": "1",
    "reach 2": "100",
    "reach 3": "10⁴",
    "reach 6": "10¹⁰",
}


@pytest.fixture
def context(shelf):
    return Context("nogum", "en", shelf, GAME.parts)


def columns(context, directive, *arguments):
    """A directive's table, column by column, without the percent signs."""
    (table,) = context.directive(directive, list(arguments), HERE)
    cells = [
        [plain(cell).removesuffix("\N{NO-BREAK SPACE}%") for cell in row] for row in table.rows
    ]
    return [" ".join(column) for column in zip(*cells, strict=True)]


@pytest.mark.parametrize(("call", "printed"), PRINTED.items())
def test_a_figure_is_the_one_that_the_author_prints(context, call, printed):
    assert context.figure(call, HERE).replace("\N{NO-BREAK SPACE}", " ") == printed


def test_spanish_figures_take_a_decimal_comma(shelf):
    assert Context("nogum", "es", shelf, GAME.parts).figure("reading higher mean", HERE) == "7,15"


def test_the_higher_and_lower_die_are_distributed_as_printed(context):
    assert columns(context, "distribution", "higher")[1:3] == [
        "1 3 5 7 9 11 13 15 17 19",
        "1 4 9 16 25 36 49 64 81 100",
    ]
    assert columns(context, "distribution", "lower")[1:3] == [
        "19 17 15 13 11 9 7 5 3 1",
        "19 36 51 64 75 84 91 96 99 100",
    ]


def test_the_sum_is_distributed_as_printed(context):
    _, exactly, _, at_least = columns(context, "distribution", "sum")
    assert exactly == "1 2 3 4 5 6 7 8 9 10 9 8 7 6 5 4 3 2 1"
    assert at_least == "100 99 97 94 90 85 79 72 64 55 45 36 28 21 15 10 6 3 1"


@pytest.mark.parametrize(
    ("card", "other", "printed"),
    [
        ("epic", "unleashed-pulp", ["51 64 75 84 91 96 99", "51 64 75 84 91 96 96"]),
        ("first-gear", "black-comedy", ["30 40 50 60 70 80 90", "30 40 50 60 70 80 80"]),
        ("anguish", "nightmare", ["9 16 25 36 49 64 81", "9 16 25 36 49 64 81"]),
    ],
)
def test_the_row_decides_how_often_a_card_works(context, card, other, printed):
    assert columns(context, "compare", card, other)[1:] == printed


def test_the_twist_rate_sorts_the_cards_into_their_columns(context):
    (table,) = context.directive("twists", [], HERE)
    assert " ".join(row[0][0].id for row in table.rows) == (
        "epic anguish realist first-gear nightmare unleashed-pulp black-comedy"
    )
    assert columns(context, "twists")[2] == "1 1 3 10 19 28 40"


def test_the_chart_of_the_sum_peaks_at_eleven(context):
    (chart,) = context.directive("reading-chart", ["sum"], HERE)
    assert isinstance(chart, Chart)
    chances = dict(zip(chart.categories, chart.series[0].values, strict=True))
    assert max(chances, key=chances.get) == "11"
    assert sum(chances.values()) == 1


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ("reading blue 1", "bad-value"),
        ("reading red 11", "out-of-range"),
        ("reading sum 9-2", "not-a-range"),
        ("reach 0", "out-of-range"),
        ("reach 999999999", "out-of-range"),
        ("fold signature", "bad-value"),
        ("build 4", "bad-arguments"),
        ("economy slot", "bad-value"),
        ("twist epci +0", "dead-reference"),
    ],
)
def test_a_bad_figure_is_refused_where_it_stands(context, call, code):
    context.figure(call, HERE)
    assert [(each.code, each.place) for each in context.findings] == [(code, HERE)]


def dice(sides):
    return RollRules(sides, Anchor(-2, 4), {}, "")


def test_advantage_on_a_d20_averages_as_printed():
    higher = distribution(dice(20), Reading.HIGHER)
    assert (higher.mean, higher.chances[1]) == (Fraction("13.825"), Fraction("0.0025"))


@given(st.integers(2, 24))
def test_the_lower_die_mirrors_the_higher(sides):
    higher, lower = (distribution(dice(sides), each) for each in (Reading.HIGHER, Reading.LOWER))
    for face in range(1, sides + 1):
        assert higher.at_most(face) == Fraction(face, sides) ** 2
        assert lower.at_least(sides + 1 - face) == higher.at_most(face)


@given(st.integers(0, 5), st.integers(0, 5), st.integers(0, 5), st.integers(1, 4))
def test_a_fold_costs_what_its_shopping_list_adds_up_to(domain, discipline, signature, accordion):
    one_domain = [domain] + [discipline, *[signature] * accordion] * accordion
    folds = Economy(domain, discipline, signature, accordion, 2).folds()
    assert folds["discipline"] == sum(one_domain[: 2 + accordion])
    assert (folds["domain"], folds["sphere"]) == (sum(one_domain), sum(one_domain * 2))
