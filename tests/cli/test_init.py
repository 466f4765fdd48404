"""What `init --blank` leaves a publisher with."""

import subprocess

from helpers.commands import contents, run, write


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
