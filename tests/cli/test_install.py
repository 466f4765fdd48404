"""A publisher's start: install the package somewhere else, then `init` and `build`."""

import os
import shutil
import subprocess
import sys

import pytest

from helpers.commands import ROOT, contents, findings, informal_items, run, write
from helpers.git_repository import commit_all

LICENCES = ("LICENSE", "LICENSE-CONTENT.md")


def pip(*arguments):
    call = [sys.executable, "-m", "pip", *map(str, arguments), "--quiet", "--no-deps"]
    subprocess.run(call, check=True)


def rulebook(packages, *arguments, cwd):
    """Runs the copy in `packages`, which comes before this checkout's on the path."""
    call = [sys.executable, "-m", "rulebook", *map(str, arguments)]
    env = os.environ | {"PYTHONPATH": str(packages), "LC_ALL": "C"}
    result = subprocess.run(call, cwd=cwd, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    pip("wheel", ROOT, "--wheel-dir", folder)
    pip("install", next(folder.glob("*.whl")), "--target", folder / "packages")
    return folder / "packages"


def test_a_wheel_carries_every_file_of_the_package_and_the_book(packages, tmp_path):
    ours = {name for name in contents(ROOT / "plugins/rulebook") if not name.endswith(".pyc")}
    assert ours <= set(contents(packages / "rulebook"))
    rulebook(packages, "init", "mi colección", cwd=tmp_path)
    for folder in ("content", "data", "overrides"):
        assert contents(tmp_path / "mi colección" / folder) == contents(ROOT / folder)


def test_an_install_from_a_git_url_builds_the_bundled_book(tmp_path):
    repo, packages = tmp_path / "repo", tmp_path / "packages"
    for name in ("plugins", "content", "data", "overrides"):
        shutil.copytree(ROOT / name, repo / name)
    for name in (".gitignore", "pyproject.toml", "mkdocs.yml", "README.md", *LICENCES):
        shutil.copy(ROOT / name, repo)
    for path in informal_items():
        (repo / path.relative_to(ROOT)).unlink()
    commit_all(repo)
    pip("install", f"git+{repo.as_uri()}", "--target", packages)
    rulebook(packages, "init", "mi colección", cwd=tmp_path)
    rulebook(packages, "-C", "mi colección", "build", "--strict", cwd=tmp_path)
    site = tmp_path / "mi colección/site"
    for lang in ("es", "en"):
        page = (site / lang / "downloads/index.html").read_text("utf-8")
        for game in ("nogum", "accelerated", "nova", "nemesis"):
            for name, start in ((f"{game}-{lang}.pdf", b"%PDF"), (f"{game}-{lang}.epub", b"PK")):
                assert f'href="../../downloads/{name}"' in page
                assert (site / "downloads" / name).read_bytes().startswith(start)


def test_a_blank_book_makes_its_site_and_books(packages, tmp_path):
    rulebook(packages, "init", "--blank", "libro de acción", cwd=tmp_path)
    rulebook(packages, "-C", "libro de acción", "build", "--strict", cwd=tmp_path)
    site = contents(tmp_path / "libro de acción/site")
    assert b"Roll a d6." in site["en/my-game/rules/index.html"]
    assert site["downloads/my-game-es.pdf"].startswith(b"%PDF")
    assert b"downloads/my-game-en.epub" in site["en/downloads/index.html"]


def test_init_from_a_checkout_writes_a_sound_book(tmp_path):
    assert run("init", tmp_path).exit_code == 0
    assert findings(tmp_path) == findings(ROOT)
    assert (tmp_path / ".gitignore").read_text().split() == ["/site/", "/dist/"]


def test_init_overwrites_nothing(tmp_path):
    write(tmp_path / "mkdocs.yml", "mine")
    result = run("init", tmp_path)
    assert (result.exit_code, "book-exists" in result.stderr) == (1, True)
    assert contents(tmp_path) == {"mkdocs.yml": b"mine"}
