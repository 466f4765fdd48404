"""What a new GM is led to, and where the book marks what is ours."""

import pytest

from helpers.book_lookup import page_of, text_of
from helpers.commands import run
from helpers.pdf_epub_readers import Pdf
from rulebook.book.document import Diagram, Ref, walk
from rulebook.games.nogum.errata import RULINGS

FIRST_FIGHT = (
    *("rounds", "defences", "spell-sphere", "quick-foes", "opposed-rolls", "helping", "range"),
    *("fleeing", "surprise", "areas", "spell-access", "soak-skill", "key-or-weapon"),
    *("reaper-spell", "spiritual-defence"),
)


def nodes(book, name, kind, lang="en"):
    return [it for it in walk(page_of("nogum", book, name, lang).blocks) if type(it) is kind]


@pytest.mark.parametrize("lang", ["es", "en"])
def test_the_games_home_page_links_first_to_the_first_session(book, lang):
    assert [it.id for it in nodes(book, "index", Ref, lang)[:2]] == ["play-tonight", "adventure"]


@pytest.mark.parametrize(("lang", "words"), [("es", "añadido de esta"), ("en", "addition of this")])
def test_each_added_page_says_so_at_its_head(book, lang, words):
    for name in ("play-tonight", "adventure", "worked-fight", "running-a-fight", "foes"):
        assert words in text_of("nogum", book, name, lang)[:80], name


@pytest.mark.parametrize("lang", ["es", "en"])
def test_each_ruling_on_a_first_fight_is_marked_in_its_chapter(book, shelf, lang):
    links = book.editions[lang].links
    sections = {each.id: each.section for each in shelf.one(RULINGS).rulings}
    for key in FIRST_FIGHT:
        chapter = links.find(Ref("nogum", "section", sections[key])).page.name
        assert key in [it.id for it in nodes(book, chapter, Ref, lang) if it.kind == "ruling"]


def test_the_guide_repeats_the_chapters_three_diagrams(book):
    chapters = [it for name in ("tone", "key", "danger") for it in nodes(book, name, Diagram)]
    assert len(chapters) == 3
    assert nodes(book, "play-tonight", Diagram) == chapters


def test_the_handout_keeps_each_ready_made_sheet_on_one_page(tmp_path):
    assert run("handouts", "play-tonight", "--out", tmp_path).exit_code == 0
    pdf = Pdf(tmp_path / "nogum-play-tonight-en.pdf")
    for concept, last in (
        ("A militia sergeant who", "Sergeant’s voice"),
        ("A poacher who gets", "Owl’s eyes"),
        ("A hedge witch whom", "Will-o’-the-wisp"),
        ("A pedlar who could", "A bit of everything"),
    ):
        assert pdf.pages_with(concept) == pdf.pages_with(last) != []
