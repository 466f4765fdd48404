import pytest

from helpers.art.illustrated_book import illustrated_site


@pytest.fixture(scope="module", autouse=True)
def image_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULEBOOK_CACHE", str(folder := tmp_path_factory.mktemp("cache")))
        yield folder


@pytest.fixture(scope="module")
def lean(tmp_path_factory, image_cache):
    return illustrated_site(tmp_path_factory.mktemp("lean"))
