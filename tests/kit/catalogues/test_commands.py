"""`price`, `new`, `import`, `export`, `diff` and `schemas` on declared catalogues."""

import csv
import io
import json

import pytest
import yaml
from jsonschema import Draft7Validator, Draft202012Validator

from helpers.awkward_texts import TYPED
from helpers.catalogues.armoury import FILES, armoury, declared_book, faults
from helpers.commands import answer, contents, edit, game_alone, run, write
from helpers.git_repository import commit_all

BEASTS = """title: Beasts
fields:
  d6: {type: number, default: 1}
  d8: {type: fraction, default: 1/3}
  tame: {type: yes or no, default: true}
  moves: {type: choices, of: [fly, swim], default: [swim]}
  casting-time: {type: text, optional: true}
  lore: {type: markdown, optional: true}
  tags: {type: list, of: text, default: [plain]}
  attacks:
    type: list
    default: []
    fields:
      name: {type: text}
      harm: {type: dice}
      riders: {type: list, default: [], fields: {turns: {type: number}}}
"""
OWL = """name: Owl
d6: -2
d8: -0.125
tame: no
moves: []
casting_time: 1 action
lore: |
  A list:

  - one
    - two
tags: []
attacks:
  - {name: "=1+1", harm: d4}
  - {name: Talons, harm: 2d4+1, riders: [{turns: 1}, {turns: 3}]}
"""


@pytest.fixture
def root(tmp_path):
    return armoury(tmp_path / "book")


def imported(root, text, *flags):
    return run("import", write(root.parent / "sheet.csv", text), *flags, root=root)


def read(root, file):
    return yaml.safe_load((root / "data/duel" / file).read_text("utf-8"))


def test_price_gives_its_lines_as_json(root):
    price = answer("price", "--game", "duel", "mail", root=root)
    assert (price["id"], price["name"], price["coins"]) == ("mail", {"en": "Mail"}, 10)
    assert [(it["text"]["en"], it["coins"]) for it in price["lines"]] == [
        ("Bulk", 5),
        ("Armour", 5),
    ]


def test_price_is_exact_and_tells_of_a_file_that_differs(root):
    edit(root / "data/duel/catalogues/gear.yml", "ceil(bulk * rates.per_bulk / 2)", "bulk / 3")
    assert answer("price", "data/duel/gear/axe.yml", root=root)["coins"] == "2/3"
    assert run("price", "axe", root=root).stdout.endswith("2/3 coins\nThe file says: 3 coins.\n")


def test_price_asks_which_catalogue_only_if_it_must(root):
    write(root / "data/duel/kits/axe.yml", "name: Woodsman\ngear: [axe, axe]\n")
    assert "--kind kits" in run("price", "axe", root=root).stderr
    assert answer("price", "axe", "--kind", "kits", root=root)["coins"] == 6
    assert answer("price", "gear:axe", root=root)["coins"] == 3
    assert "`dart`" in run("price", "dartt", root=root).stderr


def test_a_bundled_game_keeps_its_own_price_beside_a_declared_catalogue(tmp_path):
    root = game_alone("nogum", tmp_path)
    own = next((root / "data/nogum/bazaar").glob("*/*.yml")).stem
    before = answer("price", own, root=root)
    write(
        root / "data/nogum/catalogues/pets.yml",
        "title: {es: M, en: P}\nprice: {currencies: [xp]}\n",
    )
    write(root / "data/nogum/pets/newt.yml", "name: {es: Tritón, en: Newt}\nprice: {xp: 2}\n")
    assert answer("price", own, "--game", "nogum", root=root) == before
    assert answer("price", "newt", root=root)["xp"] == 2
    assert run("price", "newt", "--bearer", "2", root=root).exit_code == 2


@pytest.mark.parametrize(
    "call",
    [
        "gear --name Pike --kind Weapon --bulk 1",
        "--game duel --kind gear --name Pike --kind weapon --bulk 1",
        "item --game duel --kind=gear --name-en Pike --set kind=weapon --set bulk=1",
    ],
)
def test_new_writes_bare_texts_and_the_price(root, call):
    assert run("new", *call.split(), root=root).exit_code == 0
    assert read(root, "gear/pike.yml") == {
        "name": "Pike",
        "kind": "weapon",
        "bulk": 1,
        "price": {"coins": 2},
    }


def test_new_asks_and_takes_names_for_references(root):
    assert run("new", "kits", root=root, input="Scout\nDart, Axe\n").exit_code == 0
    assert read(root, "kits/scout.yml") == {
        "name": "Scout",
        "gear": ["dart", "axe"],
        "price": {"coins": 3},
    }


def test_new_writes_nothing_that_breaks_a_limit(root):
    before = contents(root)
    result = run("new", "gear", "--name", "Maul", "--kind", "weapon", "--bulk", "3", root=root)
    assert (result.exit_code, contents(root)) == (1, before)
    assert "--bulk: Only armour may be that bulky." in result.stderr


def test_import_takes_plain_headers_and_fills_in_the_price(root):
    sheet = "id,name,kind,bulk,damage,notes\npike,Pike,Weapon,1,1d10,Long\n,Buckler,armour,,,\n"
    assert imported(root, sheet, "--game", "duel", "--kind", "gear").exit_code == 0
    assert read(root, "gear/pike.yml")["price"] == {"coins": 2}
    assert read(root, "gear/buckler.yml") == {
        "name": "Buckler",
        "kind": "armour",
        "price": {"coins": 5},
    }


@pytest.mark.parametrize("header", ["price", "coins", "price.coins", "Precio"])
def test_import_refuses_a_wrong_price_and_writes_no_row(root, header):
    before = contents(root)
    result = imported(root, f"name,kind,{header}\nPike,weapon,0\nCape,armour,4\n", "--kind", "gear")
    assert (result.exit_code, contents(root)) == (1, before)
    assert f"Row 3, column “{header}”" in result.stderr


def test_import_needs_a_kind_where_there_are_several(root):
    assert "gear, kits" in imported(root, "name\nPike\n").stderr
    assert "`gear`" in imported(root, "name\nPike\n", "--kind", "gears").stderr


def test_import_keeps_comments_and_folders_and_reprices_what_depends_on_a_row(root):
    edit(root / "data/duel/gear/heavy/mail.yml", "bulk: 3", "bulk: 3  # Riveted.")
    result = imported(root, "id,bulk,notes\nmail,1,Light\n", "--kind", "gear")
    assert "Changed: data/duel/kits/raider.yml" in result.stdout
    mail = (root / "data/duel/gear/heavy/mail.yml").read_text("utf-8")
    assert "bulk: 1  # Riveted.\nnotes: Light\nprice: {coins: 7}" in mail
    assert (read(root, "kits/raider.yml")["price"], faults(root)) == ({"coins": 10}, [])


def test_rows_may_be_priced_by_other_rows_of_the_same_sheet(tmp_path):
    declaration = (
        "title: Boxes\nfields: {holds: {type: list, of: boxes, default: []}}\n"
        "price: {currencies: [xp], lines: [{name: Box, xp: 1 + sum(holds.xp)}]}\n"
    )
    root = declared_book(tmp_path / "book", {"catalogues/boxes.yml": declaration})
    assert imported(root, 'name,holds\nChest,"Jar, Jar"\nJar,Pod\nPod,\n').exit_code == 0
    assert [read(root, f"boxes/{it}.yml")["price"]["xp"] for it in ("pod", "jar", "chest")] == [
        1,
        2,
        5,
    ]


def test_export_has_the_fields_for_headers(root):
    text = run("export", "--game", "duel", "--kind", "kits", root=root).stdout.lstrip("\ufeff")
    rows = list(csv.reader(io.StringIO(text)))
    assert rows == [["id", "name", "gear", "price.coins"], ["raider", "Raider", "axe, mail", "13"]]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_type_survives_a_spreadsheet(tmp_path, lang):
    files = {"catalogues/beasts.yml": BEASTS, "beasts/birds/owl.yml": OWL}
    files |= {
        f"beasts/t{n}.yml": f"name: {json.dumps(it)}\nd8: 9/8\n" for n, it in enumerate(TYPED)
    }
    first = declared_book(tmp_path / "first", files)
    second = declared_book(tmp_path / "second", {"catalogues/beasts.yml": BEASTS})
    sheet = tmp_path / "beasts.csv"
    assert run("export", "--kind", "beasts", "--out", sheet, root=first, lang=lang).exit_code == 0
    assert "0 added, 0 changed" in run("import", sheet, root=first).stdout
    assert run("import", sheet, root=second).exit_code == 0
    one, other = (answer("export", root=it)["games"]["duel"]["data"] for it in (first, second))
    assert one["beasts"] == other["beasts"]
    assert other["beasts"]["owl"]["value"]["attacks"][1]["riders"] == [{"turns": 1}, {"turns": 3}]


def test_diff_speaks_in_the_game_s_terms(root):
    commit_all(root)
    edit(root / "data/duel/rules/rates.yml", "per_bulk: 3", "per_bulk: 4")
    write(root / "data/duel/gear/cape.yml", "name: Cape\nkind: armour\n")
    (root / "data/duel/gear/dart.yml").unlink()
    edit(root / "data/duel/rules/rates.yml", "budget: 15", "budget: 14")
    said = run("diff", "main", root=root).stdout
    assert "Gear · Added (1)\n  Cape (cape): 5 coins" in said
    assert "Gear · Removed (1)\n  Dart (dart)" in said
    assert "Axe (axe): 3 coins → 4 coins" in said
    assert "Kits · Repriced (1)\n  Raider (raider): 13 coins → 15 coins" in said
    assert "Kits · Now over a limit (1)\n  Raider (raider)\n    Over budget." in said


def test_diff_reads_each_side_by_its_own_declaration(root):
    commit_all(root)
    edit(root / "data/duel/catalogues/gear.yml", "  damage:", "  harm:")
    edit(root / "data/duel/gear/axe.yml", "damage:", "harm:")
    edit(root / "data/duel/catalogues/kits.yml", "sum(gear.bulk)", "max(gear.bulk)")
    said = run("diff", "main", root=root).stdout
    assert "Gear · Edited (1)\n  Axe (axe)\n    damage: 1d8 → —\n    harm: — → 1d8" in said
    assert "Raider (raider)\n    load: 5 → 3" in said
    assert "errors" not in said


def test_the_editor_learns_the_declared_fields(root):
    assert run("schemas", root=root).exit_code == 0
    bound = json.loads((root / ".vscode/settings.json").read_text("utf-8"))["yaml.schemas"]
    [file] = [key for key, patterns in bound.items() if "data/duel/gear/**/*.yml" in patterns]
    validator = Draft7Validator(json.loads((root / file).read_text("utf-8")))
    axe = yaml.safe_load(FILES["gear/axe.yml"])
    assert validator.is_valid(axe)
    assert not any(validator.is_valid(axe | it) for it in ({"bulk": 4}, {"kind": "x"}, {"a": 1}))
    declarations = Draft7Validator(
        json.loads((root / "schemas/catalogues.schema.json").read_text("utf-8"))
    )
    assert all(
        declarations.is_valid(yaml.safe_load(it))
        for it in (FILES["catalogues/gear.yml"], FILES["catalogues/kits.yml"])
    )


def test_the_json_export_follows_its_schema(tmp_path):
    root = declared_book(
        tmp_path, {**FILES, "catalogues/beasts.yml": BEASTS, "beasts/owl.yml": OWL}
    )
    book = answer("export", root=root)
    Draft202012Validator(
        json.loads(run("export", "--format", "schema", root=root).stdout)
    ).validate(book)
    game = book["games"]["duel"]
    assert game["data"]["gear"]["mail"]["value"]["price"] == {"coins": 10}
    assert game["derived"]["kits/fields"] == {"raider": {"load": 5}}
