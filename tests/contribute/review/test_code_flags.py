"""Whatever can run code is flagged first, and no other changed file goes unnamed."""

import pytest

from helpers.commands import MKDOCS, tiny_book, write
from helpers.git_repository import commit_all, git
from helpers.review.summaries import said, summary, texts

IN_THE_BOOK = [
    "overrides/assets/book.css",
    "skin/main.jinja",
    "tools/old-hook.txt",
    "base/shared.yml",
    "run.py",
    "plugins/notes.txt",
    "content/en/map.SVG",
    "content/extra.js",
    "content/page.html",
]
AT_THE_TOP = [
    ".github/workflows/tests.yml",
    ".github/actions/setup/action.yml",
    ".githooks/pre-commit",
    ".ci/run",
    ".vscode/tasks.json",
    "pyproject.toml",
    "constraints.txt",
]
HARMLESS = ["README.md", ".github/pull_request_template.md", "art/sketch.png"]
BASE = "hooks: [tools/old-hook.txt]\ntheme: {name: material, custom_dir: !ENV [SKIN, skin]}\n"


def flagged(page):
    assert page.h2.find_next_sibling().name == "blockquote"
    return sorted(texts(page, "blockquote code"))


@pytest.mark.parametrize("folder", ["", "libros/el primero/"])
@pytest.mark.parametrize("breaks", ["", "mkdocs.yml", "data/book.yml"])
def test_each_kind_is_flagged_wherever_the_book_is_and_however_broken(tmp_path, folder, breaks):
    book = tiny_book(tmp_path / folder)
    write(book / "mkdocs.yml", f"INHERIT: base/shared.yml\n{MKDOCS}")
    write(book / "base/shared.yml", BASE)
    commit_all(tmp_path)
    files = [*(folder + each for each in IN_THE_BOOK), *AT_THE_TOP]
    for file in (*files, *HARMLESS):
        write(tmp_path / file, "extra: {}\n")
    if breaks:
        write(book / breaks, "a: [\n")
    page = summary(book)
    assert flagged(page) == sorted(files + [folder + breaks] * (breaks == "mkdocs.yml"))
    assert {*HARMLESS} <= {*texts(page, "code")}


def test_removed_moved_and_linked_files_are_flagged_and_no_hook_runs(tmp_path):
    book, witness = tiny_book(tmp_path / "book"), tmp_path / "ran"
    for name in ("hook.py", "gone.py"):
        write(book / name, f"open({str(witness)!r}, 'w')  # {name * 20}\n")
    write(book / "overrides/head.html", "<meta name=a>\n")
    write(book / "mkdocs.yml", f"{MKDOCS}hooks: [hook.py]\n")
    git(commit_all(book), "switch", "--create", "mine")
    (book / "gone.py").unlink()
    git(book, "mv", "overrides/head.html", "head.txt")
    (book / "content/secret.txt").symlink_to(tmp_path)
    write(book / "content/about.md", "<img src=x onerror=go()>\n")
    expected = ["content/about.md", "content/secret.txt", "gone.py", "head.txt"]
    assert flagged(summary(book)) == [*expected, "overrides/head.html"]
    commit_all(book)
    git(book, "switch", "main")
    assert flagged(summary(book, "main", "mine")) == [*expected, "overrides/head.html"]
    assert not witness.exists()


def test_a_branch_cannot_reword_its_own_flags(tmp_path):
    book = commit_all(tiny_book(tmp_path))
    write(book / "run.py", "")
    write(book / "data/ui/quiet.yml", "diff.file.added: {es: Nada, en: Nothing}\n")
    assert "1 file can run code" in said(book)
    assert flagged(summary(book)) == ["run.py"]
