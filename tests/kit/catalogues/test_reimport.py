"""A spreadsheet whose rows refer to one another."""

from helpers.catalogues.herbal import herbal
from helpers.commands import contents, run, write

BUNDLES = "title: Herbs\nfields:\n  goes_with: {type: reference, of: herbs, optional: true}\n"
KIND = ("--game", "moor", "--kind", "herbs")


def test_an_export_imported_again_leaves_a_reference_by_name_as_it_is(tmp_path):
    root = herbal(tmp_path / "book", {}, declaration=BUNDLES)
    sheet = write(
        tmp_path / "in.csv", "id,name,goes_with\nrue,Rue,Sage (dried)\nsage,Sage (dried),\n"
    )
    assert run("import", sheet, *KIND, root=root).exit_code == 0
    before = contents(root / "data")
    assert b"Sage (dried)" in before["moor/herbs/rue.yml"]
    again = tmp_path / "again.csv"
    assert run("export", "--format", "csv", "--out", again, *KIND, root=root).exit_code == 0
    for each in (again, sheet):
        assert "0 added, 0 changed and 2 unchanged" in run("import", each, *KIND, root=root).stdout
    assert contents(root / "data") == before
