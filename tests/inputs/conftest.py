import pytest
import yaml

from rulebook.source import nodes
from tiny import tiny_bazaar


@pytest.fixture
def tiny(tmp_path, monkeypatch):
    return tiny_bazaar(tmp_path / "book", monkeypatch)


@pytest.fixture(params=["CBaseLoader", "BaseLoader"])
def either_parser(request, monkeypatch):
    """The build parses with PyYAML's C code, and the browser with its Python."""
    monkeypatch.setattr(nodes, "LOADER", getattr(yaml, request.param))
