import pytest

from rulebook.games.nemesis.data import RULES


@pytest.fixture(scope="session")
def rules(shelf):
    return shelf.one(RULES)
