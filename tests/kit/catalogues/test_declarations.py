"""A declaration's faults: each is one finding, at its own line."""

import pytest

from helpers.catalogues.armoury import GEAR, armoury, declared_book, faults
from helpers.commands import edit, findings, run, write

DECLARATION = "catalogues/gear.yml"


def line_of(text):
    return next(n for n, line in enumerate(GEAR.splitlines(), 1) if text in line)


def test_the_sample_is_sound(tmp_path):
    assert faults(armoury(tmp_path, "[](gear:axe)\n\n::entry kits raider")) == []


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("type: dice", "type: dise", "bad-value"),
        ("of: [weapon, armour], ", "", "needs-of"),
        ("[weapon, armour]", "[weapon, armour, Weapon]", "listed-twice"),
        ("[weapon, armour]", '[weapon, armour, "a, b"]', "bad-option"),
        ("type: dice,", "type: dice, min: 1,", "idle-setting"),
        ("dice, optional: true", "dice, default: 2d", "bad-dice"),
        ("type: dice,", "type: list,", "needs-of"),
        ("type: dice,", "type: group,", "missing-field"),
        ("default: 0", "default: 9", "out-of-range"),
        ("min: 0", "min: 4", "out-of-range"),
        ("  notes:", "  price:", "reserved-name"),
        ("  notes:", "  2nd:", "bad-field-name"),
        ("type: text,", "type: reference, of: spells,", "dead-reference"),
        ("coins: 5", "coin: 5", "unknown-field"),
        (", coins: 5", "", "line-without-amount"),
        ("name: Armour, ", "", "missing-field"),
        ("name: Armour,", "name: Armour, for: bulk,", "bad-for"),
        ("ceil(bulk", "ceil(bluk", "formula-name"),
        ("rates.per_bulk", "rates.per_item", "formula-name"),
        ("coins: 5", "coins: kind", "formula-type"),
        ("coins: 5", "coins: 5 +", "formula-syntax"),
        ("coins: 5", 'coins: __import__("os")', "formula-name"),
        ('when: kind == "armour"', 'when: kind == "armor"', "bad-value"),
        ('when: kind == "armour"', "when: bulk", "formula-type"),
        ("coins: 5", "coins: price.coins", "formula-circle"),
        ("ceil(bulk", "ceil(1 / bulk", "formula-fault"),
        ("coins: 5", "coins: bulk * 99999999 * 99999999", "formula-fault"),
        ("coins: 5", "coins: average(damage)", "formula-fault"),
        ("must: bulk <= 2 or", "must: size <= 2 or", "formula-name"),
    ],
)
def test_one_fault_gives_one_finding_at_its_line(tmp_path, old, new, code):
    root = armoury(tmp_path, "[](gear:axe)\n\n::entry gear axe\n\n::catalogue gear")
    edit(root / "data/duel" / DECLARATION, old, new)
    found = [each for each in faults(root) if each[0] != "wrong-price" or code != "formula-fault"]
    assert found == [(code, DECLARATION, line_of(old))]


def test_a_formula_is_checked_before_it_has_any_entry(tmp_path):
    root = declared_book(tmp_path, {DECLARATION: GEAR, "rules/rates.yml": "per_bulk: lots\n"})
    assert faults(root) == [("formula-type", DECLARATION, line_of("ceil("))]


@pytest.mark.parametrize(("lang", "said"), [("en", "divides by zero"), ("es", "entre cero")])
def test_a_fault_that_depends_on_an_entry_names_it(tmp_path, lang, said):
    root = armoury(tmp_path)
    edit(root / "data/duel" / DECLARATION, "ceil(bulk", "ceil(0 / bulk + bulk")
    [finding] = findings(root, lang)
    assert "data/duel/gear/dart.yml" in finding["message"]
    assert said in finding["message"]


def test_derived_fields_in_a_circle_are_named(tmp_path):
    fields = "".join(f"  {a}: {{type: number, formula: {b} + 1}}\n" for a, b in ("ab", "bc", "ca"))
    root = declared_book(tmp_path, {DECLARATION: f"title: Gear\nfields:\n{fields}"})
    [finding] = findings(root)
    assert finding["code"] == "formula-circle"
    assert any(each in finding["message"] for each in ("a → b → c", "b → c → a", "c → a → b"))


@pytest.mark.parametrize("kind", ["rules", "tables", "page", "dice", "http"])
def test_a_kind_cannot_take_a_name_that_means_something_else(tmp_path, kind):
    root = declared_book(tmp_path, {f"catalogues/{kind}.yml": "title: Taken\n"})
    assert faults(root) == [("reserved-name", f"catalogues/{kind}.yml", 1)]


def test_a_broken_rule_file_is_the_only_finding(tmp_path):
    root = armoury(tmp_path)
    write(root / "data/duel/rules/rates.yml", "per_bulk: [3\n")
    assert {file for _, file, _ in faults(root)} == {"rules/rates.yml"}


def test_entries_without_a_declaration_are_not_ignored(tmp_path):
    root = declared_book(tmp_path, {"spells/spark.yml": "name: Spark\n"})
    assert faults(root) == [("stray-file", "spells/spark.yml", 1)]


def test_in_two_languages_a_line_s_name_needs_both(tmp_path):
    text = (
        "title: {es: A, en: A}\nprice:\n  currencies: [xp]\n  lines:\n    - {name: Base, xp: 1}\n"
    )
    root = declared_book(tmp_path, {DECLARATION: text}, languages=("es", "en"))
    assert faults(root) == [("expected-languages", DECLARATION, 5)]


@pytest.mark.parametrize("command", ["price axe", "export --kind gear", "new gear", "schemas"])
def test_a_command_that_needs_a_broken_declaration_shows_its_fault(tmp_path, command):
    root = armoury(tmp_path)
    edit(root / "data/duel" / DECLARATION, "type: dice", "type: dise")
    result = run(*command.split(), root=root)
    assert result.exit_code == 1
    assert f"{DECLARATION}:{line_of('type: dice')}:" in result.stderr


@pytest.mark.parametrize("default", ['""', "null", "~", ""])
def test_a_default_of_nothing_makes_a_field_optional(tmp_path, default):
    declaration = f"title: Gear\nfields:\n  harm:\n    type: dice\n    default: {default}\n"
    root = declared_book(tmp_path, {DECLARATION: declaration, "gear/cape.yml": "name: Cape\n"})
    assert faults(root) == []


def test_a_chapter_cannot_have_the_address_of_a_list(tmp_path):
    write(armoury(tmp_path) / "content/en/duel/gear.md", "# Gear\n\nSee [](gear:axe).\n")
    assert faults(tmp_path) == [("chapter-on-list", "content/en/duel/gear.md", 1)]
