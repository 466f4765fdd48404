"""YAML for the browser's tools, read and written by the same code as a book's files.

A `schema` names a dataclass as `package.module:Class`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pkgutil import resolve_name

from rulebook.core.bridge import spoken
from rulebook.core.findings import Finding, FindingsError, has_errors
from rulebook.core.json_values import from_plain, to_plain
from rulebook.core.text import Text
from rulebook.source.convert import INVALID, Converter, Ids
from rulebook.source.files import checked, decode
from rulebook.source.yaml.nodes import parse
from rulebook.source.yaml.writer import to_yaml


@dataclass(frozen=True)
class Reading:
    """There is no `value` if the `findings` hold an error."""

    value: object
    findings: tuple[Finding, ...]


def read_yaml(schema: str, data: Sequence[int], file: str, ids: Ids | None = None) -> Reading:
    """`data` is the file's bytes, in whatever encoding it was saved. `ids` is `Shelf.ids`.

    A text that lacks one of the book's languages borrows another's words, so that a sheet still
    opens in a book that has gained a language.
    """
    return _read(schema, partial(decode, bytes(data), file), file, ids)


def _read(
    schema: str, text: Callable[[list[Finding]], str], file: str, ids: Ids | None = None
) -> Reading:
    findings: list[Finding] = []
    try:
        root = parse(text(findings), file)
    except FindingsError as error:
        return Reading(None, error.findings)
    converter = Converter(*spoken(), ids)
    value = converter.convert(resolve_name(schema), root)
    findings += (each for each in converter.findings if each.code != "missing-language")
    if value is INVALID or has_errors(findings):
        return Reading(None, tuple(findings or converter.findings))
    return Reading(to_plain(value, _in_every_language), tuple(findings))


def read_plain(schema: str, value: object) -> Reading:
    """A stored value, which may be damaged, checked as a file is and given every field."""
    try:
        text = write_yaml(schema, value)
    except (AttributeError, LookupError, TypeError, ValueError):
        return Reading(None, ())
    return _read(schema, lambda _: checked(text, ""), "")


def write_yaml(schema: str, value: object) -> str:
    return to_yaml(from_plain(resolve_name(schema), value))


def _in_every_language(value: object) -> object:
    if not isinstance(value, Text):
        return value
    return Text({**value, **{lang: value.pick(lang) for lang in spoken()[0]}})
