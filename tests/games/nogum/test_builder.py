"""What the builder asks of the engine, and what it sends."""

import unicodedata
from dataclasses import replace
from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from rulebook.book.document import Tool, walk
from rulebook.core.ids import is_id
from rulebook.core.json_values import from_plain, to_plain
from rulebook.core.text import Text
from rulebook.games.nogum.data import CASES
from rulebook.games.nogum.engine.characters.case import Case, Transformation
from rulebook.games.nogum.engine.characters.library import Library
from rulebook.games.nogum.engine.characters.sheet import sheet
from rulebook.games.nogum.engine.tools.builder import Standing, offers, review
from rulebook.source import browser_files

NAME = Text({"es": "Prueba", "en": "Trial"})


@given(st.data())
def test_an_offer_foretells_what_the_checker_says_of_buying_it(library, data):
    key = data.draw(st.sampled_from(sorted(library.items)))
    skills = data.draw(st.sampled_from([(), ("hierarchy",), ("hierarchy", "resources", "gift")]))
    grid = data.draw(st.sampled_from([{}, {"physical": 2}]))
    case = Case(NAME, skills=skills, grid=grid)
    offer = offers(replace(library, items={key: library.items[key]}), case)[key]

    def codes(**bought):
        return {each.code for each in sheet(library, replace(case, **bought)).problems}

    plainly, straining = codes(gear=(key,)), codes(gear=(key,), effort=(key,))
    assert (offer.standing is Standing.WITHIN) == ("out-of-reach" not in plainly)
    assert (offer.standing is Standing.BEYOND) == ("out-of-reach" in straining)
    assert offer.needs_arcane == ("spell-without-arcane" in plainly)
    assert offer.affordable == (plainly <= {"out-of-reach", "spell-without-arcane"})
    assert offer.cost == review(library, replace(case, gear=(key,))).entries[-1].cost


def test_effort_is_offered_once(library, shelf):
    rivet = shelf.values(CASES)["rivet"]
    assert offers(library, rivet)["steam-gatling"].standing is Standing.EFFORT_SPENT
    assert offers(library, replace(rivet, effort=()))["steam-gatling"].standing is Standing.EFFORT


def test_a_transformation_counts_from_the_grid(library):
    forms = (
        Transformation(NAME, "physical"),
        Transformation(NAME, disciplines=("brawling", "alertness", "juggling"), levels=2),
    )
    worked = sheet(library, Case(NAME, grid={"physical": 2}, transformations=forms))
    assert worked.transformed == ({"physical": 3}, {"brawling": 4, "alertness": 3})


@given(st.text(max_size=90))
def test_any_name_gives_a_file_name_that_a_book_accepts(library, name):
    assert is_id(review(library, Case(Text({"en": name}))).file.removesuffix(".yml"))


def test_the_slimmed_library_gives_the_same_answers_as_the_whole(book, library, shelf):
    page = next(it for it in book.editions["en"].pages if it.path == "nogum/builder/")
    config = next(node for node in walk(page.blocks) if isinstance(node, Tool)).config
    sent = config["rules"] | {
        "items": {each["id"]: each["rule"] for each in config["items"]},
        "recipes": [each["rule"] for each in config["recipes"]],
    }
    slim = from_plain(Library, sent)
    for case in shelf.values(CASES).values():
        assert review(slim, case) == review(library, case)
        assert offers(slim, case) == offers(library, case)


@given(
    st.text(st.characters(exclude_categories=["Cs", "Cc", "Zl", "Zp"]) | st.sampled_from(",:#\n "))
)
def test_whatever_is_typed_into_a_saved_sheet_reads_back(shelf, typed):
    text = dict.fromkeys(shelf.languages, unicodedata.normalize("NFC", typed).strip() or "x")
    stored = to_plain(Case(Text(text), notes=(Text(text),), borrowed_keys=(Text(text),)))
    with patch.object(browser_files, "spoken", lambda: (shelf.languages, shelf.words)):
        assert (
            browser_files.read_plain(
                "rulebook.games.nogum.engine.characters.case:Case", stored
            ).value
            == stored
        )
