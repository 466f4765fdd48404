"""A data file may be named as its author would write the name. Its id is the plain form."""

import json
import unicodedata

import pytest

from helpers.commands import findings, run, write
from helpers.small_bazaar import BAZAAR, small_bazaar
from rulebook.book.workspace import Workspace
from rulebook.games.nogum.data import ITEMS, RATES
from rulebook.games.nogum.design_tools.workshop import _bazaar
from rulebook.games.nogum.engine.tools.workshop import Filed, review

IDS = {
    "látigo-de-estática": "latigo-de-estatica",
    "Cota de malla": "cota-de-malla",
    "cañón": "canon",
    "Hunter's_bow": "hunters-bow",
}


def item(root, name, more=""):
    text = f"name: {{es: {name}, en: {name}}}\ncategory: tool\nprice: {{}}\n{more}"
    return write(root / BAZAAR / f"city/{name}.yml", text)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_spanish_file_name_gives_an_address_a_reference_and_an_export(tmp_path, form):
    root = small_bazaar(tmp_path / "book")
    for name in IDS:
        item(root, unicodedata.normalize(form, name))
    links = " ".join(f"[](item:{key})" for key in IDS.values())
    for lang in ("es", "en"):
        write(root / f"content/{lang}/nogum/index.md", f"# NOGUM\n\n{links}\n")
    assert run("build", "--site-only", root=root).exit_code == 0
    home = (root / "site/es/nogum/index.html").read_text("utf-8")
    exported = json.dumps(json.loads(run("export", root=root).stdout))
    for key in IDS.values():
        assert (root / f"site/es/nogum/bazaar/{key}/index.html").is_file()
        assert f"bazaar/{key}/" in home
        assert f'"{key}"' in exported


def test_a_spreadsheet_changes_the_file_under_its_own_name(small, tmp_path):
    item(small, "Cota de malla")
    sheet, before = tmp_path / "bazaar.csv", sorted((small / BAZAAR).rglob("*"))
    assert run("export", "--format", "csv", "--out", sheet, root=small).exit_code == 0
    sheet.write_bytes(sheet.read_bytes().replace(b"Cota de malla", b"Cota fina"))
    assert run("import", sheet, root=small).exit_code == 0
    assert sorted((small / BAZAAR).rglob("*")) == before
    assert "Cota fina" in (small / BAZAAR / "city/Cota de malla.yml").read_text("utf-8")


def test_the_workshop_corrects_the_file_under_its_own_name(small):
    file = item(small, "cañón")
    shelf = Workspace(small).shelf
    draft = Filed("canon", "city", shelf.get(ITEMS, "canon").value)
    reviewed = review(shelf.one(RATES), _bazaar(shelf), draft, "canon")
    assert (reviewed.corrects, small / reviewed.file) == (True, file)


def test_two_names_with_one_id_are_refused(small):
    item(small, "cañón")
    item(small, "canon")
    assert [each["code"] for each in findings(small)] == ["duplicate-id"]


def test_a_former_id_may_be_written_as_the_old_file_was_named(small):
    item(small, "Fusta", "former_ids: [látigo-de-estática]\n")
    write(small / "content/es/nogum/index.md", "# NOGUM\n\n[](item:latigo-de-estatica)\n")
    assert findings(small) == []


def test_any_other_name_is_told_what_to_be(small):
    item(small, "¡Zas!")
    [finding] = findings(small, "es")
    assert (finding["code"], "`zas`" in finding["hint"]) == ("bad-id", True)


def test_a_settings_folder_is_told_its_exact_name(small):
    write(small / "data/nogum/settings/Mar adentro.yml", "name: {es: Mar, en: Sea}\n")
    (small / BAZAAR / "wilds").rename(small / BAZAAR / "Mar adentro")
    [finding] = findings(small)
    assert "`mar-adentro`" in finding["hint"]
