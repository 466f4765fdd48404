"""The kit serves a game that is not NOGUM: Tide, with the examples of docs/develop/kit.md."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from helpers.commands import ROOT, edit, write
from helpers.git_repository import commit_all
from helpers.manual_examples import install, rulebook, write_blocks
from helpers.pdf_epub_readers import Pdf
from helpers.small_bazaar import small_bazaar

GALLEY = "name: {es: Galera, en: Galley}\noars: 10\nprice: {coins: 25}\nformer_ids: [barge]\n"


@pytest.fixture
def root(tmp_path):
    root = tmp_path / "book"
    for page in ("adding-a-game.md", "kit.md"):
        write_blocks(ROOT / "docs/develop" / page, root)
    game = root / "tide-dice/tide_dice/game.py"
    edit(game, "    parts=(", "    parts=(BOAT_YARD, ")
    edit(game, "import click", "import click\nfrom tide_dice.boats import BOAT_YARD")
    edit(game, "import click", "import click\nfrom tide_dice.lookups import extras")
    edit(game, '"roller", config, ', '"roller", config, extras=extras(context, RULES), ')
    install(root / "tide-dice")
    write(root / "data/tide/boats/galley.yml", GALLEY)
    return root


def said(root, *arguments):
    done = rulebook(root, *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_wrong_price_shows_its_working_and_is_fixed(root):
    skiff = edit(root / "data/tide/boats/skiff.yml", "oars: 2", "oars: 1")
    [found] = json.loads(rulebook(root, "check", "--format", "json").stdout)["findings"]
    assert (found["code"], found["line"]) == ("wrong-price", 3)
    assert found["message"].endswith("Hull: 5 coins\n  1 oar: 2 coins\n  Total: 7 coins")
    said(root, "check", "--fix")
    assert "price: {coins: 7}" in skiff.read_text("utf-8")


def test_diff_tells_what_a_spreadsheet_changes(root):
    commit_all(root)
    write(root / "boats.csv", "id,name (es),name (en),oars\nskiff,Esquife,Skiff,4\n,Bote,Punt,1\n")
    said(root, "import", "boats.csv")
    (root / "data/tide/boats/galley.yml").unlink()
    told = said(root, "diff", "HEAD")
    assert "Boats added (1)\n  Punt: 7 coins" in told
    assert "Boats removed (1)\n  Galley" in told
    assert "Skiff: 9 coins → 13 coins\n    oars: 2 → 4" in told


def test_the_printed_book_has_each_entry_once_with_its_working(root):
    said(root, "pdf", "--game", "tide", "--strict")
    text = Pdf(root / "dist/tide-en.pdf").text
    assert (text.count("10 oars"), text.count("25 coins")) == (1, 1)


def test_the_site_has_a_filtered_list_entry_pages_and_a_roller(root, tmp_path, serve, visit):
    said(root, "build", "--site-only", "--strict", "--out", tmp_path / "site")
    server = serve(tmp_path / "site")
    page = visit(f"{server.url}en/tide/boats/?oars=2")
    expect(page.locator(".card:visible")).to_have_text(["Skiff9 coins"])
    page.goto(f"{server.url}en/tide/boats/barge/")
    expect(page.get_by_role("row", name="Total")).to_contain_text("25")
    page.route("**/worker.js", lambda route: route.abort())
    page.goto(f"{server.url}en/tide/?seed=1")
    page.locator("[data-action=roll]").click()
    # Random(1) starts 0.13, 0.85: a 1 and a 6.
    expect(page.locator("[data-outcome=success]")).to_have_text("You cross")
    expect(page.locator("[data-tool=roller]")).to_contain_text("55.6")
    page.unroute("**/worker.js")
    page.reload()
    page.fill("[name=dice]", "4")
    page.locator("[data-action=roll]").click()
    # It goes on 0.76, 0.26. Four dice are beyond the tables.
    expect(page.locator(".history")).to_contain_text("1, 6, 5, 2")


def test_two_games_may_each_have_an_item_form(root, tmp_path):
    shutil.copytree(small_bazaar(tmp_path / "other") / "data/nogum", root / "data/nogum")
    edit(root / "data/book.yml", "[fog, tide]", "[tide, nogum]")
    assert "What is the boat called?" in said(root, "new", "item", "--help")
    assert "boat" not in said(root, "new", "item", "--game", "nogum", "--help")
    said(root, "new", "item", "--name-es", "Bote", "--name-en", "Punt", "--oars", "1")
    assert "price: {coins: 7}" in (root / "data/tide/boats/punt.yml").read_text("utf-8")
    assert "Skiff" in said(root, "export", "--format", "csv")
    assert "Skiff" not in said(root, "export", "--format", "csv", "--game", "nogum")
    edit(root / "data/book.yml", "[tide, nogum]", "[nogum, fog, tide]")
    assert "--damage" in said(root, "new", "item", "--help")
    said(root, "new", "item", "--name-es=Yola", "--name-en=Yawl", "--game=tide", "--oars=3")
    assert (root / "data/tide/boats/yawl.yml").exists()
    for call in (["new", "item"], ["export", "--format", "csv"]):
        refused = rulebook(root, *call, "--game", "fog")
        assert (refused.returncode, "`fog` has no" in refused.stderr) == (2, True)


def test_a_question_named_game_keeps_its_flag(root):
    edit(root / "tide-dice/tide_dice/boats.py", 'Question("oars"', 'Question("game"')
    edit(root / "tide-dice/tide_dice/words/boats.yml", "item.oars", "item.game")
    said(root, "new", "item", "--name-es", "Bote", "--name-en", "Punt", "--game", "4")
    assert "oars: 4" in (root / "data/tide/boats/punt.yml").read_text("utf-8")
