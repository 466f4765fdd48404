"""The pages on the API, the kit and the architecture stay in step with the code."""

import ast
import re
import subprocess
from collections import Counter
from pathlib import PurePosixPath

from helpers.commands import ROOT
from rulebook import api

PACKAGE = ROOT / "plugins/rulebook"
MOST_FILES = 15
# The code behind what a game declares in YAML, which the architecture page describes.
DECLARED = re.compile("kit/(declared|engine/|catalogue/declared/|dice/(roll|tables|throws))")


def page(name):
    return (ROOT / "docs/develop" / name).read_text("utf-8")


def tracked(*folders):
    listed = subprocess.check_output(["git", "ls-files", *folders], cwd=ROOT, text=True)
    return [PurePosixPath(each) for each in listed.splitlines()]


def test_the_api_page_lists_every_export_and_no_other_name():
    listed = []
    for table in re.findall(r"(?:^\|.*\n)+", page("api.md"), re.MULTILINE):
        head, _, *rows = ([it.strip() for it in row.split("|")] for row in table.splitlines())
        for column in (n for n, title in enumerate(head) if title in ("Name", "Built with")):
            listed += [name for row in rows for name in re.findall("`(.+?)`", row[column])]
    assert sorted(listed) == sorted(api.__all__)
    assert set(api.__all__) == {name for name in vars(api) if not name.startswith("_")}


def test_the_kit_page_names_all_that_the_kit_offers():
    paths = ((it, it.relative_to(PACKAGE).as_posix()) for it in (PACKAGE / "kit").rglob("*.py"))
    modules = (ast.parse(it.read_text("utf-8")) for it, name in paths if not DECLARED.match(name))
    nodes = (node for module in modules for node in module.body)
    names = {node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    named = set(re.findall(r"`(\w+)`", page("kit.md"))) | set(api.__all__)
    assert {name for name in names if not name.startswith("_")} - named == set()


def test_the_architecture_page_names_every_shared_package_and_only_real_paths():
    rows = re.findall(r"^\| (`[^|]*) \|", page("architecture.md").split("## Rules for")[0], re.M)
    named = {path for row in rows for path in re.findall("`(.+?)`", row) if "GAME" not in path}
    assert [path for path in named if not (PACKAGE / path).exists()] == []
    packages = (path.parent for path in PACKAGE.rglob("*/__init__.py"))
    folders = {f"{path.relative_to(PACKAGE).as_posix()}/" for path in packages}
    assert {each for each in folders if not each.startswith("games/")} - named == set()


def test_no_folder_of_code_or_docs_is_crowded():
    files = tracked("plugins", "tests", "docs")
    counts = Counter(str(path.parent) for path in files if path.name != "__init__.py")
    assert {folder: count for folder, count in counts.items() if count > MOST_FILES} == {}
