"""A chapter's tabs and footnotes, in our theme and in Material."""

import pytest
from playwright.sync_api import expect

from helpers.chapter_text import one_chapter_book
from helpers.commands import edit, run
from helpers.static_server import Server

CHAPTER = """# Rules

Pick one.[^n]

=== "Sword"
    Cuts.

=== "Bow"
    Shoots.

    === "Short"
        Near.

    === "Long"
        Far.
        {: #far}

[^n]: Or none.
"""
TEXTS = ["Cuts.", "Shoots.", "Near.", "Far."]


@pytest.fixture(scope="module", params=["rulebook", "{name: material, font: false}"])
def address(request, tmp_path_factory):
    root = one_chapter_book(tmp_path_factory.mktemp("tabs"), CHAPTER)
    edit(root / "mkdocs.yml", "theme: rulebook", f"theme: {request.param}")
    result = run("build", "--site-only", "--out", root / "site", root=root)
    assert result.exit_code == 0, result.output
    with Server(root / "site") as server:
        yield f"{server.url}en/duel/rules/"


def shown(page):
    return [text for text in TEXTS if page.locator(".tab").get_by_text(text).is_visible()]


def test_the_arrow_keys_move_between_tabs_and_paper_shows_them_all(visit, address):
    page = visit(address)
    page.get_by_role("tab", name="Sword").focus()
    assert shown(page) == ["Cuts."]
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("tab", name="Bow")).to_be_focused()
    assert shown(page) == ["Shoots.", "Near."]
    page.get_by_role("tab", name="Long").click()
    assert shown(page) == ["Shoots.", "Far."]
    page.emulate_media(media="print")
    assert shown(page) == TEXTS
    expect(page.get_by_role("tab")).to_have_count(0)


def test_a_link_into_a_tab_opens_it(visit, address):
    page = visit(f"{address}#far")
    expect(page.get_by_text("Far.")).to_be_visible()
    assert shown(page) == ["Shoots.", "Far."]


def test_without_scripts_every_tab_shows_and_a_note_leads_back(visit, address):
    page = visit(address, java_script_enabled=False)
    assert shown(page) == TEXTS
    page.locator(".note-mark a").click()
    expect(page.locator(":target")).to_contain_text("Or none.")
    page.get_by_label("Back to the mark of note 1").click()
    expect(page.locator(":target")).to_have_text("1")
