"""Builds the two games of "Adding a game" from its code blocks: today's, and the release's."""

import json
import re
import shlex

import pytest
from playwright.sync_api import expect

from helpers.commands import ROOT, edit, findings, run, write
from helpers.manual_examples import blocks_of, install, rulebook, write_blocks

PAGES = {"today": "docs/develop/adding-a-game.md", "released": "tests/released/adding-a-game.md"}


@pytest.fixture(scope="module", params=PAGES)
def manual(request):
    return ROOT / PAGES[request.param]


@pytest.fixture(scope="module")
def harbour(manual, tmp_path_factory):
    root = write_blocks(manual, tmp_path_factory.mktemp("harbour"))
    install(root / "tide-dice")
    return root


def test_a_game_of_prose_and_tables_needs_no_python(manual, tmp_path, serve, visit):
    root = write_blocks(manual, tmp_path / "book")
    edit(root / "data/book.yml", "[fog, tide]", "[fog]")
    assert findings(root) == []
    built = run("build", "--site-only", "--out", tmp_path / "site", root=root)
    assert built.exit_code == 0, built.output
    server = serve(tmp_path / "site")
    page = visit(f"{server.url}es/fog/")
    page.locator("main").get_by_role("link", name="Navegar").click()
    expect(page.locator("main")).to_contain_text("Empiezas con 3 faroles")
    expect(page.get_by_role("row", name="5–6")).to_contain_text("Rompientes")
    expect(page.locator("body")).to_contain_text("Un juego de ejemplo · CC0")
    page.goto(f"{server.url}en/fog/?q=breakers")
    found = page.locator("[data-search-results] a").first
    expect(found).to_have_attribute("href", re.compile("/en/fog/sailing/"))


def test_a_game_of_prose_and_tables_is_checked(manual, tmp_path):
    root = write_blocks(manual, tmp_path)
    edit(root / "data/book.yml", "[fog, tide]", "[fog]")
    edit(root / "data/fog/tables/sounds.yml", "5-6", "6")
    edit(root / "content/es/fog/sailing.md", "boat.lanterns", "boat.lantern")
    assert [each["code"] for each in findings(root)] == ["unknown-figure", "die-range"]


def test_a_game_from_another_package_is_checked_by_its_own_rules(manual, harbour, tmp_path):
    assert rulebook(harbour, "check", "--strict").returncode == 0
    install(write_blocks(manual, tmp_path) / "tide-dice")
    edit(tmp_path / "data/tide/rules/roll.yml", "mark: 5", "mark: 7")
    checked = rulebook(tmp_path, "check", "--format", "json", lang="es")
    [found] = json.loads(checked.stdout)["findings"]
    assert (checked.returncode, found["file"], found["line"]) == (1, "data/tide/rules/roll.yml", 2)
    assert found["hint"] == "Bájala a 6 o menos."


def test_a_package_that_is_not_installed_is_one_finding_that_names_it(harbour):
    [found] = findings(harbour)
    assert (found["code"], found["file"]) == ("missing-package", "data/tide/game.yml")
    assert "`tide-dice`" in found["message"]


def test_a_package_that_fails_to_load_concerns_only_a_book_that_lists_its_game(manual, tmp_path):
    install(write_blocks(manual, tmp_path) / "tide-dice")
    [module] = (tmp_path / "tide-dice").rglob("game.py")
    write(module, "import lost_at_sea\n")
    write(tmp_path / "content/en/fog/more.md", "# More\n\nSee [Tide](tide:page:index).\n")
    write(tmp_path / "content/es/fog/more.md", "# Más\n\nMira [Marea](tide:page:index).\n")
    checked = rulebook(tmp_path, "check", "--format", "json")
    [found] = json.loads(checked.stdout)["findings"]
    assert (checked.returncode, checked.stderr) == (1, "")
    assert (found["code"], found["file"]) == ("broken-package", "data/book.yml")
    assert "No module named 'lost_at_sea'" in found["message"]
    edit(tmp_path / "data/book.yml", "[fog, tide]", "[fog]")
    checked = rulebook(tmp_path, "check", "--format", "json")
    assert (checked.returncode, json.loads(checked.stdout)["findings"]) == (0, [])


def test_its_command_answers_as_the_page_shows(manual, harbour):
    [(call, printed)] = [block[1:] for block in blocks_of(manual) if block[0] == "console"]
    arguments = shlex.split(call.removeprefix("$ rulebook"))
    assert rulebook(harbour, *arguments).stdout.replace("\N{NO-BREAK SPACE}", " ") == printed
    # Two dice both fall below 5 in 4 × 4 of 36 rolls.
    answered = json.loads(rulebook(harbour, *arguments, "--format", "json").stdout)
    assert answered == {"outcomes": {"failure": "4/9", "success": "5/9"}}


def test_its_directive_is_drawn_and_its_tool_runs_its_engine(harbour, tmp_path, serve, visit):
    built = rulebook(harbour, "build", "--site-only", "--out", tmp_path / "site")
    assert built.returncode == 0, built.stderr
    server = serve(tmp_path / "site")
    page = visit(f"{server.url}es/tide/?seed=1")
    expect(page.get_by_role("row", name="55,6")).to_contain_text("2")
    roll = page.locator("[data-tool=roller] [data-action=roll]")
    # Random(1) starts 0.13, 0.85; Random(2), 0.96; Random(3), 0.24.
    roll.click()
    expect(page.locator("[data-outcome=success]")).to_have_text("1, 6: Cruzas")
    page.get_by_label("Dados").fill("1")
    roll.click()
    expect(page.locator("[data-outcome=success]")).to_have_text("6: Cruzas")
    roll.click()
    expect(page.locator("[data-outcome=failure]")).to_have_text("2: Te quedas")
