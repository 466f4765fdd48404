"""What the release named after its modules outlasts their move."""

import json
import re
from enum import Enum
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from helpers.commands import ROOT
from rulebook.aliases import MOVED
from rulebook.core.wording import enum_key
from rulebook.outputs.export import schema_json

RELEASED = json.loads(Path(__file__).with_name("names.json").read_text("utf-8"))


@pytest.mark.parametrize(("module", "names"), RELEASED["offered"].items())
def test_what_the_manual_offered_imports_by_its_old_path(module, names):
    assert [name for name in names if not hasattr(import_module(module), name)] == []


def test_an_old_path_gives_the_very_module_and_a_wrong_one_none():
    for old, new in MOVED.items():
        assert import_module(f"rulebook.{old}") is import_module(f"rulebook.{new}")
    with pytest.raises(ModuleNotFoundError):
        import_module("rulebook.site.nowhere")


def test_the_schema_of_book_json_keeps_its_definitions(book):
    assert set(RELEASED["definitions"]) - set(json.loads(schema_json(book))["$defs"]) == set()


def test_each_enum_keeps_the_key_of_its_names():
    """A key that changed would quietly lose the members' Spanish spellings."""
    for name, prefix in RELEASED["enums"].items():
        kind = resolve_name(name)
        assert issubclass(kind, Enum)
        assert {enum_key(member) for member in kind} == {f"{prefix}.{it.value}" for it in kind}


def test_each_module_that_a_script_names_is_where_it_says():
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "plugins").rglob("*.js"))
    names = set(re.findall(r"""["`](rulebook\.[\w.]+(?::\w+)?)["`]""", scripts))
    assert "rulebook.core.bridge" in names
    for name in names:
        module = name.partition(":")[0]
        assert resolve_name(name)
        assert import_module(module).__name__ == module
