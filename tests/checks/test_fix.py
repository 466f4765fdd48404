"""`check --fix` changes what it must, and not one byte more."""

import json
import unicodedata

import pytest

from helpers.commands import edit, run, write
from helpers.tiny_bazaar import BATON, BATON_FILE, spots

PRICE = "price: {points: 2, keys: 1}\n"
TIDY = "# Mi porra\n\n" + BATON.replace("keys: 1}", "keys: 1}   # ¿caro?").replace(
    "for: {es: Intimidar, en:", "for: {es: Él acción, en:"
)
UNTIDY = TIDY
for old, new in {
    "category: weapon": "Categoría: Arma",
    "access: 1": 'Access: "1"',
    "soak: none": "Abs: Nula",
    "amount: 2": "amount: 2.0",
    "acción, en:": "acción, EN:",
    "price: {points: 2, keys: 1}": "precio: {puntos: 17, keys: '0'}",
}.items():
    UNTIDY = UNTIDY.replace(old, new)


def fix(root, *options):
    return run("check", "--fix", *options, root=root)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode(),
        lambda text: text[text.index("name") :].encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("cp1252"),
        lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-be"),
        lambda text: unicodedata.normalize("NFD", text).encode(),
        lambda text: text.replace("\n    ", "\n\t\t").replace("\n  ", "\n\t").encode(),
        lambda text: text.replace("\n", "  \r\n", 5).rstrip().encode(),
    ],
    ids=["plain", "bom", "windows", "utf-16", "decomposed", "tabs", "ragged"],
)
def test_price_and_spellings_are_corrected_and_the_rest_is_kept(tiny, save):
    path = tiny / BATON_FILE
    path.write_bytes(save(UNTIDY))
    path.chmod(0o640)
    result = fix(tiny)
    assert path.read_bytes() == save(TIDY)
    assert path.stat().st_mode & 0o777 == 0o640
    assert result.exit_code == 0
    assert "`Nula` → `none`" in result.stdout
    assert "`price` → points: 2, keys: 1" in result.stdout


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("price: {points: 2}\n", PRICE),
        ("price: {}\n", PRICE),
        ("price:\n", PRICE),
        ("price: # luego\n", PRICE[:-1] + " # luego\n"),
        ("", PRICE),
        ("price: { keys: 3 ,points: 2 }\n", "price: { keys: 1 ,points: 2 }\n"),
        ("price:\n    points: 9  # sí\n", "price:\n    points: 2  # sí\n    keys: 1\n"),
        ("price:\n  points:\n  keys: 1\n", "price:\n  points: 2\n  keys: 1\n"),
    ],
)
def test_a_price_is_written_in_the_layout_that_it_has(tiny, before, after):
    (tiny / BATON_FILE).write_bytes(BATON.replace(PRICE, before).replace("\n", "\r\n").encode())
    assert fix(tiny).exit_code == 0
    expected = BATON.replace(PRICE, after).replace("\n", "\r\n")
    assert (tiny / BATON_FILE).read_bytes() == expected.encode()


def test_a_missing_price_follows_a_last_line_that_has_no_line_end(tiny):
    path = write(tiny / BATON_FILE, "name: {es: a, en: b}\ncategory: tool")
    assert fix(tiny).exit_code == 0
    assert path.read_text() == "name: {es: a, en: b}\ncategory: tool\nprice: {points: 0, keys: 0}"


@pytest.mark.parametrize(
    "text",
    [
        BATON,
        BATON.replace("amount: 2", "amount: +2"),
        BATON.replace("points: 2", "points: 0") + "gratuito: single-use\n",
        BATON.replace("dodge: partial", "dodge: parcal"),
        BATON.replace("points: 2", "points: 9")
        + "exception: {derived: {points: 1}, reason: {es: a, en: b}}\n",
    ],
    ids=["clean", "signed", "unknown-field", "typo", "exception"],
)
def test_nothing_is_guessed(tiny, text):
    path = write(tiny / BATON_FILE, text)
    before = spots(tiny)
    fix(tiny)
    assert (path.read_text("utf-8"), spots(tiny)) == (text, before)


def test_other_kinds_of_file_are_respelt_and_json_stays_json(tiny):
    rates = tiny / "data/nogum/rules/pricing.yml"
    clean = rates.read_text("utf-8")
    edit(rates, "limited: 1/2", "Limitado: 0,5")
    result = fix(tiny, "--format", "json")
    assert json.loads(result.stdout) == {"findings": []}
    assert "`Limitado` → `limited`" in result.stderr
    assert rates.read_text("utf-8") == clean


def test_a_write_that_fails_loses_nothing(tiny, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    path = write(tiny / BATON_FILE, UNTIDY)
    monkeypatch.setattr("os.replace", refuse)
    result = fix(tiny)
    assert (result.exit_code, "[unwritable-file]" in result.stdout) == (1, True)
    assert path.read_text("utf-8") == UNTIDY
    assert sorted(each.name for each in path.parent.iterdir()) == ["arc-baton.yml", "potion.yml"]
