import shutil

import pytest

from rulebook.games.nemesis.data import RULES
from support import ROOT, write


@pytest.fixture(scope="session")
def rules(shelf):
    return shelf.one(RULES)


@pytest.fixture(scope="session")
def copy_alone():
    """Copies NÉMESIS into a book of its own: its two folders, and its name in `book.yml`."""

    def copy(root):
        for folder in ("data", "content/es", "content/en"):
            shutil.copytree(ROOT / folder / "nemesis", root / folder / "nemesis")
        settings = (
            "format: 1\ntitle: {es: Solo, en: Alone}\nlanguages: [es, en]\ngames: [nemesis]\n"
        )
        write(root / "data/book.yml", settings)
        return root

    return copy
