"""YAML for the browser's tools, read and written by the same code as a book's files.

A `schema` names a dataclass as `package.module:Class`.
"""

from dataclasses import dataclass
from pkgutil import resolve_name

from rulebook.core.bridge import spoken
from rulebook.core.findings import Finding, FindingsError, has_errors
from rulebook.core.plain import from_plain
from rulebook.core.writing import to_yaml
from rulebook.source.convert import Converter
from rulebook.source.files import decode
from rulebook.source.nodes import parse


@dataclass(frozen=True)
class Reading:
    """There is no `value` if the `findings` hold an error."""

    value: object
    findings: tuple[Finding, ...]


def read_yaml(schema: str, data: list[int], file: str) -> Reading:
    """`data` is the file's bytes, in whatever encoding it was saved."""
    findings: list[Finding] = []
    try:
        root = parse(decode(bytes(data), file, findings), file, findings)
    except FindingsError as error:
        return Reading(None, error.findings)
    converter = Converter(*spoken())
    value = converter.convert(resolve_name(schema), root)
    findings += converter.findings
    return Reading(None if has_errors(findings) else value, tuple(findings))


def write_yaml(schema: str, value: object) -> str:
    return to_yaml(from_plain(resolve_name(schema), value))
