"""Nova as a book of its own: its checks, and what its pages show."""

import re

import pytest

from helpers.commands import ROOT, edit, findings, write
from rulebook.book.assembly import assemble
from rulebook.book.document import Table, plain, walk
from rulebook.book.workspace import Workspace
from rulebook.games.nova.characters.part import MADE_ILLEGAL
from rulebook.games.nova.dice.part import MOVED_ODDS


@pytest.fixture
def rows(nova):
    """The rows of every table on a page, as text."""
    book = assemble(Workspace(nova))

    def rows(lang, name):
        (page,) = (it for it in book.editions[lang].pages if (it.game, it.name) == ("nova", name))
        tables = (node for node in walk(page.blocks) if isinstance(node, Table))
        return [list(map(plain, row)) for table in tables for row in (*table.rows, *table.foot)]

    return rows


def test_nova_needs_no_other_game(nova):
    assert findings(nova) == []


def test_the_pages_show_the_rules_tables_and_exact_odds(rows):
    assert ["1", "Blank", "Minus: −1"] in rows("en", "rolling")
    assert ["SSS", "6", "Increíble", "—"] in rows("es", "rolling")
    assert ["X", "9", "14", "Your weight × 32"] in rows("en", "attributes")
    assert ("3", "87,5", "25") in [(row[0], row[1], row[-4]) for row in rows("es", "odds")[:10]]


def test_a_case_page_shows_every_sum(rows):
    sheet = rows("en", "cases/basalt")
    shares = "Physique S (+8), Dexterity C (+1), Agility E (−1), Constitution A (+9)"
    for row in (
        ["Crafts (stone carving)", "B", "2", "Adept"],
        ["Society", "F", "−2", "Useless"],
        ["All the others", "E", "−1", "Inept"],
        ["Agility, D to E", "−1"],
        ["Physique, A to S", "8"],
        ["Drawback “Sinks in water”", "−2"],
        ["Total", "12 of 12"],
        ["Vitality", shares, "17"],
    ):
        assert row in sheet


def test_a_case_may_spell_names_in_spanish_and_grades_in_lower_case(nova):
    case = nova / "data/nova/cases/maren.yml"
    edit(case, "physique: C", "Físico: c")
    edit(case, "aim: C", "Puntería: C")
    edit(case, "talents:", "Talentos:")
    assert findings(nova) == []


def test_an_illegal_case_is_reported_at_its_line_in_either_language(nova):
    text = (
        "name: {es: Goliat, en: Goliath}\n"
        "attributes:\n  agility: A\n  physique: S\n  mind: A\n"
        "talents: {aim: B, stealth: B, weapons: B, medicine: B, society: B}\n"
        "development: {attributes: {will: 2}}\n"
    )
    write(nova / "data/nova/cases/goliath.yml", text)
    overspent, capped = findings(nova)
    assert (overspent["code"], overspent["line"]) == ("nova-overspent", 3)
    assert "10 spent, but there are only 9" in overspent["message"]
    assert "Physique, D to S: 4" in overspent["message"]
    assert (capped["file"], capped["line"]) == ("data/nova/cases/goliath.yml", 4)
    spanish = findings(nova, "es")[1]["message"]
    assert spanish == "Físico está en S, y el reparto inicial no pasa de A."


def test_a_misspelt_talent_gets_a_suggestion(nova):
    edit(nova / "data/nova/cases/maren.yml", "stealth", "stelth")
    (finding,) = findings(nova)
    assert "`stealth`" in finding["hint"]


def test_gaps_in_the_rules_are_findings(nova):
    rules = nova / "data/nova/rules"
    edit(rules / "roll.yml", ", XXX: 9", "")
    edit(rules / "attributes.yml", "29, 33]", "29]")
    edit(rules / "creation.yml", "E: 6, ", "")
    assert [(each["file"].split("/")[-1], each["code"]) for each in findings(nova)] == [
        ("attributes.yml", "nova-table-length"),
        ("creation.yml", "missing-field"),
        ("roll.yml", "missing-field"),
    ]


def test_the_manuals_case_file_is_legal(nova):
    manual = (ROOT / "docs/games/nova.md").read_text("utf-8")
    (example,) = re.findall(r"```yaml\n(.*?)```", manual, re.S)
    write(nova / "data/nova/cases/example.yml", example)
    assert findings(nova) == []


def test_a_change_of_rules_names_the_odds_and_the_characters_that_it_affects(nova, shelf):
    edit(nova / "data/nova/rules/roll.yml", "trained: C", "trained: D")
    edit(nova / "data/nova/rules/creation.yml", "S: 8", "S: 9")
    changed = Workspace(nova).shelf
    (moved,) = MOVED_ODDS(shelf, changed)
    (illegal,) = MADE_ILLEGAL(shelf, changed)
    assert moved.summary.params["situation"].params["talent"] == "D"
    assert illegal.summary.params["id"] == "basalt"
