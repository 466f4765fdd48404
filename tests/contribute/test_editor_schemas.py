"""The editor's schemas agree with the checker."""

import dataclasses
import json
import re
from typing import ClassVar, get_args

import pytest
import yaml
from jsonschema import Draft7Validator

from helpers.commands import ROOT, run, write
from helpers.tiny_bazaar import BATON, WORDS
from rulebook.contribute.editor.schemas import Schemas, description_key, typed_datasets
from rulebook.core.schema import fields_of
from rulebook.source.fields import takes_fields
from rulebook.source.listing import list_files

DATASETS = typed_datasets()
SCHEMAS = {name: Schemas(("es", "en"), WORDS).of_dataset(it) for name, it in DATASETS.items()}
SETTINGS = ".vscode/settings.json"


class EditorLoader(yaml.CSafeLoader):
    """YAML 1.2, as VS Code reads it: `no` and `1:30` are text."""

    yaml_implicit_resolvers: ClassVar = {}


for tag, pattern in {
    "null": "~|null|",
    "bool": "true|false",
    "int": "[-+]?(0|[1-9][0-9]*)",
    "float": r"[-+]?[0-9]*\.[0-9]+",
}.items():
    EditorLoader.add_implicit_resolver(
        f"tag:yaml.org,2002:{tag}", re.compile(f"({pattern})$"), None
    )


def faults(name, text):
    value = json.loads(json.dumps(yaml.load(text, EditorLoader)))
    return [each.message for each in Draft7Validator(SCHEMAS[name]).iter_errors(value)]


@pytest.mark.parametrize("name", DATASETS)
def test_the_shipped_data_is_valid(name):
    Draft7Validator.check_schema(SCHEMAS[name])
    for file in filter(DATASETS[name].matches, list_files(ROOT, "data")):
        assert faults(name, (ROOT / file).read_text("utf-8")) == [], file


def test_every_data_file_but_the_untyped_rules_has_one_schema():
    for file in list_files(ROOT, "data"):
        count = sum(dataset.matches(file) for dataset in DATASETS.values())
        assert count == 1 or (count == 0 and re.search(r"/rules/|\.lock$", file)), file


@pytest.mark.parametrize(
    ("old", "new", "valid"),
    [
        ("Arc baton", ".38", True),
        ("amount: 2", "amount: +2", True),
        ("damage: 2", "reaper: any", True),
        ("access: 1", "acess: 1", False),
        ("access: 1", "access: 4", False),
        ("soak: none", "soak: Nula", False),
        (", en: Arc baton", "", False),
        ("category: weapon\n", "", False),
        ("points: 2", "points: 1.5", False),
    ],
)
def test_the_schema_takes_what_is_canonical(old, new, valid):
    assert (faults("nogum-bazaar", BATON.replace(old, new)) == []) == valid


def classes(hint):
    if dataclasses.is_dataclass(hint) and takes_fields(hint):
        yield hint
        for field in fields_of(hint).values():
            yield from classes(field.hint)
    for each in get_args(hint):
        yield from classes(each) if not dataclasses.is_dataclass(type(each)) else ()


@pytest.mark.parametrize(
    "name", ["book", "game", "tables", "glossary", "nogum-bazaar", "nogum-cases", "nogum-recipes"]
)
def test_every_field_that_contributors_write_is_described(name):
    keys = {
        description_key(schema, field)
        for schema in classes(DATASETS[name].schema)
        for field in fields_of(schema)
        if f"schema.{field}" not in WORDS.texts
    }
    assert sorted(keys - set(WORDS.texts)) == []


def test_descriptions_are_in_both_languages_even_where_none_was_written():
    @dataclasses.dataclass
    class Sample:
        shade: int

    about = Schemas(("es", "en"), WORDS).of(Sample)["properties"]["shade"]["description"]
    assert about == "Un número entero.\n\nA whole number."


def test_the_command_writes_binds_and_checks(tiny):
    mine = {"editor.tabSize": 2, "yaml.schemas": {"./mine.json": ["mine.yml"]}}
    mine["yaml.schemas"]["./schemas/old.schema.json"] = ["data/old.yml"]
    write(tiny / SETTINGS, json.dumps(mine))
    old, own = (write(tiny / f"schemas/{name}.schema.json", "{}") for name in ("old", "own"))
    assert run("schemas", "--check", root=tiny).exit_code == 1
    assert sorted((tiny / "schemas").iterdir()) == [old, own]
    assert run("schemas", root=tiny).exit_code == 0
    assert run("schemas", "--check", root=tiny).exit_code == 0
    settings = json.loads((tiny / SETTINGS).read_text("utf-8"))
    bound = settings["yaml.schemas"]
    assert (settings["editor.tabSize"], bound.pop("./mine.json")) == (2, ["mine.yml"])
    assert (old.exists(), own.exists()) == (False, True)
    assert all((tiny / file).is_file() for file in bound)
    assert "data/nogum/bazaar/*/*.yml" in bound["./schemas/nogum-bazaar.schema.json"]
    write(tiny / "schemas/book.schema.json", "{}")
    result = run("schemas", "--check", root=tiny)
    assert (result.exit_code, "schemas/book.schema.json:1:1" in result.stderr) == (1, True)


def test_settings_with_comments_are_left_alone(tiny):
    text = '{\n  // mine\n  "a": 1\n}'
    write(tiny / SETTINGS, text)
    result = run("schemas", root=tiny)
    assert (result.exit_code, f"{SETTINGS}:2:3" in result.stderr) == (1, True)
    assert (tiny / SETTINGS).read_text() == text
