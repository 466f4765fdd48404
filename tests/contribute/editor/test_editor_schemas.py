"""What `rulebook schemas` writes."""

import dataclasses
import json
from typing import get_args

import pytest
from jsonschema import Draft7Validator

from helpers.commands import run, write
from helpers.editor.vscode import SETTINGS, Editor
from helpers.tiny_bazaar import WORDS
from rulebook.contribute.editor.schemas import Schemas, description_key, typed_datasets
from rulebook.core.schema import fields_of
from rulebook.source.fields import takes_fields

DATASETS = typed_datasets()
SCHEMAS = {name: Schemas(("es", "en"), WORDS).of_dataset(it) for name, it in DATASETS.items()}


@pytest.mark.parametrize("name", DATASETS)
def test_a_schema_is_one_of_draft_7(name):
    Draft7Validator.check_schema(SCHEMAS[name])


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


def test_tags_are_added_to_the_users_own_and_follow_mkdocs_yml(tiny):
    write(tiny / SETTINGS, json.dumps({"yaml.customTags": ["!Ref", "!ENV scalar"]}))
    base = write(tiny / "base.yml", "extra: {a: !!python/name:mine.fence '', b: !join [x, y]}\n")
    config = write(tiny / "mkdocs.yml", "INHERIT: base.yml\nsite_name: !ENV [NAME, Mine]\n")
    assert run("schemas", root=tiny).exit_code == 0
    editor = Editor(tiny)
    assert (editor.tags[:2], editor.tags.count("!ENV scalar")) == (["!Ref", "!ENV scalar"], 1)
    assert [editor.faults(it.name, it.read_text()) for it in (base, config)] == [[], []]


def test_tags_that_are_not_a_list_are_left_alone(tiny):
    settings = write(tiny / SETTINGS, '{"yaml.customTags": "!Ref"}')
    assert "[bad-editor-settings]" in run("schemas", root=tiny).stderr
    assert settings.read_text() == '{"yaml.customTags": "!Ref"}'
