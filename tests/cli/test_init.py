"""What `init --blank` leaves a publisher with."""

import json
import subprocess

import pytest

from helpers.commands import contents, edit, findings, run, write


def test_a_book_with_no_engine_publishes_no_python(tmp_path):
    assert run("init", tmp_path, "--blank").exit_code == 0
    assert run("build", "--site-only", root=tmp_path).exit_code == 0
    files = contents(tmp_path / "site")
    assert "en/my-game/rules/index.html" in files
    assert [name for name in files if name.endswith((".zip", ".py", ".wasm"))] == []
    assert b"PyYAML" not in files["en/downloads/index.html"]


def test_git_keeps_both_sides_of_the_record_of_translations(tmp_path):
    run("init", tmp_path, "--blank")
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    asked = ["git", "check-attr", "merge", "data/translations.lock"]
    assert subprocess.check_output(asked, cwd=tmp_path, text=True).split()[-1] == "union"


def test_a_folders_own_git_settings_are_kept(tmp_path):
    own = write(tmp_path / ".gitattributes", "* text=auto\n")
    assert run("init", tmp_path, "--blank").exit_code == 0
    assert own.read_text() == "* text=auto\n"


@pytest.mark.parametrize(
    ("listed", "title"),
    [("en", "How to play"), ("es-MX", "Cómo se juega"), ("no", "How to play"), ("pt-BR,es", None)],
)
def test_a_blank_book_starts_in_any_languages(tmp_path, listed, title):
    assert run("init", tmp_path, "--blank", "--languages", listed).exit_code == 0
    assert findings(tmp_path) == []
    exported = json.loads(run("export", root=tmp_path).stdout)
    assert (exported["book"]["format"], list(exported["editions"])) == (2, listed.split(","))
    for lang, edition in exported["editions"].items():
        expected = title or {"pt-BR": "How to play", "es": "Cómo se juega"}[lang]
        assert expected in [page["title"] for page in edition["pages"]]


@pytest.mark.parametrize("flags", [("--languages", "en"), ("--blank", "--languages", "../x")])
def test_languages_that_cannot_be_given_write_nothing(tmp_path, flags):
    assert run("init", tmp_path, *flags).exit_code != 0
    assert contents(tmp_path) == {}


def test_a_blank_book_cut_down_to_one_language_publishes_nothing_of_the_other(tmp_path):
    run("init", tmp_path, "--blank")
    edit(tmp_path / "data/book.yml", "[es, en]", "[en]")
    result = run("build", "--site-only", "--strict", root=tmp_path)
    assert result.exit_code == 0, result.output
    assert [name for name in contents(tmp_path / "site") if name.startswith("es/")] == []
