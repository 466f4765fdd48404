"""A book and a game's package, written from the code blocks of the manual's pages."""

import os
import re
import subprocess
import sys
import tomllib

from helpers.commands import write


def blocks_of(page):
    """Each block's language, first line and body."""
    pattern = r"^```(\w+)\n(.*?)\n(.*?)^```$"
    return re.findall(pattern, page.read_text("utf-8"), re.MULTILINE | re.DOTALL)


def write_blocks(page, root):
    for language, first_line, body in blocks_of(page):
        if language != "console":
            write(root / re.fullmatch(r"(?:#|//|<!--) (\S+)(?: -->)?", first_line)[1], body)
    return root


def install(package):
    """What pip would leave: a dist-info folder with the project's entry points."""
    project = tomllib.loads((package / "pyproject.toml").read_text("utf-8"))["project"]
    name, version = project["name"], project["version"]
    info = package / f"{name.replace('-', '_')}-{version}.dist-info"
    write(info / "METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
    groups = (
        f"[{group}]\n" + "".join(f"{key} = {target}\n" for key, target in points.items())
        for group, points in project["entry-points"].items()
    )
    write(info / "entry_points.txt", "".join(groups))


def rulebook(root, *arguments, lang="en"):
    """Entry points are read once in a process, so the package needs a process of its own."""
    command = [sys.executable, "-m", "rulebook", "--lang", lang, *map(str, arguments)]
    env = os.environ | {"PYTHONPATH": str(root / "tide-dice"), "PYTHONUTF8": "1"}
    return subprocess.run(command, cwd=root, env=env, capture_output=True, encoding="utf-8")
