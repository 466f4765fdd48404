"""Items go to a spreadsheet and come back: all the rows, or none."""

import csv
import io
import re
import shutil
import unicodedata
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers.commands import edit, run, write
from helpers.small_bazaar import BAZAAR, small_bazaar, snapshot
from rulebook.book.workspace import Workspace
from rulebook.contribute.spreadsheets.csv_export import guarded, to_csv, unguarded
from rulebook.contribute.spreadsheets.csv_import import Importer
from rulebook.core.findings import FindingsError
from rulebook.games.nogum.bazaar.form import ITEM_FORM
from rulebook.games.nogum.data import ITEMS

HEADER = "Setting,Name (es),Name (en),Category,Damage,Dodge,Points,Keys"
SLING = "wilds,Honda de caña,Sling,weapon,1,none,0,1"
CLEAN = f"{HEADER}\n{SLING}\n"
SPANISH = "Ambientación;Nombre;Name;CATEGORIA;daño;Esquiva\r\n"
SPANISH += "El Páramo;Honda de caña;Sling;Arma;1;Nula\r\n"
FORMS = {
    "plain": CLEAN.encode(),
    "as the file spells them": CLEAN.replace("Name (es)", "name.es")
    .replace("Dodge", "attack.dodge")
    .encode(),
    "Spanish Excel": SPANISH.encode("cp1252"),
    "Excel for Mac": SPANISH.replace("\r\n", "\r").encode("mac-roman"),
    "Excel for MS-DOS": SPANISH.encode("cp850"),
    "Excel's UTF-8": SPANISH.encode("utf-8-sig"),
    "Excel's Unicode text": SPANISH.replace(";", "\t").encode("utf-16"),
    "a sep line": f"sep=;\n{SPANISH}".encode(),
    "a title and empty rows": f"My items, 2nd try\n\n{HEADER}\n,,,,,,,\n{SLING}\n\n".encode(),
    "empty margins": f",{HEADER},,\n,{SLING},,".encode(),
    "padded and quoted": f'{HEADER}\n"wilds", " Honda de caña",Sling,Arma,+1,None,0.0,1'.encode(),
    "remarks": f"{HEADER},# Mine\n# Ranged\n{SLING},fun\n{HEADER},# Mine\n".encode(),
}

ENCODINGS = {"Excel for Mac": "Mac Roman", "Excel for MS-DOS": "cp850"}


def import_(root, content, *flags, lang="en"):
    sheet = root.parent / "sheet.csv"
    sheet.write_bytes(content.encode() if isinstance(content, str) else content)
    return run("import", sheet, *flags, root=root, lang=lang)


def exported(root, *flags, lang="en"):
    result = run("export", "--format", "csv", *flags, root=root, lang=lang)
    assert result.exit_code == 0, result.output
    return result.stdout_bytes


def items(root):
    return {entry.file: entry.value for entry in Workspace(root).shelf.all(ITEMS).values()}


def test_the_whole_bazaar_comes_back_from_a_spreadsheet(copy):
    originals, before = items(copy), snapshot(copy)
    assert len(originals) >= 372
    result = import_(copy, exported(copy))
    assert f"0 added, 0 changed and {len(originals)} unchanged." in result.output
    assert snapshot(copy) == before

    spanish = exported(copy, lang="es")
    shutil.rmtree(copy / BAZAAR)
    result = import_(copy, spanish)
    assert result.exit_code == 0, result.output
    assert items(copy) == originals


def test_the_export_is_what_excel_expects_in_each_language(small):
    for lang, delimiter, header, value in (
        ("es", ";", "Absorción", "Máx 1"),
        ("en", ",", "Effect 1: for (en)", ""),
    ):
        content = exported(small, lang=lang)
        assert content.startswith(b"\xef\xbb\xbfId" + delimiter.encode())
        baton, *_ = csv.DictReader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter)
        assert (baton["Id"], baton[header]) == ("baton", value)
    assert b"Id\tSetting" in exported(small, "--delimiter", "tab")


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_sheet_gives_the_same_item(small, form):
    flags = ("--encoding", ENCODINGS[form]) if form in ENCODINGS else ()
    result = import_(small, FORMS[form], *flags)
    assert result.exit_code == 0, result.output
    assert yaml.safe_load((small / BAZAAR / "wilds/sling.yml").read_text("utf-8")) == {
        "name": {"es": "Honda de caña", "en": "Sling"},
        "category": "weapon",
        "attack": {"damage": 1, "dodge": "none"},
        "price": {"points": 0, "keys": 1},
    }


@pytest.mark.parametrize("text", ["“Hook’s”", "10–20", "“IRMÃ”"])
def test_windows_signs_are_not_taken_for_a_macs_accents(small, text):
    assert import_(small, CLEAN.replace("Honda de caña", text).encode("cp1252")).exit_code == 0
    assert items(small)[f"{BAZAAR}/wilds/sling.yml"].name["es"] == text


@pytest.mark.parametrize(("name", "status"), [("klingon", 2), ("hex", 2), ("ascii", 1)])
def test_an_encoding_that_does_not_fit_imports_nothing(small, name, status):
    before = snapshot(small)
    result = import_(small, CLEAN, "--encoding", name)
    assert (result.exit_code, "--encoding" in result.output) == (status, True)
    assert snapshot(small) == before


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("wilds,Arco,Bow,weapon,1,nope,,", "Row 4, column “Dodge”: `nope`"),
        ("wilds,Arco,Bow,weapon,5,,,", "Row 4, column “Damage”: 5 is out of range"),
        ("wilds,Arco,Bow,weapon,1,none,3,0", "The row says: 3 points. The rules give: 1 Key"),
        ("wilds,Arco,Bow,weapon,1,,1.000,", "Row 4, column “Points”: `1.000` is ambiguous"),
        ("wilds,,,weapon,1,,,", "Row 4, column “Name”: This is needed"),
        ("wilds,Arco,Bow,,1,,,", "Row 4, column “Category”: This is needed"),
        (",Arco,Bow,tool,,,,", "Row 4, column “Setting”: This is needed"),
        ("../cards,Arco,Bow,tool,,,,", "Row 4, column “Setting”"),
        ("city,Otra,Sling,tool,,,,", "`sling` is in row 2 already"),
        ("city,Soga,Rope,tool,,,,", "`rope` exists already, in data/nogum/bazaar/wilds/rope.yml"),
        ("wilds,Arco, largo,Bow,tool,,,,1", "Row 4: `1` is under no header"),
        ("wilds,Arco,Bow,weapon", "Row 4: it has 4 cells for 8 columns"),
        ('wilds,"Arco,Bow,tool,,,,', "Row 4: a quote is not closed"),
    ],
)
def test_one_bad_row_is_named_and_no_row_is_written(small, row, said):
    before = snapshot(small)
    result = import_(small, f'{CLEAN}wilds,"Red\nfina",Net,tool,,,,\n{row}\n')
    assert (result.exit_code, said in result.output) == (1, True), result.output
    assert "sheet.csv:5:" in result.output
    assert "1 error and" in result.output
    assert snapshot(small) == before


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (CLEAN.replace("Dodge", "Dodje").encode(), "Did you mean `Dodge`?"),
        (CLEAN.replace("Keys", "Esquiva").encode(), "“Esquiva” is there twice"),
        (SLING.encode(), "no row of headers"),
        (b"", "no row of headers"),
        (b"PK\x03\x04\x14\x00\xff", "workbook"),
        (FORMS["Excel for Mac"], "`--encoding mac-roman`"),
        (CLEAN.replace("ñ", "ü").encode("cp850"), "`--encoding cp850`"),
    ],
)
def test_a_sheet_that_cannot_be_trusted_is_refused(small, content, said):
    result = import_(small, content)
    assert (result.exit_code, said in result.output) == (1, True), result.output


def test_the_caret_is_under_the_bad_cell(small):
    result = import_(small, 'id,notes es,notes en,dodge\nbaton,"Uno\ndos",nope,nope\n')
    assert "sheet.csv:3:11:" in result.output


def test_a_few_columns_change_only_their_fields_and_the_price(small):
    before = snapshot(small)
    result = import_(small, "id,dodge\nbaton,none\nwings,\n")
    assert "0 added, 1 changed and 1 unchanged." in result.output
    file = f"{BAZAAR}/city/baton.yml"
    expected = before.pop(file)[0].replace(b"dodge: full", b"dodge: none")
    after = snapshot(small)
    assert after.pop(file)[0] == expected.replace(b"keys: 0", b"keys: 1")
    assert after == before


def test_comments_outlive_the_fields_that_they_were_on(small):
    assert import_(small, "id,access,group,notes es,notes en\nbaton,2,Melee,,\n").exit_code == 0
    assert (small / BAZAAR / "city/baton.yml").read_text("utf-8").splitlines()[:6] == [
        "# Checked at the table.",
        "name: {es: Porra, en: Baton}",
        "category: weapon",
        "group: melee",
        "access: 2    # sold in any shop",
        "attack:",
    ]
    assert items(small)[f"{BAZAAR}/city/baton.yml"].notes is None


@pytest.mark.parametrize(
    "rope",
    [
        "{name: {es: Cuerda, en: Rope},\ncategory: tool, price: {points: 0, keys: 0}}",
        "name: {es: Cuerda,\nen: Rope}\ncategory: tool\nprice: {points: 0, keys: 0}",
    ],
)
def test_a_file_in_an_unusual_layout_keeps_it(small, rope):
    file = write(small / BAZAAR / "wilds/rope.yml", f"# Mine.\n{rope}")
    assert import_(small, "id,access\nrope,1\n").exit_code == 0
    text = file.read_text("utf-8")
    assert re.sub(r"access: 1(, |\n)", "", text, count=1) == f"# Mine.\n{rope}" != text


def test_a_row_can_move_or_rename_an_item(small):
    result = import_(small, "Id,Setting,Former ids\nrope,city,\npinions,,wings\n")
    assert result.exit_code == 0, result.output
    assert sorted(Path(file).relative_to(BAZAAR).as_posix() for file in items(small)) == [
        "city/baton.yml",
        "city/pinions.yml",
        "city/rope.yml",
    ]


def test_a_change_that_would_break_a_case_file_is_refused(small):
    before = snapshot(small)
    result = import_(small, "Id,Effect 2: kind\nwings,permit\n")
    assert (result.exit_code, "cases/magpie.yml" in result.output) == (1, True), result.output
    assert snapshot(small) == before


def test_a_file_with_errors_is_not_overwritten(small):
    edit(small / BAZAAR / "wilds/rope.yml", "access", "acess")
    result = import_(small, "id,access\nrope,1\n")
    assert (result.exit_code, "rope.yml has errors" in result.output) == (1, True)
    assert run("export", "--format", "csv", root=small).exit_code == 1


def test_a_dry_run_and_a_second_import_write_nothing(small):
    sheet, before = "name es,name en,category\nRed,Net,tool\n", snapshot(small)
    assert "1 added" in import_(small, sheet, "--dry-run", "--setting", "city").output
    assert snapshot(small) == before
    assert f"Added: {BAZAAR}/city/net.yml" in import_(small, sheet, "--setting", "city").output
    assert "1 unchanged" in import_(small, sheet, "--setting", "city").output


def test_a_write_that_fails_half_way_puts_everything_back(small):
    shutil.rmtree(small / BAZAAR / "wilds")
    before = snapshot(small)
    real = Path.open

    def full_disk(path, mode="r", *arguments, **options):
        if "x" in mode and path.parent == small / BAZAAR / "wilds":
            raise OSError(28, "No space left on device")
        return real(path, mode, *arguments, **options)

    sheet = "id,setting,name es,name en,category\nbaton,,Maza,Mace,weapon\n"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", full_disk)
        result = import_(small, sheet + "saw,city,Sierra,Saw,tool\nnet,wilds,Red,Net,tool\n")
    assert (result.exit_code, "No space left" in result.output) == (1, True), result.output
    assert snapshot(small) == before


@given(st.text("'=+-@ \t1a＝"))
def test_no_cell_is_a_formula_and_each_comes_back(text):
    cell = guarded(text)
    assert cell.lstrip()[:1] not in set("=+-@＝") or cell[1:].isdigit()
    assert unguarded(cell) == text


@pytest.fixture(scope="module")
def reused(tmp_path_factory):
    return small_bazaar(tmp_path_factory.mktemp("sheets") / "book")


LETTERS = st.characters(categories=["L", "M", "N", "P", "S"], exclude_characters="ÂÃâï\ufffd")
ANY_TEXT = (
    st.text(st.sampled_from("\"',;|\t\n =+-@#") | LETTERS, min_size=1)
    .map(lambda text: unicodedata.normalize("NFC", text).strip())
    .filter(bool)
)


@given(ANY_TEXT, st.sampled_from(",;\t"))
def test_any_text_comes_back_from_a_sheet(reused, text, delimiter):
    item = {"name": {"es": text, "en": "Any"}, "category": "tool", "source": text}
    write(reused / BAZAAR / "wilds/any.yml", yaml.safe_dump(item | {"price": {"keys": 0}}))
    workspace, sheet = Workspace(reused, "en"), reused.parent / "any.csv"
    assert workspace.shelf.all(ITEMS)["any"].value.source == text
    sheet.write_bytes(to_csv(ITEM_FORM, workspace.shelf, "es", delimiter))
    assert Importer(workspace, ITEM_FORM, sheet, {}).run(dry_run=True).unchanged == 4


@settings(max_examples=40)
@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.binary(max_size=4))
def test_a_damaged_sheet_gives_items_or_findings(reused, start, length, junk):
    sheet, clean, workspace = reused.parent / "bad.csv", CLEAN.encode(), Workspace(reused, "en")
    sheet.write_bytes(clean[:start] + junk + clean[start + length :])
    try:
        done = Importer(workspace, ITEM_FORM, sheet, {}).run(dry_run=True)
    except FindingsError as error:
        said = workspace.reporter.text(error.findings)
    else:
        said = None
        assert len(done.added) <= 1
    assert said is None or "bad.csv:" in said
