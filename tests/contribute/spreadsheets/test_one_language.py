"""A sheet in one language adds items, translates them later, and deletes no translation."""

import csv
import io

import pytest
import yaml

from helpers.catalogues.workbooks import imported
from helpers.commands import contents, edit, run
from helpers.small_bazaar import BAZAAR, small_bazaar

SPANISH = [["Ambientación", "Nombre", "Categoría", "Notas"], ["wilds", "Red", "útil", "De pesca."]]


@pytest.fixture
def root(tmp_path):
    return small_bazaar(tmp_path / "book")


def item(root, name):
    return yaml.safe_load((root / BAZAAR / f"{name}.yml").read_text("utf-8"))


def test_many_spanish_rows_get_one_short_warning(root):
    result = imported(
        root, [SPANISH[0], *(["wilds", f"Red {n}", "útil", "Sí."] for n in range(40))]
    )
    assert "80 texts in 40 rows await translation into `en`" in result.stderr
    assert "Column “Name (en)”, rows 2–41" in result.stderr
    assert "0 errors and 1 warning" in result.stderr
    assert item(root, "wilds/red-7")["name"] == {"es": "Red 7"}


def test_the_export_leaves_a_cell_empty_and_filling_it_translates_the_item(root):
    imported(root, SPANISH)
    before = contents(root / "data")
    sheet = run("export", "--format", "csv", root=root).stdout_bytes
    assert imported(root, sheet).output == "0 added, 0 changed and 4 unchanged.\n"
    assert contents(root / "data") == before
    rows = list(csv.reader(io.StringIO(sheet.decode("utf-8-sig"))))
    (net,), column = [row for row in rows if row[0] == "red"], rows[0].index("Name (en)")
    assert net[column] == ""
    net[column] = "Net"
    assert "0 added, 1 changed" in imported(root, rows, suffix="xlsx").output
    assert item(root, "wilds/red")["name"] == {"es": "Red", "en": "Net"}
    assert item(root, "wilds/red")["notes"] == {"es": "De pesca."}


def test_a_sheet_with_no_ids_translates_its_own_items_and_changes_nothing_else(root):
    both = [[*SPANISH[0], "Name", "Notes"], [*SPANISH[1], "Net", "For fish."]]
    imported(root, SPANISH)
    other = [both[0], ["wilds", "Red", "útil", "De caza.", "Net", ""]]
    assert "`red` exists already" in imported(root, other).output
    assert "0 added, 1 changed" in imported(root, both).output
    for sheet in (both, SPANISH):
        assert "0 added, 0 changed and 1 unchanged" in imported(root, sheet).output
    assert item(root, "wilds/red")["notes"] == {"es": "De pesca.", "en": "For fish."}


@pytest.mark.parametrize("english", [[], ["Name", "Notes"]])
def test_a_spanish_sheet_keeps_the_english(root, english):
    rows = [["Id", "Nombre", "Notas", *english], ["baton", "Maza", "Zumba.", *[""] * len(english)]]
    result = imported(root, rows)
    assert ("[kept-translations]" in result.output) == bool(english)
    baton = item(root, "city/baton")
    assert baton["name"] == {"es": "Maza", "en": "Baton"}
    assert baton["notes"] == {"es": "Zumba.", "en": "It hums before it lands."}


def test_in_a_list_a_translation_moves_and_goes_with_its_text(root):
    first, second = ([f"Effect {n}: {it}" for it in ("kind", "for (es)")] for n in (1, 2))
    english = ["Effect 1: for (en)", "Effect 2: for (en)"]
    header, climb, tie = ["Id", *first, *second], ["permit", "Trepar"], ["permit", "Atar"]
    imported(root, [[*header, *english], ["rope", *climb, *tie, "Climbing", "Tying"]])
    defaults = ["Effect 2: adjustment", "Effect 2: covers"]
    result = imported(root, [[*header, *defaults], ["rope", *tie, "", "", "", ""]])
    assert result.exit_code == 0, result.output
    assert [it["for"] for it in item(root, "wilds/rope")["effects"]] == [
        {"es": "Atar", "en": "Tying"}
    ]


def test_a_book_that_requires_translations_refuses_the_row(root):
    edit(root / "data/book.yml", "games:", "require_translations: true\ngames:")
    result = imported(root, SPANISH)
    assert (result.exit_code, "Row 2, column “Name (en)”" in result.output) == (1, True)


def test_a_text_that_changes_without_its_translations_column_is_pointed_out(root):
    name = item(root, "city/baton")["name"]
    assert "outdated" not in imported(root, [["Id", "Nombre"], ["baton", name["es"]]]).stderr
    assert "outdated-translations" in imported(root, [["Id", "Nombre"], ["baton", "Vara"]]).stderr
    assert item(root, "city/baton")["name"] == {**name, "es": "Vara"}
