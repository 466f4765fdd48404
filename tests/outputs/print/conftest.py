import pytest
import yaml

from helpers.commands import ROOT


@pytest.fixture(scope="session")
def items():
    """The Bazaar straight from its files: each item's setting and fields, by id."""
    paths = sorted(ROOT.glob("data/nogum/bazaar/*/*.yml"))
    return {
        path.stem: {"setting": path.parent.name, **yaml.load(path.read_bytes(), yaml.CBaseLoader)}
        for path in paths
    }
