import pytest
from hypothesis import settings

from rulebook.book.assemble import assemble
from rulebook.book.workspace import Workspace
from support import ROOT, copy_book

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def book():
    return assemble(Workspace(ROOT))


@pytest.fixture(scope="session")
def shelf():
    return Workspace(ROOT).shelf


@pytest.fixture
def copy(tmp_path):
    """A copy of the whole book."""
    return copy_book(tmp_path / "book")
