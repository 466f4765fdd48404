import pytest

from helpers.commands import game_alone
from rulebook.games.nova.data import ROLL, character_rules


@pytest.fixture
def nova(tmp_path):
    """A book of Nova alone, to spoil."""
    return game_alone("nova", tmp_path / "book")


@pytest.fixture(scope="session")
def roll_rules(shelf):
    return shelf.one(ROLL)


@pytest.fixture(scope="session")
def rules(shelf):
    return character_rules(shelf)
