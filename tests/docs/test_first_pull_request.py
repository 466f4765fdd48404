"""A new player follows CONTRIBUTING in a fresh clone, typing the commands that it shows."""

import os
import re
import shutil
import subprocess
import sys
import textwrap

import pytest
import yaml

from helpers.commands import ROOT, copy_book, write
from helpers.git_repository import GIT_ENVIRONMENT, commit_all, git
from helpers.pdf_epub_readers import Pdf

GUIDES = {"en": ROOT / "CONTRIBUTING.md", "es": ROOT / "CONTRIBUTING.es.md"}
# The real run.py would install the project afresh; this one runs the one under test.
RUN_PY = f"""\
import subprocess, sys
sys.exit(subprocess.call([{sys.executable!r}, "-m", "rulebook", *sys.argv[1:]]))
"""


def blocks(lang, kind):
    text = GUIDES[lang].read_text("utf-8")
    return [
        textwrap.dedent(each) for each in re.findall(rf"```{kind}\n(.*?) *```", text, re.DOTALL)
    ]


def shell(folder, script, **variables):
    environment = {**os.environ, **GIT_ENVIRONMENT, "LC_ALL": "", "LC_MESSAGES": "", **variables}
    return subprocess.run(
        ["bash", "-e", "-c", script],
        cwd=folder,
        env=environment | {"PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )


def clone_of(book):
    shutil.copytree(ROOT / ".githooks", book / ".githooks")
    shutil.copy(ROOT / ".gitignore", book)
    write(book / "run.py", RUN_PY)
    git(commit_all(book), "clone", book, book.parent / "mi copia")
    return book.parent / "mi copia"


def test_a_wrong_price_is_found_fixed_and_published(tmp_path):
    origin = copy_book(tmp_path / "origin")
    clone = clone_of(origin)
    branch, check, look, send = blocks("es", "sh")
    (file,) = re.findall(r"`(data/\S+\.yml)`", GUIDES["es"].read_text("utf-8"))

    def type_(script, status=0):
        done = shell(clone, script, LANG="es_ES.UTF-8")
        assert done.returncode == status, done.stdout
        return done.stdout

    type_(branch)
    (clone / file).write_text(blocks("es", "yaml")[0], "utf-8-sig", newline="\r\n")  # Notepad
    finding = type_(check, status=1)
    assert f"{file}:8:8: error [wrong-price]" in finding
    assert blocks("es", "text")[0] in finding

    said = type_(look)
    assert "Látigo de estática (static-lash), en La Ciudad de Neón: 1 Llave" in said
    assert "# de 0 a 3" in (clone / file).read_text("utf-8")
    for lang, name in (("es", "Látigo de estática"), ("en", "Static Lash")):
        assert name in (clone / f"site/{lang}/nogum/bazaar/static-lash/index.html").read_text(
            "utf-8"
        )
        assert name in Pdf(clone / f"dist/nogum-{lang}.pdf").text

    type_(send)
    assert type_("git status --short") == ""
    assert shell(origin, "git diff --name-only main static-lash").stdout == f"{file}\n"


def test_both_guides_give_the_same_steps_and_the_real_fix(small):
    assert blocks("en", "sh") == blocks("es", "sh")
    (item,) = blocks("en", "yaml")
    assert yaml.safe_load(item) == yaml.safe_load(blocks("es", "yaml")[0])
    write(small / "data/nogum/bazaar/city/static-lash.yml", item)
    assert (
        blocks("en", "text")[0] in shell(clone_of(small), "python3 run.py check", LANG="C").stdout
    )


def test_the_hook_checks_what_is_staged_and_not_what_is_on_disk(small):
    clone = clone_of(small)
    write(clone / "data/nogum/bazaar/city/static-lash.yml", blocks("en", "yaml")[0])
    fixed_too_late = "git add data; python3 run.py check --fix; git commit -m Add"
    refused = shell(clone, blocks("en", "sh")[0] + fixed_too_late)
    assert (refused.returncode, "[wrong-price]" in refused.stdout) == (1, True), refused.stdout
    assert shell(clone, "git commit --all -m Add").returncode == 0


def workflow(name):
    return yaml.load((ROOT / ".github/workflows" / name).read_bytes(), yaml.BaseLoader)


def test_the_pull_request_workflow_marks_the_line_and_sums_up_a_branch_with_errors(small, tmp_path):
    clone, summary = clone_of(small), tmp_path / "summary.md"
    write(clone / "data/nogum/bazaar/city/static-lash.yml", blocks("en", "yaml")[0])
    runner = {"GITHUB_BASE_REF": "main", "GITHUB_STEP_SUMMARY": summary, "RUNNER_TEMP": tmp_path}
    steps = [
        step for step in workflow("pull-request.yml")["jobs"]["book"]["steps"] if "run" in step
    ]
    spanish, english, changes, build = (shell(clone, step["run"], **runner) for step in steps)
    assert [each.returncode for each in (spanish, english, changes, build)] == [1, 1, 0, 1]
    assert "::error file=data/nogum/bazaar/city/static-lash.yml,line=8," in english.stdout
    assert "El precio no cuadra" in spanish.stdout
    assert re.search("### Objetos nuevos.*### Items added", summary.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("name", ["pull-request.yml", "tests.yml"])
def test_what_runs_for_a_fork_can_only_read(name):
    assert workflow(name)["permissions"] == {"contents": "read"}
    text = (ROOT / ".github/workflows" / name).read_text("utf-8")
    assert not re.search(r"secrets\.|pull_request_target|: write", text)
