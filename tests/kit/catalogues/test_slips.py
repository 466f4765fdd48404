"""Slips and other spellings: each gets one finding, where it is written, or just works."""

import json

import pytest
import yaml

from helpers.catalogues.armoury import FILES, GEAR, KITS, armoury, declared_book, faults
from helpers.commands import answer, run

BEASTS = """title: Beasts
fields:
  might:
    type: group
    optional: true
    fields:
      score: {type: number}
      bonus: {type: number, signed: true, formula: floor((score - 10) / 2)}
"""
HERD = {
    "catalogues/beasts.yml": BEASTS,
    "beasts/bear.yml": "name: Bear\nmight: {score: 19}\n",
    "beasts/hare.yml": "name: Hare\nmight: {score: 3}\n",
    "beasts/wisp.yml": "name: Wisp\n",
}


def book_with(root, changes, chapter=""):
    return declared_book(root, FILES | changes, chapter)


def lookup_book(root, rows, field, value, formula="fees.rows[key]"):
    declaration = f"""title: Fares
fields: {{key: {{type: {field}}}}}
price:
  currencies: [coins]
  lines: [{{name: Fee, coins: "{formula}"}}]
"""
    files = {"rules/fees.yml": f"rows: {rows}\n", "catalogues/fares.yml": declaration}
    return declared_book(root, files | {"fares/a.yml": f"name: A\nkey: {value}\nprice: 7\n"})


@pytest.mark.parametrize(
    ("rows", "field", "value", "formula"),
    [
        ("{0.25: 1, 0.5: 7}", "fraction", "1/2", "fees.rows[key]"),
        ("{-1: 1, +1: 7}", "number", "1", "fees.rows[key]"),
        ("{yes: 1, no: 7}", "boolean", "false", "fees.rows[key]"),
        ("{1: 1, yes: 7}", "boolean", "true", "fees.rows[key]"),
        ("{0.25: 1, 0.5: 7}", "number", "1", "fees.rows[0.5]"),
    ],
)
def test_a_row_is_found_by_its_value(tmp_path, rows, field, value, formula):
    root = lookup_book(tmp_path, rows, field, value, formula)
    assert answer("price", "a", root=root)["coins"] == 7


@pytest.mark.parametrize(
    ("formula", "code"), [("fees.rows[key]", "formula-fault"), ("fees.rows[15]", "formula-no-row")]
)
def test_a_row_with_a_hyphen_is_not_the_number_that_its_digits_make(tmp_path, formula, code):
    root = lookup_book(tmp_path, "{1-5: 7, 6-20: 9}", "number", "15", formula)
    assert faults(root) == [(code, "catalogues/fares.yml", 5)]


@pytest.mark.parametrize(
    ("key", "found"), [("mail", []), ("male", [("bad-value", "catalogues/kits.yml", 11)])]
)
def test_a_formula_names_only_entries_that_exist(tmp_path, key, found):
    kits = KITS + f"""  - must: '"{key}" in gear'\n"""
    assert faults(book_with(tmp_path, {"catalogues/kits.yml": kits})) == found


def test_a_title_for_a_folder_without_entries_is_a_warning(tmp_path):
    gear = GEAR + "groups:\n  heavy: Heavy\n  lihgt: Light\n"
    root = book_with(tmp_path, {"catalogues/gear.yml": gear})
    assert faults(root) == [("empty-group", "catalogues/gear.yml", 16)]
    assert run("check", root=root).exit_code == 0


@pytest.mark.parametrize(
    ("field", "code"),
    [("reference, of: gear", "dead-reference"), ("image", "missing-image")],
)
def test_a_default_that_leads_nowhere_is_reported_once(tmp_path, field, code):
    declaration = BEASTS + f"  token: {{type: {field}, default: lost}}\n"
    root = book_with(tmp_path, HERD | {"catalogues/beasts.yml": declaration})
    assert faults(root) == [(code, "catalogues/beasts.yml", 9)]


def test_the_name_of_a_broken_entry_is_no_second_fault(tmp_path):
    changes = {
        "gear/axe.yml": "name: Great axe\nkind: wepon\nprice: 0\n",
        "kits/raider.yml": "name: Raider\ngear: [Great axe]\nprice: 0\n",
    }
    assert faults(book_with(tmp_path, changes)) == [("bad-value", "gear/axe.yml", 2)]


def test_an_empty_formula_does_not_make_its_field_required(tmp_path):
    declaration = BEASTS + '  pace: {type: number, formula: ""}\n'
    root = book_with(tmp_path, HERD | {"catalogues/beasts.yml": declaration})
    assert faults(root) == [("formula-syntax", "catalogues/beasts.yml", 9)]


def test_an_entry_needs_a_name_with_something_in_it(tmp_path):
    root = book_with(tmp_path, {"gear/dart.yml": 'kind: weapon\nname: ""\nprice: 0\n'})
    assert faults(root) == [("missing-field", "gear/dart.yml", 2)]


def test_columns_may_name_what_a_list_always_shows(tmp_path):
    gear = GEAR + "columns: [name, bulk, price]\n"
    assert faults(book_with(tmp_path, {"catalogues/gear.yml": gear})) == []


@pytest.mark.parametrize(
    ("line", "codes"),
    [
        ("::entry gear", ["which-entry"]),
        ("{=entry axe price}", ["which-entry"]),
        ("::catalogue gear sort<bulk", ["bad-table-option"]),
        ("::catalogue gear Sort=bulk", []),
    ],
)
def test_a_slip_in_a_chapter(tmp_path, line, codes):
    assert [code for code, _, _ in faults(book_with(tmp_path, {}, line))] == codes


def test_a_chapter_reaches_the_fields_of_a_group(tmp_path):
    chapter = "Roll {=entry beasts:bear might.bonus}.\n\n"
    chapter += "::catalogue beasts might.score>1 columns=might.bonus sort=might.score"
    book = json.loads(run("export", root=declared_book(tmp_path, HERD, chapter)).stdout)
    page = next(it for it in book["editions"]["en"]["pages"] if it["name"] == "rules")
    paragraph, table = page["blocks"]
    assert "".join(paragraph["children"]) == "Roll +4."
    assert table["head"] == [["Name"], ["Might, Bonus"]]
    assert [(name[0]["id"], *bonus) for name, bonus in table["rows"]] == [
        ("hare", "−4"),
        ("bear", "+4"),
    ]


def test_a_derived_field_of_a_group_has_no_column(tmp_path):
    sheet = run("export", "--kind", "beasts", root=declared_book(tmp_path, HERD)).stdout
    assert sheet.lstrip("\ufeff").split() == [
        "id,name,might.score",
        "bear,Bear,19",
        "hare,Hare,3",
        "wisp,Wisp,",
    ]


@pytest.mark.parametrize(
    ("kind", "typed", "written"),
    [
        ("gear", "Lance\nweapon\n\n2d\nd8\n\ny\n", "damage: d8"),
        ("kits", "Lance\naxe, drat\naxe, Dart\ny\n", "gear: [axe, dart]"),
    ],
)
def test_new_asks_again_for_dice_and_references(tmp_path, kind, typed, written):
    root = book_with(tmp_path, {})
    result = run("new", kind, root=root, input=typed)
    assert result.exit_code == 0, result.output
    assert written in (root / f"data/duel/{kind}/lance.yml").read_text("utf-8")


@pytest.mark.parametrize("setting", ["", ", default: Shy."])
def test_an_empty_text_survives_a_spreadsheet(tmp_path, setting):
    files = {
        "catalogues/beasts.yml": BEASTS + f"  habits: {{type: text{setting}}}\n",
        "beasts/wisp.yml": 'name: Wisp\nhabits: ""\n',
    }
    root, sheet = declared_book(tmp_path / "book", files), tmp_path / "beasts.csv"
    file = root / "data/duel/beasts/wisp.yml"
    run("export", "--kind", "beasts", "--out", sheet, root=root)
    assert "0 changed and 1 unchanged" in run("import", sheet, root=root).output
    file.unlink()
    run("import", sheet, root=root)
    assert yaml.safe_load(file.read_text("utf-8")) == {"name": "Wisp", "habits": ""}


def test_an_option_chosen_twice_is_an_error(tmp_path):
    files = {
        "catalogues/pets.yml": "title: Pets\nfields: {moves: {type: choices, of: [fly, dig]}}\n",
        "pets/mole.yml": "name: Mole\nmoves:\n  - dig\n  - Dig\n",
    }
    assert faults(declared_book(tmp_path, files)) == [("listed-twice", "pets/mole.yml", 4)]


def test_a_field_with_a_default_cannot_be_left_without_a_value(tmp_path):
    declaration = "title: Pets\nfields:\n  legs: {type: number, default: 4, optional: true}\n"
    root = declared_book(tmp_path, {"catalogues/pets.yml": declaration})
    assert faults(root) == [("idle-setting", "catalogues/pets.yml", 3)]


def test_new_with_only_a_game_asks_for_the_kind(tmp_path):
    result = run("new", "--game", "duel", root=armoury(tmp_path))
    assert (result.exit_code, "`--kind`: gear, kits" in result.stderr) == (2, True)
