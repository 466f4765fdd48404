"""`rulebook diff` says what a branch changes, in the game's terms."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from helpers.commands import edit, run, write
from helpers.git_repository import commit_all, git
from helpers.small_bazaar import BAZAAR, small_bazaar
from rulebook.contribute.diff.render import escape

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
SLING = """\
name: {es: Honda, en: Sling}
category: weapon
attack: {damage: 1, dodge: none}
price: {points: 7, keys: 0}
"""
EXCEPTION = """\
price: {points: 0, keys: 3}
exception:
  derived: {points: 0, keys: 1}
  reason: {es: Vuelan muy alto., en: They fly very high.}
"""


@pytest.fixture
def repo(small):
    return commit_all(small)


def sections(root, ref="main", lang="en"):
    """The report's paragraphs by heading, without their counts."""
    result = run("diff", ref, root=root, lang=lang)
    assert result.exit_code == 0, result.output
    paragraphs = [each.splitlines() for each in result.stdout.replace("\xa0", " ").split("\n\n")]
    return {
        re.sub(r" \(\d+\)$", "", head): [line.strip() for line in lines]
        for head, *lines in paragraphs[1:]
    }


def test_layout_comments_and_line_ends_are_no_change(repo):
    edit(repo / BAZAAR / "city/baton.yml", "  dodge: full\n", "  # The default.\n")
    page = repo / "content/en/nogum/index.md"
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    assert sections(repo) == {
        "Files in which only layout or comments change": [f"{BAZAAR}/city/baton.yml"],
        "Nothing in the book changes.": [],
    }


def test_an_item_added_shows_the_rules_price_even_if_its_own_is_wrong(repo):
    write(repo / BAZAAR / "wilds/sling.yml", SLING)
    report = sections(repo)
    summary, *working = report["Items added"]
    assert summary == "Sling (sling), in The Wilds: 1 Key"
    assert working[-2:] == ["Total: 1 Key", "The price that the file declares: 7 points."]
    assert "The data has 1 error. `rulebook check` gives the details." in report
    assert sections(repo, lang="es")["Objetos nuevos"][0] == "Honda (sling), en El Páramo: 1 Llave"


def test_removed_renamed_and_edited_items_are_told_apart(repo):
    (repo / BAZAAR / "wilds/rope.yml").unlink()
    wings = (repo / BAZAAR / "city/wings.yml").rename(repo / BAZAAR / "wilds/pinions.yml")
    edit(wings, "price:", "former_ids: [wings]\nprice:")
    edit(repo / BAZAAR / "city/baton.yml", "access: 0", "access: 1")
    assert sections(repo) == {
        "Items removed": ["Rope (rope), from The Wilds: free"],
        "Items renamed or moved": ["Wings: city/wings → wilds/pinions"],
        "Items edited at the same price": ["Baton (baton)", "access: 0 → 1"],
    }


def test_a_repriced_item_shows_the_cause_and_the_working(repo):
    edit(repo / BAZAAR / "city/baton.yml", "dodge: full", "dodge: none")
    summary, cause, *working = sections(repo)["Items repriced"]
    assert summary == "Baton (baton): 1 point → 1 point and 1 Key"
    assert cause == "attack.dodge: full → none"
    assert "Total: 1 point and 1 Key" in working


def test_exceptions_are_listed_as_they_come_and_go(repo):
    edit(repo / BAZAAR / "city/wings.yml", "price: {points: 0, keys: 1}\n", EXCEPTION)
    assert sections(repo)["New exceptions"] == [
        "Wings (wings): 3 Keys, where the rules give 1 Key",
        "They fly very high.",
    ]
    commit_all(repo)
    edit(repo / BAZAAR / "city/wings.yml", EXCEPTION, "price: {points: 0, keys: 1}\n")
    assert sections(repo)["Exceptions lifted"] == ["Wings (wings): 1 Key"]


def test_a_dearer_rule_reprices_items_and_makes_an_untouched_case_illegal(repo):
    rates = repo / "data/nogum/rules/pricing.yml"
    write(rates, re.sub("(?m)^permit:.*", "permit: {keys: 2}", rates.read_text("utf-8")))
    report = sections(repo)
    assert report["Items repriced"][0] == "Wings (wings): 1 Key → 2 Keys"
    name, cause, *_ = report["Case files made illegal"]
    assert name == "Magpie (magpie)"
    assert cause.startswith("The sheet spends 6 Keys and has 5. (")
    assert "Files whose errors kept them from being compared" not in report
    assert report["Rules and other data"] == ["data/nogum/rules/pricing.yml", "permit.keys: 1 → 2"]


def test_a_card_that_changes_moves_its_own_odds_only(repo):
    card = "name: {es: Llana, en: Flat}\nreading: red\ntn: 6\nfumble: 1\ncritical: 10\n"
    write(repo / "data/nogum/cards/flat.yml", card)
    edit(commit_all(repo) / "data/nogum/cards/flat.yml", "tn: 6", "tn: 7")
    moved = sections(repo)["Odds that move"]
    # One d10 at +0: 2-5 failed and 6-9 succeeded; now 2-6 fail and 7-9 succeed.
    assert "Flat, at +0: Failure 40 % → 50 %, Success 40 % → 30 %" in moved
    assert all(line.startswith("Flat, ") for line in moved)


def test_a_combat_rule_moves_the_odds_of_damage(repo):
    edit(repo / "data/nogum/rules/combat.yml", "easy: 2", "easy: 3")
    (moved,) = sections(repo)["Odds that move"]
    assert "Dodge: Easy" in moved
    assert "Damage 0" in moved


@pytest.mark.parametrize(
    "file", [f"{BAZAAR}/city/wings.yml", "data/nogum/rules/pricing.yml", "data/book.yml"]
)
def test_a_broken_file_is_named_and_nothing_is_called_removed(repo, file):
    write(repo / file, "name: [\n")
    write(repo / "content/en/nogum/index.md", "# NOGUM\n\nGoodbye.\n")
    report = sections(repo)
    assert report["Files whose errors kept them from being compared"] == [file]
    assert report["Pages"][0] == "content/en/nogum/index.md"
    assert len(report) == 3


def test_what_main_gained_since_is_not_the_branchs_doing(repo):
    git(repo, "branch", "mine")
    write(repo / BAZAAR / "wilds/sling.yml", SLING)
    git(commit_all(repo), "switch", "mine")
    assert list(sections(repo)) == ["Nothing in the book changes."]


def test_a_book_may_be_a_folder_that_the_commit_did_not_have(tmp_path):
    write(tmp_path / "README", "Hello.\n")
    commit_all(tmp_path)
    book = small_bazaar(tmp_path / "el libro ñ")
    assert "Rope (rope), in The Wilds: free" in sections(book)["Items added"]
    commit_all(tmp_path)
    (book / BAZAAR / "wilds/rope.yml").unlink()
    assert list(sections(book)) == ["Items removed"]


def test_an_unknown_ref_or_no_repository_is_a_wrong_call(small):
    result = run("diff", "main", root=small)
    assert (result.exit_code, "not a repository" in result.output) == (2, True)
    commit_all(small)
    for ref in ("mian", "--output=x"):
        result = run("diff", "--", ref, root=small)
        assert (result.exit_code, f"does not know `{ref}`" in result.output) == (2, True)


def test_markdown_shows_a_contributors_text_as_typed(repo):
    name = "- <b>x</b> | 2*FUE*3 [a](javascript:x) `c` &amp; ~~no~~ $x$"
    edit(repo / BAZAAR / "wilds/rope.yml", "en: Rope", f'en: "{name}\\n\\n# Title"')
    (commit_all(repo) / BAZAAR / "wilds/rope.yml").unlink()
    page = MARKDOWN.render(run("diff", "main", "--format", "markdown", root=repo).stdout)
    assert set(re.findall(r"<(\w+)", page)) == {"h2", "h3", "ul", "li", "code"}
    assert f"<li>{name} # Title (rope)" in html.unescape(re.sub("</?code>", "", page))


@given(st.text("\\`*_[]()<>&|~$#@!:/.;-+=1 aw", min_size=1).map(str.strip).filter(bool))
def test_any_escaped_line_is_plain_text_in_a_list(text):
    page = MARKDOWN.render(f"- {escape(text)}")
    assert page == f"<ul>\n<li>{html.escape(text)}</li>\n</ul>\n"
