"""`run.py` and the hook speak the user's language before anything is installed."""

import os
import shutil
import subprocess
import sys

import pytest

from helpers.commands import ROOT, write
from helpers.git_repository import commit_all, git

SPANISH, ENGLISH = "hace falta Python 3.11 o posterior", "Python 3.11 or later is needed"
OLD = "sys.version_info = (3, 8)"
ON_SPANISH_WINDOWS = "locale.getlocale = lambda: ('Spanish_Spain', '1252')"


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "año −1"
    for name in ("run.py", "pyproject.toml", "constraints.txt"):
        write(folder / name, (ROOT / name).read_text("utf-8"))
    return folder


def run_py(checkout, line, pretend="", **system):
    script = f"import locale, runpy, sys\n{pretend}\nrunpy.run_path('run.py', run_name='__main__')"
    environment = os.environ | {"LC_ALL": "", "LC_MESSAGES": "", "LANG": ""} | system
    call = [sys.executable, "-S", "-c", script, *line.split()]
    done = subprocess.run(call, cwd=checkout, env=environment, capture_output=True)
    return done.returncode, done.stderr.decode()


@pytest.mark.parametrize(
    ("line", "system", "expected"),
    [
        ("check", {}, ENGLISH),
        ("check", {"LANG": "es_ES.UTF-8"}, SPANISH),
        ("check", {"LANG": "es_ES.UTF-8", "LC_ALL": "en_GB.UTF-8"}, ENGLISH),
        ("check --lang ES", {}, SPANISH),
        ("--lang=es-MX check", {}, SPANISH),
        ("--lang es check --lang en", {"LANG": "es_ES.UTF-8"}, ENGLISH),
        ("roll dice -- --lang es", {}, ENGLISH),
    ],
)
def test_an_old_python_is_refused_in_the_users_language(checkout, line, system, expected):
    assert run_py(checkout, line, OLD, **system) == (1, f"run.py: {expected}{os.linesep}")


def test_windows_gives_its_own_language(checkout):
    assert SPANISH in run_py(checkout, "check", f"{OLD}; {ON_SPANISH_WINDOWS}")[1]


def test_a_failed_step_is_told_in_spanish_and_in_utf8(checkout):
    failing = "import subprocess; subprocess.call = lambda *_, **__: 1"
    status, said = run_py(checkout, "check --lang es", failing, PYTHONIOENCODING="cp1252")
    assert status == 1
    assert "instalando en .venv" in said
    assert "ha fallado este paso: " in said
    assert "año −1" in said


def test_a_venv_that_cannot_be_made_is_named(checkout):
    write(checkout / ".venv", "")
    status, said = run_py(checkout, "check --lang es")
    assert (status, said.strip()) == (1, f"run.py: no se puede escribir en {checkout / '.venv'}")


def test_an_unknown_benchmark_is_a_wrong_call(checkout):
    status, said = run_py(checkout, "bench nada", LANG="es_ES")
    assert (status, said.strip()) == (2, "run.py: no existe la prueba de rendimiento nada")


def test_the_hook_asks_for_python_in_both_languages(tmp_path):
    repository = commit_all(write(tmp_path / "book/data/a.yml", "").parents[1])
    write(repository / "data/b.yml", "")
    git(repository, "add", "data")
    (programs := tmp_path / "bin").mkdir()
    for name in ("git", "mktemp", "rm"):
        (programs / name).symlink_to(shutil.which(name))
    call = [shutil.which("sh"), ROOT / ".githooks/pre-commit"]
    environment = os.environ | {"PATH": str(programs)}
    done = subprocess.run(call, cwd=repository, env=environment, capture_output=True, text=True)
    assert (done.returncode, SPANISH in done.stderr, ENGLISH in done.stderr) == (127, True, True)
