"""The chapters' figures follow the data."""

from functools import partial

import pytest

from helpers.book_lookup import text_of
from helpers.commands import copy_book, edit, write
from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace

PROBE = "{=cost permits} {=cost +2 huge} {=spent nobodi} {=spent nobody arcana}"
INES = "; ".join(f"{{=spent ines-first-nights{it}}}" for it in (" social", " arcane", ""))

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
        write(root / f"content/{lang}/nogum/ines.md", f"# Inés\n\n{INES}\n")
    return assemble(Workspace(root))


def test_the_tally_prices_its_examples_by_the_authors_rates(book):
    tally = text(book, "tally")
    assert "The permit costs 1 Key, the Hard dodge 2 points" in tally
    assert "It is Limited: 1 point and, after rounding, 1 Key." in tally
    assert "Unleashed and costs 3 Keys" in tally
    assert "9 points out of your 12" in tally


def test_ines_spends_what_the_author_prints(retuned):
    assert text(retuned, "ines", "es") == "5 puntos; 3 puntos; 14 puntos y 5 Llaves"


def test_a_new_budget_reaches_the_worked_examples(retuned):
    assert "9 points out of your 15" in text(retuned, "tally")
    assert "Spend 15 points, or 17 if" in text(retuned, "sheets")
    assert "10 de tus 17 puntos" in text(retuned, "sheets", "es")


def test_a_new_rate_reaches_the_worked_examples(retuned):
    tally = text(retuned, "tally")
    assert "after rounding, 2 Keys" in tally
    assert "Unleashed and costs 9 Keys" in tally
    assert "por defecto cuesta 3 Llaves" in text(retuned, "key", "es")


def test_a_mistaken_rate_adjustment_case_or_sphere_is_reported(retuned):
    found = [each for each in retuned.findings if each.place.file == "content/en/nogum/probe.md"]
    assert len(found) == 4
