"""A new player follows CONTRIBUTING in a fresh clone, typing the commands that it shows."""

import os
import re
import shutil
import subprocess
import sys
import textwrap

import pytest
import yaml

from helpers.commands import ROOT, copy_book, findings, run, write
from helpers.git_repository import GIT_ENVIRONMENT, commit_all, git
from helpers.pdf_epub_readers import Pdf
from rulebook.book.workspace import Workspace
from rulebook.games.nogum.data import ITEMS

GUIDES = {"en": ROOT / "CONTRIBUTING.md", "es": ROOT / "CONTRIBUTING.es.md"}
LOCALES = {"en": "C", "es": "es_ES.UTF-8"}
NAMES = {
    "en": {
        "static-lash": "Static Lash",
        "cassette-coat": "Cassette Coat",
        "crumbs-of-light": "Crumbs of Light",
    },
    "es": {
        "latigo-de-estatica": "Látigo de estática",
        "gabardina-de-casetes": "Gabardina de casetes",
        "migas-de-luz": "Migas de luz",
    },
}
RENAMED = {"en": "static-whip", "es": "fusta-de-estatica"}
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


def examples(lang):
    """The guide's weapon, armour and spell, by the file that each one's first line names."""
    return {each.partition("\n")[0].removeprefix("# "): each for each in blocks(lang, "yaml")}


def with_the_guides_settings(book):
    for name in ("neon-city", "dungeon"):
        shutil.copy(ROOT / f"data/nogum/settings/{name}.yml", book / "data/nogum/settings")
    return book


# The Spanish guide is followed in the whole book, and the English one in a small book.
@pytest.mark.parametrize("lang", GUIDES)
def test_a_weapon_an_armour_and_a_spell_in_one_language_are_published(lang, small, tmp_path):
    origin = copy_book(tmp_path / "origin") if lang == "es" else with_the_guides_settings(small)
    clone = clone_of(origin)
    branch, check, look, send, _ = blocks(lang, "sh")
    files = examples(lang)
    weapon, *_ = files

    def type_(script, status=0):
        done = shell(clone, script, LANG=LOCALES[lang])
        assert done.returncode == status, done.stdout
        return done.stdout

    type_(branch)
    for file, text in files.items():
        (clone / file).parent.mkdir(exist_ok=True)
        (clone / file).write_text(text, "utf-8-sig", newline="\r\n")  # Notepad
    found = type_(check, status=1)
    assert re.findall(r"(\S+):9:\d+: error \[(.*?)\]", found) == [(weapon, "wrong-price")]
    assert found.count(": error [") == 1
    assert blocks(lang, "text")[0] in found

    said = type_(look)
    assert re.search("# (de 0 a 3|0 to 3)", (clone / weapon).read_text("utf-8"))
    # Each language's site and book show the one language that the items have.
    for edition in GUIDES:
        printed = Pdf(clone / f"dist/nogum-{edition}.pdf").text
        for key, name in NAMES[lang].items():
            page = clone / f"site/{edition}/nogum/bazaar/{key}/index.html"
            assert [name in it for it in (said, printed, page.read_text("utf-8"))] == [True] * 3

    type_(send)
    assert type_("git status --short") == ""
    sent = shell(origin, f"git diff -z --name-only main {branch.split()[3]}").stdout
    assert sorted(sent.split("\0")[:-1]) == sorted(files)


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize("lang", GUIDES)
def test_either_way_of_renaming_keeps_the_links(lang, by_hand, small):
    (file, text), *_ = examples(lang).items()
    old, *_ = NAMES[lang]
    priced = re.sub("(puntos|points): 3, (.*): 0", r"\2: 1", text)
    lash = write(with_the_guides_settings(small) / file, priced)
    write(small / "content/en/nogum/index.md", f"# NOGUM\n\n[](item:{old})\n")
    if by_hand:
        guide = GUIDES[lang].read_text("utf-8")
        [(name, line)] = re.findall(r"`([^`/]+\.yml)`\.\s[^`]*`(\w+: \[.*?\])`", guide)
        write(lash.rename(lash.with_name(name)), priced + line)
    else:
        result = run(*blocks(lang, "sh")[-1].split()[2:], root=small)
        assert result.exit_code == 0, result.output
    assert {each["code"] for each in findings(small)} == {"missing-language"}
    items = Workspace(small).shelf.values(ITEMS)
    assert (old in items, items[RENAMED[lang]].former_ids) == (False, (old,))


@pytest.mark.parametrize("lang", GUIDES)
def test_the_commands_in_the_guides_sentences_work(lang, small, monkeypatch):
    monkeypatch.chdir(small)
    prose = re.sub(r"(?s)```.*?```", "", GUIDES[lang].read_text("utf-8"))
    commands = re.findall(r"`(?:python3 run\.py |(?=new |import ))([^`]+)`", prose)
    assert len(commands) == 8
    for command in commands:
        if command == "test":  # run.py's own word for this very suite.
            continue
        # A server never ends, and the questions of `new` are left unanswered.
        words = [*command.split(), *["--help"] * (command == "serve")]
        result = run(*words, root=small, lang=lang, input="")
        has_asked = words[0] == "new" and f"--name-{lang}" in result.output
        assert result.exit_code == 0 or has_asked, (command, result.output)


def test_each_guide_is_in_its_own_language_alone():
    for lang, other in (("es", "en"), ("en", "es")):
        assert len(examples(lang)) == 3
        assert not re.search(rf"\b{other}:", "".join(examples(lang).values()))
    assert not re.search(r"\b(name|category|price|effects):", "".join(examples("es").values()))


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
    assert "::error file=data/nogum/bazaar/city/static-lash.yml,line=9," in english.stdout
    assert "El precio no cuadra" in spanish.stdout
    assert re.search("### Objetos nuevos.*### Items added", summary.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("name", ["pull-request.yml", "tests.yml"])
def test_what_runs_for_a_fork_can_only_read(name):
    assert workflow(name)["permissions"] == {"contents": "read"}
    text = (ROOT / ".github/workflows" / name).read_text("utf-8")
    assert not re.search(r"secrets\.|pull_request_target|: write", text)
