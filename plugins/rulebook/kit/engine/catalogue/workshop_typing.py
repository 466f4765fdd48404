"""What is typed in a workshop's form, to an entry's value and back.

It is a tree of text. A text is a mapping by language, and an optional group left out is `None`.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from types import NoneType
from typing import Any, get_args

from rulebook.core.findings import FieldPath, Problem, RefusalError, Severity, errors_in
from rulebook.core.notation import parse_notation
from rulebook.core.problems import DraftTexts
from rulebook.core.schema import ADDED, attributes_of, construct, fields_of
from rulebook.core.text import MARK, Text
from rulebook.core.wording import Words
from rulebook.kit.engine.catalogue.fields import Field, T
from rulebook.kit.engine.catalogue.kinds import Kind, stated
from rulebook.kit.engine.catalogue.records import UnworkableError
from rulebook.kit.engine.catalogue.schema import node_of, price_class
from rulebook.source.convert import INVALID, Converter

Typed = Mapping[str, Any]
# What the form shows for a reference, given its kind and what the file says.
Naming = Callable[[str, str], str]
# In Markdown: a mark, a link, a footnote, a tag or a directive.
MARKUP = re.compile(rf"{MARK.pattern}|\]\([^()]*\)?|\[\^[^\]]*\]|</?[A-Za-z!][^<>]*>?|(?m:^ *::.*)")


class Unfinished:
    """A value that lacks some fields. Whatever can be worked out without them still is."""

    def __init__(self, attributes: Mapping[str, object]) -> None:
        vars(self).update(attributes)

    def __getattr__(self, name: str) -> Any:
        raise UnworkableError


def assembled(schema: type, values: Mapping[str, Any]) -> Any:
    """Fields that `values` does not name have their defaults."""
    if not any(each is INVALID for each in values.values()):
        return construct(schema, dict(values))
    whole = {key: values.get(key, each.default) for key, each in fields_of(schema).items()}
    names = attributes_of(schema)
    return Unfinished({names[key]: each for key, each in whole.items() if each is not INVALID})


def item_hint(schema: type, own: Field) -> Any:
    """The type of a field's one value, or of each of its items."""
    hint = fields_of(schema)[own.key].hint
    return get_args(hint)[0] if own.many or NoneType in get_args(hint) else hint


@dataclass
class FormReader:
    """Reads each control as a file's field is read. Every fault goes to `problems`.

    `texts` are those that it has read, as they were typed. One of them may lack a language,
    unless the book needs `all_languages`; the reader then `awaits` a translation.
    """

    languages: tuple[str, ...]
    words: Words
    exists: Callable[[str, str], bool]
    problems: list[Problem] = field(default_factory=list)
    vetting: DraftTexts = field(default_factory=DraftTexts)
    texts: list[Text] = field(default_factory=list)
    all_languages: bool = field(default=False, metadata=ADDED)
    awaits: bool = field(default=False, metadata=ADDED)

    def name(self, typed: Typed) -> Any:
        name = self._leaf(Text, typed.get("name"), ("name",))
        return name if name is INVALID else self._vetted(name, ("name",), marked=False)

    def entry(self, kind: Kind, typed: Typed) -> dict[str, Any]:
        """By field, but for the name. One that is faulty or missing is `INVALID`."""
        values = self._fields(kind.schema, kind.fields, typed, ())
        if kind.pricing and not kind.pricing.lines:
            values["price"] = self._price(price_class(kind.schema), typed.get("price") or {})
        return values

    def _price(self, schema: type, typed: Typed) -> Any:
        """One currency is enough."""
        slots = fields_of(schema)
        given = [key for key in slots if _filled(typed.get(key))] or list(slots)[:1]
        amounts = {
            key: self._leaf(slots[key].hint, typed.get(key), ("price", key)) for key in given
        }
        is_sound = all(each is not INVALID for each in amounts.values())
        return construct(schema, amounts) if is_sound else INVALID

    def _fields(
        self, schema: type, fields: Mapping[str, Field], typed: Typed, path: FieldPath
    ) -> dict[str, Any]:
        values = {}
        for key, own in fields.items():
            given, hint, at = typed.get(key), item_hint(schema, own), (*path, key)
            is_given = given is not None if own.many or own.fields else _filled(given)
            if own.formula or not (is_given or own.required):
                continue
            if own.many:
                items = [self._one(own, hint, it, (*at, n)) for n, it in enumerate(given or ())]
                values[key] = INVALID if any(it is INVALID for it in items) else tuple(items)
            else:
                values[key] = self._one(own, hint, given, at)
        return values

    def _one(self, own: Field, hint: Any, typed: Any, path: FieldPath) -> Any:
        if own.fields:
            return assembled(hint, self._fields(hint, own.fields, typed or {}, path))
        if (value := self._leaf(hint, typed, path)) is INVALID:
            return INVALID
        if own.target and not self.exists(own.target, value):
            return self._refused("dead-reference", path, {"target": value})
        if own.type is T.DICE:
            try:
                parse_notation(value)
            except RefusalError as refusal:
                return self._refused(refusal.problem.code, path, refusal.problem.params)
        return self._text(own, value, path) if isinstance(value, Text) else value

    def _text(self, own: Field, text: Text, path: FieldPath) -> Text:
        """Markdown is there to be marked up, so what cannot be checked is only pointed out."""
        if text == own.default:
            self.texts.append(text)
            return text
        for lang, each in text.items() if own.type is T.MARKDOWN else ():
            old = {it for was in self.vetting.originals for it in MARKUP.findall(was.pick(lang))}
            if new := [it for it in MARKUP.findall(each) if it not in old]:
                at, params = (*path, lang), {"text": new[0]}
                self.problems.append(Problem("unchecked-markup", at, params, Severity.WARNING))
        return self._vetted(text, path, marked=own.type is T.TEXT)

    def _vetted(self, text: Text, path: FieldPath, marked: bool) -> Text:
        self.texts.append(text)
        own = self.vetting.vetted(text, path, marked)
        for lang in (each for each in self.languages if each not in own):
            self.awaits = True
            if self.all_languages:
                self._refused("missing-language", (*path, lang), {})
        return own

    def _leaf(self, hint: Any, typed: Any, path: FieldPath) -> Any:
        if not (given := _filled(typed)):
            return self._refused("missing-field", path, {})
        converter = Converter(self.languages, self.words)
        value = converter.convert(hint, node_of(given))
        for each in errors_in(converter.findings):
            lang = [str(each.params["language"])] if each.code == "missing-language" else []
            self._refused(each.code, (*path, *lang), each.params)
        return value

    def _refused(self, code: str, path: FieldPath, params: Mapping[str, object]) -> Any:
        self.problems.append(Problem(code, path, params))
        return INVALID


def _filled(typed: Any) -> Any:
    """Without its blanks."""
    if isinstance(typed, Mapping):
        return {key: each for key, each in typed.items() if _filled(each)}
    return "" if typed is None else str(typed).strip()


def typed_entry(kind: Kind, value: Any, naming: Naming) -> dict[str, Any]:
    """What the form shows for an entry."""
    typed = {"name": dict(value.name), **_typed_fields(kind.fields, value, naming)}
    if kind.pricing and not kind.pricing.lines:
        typed["price"] = {key: str(it) for key, it in kind.pricing.amounts(value.price).items()}
    return typed


def typed_field(own: Field, given: Any, naming: Naming) -> Any:
    def one(value: Any) -> Any:
        if own.fields:
            return _typed_fields(own.fields, value, naming)
        if own.target:
            return naming(own.target, value)
        if isinstance(value, Text):
            return dict(value)
        if isinstance(value, bool):
            return str(value).lower()
        return str(value.value if isinstance(value, Enum) else value)

    return None if given is None else [*map(one, given)] if own.many else one(given)


def _typed_fields(fields: Mapping[str, Field], value: Any, naming: Naming) -> dict[str, Any]:
    asked = (each for each in fields.values() if not each.formula)
    return {each.key: typed_field(each, stated(value, each), naming) for each in asked}
