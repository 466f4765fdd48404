"""A changed page names its sections, and marks its words."""

import pytest

from helpers.commands import edit, tiny_book, write
from helpers.git_repository import commit_all
from helpers.review.summaries import said, summary, texts

LONG = " ".join(f"word{n}" for n in range(60))
DICE = f"## 1.1 Dice\n\n{LONG}\nRoll [two](https://example.org/a) dice.\n\n"
COVER = "## Cover {#cover}\n\nA wall stops any arrow.\n\n"
REST = "## Rest\n\nSleep heals one wound each night.\n\n"
PAGE = f"# 1. Rules\n\n{DICE}{COVER}{REST}"
ENGLISH, SPANISH = (f"content/{lang}/duel/rules.md" for lang in ("en", "es"))


@pytest.fixture
def book(tmp_path):
    tiny_book(tmp_path)
    for file in (ENGLISH, SPANISH, "content/about.md"):
        write(tmp_path / file, PAGE)
    return commit_all(tmp_path)


@pytest.mark.parametrize("file", [ENGLISH, "content/about.md"])
def test_words_are_marked_with_little_context_even_in_an_address(book, file):
    edit(book / file, "org/a", "org/elsewhere")
    page = summary(book)
    assert texts(page, "b") == ["1.1 Dice"]
    assert (texts(page, "del"), texts(page, "ins")) == (["a"], ["elsewhere"])
    assert "word30" not in page.get_text()
    assert texts(page, "i") == ["(changed only in English, not in Spanish)"] * (file == ENGLISH)


def test_sections_come_go_and_move(book):
    write(book / "content/about.md", f"# 1. Rules\n\n{REST}#{COVER}## Luck\n\nToss a coin.\n")
    labels = texts(summary(book), "b")
    assert labels[:2] == ["Luck (new section)", "1.1 Dice (section removed)"]
    assert "Cover (heading level: 2 → 3)" in labels
    assert sum(each.endswith("(moved within the page)") for each in labels) == 1


def test_pages_come_go_and_move(book):
    (book / "content/about.md").rename(book / "content/team.md")
    write(book / "content/es/duel/suerte.md", "# Suerte\n\n## Monedas\n\nLanza una.\n")
    text = said(book)
    assert "content/about.md → content/team.md (moved)" in text
    assert "suerte.md (new)\n    [awaiting translation into English]" in text
    assert "Sections: Monedas" in text
    write(commit_all(book) / "content/en/duel/suerte.md", "# Luck\n\n## Coins\n\nToss one.\n")
    (book / "content/team.md").unlink()
    text = said(book)
    assert "[the translation into English arrives]" in text
    assert "content/team.md (removed)" in text


def test_a_section_taken_to_another_page_is_not_new(book):
    edit(book / "content/about.md", REST, "")
    write(book / "content/night.md", f"# Night\n\n{REST}")
    text = said(book)
    assert "Rest (moved from about.md)" in text
    assert "removed" not in text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_page_that_is_only_wrapped_or_saved_otherwise_is_named(book, encoding):
    (book / ENGLISH).write_bytes(PAGE.replace("word9 ", "word9\r\n").encode(encoding))
    assert f"only layout or comments change (1)\n  {ENGLISH}\n" in said(book)
