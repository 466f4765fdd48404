"""Whatever stops a command, each of the user's files is whole: the old one or the new."""

import errno
import os
import re
import shutil
import signal
from pathlib import Path

import pytest

from helpers.commands import ROOT, contents, edit, run, tiny_book, write
from helpers.small_bazaar import BAZAAR
from rulebook.checks import autofix
from rulebook.contribute import new_file
from rulebook.contribute.spreadsheets import csv_import

BATON = f"{BAZAAR}/city/baton.yml"
# One item changes, one moves and one is new.
SHEET = "Id,Setting,Name (es),Name (en),Category,Access\n"
SHEET += "baton,city,Porra,Baton,weapon,1\nrope,city,Cuerda,Rope,tool,0\nnet,city,Red,Net,tool,0\n"


def import_(root):
    return run("import", write(root.parent / "sheet.csv", SHEET), root=root)


def visible(root):
    return {name: data for name, data in contents(root).items() if "/." not in name}


def before_change(root, number, act, patch):
    """Call `act` just before the book's folder is changed for that time. Gives those so far."""
    calls = []

    def watching(real):
        def call(*arguments, **options):
            if str(root) in str(arguments[-1]):
                calls.append(real)
                if len(calls) == number:
                    act()
            return real(*arguments, **options)

        return call

    for name in ("replace", "rename", "unlink", "link"):
        patch.setattr(os, name, watching(getattr(os, name)))
    return calls


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_an_import_that_is_killed_at_any_step_leaves_every_item_whole(small, tmp_path):
    old, done = visible(small), shutil.copytree(small, tmp_path / "done/book")
    with pytest.MonkeyPatch.context() as patch:
        steps = before_change(done, 0, None, patch)
        assert import_(done).exit_code == 0
    new = visible(done)
    assert len(steps) >= 4
    for step in range(1, len(steps) + 1):
        root = shutil.copytree(small, tmp_path / f"{step}/book")
        if not (child := os.fork()):
            before_change(root, step, lambda: signal.raise_signal(9), pytest.MonkeyPatch())
            try:
                import_(root)
            finally:
                os._exit(0)
        assert os.waitpid(child, 0)[1] == signal.SIGKILL
        left = visible(root)
        assert all(data in (old.get(name), new.get(name)) for name, data in left.items())
        assert {Path(name).name for name in old} <= {Path(name).name for name in left}


def test_an_import_that_fails_at_its_last_step_puts_the_others_back(small, monkeypatch):
    before, real = contents(small), Path.unlink

    def locked(path, **options):
        if path == small / BAZAAR / "wilds/rope.yml":
            raise PermissionError(errno.EACCES, "Permission denied")
        real(path, **options)

    monkeypatch.setattr(Path, "unlink", locked)
    assert "rope.yml:1:1: error [unwritable-file]" in import_(small).stderr
    assert contents(small) == before


def meanwhile(monkeypatch, module, act):
    real = module.rehearse
    monkeypatch.setattr(module, "rehearse", lambda *it: (real(*it), act())[0])


@pytest.mark.parametrize("file", [BATON, f"{BAZAAR}/wilds/rope.yml", f"{BAZAAR}/city/net.yml"])
def test_an_edit_saved_during_an_import_is_named_and_kept(small, monkeypatch, file):
    expected = {**contents(small), file: b"# mine\n"}
    meanwhile(monkeypatch, csv_import, lambda: write(small / file, "# mine\n"))
    result = import_(small)
    assert (result.exit_code, f"{file}:1:1: error [changed-meanwhile]" in result.stderr) == (
        1,
        True,
    )
    assert contents(small) == expected


def test_new_and_fix_do_not_overwrite_an_edit_either(small, monkeypatch):
    net = small / BAZAAR / "city/net.yml"
    meanwhile(monkeypatch, new_file, lambda: write(net, "# mine\n"))
    flags = ("--name-es", "Red", "--name-en", "Net", "--setting", "city", "--category", "tool")
    assert "changed-meanwhile" in run("new", "item", *flags, root=small).stderr
    assert net.read_text() == "# mine\n"

    edit(small / BATON, "points: 1", "points: 7")
    real = autofix.edited
    monkeypatch.setattr(
        autofix, "edited", lambda *it: (write(small / BATON, "# mine"), real(*it))[1]
    )
    assert "changed-meanwhile" in run("check", "--fix", root=small).stdout
    assert (small / BATON).read_text() == "# mine"


@pytest.mark.parametrize(
    "call",
    [
        "export --out data/book.yml",
        "export --out .gitignore",
        "export --out site/../data/book.yml",
        "export --out data/more.yml",
        "export --out mkdocs.yml",
        "export --out base.yml",
        "export --out hook.py",
        "export --out shortcut",
        "export --out shared/map.txt",
        "export --format schema --out content/en/duel/rules.md",
        "epub --out content",
        "pdf --out overrides/print",
        "build --site-only --out data/site",
        "build --site-only --out shared",
    ],
)
def test_no_output_lands_on_a_source(tmp_path, monkeypatch, call):
    root = tiny_book(tmp_path)
    edit(root / "mkdocs.yml", "theme:", "INHERIT: base.yml\ntheme:")
    write(root / "base.yml", "hooks: [hook.py]\n")
    write(root / "hook.py", "")
    write(root / "shared/.rulebook-site", "")
    (root / "content/map.txt").symlink_to(write(root / "shared/map.txt", "map"))
    (root / "shortcut").symlink_to("data/book.yml")
    before = contents(root)
    monkeypatch.chdir(root)
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    result = run(*call.split(), root=root)
    assert (result.exit_code, "[output-on-source]" in result.stderr) == (1, True), result.output
    assert contents(root) == before


def test_a_command_does_not_write_through_a_link_out_of_the_book(tmp_path):
    root, theirs = tiny_book(tmp_path / "book"), write(tmp_path / "home/settings.json", "{}")
    (root / ".vscode").symlink_to(theirs.parent)
    assert "outside-link" in run("schemas", root=root).stderr
    assert (contents(theirs.parent), (root / "schemas").exists()) == ({theirs.name: b"{}"}, False)


@pytest.mark.parametrize("there", [True, False])
@pytest.mark.parametrize("room", [0, 5])
def test_init_on_a_full_disk_leaves_nothing_and_says_why(tmp_path, monkeypatch, there, room):
    folder, real, written = tmp_path / "books/mine", Path.write_bytes, []
    before = (
        {"books/mine/notes.txt": write(folder / "notes.txt", "x").read_bytes()} if there else {}
    )

    def fill_up(path, data):
        written.append(real(path, data[:3]))
        if len(written) > room:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    result = run("init", "--blank", folder)
    assert (result.exit_code, "No space left on device" in result.stderr) == (1, True)
    assert (contents(tmp_path), len(list(tmp_path.rglob("*")))) == (before, 3 * there)


def test_one_module_writes_the_users_files():
    """The others write only to a scratch folder, the cache, or the site that a build owns."""
    writing = re.compile(
        r"write_(bytes|text)\(|\.unlink\(|\.rename\(|os\.replace|shutil\.(copy|rm)"
    )
    package = ROOT / "plugins/rulebook"
    found = (path for path in package.rglob("*.py") if writing.search(path.read_text("utf-8")))
    assert {path.relative_to(package).as_posix() for path in found} == {
        "source/saving.py",
        *("cli/print_run.py", "contribute/diff/git_revision.py", "contribute/trial_run.py"),
        *("outputs/print/pdf/typeset.py", "outputs/site/staging.py", "outputs/site/pyodide.py"),
        *("cli/init.py", "outputs/print/printers/pdfx.py", "outputs/print/pdf/picture_faults.py"),
        "outputs/site/art/sizes.py",
    }
