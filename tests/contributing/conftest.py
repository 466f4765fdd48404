import pytest

from small_bazaar import small_bazaar


@pytest.fixture
def small(tmp_path):
    return small_bazaar(tmp_path / "book")
