"""A sheet saved in Windows-1252 does not spoil the signs that the book has."""

import random
import re

import pytest
import yaml

from helpers.catalogues.herbal import herbal
from helpers.catalogues.workbooks import as_csv, imported
from helpers.commands import contents, run
from rulebook.contribute.spreadsheets.lost_signs import is_only_loss, with_signs_back

HERBS = "title: Herbs\nfields:\n  lore: {type: text}\n  doses: {type: number, default: 1}\n"


@pytest.mark.parametrize(
    ("book", "cell", "encoding", "result", "warning"),
    [
        ("Da −2 → daño", "Da ?2 ? daño", "cp1252", "Da −2 → daño", "kept-signs"),
        ("Da −2 → ≥ ∞ ō", "Da -2 ? = 8 o", "ascii", "Da −2 → ≥ ∞ ō", "kept-signs"),
        ("Roll 🎲🎲 ⚔️", "Roll ???? ??", "ascii", "Roll 🎲🎲 ⚔️", "kept-signs"),
        ("Why −2?", "Why ?2?", "ascii", "Why −2?", "kept-signs"),
        ("Gives −2.", "Gives ?2 at night.", "ascii", "Gives −2 at night.", "restored-signs"),
        ("Gives −2.", "Gives ?3. Why?", "ascii", "Gives −3. Why?", "restored-signs"),
        ("Gives −2.", "Gives +2.", "ascii", "Gives +2.", "lost-signs"),
        ("Sube →", "¿Sube?", "cp1252", "¿Sube?", "lost-signs"),
        ("Plain.", "Gives ?2.", "ascii", "Gives ?2.", "lost-signs"),
        ("Plain.", "Plain?", "ascii", "Plain?", None),
        ("Daño", "Da?o", "utf-8-sig", "Da?o", None),
        ("Gives −2.", "Gives -2.", "utf-8-sig", "Gives -2.", None),
        ("Daño −2.", "Daño ?2.", "utf-8", "Daño ?2.", "lost-signs"),
    ],
)
def test_a_lost_sign_is_kept_or_told_and_an_edit_is_taken(
    tmp_path, book, cell, encoding, result, warning
):
    root = herbal(tmp_path / "book", {"rue": {"lore": "Any"}}, declaration=HERBS)
    assert imported(root, [["id", "lore"], ["rue", book]]).exit_code == 0
    done = imported(root, as_csv([["id", "lore", "doses"], ["rue", cell, 3]], encoding))
    rue = yaml.safe_load((root / "data/moor/herbs/rue.yml").read_text("utf-8"))
    assert (rue["lore"], rue["doses"]) == (result, 3)
    assert re.findall(r"\[(\w+-signs)\]", done.output) == ([warning] if warning else [])


def test_the_bazaar_saved_in_windows_1252_changes_nothing_and_says_so_once(copy):
    sheet = run("export", "--format", "csv", root=copy, lang="es").stdout_bytes.decode("utf-8-sig")
    before = contents(copy / "data")
    result = imported(copy, sheet.encode("cp1252", "replace"))
    assert "0 added, 0 changed" in result.output
    assert result.output.count("[kept-signs]") == 1
    assert "(full-plate)" in result.output
    assert contents(copy / "data") == before


def test_whatever_the_codec_loses_is_known_and_restoring_it_undoes_no_edit():
    dice = random.Random(1252)
    for _ in range(300):
        text = "".join(dice.choices("ab ñ?-2−→🎲", k=dice.randrange(1, 20)))
        saved = text.encode("cp1252", "replace").decode("cp1252")
        assert is_only_loss(text, saved, "cp1252")
        assert not is_only_loss(text, f"{saved}z", "cp1252")
        back = with_signs_back(text, f"Now: {saved}", "cp1252")
        assert is_only_loss(back, f"Now: {saved}", "cp1252")
