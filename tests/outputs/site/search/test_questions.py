"""Players' questions, asked of the whole book."""

import pytest
from playwright.sync_api import expect

from helpers.search.reader import answered, found, indexed, questions

FIRST = "[data-search-results] li:first-child"


@pytest.mark.parametrize("half", ["tuning", "held-out"])
def test_nine_questions_in_ten_are_answered_in_the_first_three(visit, server, half):
    places = [place for _, place, _ in answered(visit("en/"), server.url, questions(half))]
    assert len(places) == 100
    assert sum(place in (1, 2, 3) for place in places) >= 90


def test_every_labelled_answer_is_still_in_the_book(book, site):
    """A glossary's term is found at the section that defines it, so it has no spot of its own."""
    terms = {it.address for it in book.editions["en"].links.targets.values() if it.mark.defined_at}
    answers = {
        it for half in ("tuning", "held-out") for q in questions(half) for it in q["answers"]
    }
    assert answers - terms - set(indexed(site / "en/search")) == set()


def test_the_rule_of_the_game_being_read_comes_first(visit):
    pages = {lang: visit(f"{lang}/nogum/") for lang in ("en", "es")}
    for lang, query, start in (
        ("en", "what is a skill check", "nogum/tone/#s1-3"),
        ("en", "fumbling", "nogum/tone/"),
        ("en", "soaking", "nogum/danger/"),
        ("en", "defense", "nogum/"),
        ("en", '"fixed soak"', "nogum/danger/#s6-2"),
        ("en", "how do I run away from a fight", "nogum/danger/#fleeing"),
        ("en", "rail", "nogum/bazaar/railgun/"),
        ("es", "que hago si saco pifia", "nogum/tone/#results"),
        ("es", "absorbiendo", "nogum/danger/"),
    ):
        assert found(pages[lang], query)[0].startswith(start), query
    for query in ("flame thrower", "the flame thrower", "flame-throwers"):
        assert all("flamethrower" in each for each in found(pages["en"], query)[:3]), query
    assert found(visit("en/nova/"), "fumbling")[0] == "nova/rolling/#s1-5"


def test_a_common_word_that_is_a_term_is_found(visit):
    assert found(visit("en/nova/"), "will")[0] == "nova/attributes/#s3-6"
    assert found(visit("en/nova/"), "what is will for")[0] == "nova/attributes/#s3-6"


def test_a_term_shows_its_definition_and_an_item_its_price(visit):
    page = visit("en/nogum/?q=what is the anchor")
    expect(page.locator(FIRST)).to_contain_text("Anchor: The fixed limits of any bonus")
    page.fill("dialog input", "railgun")
    expect(page.locator(f"{FIRST} small")).to_contain_text("3 Keys")


def test_the_bazaar_filter_reads_a_query_as_the_search_does(visit):
    page = visit("en/nogum/bazaar/")
    cards = page.locator("rulebook-catalogue .card")
    for text, wanted, unwanted in (
        ("the flame thrower", "heavy-flamethrower", "railgun"),
        ("ralgun", "railgun", "heavy-flamethrower"),
        ("combat armor", "combat-armour", "railgun"),
        ("bola de fuego", "fireball", "combat-armour"),
        ("gun", "railgun", "fireball"),
        ('"tower shield"', "tower-shield", "railgun"),
    ):
        page.fill("[name=text]", text)
        expect(cards.and_(page.locator(f"[data-id={unwanted}]"))).to_have_count(0)
        expect(cards.and_(page.locator(f"[data-id={wanted}]"))).to_have_count(1)
    expect(cards).to_have_count(1)
