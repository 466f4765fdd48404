"""The chapters' figures follow the data."""

from functools import partial

import pytest

from helpers.book_lookup import text_of
from helpers.commands import copy_book, edit, write
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace

PROBE = "{=cost permits} {=cost +2 huge} {=spent nobodi} {=spent nobody arcana}"

text = partial(text_of, "nogum")


@pytest.fixture(scope="module")
def retuned(tmp_path_factory):
    """The book with a larger budget, dearer permits, and one page of mistaken figures."""
    root = copy_book(tmp_path_factory.mktemp("retuned") / "book")
    edit(root / "data/nogum/rules/character.yml", "\npoints: 12", "\npoints: 15")
    edit(root / "data/nogum/rules/character.yml", "arcane_points: 14", "arcane_points: 17")
    edit(root / "data/nogum/rules/pricing.yml", "permit: {keys: 1}", "permit: {keys: 3}")
    for lang in ("es", "en"):
        write(root / f"content/{lang}/nogum/probe.md", f"# Probe\n\n{PROBE}\n")
    return assemble(Workspace(root))


def test_the_tally_gives_the_authors_worked_prices(book):
    tally = text(book, "tally")
    assert "that is 2 points and no Keys" in tally
    assert "Limited: 1 point." in tally
    assert "Unleashed and costs 3 Keys" in tally
    assert "An Unleashed +3 takes 9 points out of your 12" in tally


def test_ines_spends_what_the_author_prints(book):
    sheets = text(book, "sheets", "es")
    assert "Engaño5 puntos" in sheets
    assert "Alteración3 puntos" in sheets
    assert "14 puntos y 5 Llaves" in sheets


def test_a_new_budget_reaches_the_worked_examples(retuned):
    assert "9 points out of your 15" in text(retuned, "tally")
    assert "spent 14 points and 5 Keys, out of 17 and 5" in text(retuned, "sheets")
    assert "por 10 de tus 17 puntos" in text(retuned, "sheets", "es")


def test_a_new_rate_reaches_the_worked_examples(retuned):
    tally = text(retuned, "tally")
    assert "Halves round up: 2 Keys" in tally
    assert "Enhanced permit: 6 Keys" in tally
    assert "Por defecto cuesta 3 Llaves" in text(retuned, "key", "es")


def test_a_mistaken_rate_adjustment_case_or_sphere_is_reported(retuned):
    found = [each for each in retuned.findings if each.place.file == "content/en/nogum/probe.md"]
    assert len(found) == 4
