"""A first armour or spell gets advice that fits where it was written: a file, a sheet or a form."""

import csv
import io

import pytest
import yaml

from helpers.catalogues.workbooks import WRITERS, imported
from helpers.catalogues.workshop_book import workshop_book
from helpers.commands import contents, findings, run, write
from helpers.small_bazaar import BAZAAR, small_bazaar
from rulebook.checks.excerpt import lines_of

HEADERS = ["Nombre", "Categoría", "Daño", "Protección: bono de esquiva", "Hechizo"]
ROWS = [
    HEADERS,
    ["Broquel", "escudo", "", "1", ""],
    ["Centella", "conjuro", "1", "", ""],
    ["Niebla", "hechizo", "", "", ""],
]
TOOL = "nombre: {es: Cañón}\ncategoría: útil\nprecio: {puntos: 0, llaves: 0}\n"


@pytest.fixture
def root(tmp_path):
    return small_bazaar(tmp_path / "book")


def in_spanish(root, rows, suffix="csv"):
    return imported(root, rows, "--setting", "wilds", suffix=suffix, lang="es")


def item(root, name):
    return yaml.safe_load((root / BAZAAR / f"wilds/{name}.yml").read_text("utf-8"))


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "ods", "windows"])
def test_a_new_row_gets_the_effects_that_pay_for_its_protection_or_its_spell(root, suffix):
    rows = ROWS
    if suffix == "windows":
        rows, suffix = "".join(";".join(row) + "\r\n" for row in ROWS).encode("cp1252"), "csv"
    result = in_spanish(root, rows, suffix)
    assert "Filas 2, 3, 4: La protección y los hechizos se pagan con efectos." in result.stderr
    made = [item(root, name) for name in ("broquel", "centella", "niebla")]
    assert [(it["category"], it.get("spell"), it["price"]) for it in made] == [
        ("defence", None, {"points": 1, "keys": 0}),
        ("weapon", True, {"points": 0, "keys": 1}),
        ("artefact", True, {"points": 0, "keys": 1}),
    ]
    before = contents(root / "data")
    assert (in_spanish(root, rows, suffix).exit_code, contents(root / "data")) == (0, before)


def test_a_spell_added_to_the_export_with_an_id_may_be_imported_twice(root):
    sheet = run("export", "--format", "csv", root=root, lang="es").stdout_bytes
    headers = sheet.decode("utf-8-sig").splitlines()[0].split(";")
    cells = {"Id": "niebla", "Nombre (es)": "Niebla", "Categoría": "hechizo"}
    rows = [headers, [cells.get(each, "") for each in headers]]
    in_spanish(root, rows)
    before = contents(root / "data")
    assert (in_spanish(root, rows).exit_code, contents(root / "data")) == (0, before)


@pytest.mark.parametrize(
    ("cells", "advice"),
    [
        ({"Hechizo": "sí"}, "Pon Permiso en «Efecto 1: tipo»"),
        ({"Categoría": "hechizo"}, "Pon Permiso en «Efecto 1: tipo»"),
        ({"Hechizo": "x"}, "Usa uno de estos: sí, no."),
        ({"Protección: absorción fija": "2"}, "en las columnas de «Efecto»"),
        ({"Absorción": "2"}, "como absorción fija"),
        ({"Esquiva": "1"}, "como bono de esquiva"),
        ({"Esquiva": "fácil"}, "Rellena «Daño» o «Parca»"),
        ({"Ambientación": "páramo"}, "¿Querías decir `El Páramo`?"),
        ({"Armadura": "2"}, "¿Querías decir `Protección: absorción fija`?"),
        ({"Bono de esquiva": "2"}, "¿Querías decir `Protección: bono de esquiva`?"),
        ({"Conjuro": "sí"}, "¿Querías decir `Hechizo`?"),
        ({"Precio": "2"}, "Usa uno de estos: Puntos, Llaves."),
    ],
)
def test_the_fix_for_a_row_names_columns_and_no_lines(root, cells, advice):
    said = in_spanish(root, [["Id", "Nombre", *cells], ["rope", "Cuerda", *cells.values()]]).stderr
    assert advice in said
    assert ("línea" in said, "{" in said) == (False, False)


def test_the_columns_that_fixes_name_are_in_the_export(root):
    for lang, names in (
        ("es", {"Distinto de", "A propósito", "Efecto 1: tipo", "Daño", "Parca"}),
        ("en", {"Distinct from", "Intended", "Effect 1: kind", "Damage", "Reaper"}),
    ):
        sheet = run("export", "--format", "csv", "--delimiter", "comma", root=root, lang=lang)
        assert names <= set(next(csv.reader(io.StringIO(sheet.stdout))))


def test_an_odd_row_is_told_what_to_put_in_which_column(root):
    cells = {"Nombre": "Guadaña", "Categoría": "arma", "Parca": "2", "Absorción": "máx 1"}
    said = in_spanish(root, [list(cells), list(cells.values())]).stderr
    assert "pon `parca con tope` en la columna «A propósito»" in said


def test_an_armour_that_protects_from_nothing_is_pointed_out(root):
    flags = ("--name-es", "Peto", "--setting", "wilds", "--category", "armadura")
    assert "en combate no hace nada" in run("new", "item", *flags, root=root, lang="es").output


@pytest.mark.parametrize(
    ("slip", "line"), [("esquiva: 1", "bono_de_esquiva: 1"), ("absorción: 2", "absorción_fija: 2")]
)
def test_a_tag_of_an_attack_written_as_protection_gets_its_line(root, slip, line):
    write(root / BAZAAR / "wilds/broquel.yml", f"{TOOL}protección:\n  {slip}\n")
    assert f"`{line}`" in run("check", root=root, lang="es").output


@pytest.mark.parametrize("name", ["cañón", "cañón.txt", "cañón.yml.txt"])
def test_a_file_that_does_not_end_in_yml_is_given_its_name(root, name):
    write(root / BAZAAR / "wilds" / name, TOOL)
    assert "llámalo `cañón.yml`" in str(findings(root, "es"))


@pytest.mark.parametrize("name", ["Cañón de feria", "cañón-de-feria", "cañón-de-feria.yml"])
def test_price_finds_an_item_by_the_name_of_its_file(root, name):
    write(root / BAZAAR / "wilds/cañón-de-feria.yml", TOOL)
    assert run("price", name, root=root, lang="es").stdout.startswith("Cañón\n")


def test_price_finds_a_declared_entry_by_the_name_of_its_file(tmp_path):
    workshop_book(tmp_path, gear__cañón="name: <Cañón|Cannon>\nkind: weapon\n")
    for name in ("cañón", "gear:cañón"):
        assert run("price", name, root=tmp_path).stdout.startswith("Cannon\n")


def test_only_text_has_lines_to_quote(tmp_path):
    files = {suffix: WRITERS[suffix](ROWS) for suffix in ("xlsx", "ods")}
    files |= {"wide": "año\nmes".encode("utf-16"), "damaged": b"a\x00b"}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    assert [lines_of(tmp_path, name) for name in files] == [[], [], ["año", "mes"], ["a\x00b"]]
