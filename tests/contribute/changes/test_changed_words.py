"""Words and sections are compared as a reader would compare them."""

import random

from helpers.plain_book import plain_book
from rulebook.contribute.diff.page_text import sections_of
from rulebook.contribute.diff.sections import chapter_changes
from rulebook.contribute.diff.words import Fate, Line, line_edits, small_edits, word_pieces

CLIMB = "Roll two dice to climb a wall, and fall if both show one."
SWIM = "Heavy armour sinks whoever wears it within three rounds of water."
REST = "A night asleep indoors heals every bruise that you have taken."


def marked(old, new):
    signs = {Fate.KEPT: "{}", Fate.STRUCK: "[-{}]", Fate.INSERTED: "[+{}]"}
    return "".join(signs[it.fate].format(it.text) for it in word_pieces(old, new))


def changes(tmp_path, old, new):
    sides = []
    for name, files in (("old", old), ("new", new)):
        book = plain_book(tmp_path / name, {f"en/duel/{it}.md": files[it] for it in files})
        edition = book.editions["en"]
        pages = [page for page in edition.pages if page.source]
        sides.append([tuple(sections_of(page, edition.links)) for page in pages])
    return [
        (*(it and f"{it.number} {it.title}" for it in (each.old, each.new)), each.moved)
        for chapter in chapter_changes(*sides)
        for each in chapter.sections
    ]


def test_a_figure_with_its_sign_or_its_decimals_is_one_word():
    assert marked("Add +1 to 2.5 m.", "Add −1 to 2.5 m.") == "Add[- +1][+ −1] to 2.5 m."
    assert marked("It weighs 2.5 kg", "It weighs 2.75 kg") == "It weighs[- 2.5][+ 2.75] kg"


def test_a_script_without_spaces_is_marked_by_the_character():
    assert marked("掷两个骰子", "掷三个骰子") == "掷[-两][+三]个骰子"


def test_split_paragraphs_and_curled_quotes_are_no_change():
    assert line_edits([Line("Don't run. Walk.")], [Line("Don’t run."), Line("Walk.")]) == ()


def test_a_text_that_mostly_goes_is_rewritten_but_one_that_gains_a_paragraph_is_not():
    assert small_edits([Line(CLIMB), Line(REST)], [Line(SWIM)]) is None
    [edit] = small_edits([Line(CLIMB)], [Line(CLIMB), Line(f"{SWIM} {REST} {SWIM}")])
    assert [each.fate for each in edit.pieces] == [Fate.INSERTED]


def test_the_pieces_spell_the_old_text_and_the_new():
    chance, words = random.Random(18), ["a", "die", "+1", "Key", ",", "roll", "2d6", "of", "é"]
    for _ in range(500):
        old, new = (" ".join(chance.choices(words, k=chance.randint(0, 12))) for _ in range(2))
        pieces = word_pieces(old, new)
        for text, absent in ((old, Fate.INSERTED), (new, Fate.STRUCK)):
            spelt = "".join(each.text for each in pieces if each.fate is not absent)
            assert spelt.replace(" ", "") == text.replace(" ", "")


def test_a_new_section_renumbers_the_next_and_does_not_rewrite_it(tmp_path):
    old = {"rules": f"# 1. Rules\n\n## 1.1 Climbing\n\n{CLIMB}\n"}
    new = {"rules": f"# 1. Rules\n\n## 1.1 Rest\n\n{REST}\n\n## 1.2 Climbing\n\n{CLIMB}\n"}
    assert changes(tmp_path, old, new) == [
        (None, "1.1 Rest", False),
        ("1.1 Climbing", "1.2 Climbing", False),
    ]


def test_a_section_is_followed_to_another_chapter_and_title(tmp_path):
    old = {"a": f"# 1. Land\n\n## 1.1 Swimming\n\n{SWIM}\n", "b": "# 2. Sea\n"}
    new = {"a": "# 1. Land\n", "b": f"# 2. Sea\n\n## 2.1 Sinking\n\n{SWIM}\n"}
    assert changes(tmp_path, old, new) == [("1.1 Swimming", "2.1 Sinking", True)]


def test_a_renamed_file_and_its_table_of_contents_are_no_change(tmp_path):
    text = f"# 1. Land\n\n## 1.1 Climbing\n\n{CLIMB}\n"
    assert changes(tmp_path, {"a": text}, {"b": text.replace("##", "[TOC]\n\n##")}) == []
