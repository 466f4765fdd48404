"""A data file may be named as its author would write the name. Its id is the plain form."""

import json
import unicodedata

import pytest

from helpers.commands import findings, run, write
from helpers.small_bazaar import BAZAAR, small_bazaar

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
