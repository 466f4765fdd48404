import pytest

from rulebook.games.nogum.data import library_of


@pytest.fixture(scope="module")
def library(shelf):
    return library_of(shelf)
