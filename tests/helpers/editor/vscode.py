"""What VS Code makes of a book's YAML: its settings, YAML 1.2, and the `jsonschema` validator."""

import json
import re
from typing import ClassVar

import yaml
from jsonschema import Draft7Validator

SETTINGS = ".vscode/settings.json"
STANDARD = "tag:yaml.org,2002:"
# Section 10.3.2 of the YAML 1.2.2 specification.
CORE_SCHEMA = {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "[-+]?[0-9]+|0o[0-7]+|0x[0-9a-fA-F]+",
    "float": r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?"
    r"|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)",
}
KINDS = {yaml.ScalarNode: "scalar", yaml.SequenceNode: "sequence", yaml.MappingNode: "mapping"}


class EditorLoader(yaml.CSafeLoader):
    """`no` and `1:30` are text, `Null` is not, and `010` is ten."""

    yaml_implicit_resolvers: ClassVar = {}


for tag, pattern in CORE_SCHEMA.items():
    EditorLoader.add_implicit_resolver(STANDARD + tag, re.compile(f"({pattern})$"), None)
EditorLoader.add_constructor(
    STANDARD + "int", lambda _, node: int(node.value, 0 if node.value[1:2].isalpha() else 10)
)


def as_json(text, tags=()):
    """Raises `yaml.YAMLError` at a tag that `tags`, the entries of `yaml.customTags`, lack."""

    def tagged(loader, node):
        if f"{node.tag} {KINDS[type(node)]}" not in tags:
            loader.construct_undefined(node)

    loader = type("Loader", (EditorLoader,), {})
    loader.add_constructor(None, tagged)
    return json.loads(json.dumps(yaml.load(text, loader)))


def faults(schema, text):
    return [each.message for each in Draft7Validator(schema).iter_errors(as_json(text))]


class Editor:
    """A book's folder, opened after `rulebook schemas`."""

    def __init__(self, root):
        settings = json.loads((root / SETTINGS).read_bytes())
        self.tags = settings["yaml.customTags"]
        self.bound = [
            (re.compile("|".join(map(_expression, globs))), json.loads((root / file).read_bytes()))
            for file, globs in settings.get("yaml.schemas", {}).items()
        ]

    def schemas(self, file):
        return [schema for globs, schema in self.bound if globs.fullmatch(file)]

    def faults(self, file, text, is_part=False):
        """A part of a file may lack fields."""
        value = as_json(text, self.tags)
        return [
            f"{each.json_path}: {each.message}"
            for schema in self.schemas(file)
            for each in Draft7Validator(schema).iter_errors(value)
            if not (is_part and each.validator == "required")
        ]


def _expression(glob):
    return re.escape(glob).replace(r"\*\*/", "(?:[^/]+/)*").replace(r"\*", "[^/]*")
