import pytest
import yaml

from helpers.commands import copy_book


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    return copy_book(tmp_path_factory.mktemp("bundled"))


@pytest.fixture(scope="session")
def items(bundled):
    """The Bazaar straight from its files: each item's setting and fields, by id."""
    paths = sorted(bundled.glob("data/nogum/bazaar/*/*.yml"))
    return {
        path.stem: {"setting": path.parent.name, **yaml.load(path.read_bytes(), yaml.CBaseLoader)}
        for path in paths
    }
