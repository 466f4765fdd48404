"""A schema that uses one part in several places, written with that part only once."""

import re
from typing import Any

from rulebook.source.json_schema import Schema

ONE = ("items", "additionalProperties", "propertyNames", "if", "then", "else", "not")
LISTED = ("anyOf", "allOf")
NAMED = ("properties", "patternProperties")
# Editors differ in how they read an escape in a pointer.
PLAIN_POINTER = re.compile("#[A-Za-z0-9_/-]*")
# A reference to a part with only these would be no shorter than the part.
SHORT = {"type", "const"}


def with_references(schema: Schema) -> Schema:
    """A part that is the same object as an earlier one becomes a `$ref` to it."""
    first: dict[int, str] = {}

    def visit(part: Any, pointer: str) -> Any:
        if id(part) in first:
            return {"$ref": first[id(part)]}
        if isinstance(part, bool) or part.keys() <= SHORT:
            return part
        if PLAIN_POINTER.fullmatch(pointer):
            first[id(part)] = pointer
        return {key: within(key, value, f"{pointer}/{key}") for key, value in part.items()}

    def within(key: str, value: Any, pointer: str) -> Any:
        if key in LISTED:
            return [visit(each, f"{pointer}/{index}") for index, each in enumerate(value)]
        if key in NAMED:
            return {name: visit(each, f"{pointer}/{name}") for name, each in value.items()}
        return visit(value, pointer) if key in ONE else value

    written: Schema = visit(schema, "#")
    return written
