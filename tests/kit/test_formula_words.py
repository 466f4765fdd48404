"""Formulas as a reader sees them."""

import pytest

from helpers.book_lookup import text_of
from helpers.catalogues.armoury import declared_book
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.core.text import Text
from rulebook.kit.engine.formulas.in_words import in_figures, in_words

LABELS = {"bulk": Text({"es": "Bulto", "en": "Bulk"}), "v0": "a * b if", "gun": "Cannon"}


@pytest.mark.parametrize(
    ("formula", "lang", "words"),
    [
        ("(bulk + 1) * 0.5 - -2", "es", "(Bulto + 1) × 0,5 − −2"),
        ("floor(bulk / rates.per_day)", "es", "redondeo a la baja(Bulto ÷ per day)"),
        ('slot not in ["gun"] and bulk >= 2', "en", "slot is not in [Cannon] and Bulk ≥ 2"),
        ("sum(x.bulk for x in gear)", "en", "sum(Bulk for each of gear)"),
        ("rates.by_size[bulk + 1]", "en", "by size (Bulk + 1)"),
        ("v0 * 2", "en", "a * b if × 2"),
    ],
)
def test_a_formula_in_words(tmp_path, formula, lang, words):
    context = Workspace(declared_book(tmp_path, {})).context("duel", lang)
    assert in_words(context, formula, LABELS) == words


def test_a_formula_in_figures_needs_every_value(tmp_path):
    context = Workspace(declared_book(tmp_path, {})).context("duel", "en")
    assert in_figures(context, "a.b * c", {"a.b": 2, "c": 3}, {}) == "2 × 3"
    assert in_figures(context, "a.b * c", {"c": 3}, {}) == ""


def test_a_roll_s_page_says_when_each_outcome_comes(tmp_path):
    roll = (
        "name: Leap\nroll: 2d6\noutcomes:\n"
        "  - {id: far, name: Far, when: total >= leaps.gap or highest == 6}\n"
        "  - {id: short, name: Short, summary: You fall.}\n"
    )
    root = declared_book(tmp_path, {"rolls/leap.yml": roll, "rules/leaps.yml": "gap: 9\n"})
    said = text_of("duel", assemble(Workspace(root)), "rolls/leap")
    assert "FarIf total ≥ 9 or highest die = 6ShortOtherwise You fall." in said
