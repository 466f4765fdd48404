"""The browser gets only the Python that is imported, and no engine misses any of it."""

import gzip

import pytest
from playwright.sync_api import expect

from helpers.commands import ROOT, write
from helpers.manual_examples import install, rulebook, write_blocks

MOST_BYTES = 5_700_000
CALL = "(tool, call) => tool.call(...call)"
SCHOLAR = """
import statistics
from email import (
    utils,
)
from importlib import import_module, metadata


def named() -> list[object]:
    return [statistics.median([1, 9, 4]), utils.parseaddr("A <a@b>")[1], metadata.__name__]


def unforeseen() -> list[object]:
    return [import_module("color" + "sys").rgb_to_hsv(1, 0, 0), list("я".encode("koi8-r"))]


def optional() -> bool:
    try:
        import numpy
    except ImportError:
        return False
    return True
"""


def test_the_whole_engine_keeps_to_its_weight(site):
    files = [*site.glob("pyodide/*/*"), *site.glob("assets/*/*.zip")]
    assert {"engine.zip", "pyodide.asm.wasm", "python_stdlib.zip"} < {it.name for it in files}
    assert sum(len(gzip.compress(each.read_bytes(), 6)) for each in files) <= MOST_BYTES


def test_what_python_imports_unasked_is_there(visit):
    tool = visit("en/nogum/card-designer/").locator("[data-tool=card-designer]")
    expect(tool.locator("[name=tn]")).to_be_enabled()
    text = "name: {es: Ñu €, en: Gnu}\nreading: red\ntn: 6\nfumble: 1\ncritical: 10\n"
    marked = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
    for data in (text.encode("cp1252"), *(f"\ufeff{text}".encode(each) for each in marked)):
        schema = "rulebook.games.nogum.engine.dice.tone:ToneCard"
        asked = {"schema": schema, "data": list(data), "file": "card.yml"}
        read = tool.evaluate(CALL, ["rulebook.source.browser_files", "read_yaml", asked])
        assert read["value"]["name"]["es"] == "Ñu €"
    slip = ["rulebook.core.dice", "roll_table", {"spans": [], "seed": None}]
    said = tool.evaluate("(tool, call) => tool.call(...call).catch(String)", slip)
    assert "in roll_table" in said
    assert "IndexError: tuple index out of range" in said


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    """The site of the manual's game, whose engine has gained a module."""
    root = write_blocks(ROOT / "docs/develop/adding-a-game.md", tmp_path_factory.mktemp("harbour"))
    write(root / "tide-dice/tide_dice/engine/scholar.py", SCHOLAR)
    install(root / "tide-dice")
    built = rulebook(root, "build", "--site-only")
    assert built.returncode == 0, built.stderr
    return root / "site"


def roller_at(page, server):
    page.goto(f"{server.url}en/tide/")
    expect(page.locator("[data-action=roll]")).to_be_enabled()
    return page.locator("[data-tool=roller]")


def asking(name):
    return ["tide_dice.engine.scholar", name, {}]


def test_another_packages_engine_gets_what_it_names_at_once_and_the_rest_on_demand(
    harbour, serve, visit
):
    server = serve(harbour)
    page = visit(f"{server.url}en/")
    tool = roller_at(page, server)
    assert tool.evaluate(CALL, asking("named")) == [4, "a@b", "importlib.metadata"]
    assert tool.evaluate(CALL, asking("optional")) is False
    assert [path for path in server.requests if "stdlib_rest" in path] == []

    [rest] = harbour.glob("assets/*/python_stdlib_rest.zip")
    hidden = rest.rename(harbour / "hidden")
    tool.evaluate("(tool, call) => void (window.answer = tool.call(...call))", asking("unforeseen"))
    try:
        expect(tool.locator("[data-state=failed]")).to_contain_text(rest.name)
    finally:
        hidden.rename(rest)
    page.click("[data-action=retry]")
    assert page.evaluate("answer") == [[0, 1, 1], [0xD1]]
    expect(tool.locator(".tool-status p:visible")).to_have_count(0)


def test_the_offline_copy_has_the_rest(harbour, serve, visit):
    server = serve(harbour)
    page = visit(f"{server.url}en/downloads/")
    page.click("[data-action=save-offline]")
    expect(page.locator("[data-offline=saved]")).to_be_visible()
    server.stop()
    assert roller_at(page, server).evaluate(CALL, asking("unforeseen")) == [[0, 1, 1], [0xD1]]
