#!/usr/bin/env python3
"""Run `rulebook` from a checkout: `python3 run.py build`, `python3 run.py test`.

Makes `.venv` and installs the pinned project in it when needed; `python3 run.py dev` adds the
linters and the test tools. Standard library only.
"""

import argparse
import hashlib
import io
import locale
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import TextIO

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The programs that the tests in WebKit need, with their packages in Debian and Ubuntu.
WEBKIT = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}
MESSAGES = {
    "old-python": {
        "es": "hace falta Python 3.11 o posterior",
        "en": "Python 3.11 or later is needed",
    },
    "installing": {"es": "instalando en .venv", "en": "installing into .venv"},
    "failed": {"es": "ha fallado este paso: {}", "en": "this step failed: {}"},
    "unwritable": {"es": "no se puede escribir en {}", "en": "{} cannot be written"},
    "no-benchmark": {
        "es": "no existe la prueba de rendimiento {}",
        "en": "there is no benchmark {}",
    },
}


def language() -> str:
    """As `rulebook` chooses it: the last `--lang`, or else the system's."""
    given = re.findall(r"\0--lang[=\0]([^\0]+)", "\0".join(sys.argv).split("\0--\0")[0])
    names = [*reversed(given), *map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))]
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    return "es" if re.match(r"(?i)(es|spanish)(?![a-z])", name) else "en"


def message(key: str, *values: object) -> str:
    return "run.py: " + MESSAGES[key][language()].format(*values)


# Above the other functions, whose annotations an old Python cannot evaluate.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(message("old-python"))


def utf8_for(stream: TextIO) -> dict[str, str]:
    """The environment in which another Python writes UTF-8 there, unless it is a terminal."""
    return {**os.environ, **({} if stream.isatty() else {"PYTHONIOENCODING": "utf-8:replace"})}


def prepare(*command: str | Path) -> None:
    """Run a set-up step. Its output goes to stderr, which keeps `--format json` clean."""
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr, env=utf8_for(sys.stderr)):
        sys.exit(message("failed", " ".join(map(str, command))))


def install(target: str) -> None:
    """Install the project, unless this checkout's pins have been installed already."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = f"{hashlib.sha256(pins + os.fsencode(ROOT)).hexdigest()} {target}"
    try:
        VENV.mkdir(exist_ok=True)
        lock = (VENV / "install.lock").open("w")
    except OSError:
        sys.exit(message("unwritable", VENV))
    stamp = VENV / "installed.txt"
    with lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)  # Two terminals may start at once.
        if PYTHON.exists() and stamp.exists() and stamp.read_text().startswith(wanted.rstrip("]")):
            return
        print(message("installing"), file=sys.stderr)
        if not PYTHON.exists() or not stamp.exists():
            prepare(sys.executable, "-m", "venv", VENV)
        quietly = ("--quiet", "--quiet", "--disable-pip-version-check")
        prepare(PYTHON, "-m", "pip", "install", *quietly, "-c", "constraints.txt", "-e", target)
        stamp.write_text(wanted)


def may_install() -> bool:
    return bool(shutil.which("apt-get")) and hasattr(os, "geteuid") and os.geteuid() == 0


def apt_install(*packages: str) -> None:
    prepare("apt-get", "update", "-qq")
    prepare("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)


def get_browser() -> None:
    """Chromium from the system's packages where we may install them, else Playwright's own."""
    if any(map(shutil.which, BROWSERS)):
        return
    if may_install():
        # A pattern, since not every system has the headless shell, which the tests prefer.
        apt_install("^chromium(-headless-shell)?$", "fonts-liberation")
    else:
        prepare(PYTHON, "-m", "playwright", "install", "chromium")


def from_conda_forge(program: str) -> bool:
    """Put a program on PATH, in `build/` if the system lacks it. False without micromamba."""
    folder = ROOT / "build" / program
    os.environ["PATH"] += f"{os.pathsep}{folder / 'bin'}"
    if not shutil.which(program) and shutil.which("micromamba"):
        channel = ("--override-channels", "-c", "conda-forge")
        prepare("micromamba", "create", "-y", "-q", "-p", folder, *channel, program)
    return bool(shutil.which(program))


def get_other_browsers(unwanted: list[str]) -> None:
    """Firefox and WebKitGTK with their drivers, where we may. Their tests name what is missing."""
    packages = []
    if "firefox" not in unwanted:
        from_conda_forge("geckodriver")  # Debian 12 has no package of it.
        if not any(map(shutil.which, ("firefox", "firefox-esr"))):
            packages.append("^firefox(-esr)?$")
    if "webkit" not in unwanted:
        packages += (name for program, name in WEBKIT.items() if not shutil.which(program))
    if packages and may_install():
        apt_install(*packages)


def get_hugo() -> None:
    """From conda-forge or the system's packages. The benchmark says so if it is missing."""
    if not from_conda_forge("hugo") and may_install():
        apt_install("hugo")


def bench(arguments: list[str]) -> int:
    """`bench [NAME] [OPTIONS]` runs that file of `benchmarks/`, or else `build`."""
    name = arguments.pop(0) if arguments and not arguments[0].startswith("-") else "build"
    script = ROOT / "benchmarks" / f"{name}.py"
    if not script.is_file():
        print(message("no-benchmark", name), file=sys.stderr)
        return 2
    install(".[dev,bench]")
    if name == "browser":
        get_browser()
    if name == "build":
        get_hugo()
    return subprocess.call([PYTHON, script, *arguments], env=utf8_for(sys.stdout))


def get_print_tools() -> None:
    """From the system's packages where we may install them. Their tests say what is missing."""
    if not shutil.which("gs") and may_install():
        apt_install("ghostscript")
    if not shutil.which("epubcheck") and may_install():
        apt_install("epubcheck", *([] if shutil.which("java") else ["default-jre-headless"]))


def test(arguments: list[str]) -> int:
    """On every core, unless `-n` says otherwise. The arguments are pytest's."""
    install(".[dev]")
    get_browser()
    options = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    options.add_argument("--without-browser", action="append", default=[])
    get_other_browsers(options.parse_known_args(arguments)[0].without_browser)
    get_print_tools()
    # Many tests start the command afresh, perhaps where Python is told to keep no bytecode.
    prepare(PYTHON, "-m", "compileall", "-q", "plugins")
    parallel = ("-n", "auto", "--maxprocesses=4", "--dist=loadfile", "--no-loadscope-reorder")
    command = [str(PYTHON), "-m", "pytest", *parallel, *arguments]
    return subprocess.call(command, cwd=ROOT, env=utf8_for(sys.stdout))


def main(arguments: list[str]) -> int:
    if isinstance(sys.stderr, io.TextIOWrapper) and not sys.stderr.isatty():
        sys.stderr.reconfigure(encoding="utf-8", errors="replace")
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments == ["dev"]:
        install(".[dev]")
        return 0
    if arguments[:1] == ["bench"]:
        return bench(arguments[1:])
    install(".")
    book = [] if Path("data/book.yml").exists() else ["-C", str(ROOT)]
    command = [str(PYTHON), "-m", "rulebook", *book, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
