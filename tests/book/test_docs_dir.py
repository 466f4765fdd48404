"""The chapters are wherever `docs_dir` says, and the rest of that folder is MkDocs's."""

import pytest

from helpers.commands import contents, edit, findings, run, write
from helpers.git_repository import commit_all
from helpers.plain_book import faults, page_at, plain_book
from rulebook.book.assembly import assemble
from rulebook.book.settings import BOOK
from rulebook.book.workspace import Workspace
from rulebook.contribute.trial_run import rehearse

FOLDERS = ["docs", "book/pages", ".pages", "../pages", "../../pages"]
MAP = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
PAGES = {"en/duel/a.md": "# A\n\nOne. ![M](/m.svg)", "es/duel/a.md": "# A\n\nUno.", "m.svg": MAP}


@pytest.fixture
def root(tmp_path):
    return tmp_path / "repository/games/book"


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_command_reads_the_chapters_from_docs_dir(root, folder):
    files = {**PAGES, "en/duel/b.md": "# Draft", "en/duel/.hidden.md": ""}
    book = plain_book(root, files, "es,en", mkdocs="draft_docs: b.md", folder=folder)
    file = f"{folder}/en/duel/a.md"
    assert (faults(book), book.folder, page_at(book, "duel/a/").source) == ([], folder, file)
    assert "Draft" not in run("export", root=root).stdout
    assert run("translations", "--record", root=root).exit_code == 0
    commit_all(root.parents[1])
    edit(root / file, "One", "Two")
    assert [(it["code"], it["file"]) for it in findings(root)] == [
        ("stale-translation", f"{folder}/es/duel/a.md")
    ]
    said = run("diff", "HEAD", root=root).stdout.partition("New warnings")[0]
    assert (file in said, "es/duel" in said) == (True, False)
    assert run("translations", "--mark", file, root=root).exit_code == 0
    assert "[output-on-source]" in run("epub", "--out", root / folder / "x", root=root).output


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_trial_run_finds_the_chapters_and_leaves_nothing(root, folder, tmp_path, monkeypatch):
    plain_book(root, {"en/duel/a.md": "[a](chase:page:nowhere)"}, folder=folder)
    (tmp_path / "a/b").mkdir(parents=True)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "a/b"))
    before = contents(tmp_path)
    assert rehearse(Workspace(root), BOOK, {}) == ({}, [])
    assert contents(tmp_path) == before


def test_docs_dir_may_be_inherited_or_absolute(root):
    plain_book(root, PAGES, "es,en", folder="pages")
    write(root / "shared/base.yml", f"docs_dir: {root / 'pages'}\n")
    (root / "mkdocs.yml").unlink()
    write(root / "mkdocs.yaml", "INHERIT: shared/base.yml\n")
    assert page_at(assemble(Workspace(root)), "duel/a/").source == "pages/en/duel/a.md"


@pytest.mark.parametrize("value", ["[a]", ".", ".."])
def test_a_docs_dir_that_cannot_hold_chapters_is_a_finding(root, value):
    plain_book(root, {})
    write(root / "mkdocs.yml", f"docs_dir: {value}\n")
    assert [each["code"] for each in findings(root)] == ["bad-docs-dir"]


def test_no_link_leads_out_of_a_docs_dir_outside_the_book(root):
    plain_book(root, PAGES, "es,en", folder="../pages")
    (root / "../pages/copy.png").symlink_to("m.svg")
    (root / "../pages/key.txt").symlink_to(write(root.parent / "key.txt", ""))
    assert [(it["code"], it["file"]) for it in findings(root)] == [
        ("outside-link", "../pages/key.txt")
    ]


def test_chapters_in_content_stay_there_until_a_format_2_book_has_them_in_docs_dir(root):
    plain_book(root, PAGES, "es,en", mkdocs="docs_dir: docs")
    assert assemble(Workspace(root)).folder == "content"
    write(root / "docs/en/a.md", "")
    assert assemble(Workspace(root)).folder == "docs"
    edit(root / "data/book.yml", "format: 2", "format: 1")
    assert assemble(Workspace(root)).folder == "content"
    (root / "mkdocs.yml").unlink()
    assert assemble(Workspace(root)).folder == "content"


def test_moving_the_chapters_keeps_their_record_and_is_no_difference(root):
    plain_book(root, PAGES, "es,en")
    run("translations", "--record", root=root)
    commit_all(root)
    (root / "content").rename(root / "docs")
    edit(root / "mkdocs.yml", "docs_dir: content", "")
    assert ".md" not in run("diff", "HEAD", root=root).stdout
    edit(root / "docs/en/duel/a.md", "One", "Two")
    assert [each["code"] for each in findings(root)] == ["stale-translation"]


def test_the_book_claims_its_chapters_and_leaves_the_rest(root):
    write(root / "data/old/game.yml", "name: Old\n")
    ours = [
        "en/duel/a.md",
        "en/duel/a.md~",
        "en/old/a.md",
        "en/draft.md",
        "es/duel/a.md",
        "es/b.md",
    ]
    theirs = ["index.md", "api/a.md", "fr/blog/a.md", "en/duel/m.png", "es/duel/m.png"]
    book = plain_book(root, dict.fromkeys(ours + theirs, "# A"), mkdocs="draft_docs: draft.md")
    assert (faults(book), book.claimed) == ([], {f"content/{name}" for name in ours})


def test_a_site_with_its_own_pages_and_theme_is_checked_only_under_the_languages(root):
    files = dict.fromkeys(["demo.html", "notes.md.txt", "en/demo.html"], "")
    every = ["warning active-content demo.html:1"] * 2 + ["error stray-page notes.md.txt:1"]
    assert faults(plain_book(root, files, mkdocs="theme: material")) == every
    files["index.md"] = "# Home"
    assert faults(plain_book(root, files, mkdocs="theme: rulebook")) == every
    [only] = plain_book(root, files, mkdocs="theme: material").findings
    assert only.place.file == "content/en/demo.html"
