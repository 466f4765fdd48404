"""The recipes (9.4), the Rules Chest (9.1) and the problem tables, against the author's figures."""

import shutil
from functools import partial
from pathlib import Path

import pytest

from helpers.book_lookup import mentions_of
from helpers.commands import ROOT
from rulebook.api import tables_of
from rulebook.book.assembly import assemble
from rulebook.book.document import Ref, Table, plain, walk
from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding
from rulebook.games.nogum.data import CARDS, MODULES, RECIPES
from rulebook.games.nogum.engine.characters.recipes import Recipe, modules_of
from rulebook.games.nogum.recipes.part import check_names
from rulebook.games.nogum.recipes.recipe_table import recipes_in_order
from rulebook.source.shelf import Shelf

SPHERES = ("physical", "mental", "social", "technical", "arcane")
CEILINGS = (
    "32124 22123 22124 22123 2212- 21112 32134 2111- 3314- 21122 22133 "
    "11111 22413 1111- 21122 55455 52125 4113- 11122 22123 2112-"
)
NEON = "data/nogum/recipes/high-tech-low-hope.yml"

mentioning = partial(mentions_of, "nogum")


@pytest.fixture(scope="module")
def recipes(shelf: Shelf) -> dict[int | str, Recipe]:
    return {recipe.number: recipe for recipe in recipes_in_order(shelf)}


def edited(root: Path, old: str, new: str) -> Workspace:
    """A copy of the book's data with one change to recipe 8."""
    shutil.copytree(ROOT / "data", root / "data")
    text = (root / NEON).read_text("utf-8")
    assert text.count(old) == 1
    (root / NEON).write_text(text.replace(old, new), "utf-8")
    return Workspace(root)


def recipe_findings(shelf: Shelf) -> list[Finding]:
    named = list(check_names(shelf))
    return [each for each in (*shelf.findings, *named) if "/recipes/" in each.place.file]


def test_there_are_twenty_recipes_and_a_critique(recipes: dict[int | str, Recipe]) -> None:
    assert list(recipes) == [*range(1, 21), "critique"]


def test_the_recipes_name_only_what_exists(shelf: Shelf) -> None:
    assert recipe_findings(shelf) == []


def test_the_player_maximums_are_the_printed_ones(recipes: dict[int | str, Recipe]) -> None:
    found = ["".join(str(it.ceiling.get(key, "-")) for key in SPHERES) for it in recipes.values()]
    assert found == CEILINGS.split()


def test_only_two_recipes_play_on_the_oppressive_row(recipes: dict[int | str, Recipe]) -> None:
    dark = {key: it.card for key, it in recipes.items() if it.card in ("anguish", "nightmare")}
    assert dark == {2: "nightmare", 12: "anguish"}


def test_each_module_is_used_by_the_recipes_printed_for_it(
    shelf: Shelf, recipes: dict[int | str, Recipe]
) -> None:
    modules = shelf.values(MODULES)
    users = {
        module: [key for key, it in recipes.items() if module in modules_of(it, modules)]
        for module in modules
    }
    assert users == {
        "clocks": [3, 15],
        "flashbacks": [15],
        "devils-bargain": [],
        "exploding-damage": [],
        "inverse-mystic-grid": [12],
        "wyrd": [6],
        "sleeves": [9],
        "clones": [19],
        "secret-rolls": [19],
        "problem-tables": [2, 10],
        "transformation": [17],
        "flat-ladder": [],
        "synchronisation": [18],
        "environmental-damage": [10],
        # The author's overview has 3, 4, 13 and 16; the others rename a bar in their own text.
        "custom-bars": [2, 3, 4, 8, 9, 13, 16, "critique"],
        "bonds": [14],
        "four-costs": [8, 9, 10, 15, 19, 20, "critique"],
        "fatigue": [17],
    }


def test_the_four_costs_come_with_every_card_that_has_a_cost(shelf: Shelf) -> None:
    costly = {key for key, card in shelf.values(CARDS).items() if card.cost}
    assert set(shelf.values(MODULES)["four-costs"].cards) == costly


@pytest.mark.parametrize(
    ("table", "results"),
    [
        *((key, 8) for key in ("grievous-wounds", "madness", "equipment-failures", "mutations")),
        ("disease", 6),
        *((f"lost-{key}", 6) for key in ("sanity", "empathy", "identity", "thirst")),
        *((f"lost-{key}", 6) for key in ("corruption", "beast", "shadow")),
    ],
)
def test_a_number_past_a_problem_tables_last_result_is_rolled_again(
    shelf: Shelf, table: str, results: int
) -> None:
    *rows, last = shelf.get(tables_of("nogum"), table).value.rows
    assert len(rows) == results
    assert last.roll
    assert (last.roll.low, last.roll.high) == (results + 1, 10)
    assert shelf.words.say(last.cells[0], "en") == "Roll again"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("card: black-comedy", "card: black-comedi", "dead-reference"),
        ("card: nightmare", "card: bad-dream", "dead-reference"),
        ("[custom-bars]", "[custom-bar]", "dead-reference"),
        ("[lost-empathy]", "[lost-keys]", "dead-reference"),
        ("[neon-city]", "[neon-town]", "dead-reference"),
        ("heavy-pistol", "heavy-pistil", "dead-reference"),
        ("zoom: lethal", "zoom: deadly", "bad-value"),
        ("bar: mental", "bar: social", "bad-value"),
        ("bar: mental", "bar: spiritual", "spiritual-bar-without-arcane"),
        ("physical: 2", "physicl: 2", "unknown-field"),
        ("physical: 2", "physical: 7", "out-of-range"),
        ("physical: 2", "physical: 0", "out-of-range"),
        ("modules:", "  - {name: {es: Ira, en: Rage}, bar: mental}\nmodules:", "bar-renamed-twice"),
    ],
)
def test_a_slip_in_a_recipe_is_one_finding_on_its_line(
    tmp_path: Path, old: str, new: str, code: str
) -> None:
    (finding,) = recipe_findings(edited(tmp_path, old, new).shelf)
    assert (finding.code, finding.place.file) == (code, NEON)
    line = (tmp_path / NEON).read_text("utf-8").splitlines()[finding.place.line - 1]
    assert new.splitlines()[0] in line


def test_a_bar_of_its_own_may_stand_beside_a_renamed_one(tmp_path: Path) -> None:
    own = "  - {name: {es: Fama, en: Fame}, bar: mental, own: true}\nmodules:"
    assert recipe_findings(edited(tmp_path, "modules:", own).shelf) == []


def test_two_recipes_cannot_share_a_number(tmp_path: Path) -> None:
    findings = assemble(edited(tmp_path, "number: 8", "number: 9")).findings
    assert "recipe:9" in [each.params["id"] for each in findings if each.code == "duplicate-id"]


def test_a_broken_recipe_does_not_kill_the_links_to_it(tmp_path: Path) -> None:
    findings = assemble(edited(tmp_path, "zoom: lethal", "zoom: deadly")).findings
    assert "recipe:8" not in [each.params.get("target") for each in findings]


def test_a_module_lists_a_recipe_as_soon_as_the_recipe_names_it(tmp_path: Path) -> None:
    context = edited(tmp_path, "[custom-bars]", "[clones]").context("nogum", "en")
    blocks = context.directive("module", ["clones"], context.shelf.entry(RECIPES).place())
    refs = [each.id for each in walk(blocks) if isinstance(each, Ref) and each.kind == "recipe"]
    assert refs == ["8", "19"]


def test_recipes_link_both_ways(book: Book) -> None:
    assert "recipe:8" in mentioning(book, "setting", "neon-city")
    assert "recipe:critique" in mentioning(book, "item", "railgun")
    assert "recipe:17" in mentioning(book, "module", "fatigue")
    assert "module:fatigue" in mentioning(book, "recipe", "17")


def test_every_problem_table_that_a_recipe_names_can_be_reached(book: Book, shelf: Shelf) -> None:
    for table in {key for recipe in shelf.values(RECIPES).values() for key in recipe.tables}:
        assert book.editions["es"].links.find(Ref("nogum", "page", f"problem-tables#{table}"))


def test_one_table_compares_every_recipe(book: Book) -> None:
    (page,) = (it for it in book.editions["es"].pages if it.path == "nogum/recipes/")
    (table,) = (it for it in page.blocks if isinstance(it, Table) and it.role == "recipes")
    assert len(table.rows) == 21
    name, tone, ceiling = map(plain, table.rows[7])
    assert name.startswith("8. Alta tecnología, baja esperanza")
    assert "Letal" in tone
    assert ceiling.split() == ["2", "1", "1", "1", "–"]
