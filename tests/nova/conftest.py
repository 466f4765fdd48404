import shutil

import pytest

from rulebook.games.nova.data import ROLL, character_rules
from support import ROOT, write

BOOK = "format: 1\ntitle: {es: Nova, en: Nova}\nlanguages: [es, en]\ngames: [nova]\n"


def nova_alone(root):
    for folder in ("data/nova", "content/es/nova", "content/en/nova"):
        shutil.copytree(ROOT / folder, root / folder)
    write(root / "data/book.yml", BOOK)
    return root


@pytest.fixture
def nova(tmp_path):
    """A book of Nova alone, to spoil."""
    return nova_alone(tmp_path / "book")


@pytest.fixture(scope="session")
def roll_rules(shelf):
    return shelf.one(ROLL)


@pytest.fixture(scope="session")
def rules(shelf):
    return character_rules(shelf)
