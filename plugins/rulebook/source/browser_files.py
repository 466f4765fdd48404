"""YAML for the browser's tools, read and written by the same code as a book's files.

A `schema` names a dataclass as `package.module:Class`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pkgutil import resolve_name

from rulebook.core.bridge import spoken
from rulebook.core.findings import FieldPath, Finding, FindingsError, has_errors
from rulebook.core.json_values import from_plain, to_plain
from rulebook.core.problems import without_blanks
from rulebook.core.schema import with_texts
from rulebook.core.text import Text, escaped, live_marks, unescaped
from rulebook.source.convert import INVALID, Converter, Ids
from rulebook.source.files import CONTROL, checked, decode
from rulebook.source.yaml.nodes import parse
from rulebook.source.yaml.writer import to_yaml


@dataclass(frozen=True)
class Reading:
    """There is no `value` if the `findings` hold an error."""

    value: object
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class SheetReading(Reading):
    """It `has_marks` if the file had references, figures or dice that are now plain words."""

    has_marks: bool = False


def read_yaml(schema: str, data: Sequence[int], file: str, ids: Ids | None = None) -> Reading:
    """`data` is the file's bytes, in whatever encoding it was saved. `ids` is `Shelf.ids`.

    A text that lacks one of the book's languages borrows another's words, so that a sheet still
    opens in a book that has gained a language.
    """
    return _read(schema, partial(decode, bytes(data), file), file, ids, _in_every_language)


def _read(
    schema: str,
    text: Callable[[list[Finding]], str],
    file: str,
    ids: Ids | None = None,
    swap: Callable[[object], object] | None = None,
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
    return Reading(to_plain(value, swap), tuple(findings))


def read_plain(schema: str, value: object) -> Reading:
    """A stored value, which may be damaged, checked as a file is and given every field."""
    try:
        text = write_yaml(schema, value)
    except (AttributeError, LookupError, TypeError, ValueError):
        return Reading(None, ())
    return _read(schema, lambda _: checked(text, ""), "")


def write_yaml(schema: str, value: object) -> str:
    return to_yaml(from_plain(resolve_name(schema), value))


def write_sheet(schema: str, value: object, quoted: tuple[Text, ...] = ()) -> str:
    """A file whose page shows each text as it was typed. Those `quoted` are the book's own."""

    def written(text: Text, _: FieldPath, marked: bool) -> Text:
        if marked and text in quoted:
            return text
        languages, whole = spoken()[0], dict(without_blanks(text))
        if whole.keys().isdisjoint(languages):  # It was written for another book.
            whole[languages[0]] = text.pick(languages[0])
        clean = {lang: CONTROL.sub(" ", each).strip() or "?" for lang, each in whole.items()}
        return Text({lang: escaped(each) for lang, each in clean.items()} if marked else clean)

    return to_yaml(with_texts(from_plain(resolve_name(schema), value), written))


def read_sheet(
    schema: str,
    data: Sequence[int],
    file: str,
    ids: Ids | None = None,
    quoted: tuple[Text, ...] = (),
) -> SheetReading:
    """As `read_yaml`, with each text as it was typed: the inverse of `write_sheet`.

    A text that awaits a language is left so, or its export would pass for a translation.
    """
    reading = _read(schema, partial(decode, bytes(data), file), file, ids, _in_some_language)
    marks: list[str] = []

    def typed(text: Text, _: FieldPath, marked: bool) -> Text:
        if not marked or text in quoted:
            return text
        marks.extend(mark for each in text.values() for mark in live_marks(each))
        return Text({lang: unescaped(each) for lang, each in text.items()})

    value = to_plain(with_texts(from_plain(resolve_name(schema), reading.value), typed))
    return SheetReading(value, reading.findings, bool(marks))


def _in_some_language(value: object) -> object:
    return value if isinstance(value, Text) and value.awaited else _in_every_language(value)


def _in_every_language(value: object) -> object:
    if not isinstance(value, Text):
        return value
    return Text({**value, **{lang: value.pick(lang) for lang in spoken()[0]}})
