import shutil

import pytest

from rulebook.book.workspace import Workspace
from rulebook.games.accelerated.data import ruleset
from support import ROOT, write

BOOK = "format: 1\ntitle: {es: Solo, en: Alone}\nlanguages: [es, en]\ngames: [accelerated]\n"
MKDOCS = "site_name: Alone\ndocs_dir: content\ntheme: rulebook\nplugins: [rulebook]\n"


def accelerated_alone(root):
    for folder in ("data", "content/es", "content/en"):
        shutil.copytree(ROOT / folder / "accelerated", root / folder / "accelerated")
    write(root / "data/book.yml", BOOK)
    write(root / "mkdocs.yml", MKDOCS)
    return root


@pytest.fixture
def alone(tmp_path):
    """A book of Accelerated and nothing else, to spoil."""
    return accelerated_alone(tmp_path)


@pytest.fixture(scope="session")
def intact(tmp_path_factory):
    """The same, only to read."""
    return accelerated_alone(tmp_path_factory.mktemp("accelerated"))


@pytest.fixture(scope="session")
def rules(intact):
    return ruleset(Workspace(intact).shelf)
