"""Entries against their declaration: fields, prices, limits, and entries made of entries."""

import math
import random

import pytest

from helpers.catalogues.armoury import FILES, armoury, declared_book, faults
from helpers.commands import answer, contents, edit, findings, run, write


@pytest.fixture
def root(tmp_path):
    return armoury(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "hint"),
    [
        ("weapon", "wepon", "bad-value", 2, "`weapon`"),
        ("bulk: 2", "bluk: 2", "unknown-field", 3, "`bulk`"),
        ("bulk: 2", "bulk: 4", "out-of-range", 3, "0 to 3"),
        ("bulk: 2", "bulk: 1.5", "not-whole", 3, "without decimals"),
        ("kind: weapon\n", "", "missing-field", 1, "`kind:`"),
        ("1d8", "1d", "bad-dice", 4, "d"),
        ("coins: 3", "coins: 4", "wrong-price", 5, "`price: {coins: 3}`"),
        ("price: {coins: 3}\n", "", "missing-price", 1, "`price: {coins: 3}`"),
        ("name: Axe", "name: Axe\nformer_ids: [dart]", "duplicate-id", 2, ""),
    ],
)
def test_a_fault_has_its_line_and_its_fix(root, old, new, code, line, hint):
    edit(root / "data/duel/gear/axe.yml", old, new)
    assert faults(root) == [(code, "gear/axe.yml", line)]
    assert hint in findings(root)[0]["hint"]


def test_any_spelling_reads_the_same_and_fix_tidies_it(root):
    clean = run("export", root=root).stdout
    write(
        root / "data/duel/kits/raider.yml",
        "Nombre: Raider\nGEAR: [Axe, MAIL]\nPrecio: {Coins: 13}\n",
    )
    edit(root / "data/duel/gear/axe.yml", "kind: weapon\nbulk: 2", 'Kind: Weapon\nBULK: "2"')
    assert run("export", root=root).stdout == clean
    assert run("check", "--fix", root=root).exit_code == 0
    for file in ("kits/raider.yml", "gear/axe.yml"):
        assert (root / "data/duel" / file).read_text("utf-8") == FILES[file]


def test_a_field_or_a_choice_may_be_given_by_its_label_in_either_language(tmp_path):
    files = {
        "catalogues/runes.yml": "title: {es: Runas, en: Runes}\nfields:\n  class:\n"
        "    type: choice\n    name: {es: Escuela, en: School}\n"
        "    of: {fire: {es: Ígnea, en: Fiery}}\n",
        "runes/ash.yml": "name: {es: Ceniza, en: Ash}\nescuela: ignea\n",
    }
    root = declared_book(tmp_path, files, languages=("es", "en"))
    runes = answer("export", root=root)["games"]["duel"]["data"]["runes"]
    assert runes["ash"]["value"]["class"] == "fire"


def test_one_fix_reprices_the_gear_and_the_kits_that_hold_it(root):
    edit(root / "data/duel/rules/rates.yml", "per_bulk: 3", "per_bulk: 1")
    edit(root / "data/duel/gear/axe.yml", "{coins: 3}", "{coins: 3}  # As sold.")
    assert run("check", "--fix", root=root).exit_code == 0
    files = contents(root / "data/duel")
    assert b"price: {coins: 1}  # As sold." in files["gear/axe.yml"]
    assert b"{coins: 7}" in files["gear/heavy/mail.yml"]
    assert b"{coins: 8}" in files["kits/raider.yml"]


def test_an_exception_keeps_its_price_until_the_rules_move(root):
    exception = "{coins: 1}\nexception: {derived: {coins: 3}, reason: A sale.}"
    edit(root / "data/duel/gear/axe.yml", "{coins: 3}", exception)
    edit(root / "data/duel/kits/raider.yml", "13", "11")
    assert faults(root) == []
    edit(root / "data/duel/gear/axe.yml", "bulk: 2", "bulk: 1")
    run("check", "--fix", root=root)
    assert faults(root) == [("stale-exception", "gear/axe.yml", 6)]
    edit(root / "data/duel/gear/axe.yml", "{coins: 1}", "{coins: 2}")
    assert ("needless-exception", "gear/axe.yml", 6) in faults(root)


def test_a_limit_gives_its_message_at_the_field(root):
    write(
        root / "data/duel/gear/maul.yml", "name: Maul\nkind: weapon\nbulk: 3\nprice: {coins: 5}\n"
    )
    assert faults(root) == [("broken-limit", "gear/maul.yml", 3)]
    assert findings(root)[0]["message"].startswith("Only armour may be that bulky.")


def test_a_kit_over_its_budget(root):
    edit(
        root / "data/duel/kits/raider.yml",
        "mail]\nprice: {coins: 13",
        "mail, axe]\nprice: {coins: 16",
    )
    assert faults(root) == [("broken-limit", "kits/raider.yml", 3)]
    assert "coins = 16\n  rates.budget = 15" in findings(root)[0]["message"]


def test_a_reference_follows_a_rename_and_a_dead_one_is_the_only_finding(root):
    (root / "data/duel/gear/axe.yml").rename(root / "data/duel/gear/axes.yml")
    edit(root / "data/duel/gear/axes.yml", "name: Axe", "name: Hatchet")
    assert faults(root) == [("dead-reference", "kits/raider.yml", 2)]
    assert "`axes`" in findings(root)[0]["hint"]
    edit(root / "data/duel/gear/axes.yml", "kind:", "former_ids: [axe]\nkind:")
    assert faults(root) == []


def test_a_derived_field_may_be_stated_only_rightly(root):
    edit(root / "data/duel/kits/raider.yml", "price:", "load: 5\nprice:")
    assert faults(root) == []
    edit(root / "data/duel/kits/raider.yml", "load: 5", "load: 4")
    assert faults(root) == [("wrong-derived", "kits/raider.yml", 3)]


def test_two_entries_of_one_name_get_a_warning(root):
    write(root / "data/duel/gear/dart-2.yml", "name: DART\nkind: weapon\nprice: {coins: 0}\n")
    assert [code for code, *_ in faults(root)] == ["likely-duplicate"]


def test_prices_of_random_gear_agree_with_plain_arithmetic(tmp_path):
    rng, files, expected = random.Random(7), dict(FILES), {}
    files["rules/rates.yml"] = "per_bulk: 7/3\nbudget: 999\n"
    for n in range(30):
        kind, bulk = rng.choice(["weapon", "armour"]), rng.randrange(3)
        files[f"gear/g{n}.yml"] = f"name: G{n}\nkind: {kind}\nbulk: {bulk}\n"
        expected[f"g{n}"] = math.ceil(bulk * 7 / 6) + 5 * (kind == "armour")
    chosen = rng.choices(list(expected), k=12)
    files["kits/lot.yml"] = f"name: Lot\ngear: [{', '.join(chosen)}]\n"
    root = declared_book(tmp_path, files)
    assert run("check", "--fix", root=root).exit_code == 0
    derived = answer("export", root=root)["games"]["duel"]["derived"]
    assert {key: derived["gear/prices"][key]["coins"] for key in expected} == expected
    assert derived["kits/prices"]["lot"]["coins"] == sum(expected[key] for key in chosen)


BOXES = """title: Boxes
fields:
  holds: {type: list, of: boxes, default: []}
  depth: {type: number, formula: 1 + sum(holds.depth)}
"""


def boxes(root, holding):
    files = {f"boxes/b{n}.yml": f"name: B{n}\nholds: {each}\n" for n, each in enumerate(holding)}
    return declared_book(root, {"catalogues/boxes.yml": BOXES, **files})


def test_a_chain_longer_than_python_s_stack_is_worked_out(tmp_path):
    root = boxes(tmp_path, [*(f"[b{n + 1}]" for n in range(399)), "[]"])
    derived = answer("export", root=root)["games"]["duel"]["derived"]["boxes/fields"]
    assert [derived[f"b{n}"]["depth"] for n in (0, 200, 399)] == [400, 200, 1]


@pytest.mark.parametrize("length", [1, 2, 3, 4, 40])
def test_entries_that_hold_one_another_are_a_circle_at_the_formula(tmp_path, length):
    root = boxes(tmp_path, [f"[b{(n + 1) % length}]" for n in range(length)])
    assert faults(root) == [("formula-fault", "catalogues/boxes.yml", 4)]
    assert "depends on itself" in findings(root)[0]["message"]


def test_entries_may_refer_to_one_another_where_no_formula_goes_round(tmp_path):
    root = boxes(tmp_path, ["[b1]", "[b0]"])
    edit(root / "data/duel/catalogues/boxes.yml", "sum(holds.depth)", "count(holds)")
    assert faults(root) == []


def test_doubling_and_endless_lists_are_stopped(tmp_path):
    root = boxes(tmp_path, [*(f"[b{n + 1}, b{n + 1}]" for n in range(60)), "[]"])
    assert "15 digits" in findings(root)[0]["message"]
    edit(
        root / "data/duel/catalogues/boxes.yml", "sum(holds.depth)", f"count(holds{'.holds' * 40})"
    )
    assert "10000 items" in findings(root)[0]["message"]


def test_one_currency_needs_no_name(root):
    axe = edit(root / "data/duel/gear/axe.yml", "{coins: 3}", "3")
    assert faults(root) == []
    edit(axe, "price: 3", "price: 4")
    assert faults(root) == [("wrong-price", "gear/axe.yml", 5)]
    run("check", "--fix", root=root)
    assert axe.read_text("utf-8") == FILES["gear/axe.yml"]
