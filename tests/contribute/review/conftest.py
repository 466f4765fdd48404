import shutil

import pytest

from helpers.git_repository import commit_all
from helpers.small_bazaar import small_bazaar


@pytest.fixture(scope="package")
def committed(tmp_path_factory):
    return commit_all(small_bazaar(tmp_path_factory.mktemp("reviewed")))


@pytest.fixture
def repo(committed, tmp_path):
    return shutil.copytree(committed, tmp_path / "book")
