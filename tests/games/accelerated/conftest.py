import pytest

from helpers.commands import game_alone
from rulebook.book.workspace import Workspace
from rulebook.games.accelerated.data import ruleset


@pytest.fixture
def alone(tmp_path):
    """A book of Accelerated and nothing else, to spoil."""
    return game_alone("accelerated", tmp_path)


@pytest.fixture(scope="session")
def intact(tmp_path_factory):
    """The same, only to read."""
    return game_alone("accelerated", tmp_path_factory.mktemp("accelerated"))


@pytest.fixture(scope="session")
def rules(intact):
    return ruleset(Workspace(intact).shelf)
