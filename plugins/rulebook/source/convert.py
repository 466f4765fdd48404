"""Nodes to typed values, led by a dataclass's annotations. Every fault is reported, not the first.

A field may be `str`, `int`, `bool`, `Fraction`, `Span`, `Text`, an enum, another dataclass,
`tuple[X, ...]`, `Mapping[K, V]`, a union of those, or `object` for a tree of plain text.
"""

import re
from collections.abc import Mapping
from dataclasses import is_dataclass, replace
from enum import Enum, EnumType
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from rulebook.core.findings import FieldPath, Finding, Place, RefusalError, Severity
from rulebook.core.ids import id_for
from rulebook.core.schema import Between, Bounds, construct, fields_of
from rulebook.core.text import Text
from rulebook.core.wording import FieldName, Phrase, Words, phrase
from rulebook.source import scalars
from rulebook.source.fields import Fields, bare_key, takes_fields
from rulebook.source.yaml.nodes import ListNode, MapNode, Node, ScalarNode

Ids = Mapping[str, Mapping[str, str]]
INVALID: Any = object()
MOST_FINDINGS = 100
# The attribute that lets a dataclass be written as its one field's value, as in `price: 3`.
ONLY_FIELD = "only_field"
# The fields that name other files, which may be written as those files' names are.
FILE_NAMES = ("former_ids", "distinct_from")


class Converter:
    """Converts one file, and keeps what it meets on the way.

    `places` holds the position of each field's value, `texts` every text in several languages, and
    `respelt` each scalar that is not in its canonical spelling, with that spelling. `ids`
    gives, for each field that holds an id, the result of `scalars.by_spelling`. What is not
    `in_file` came from cells or answers, where no line can be pasted.
    """

    def __init__(
        self, languages: tuple[str, ...], words: Words, ids: Ids | None = None, in_file: bool = True
    ) -> None:
        self.in_file = in_file
        self.languages = languages
        self.ids = ids or {}
        self.words = words
        self.findings: list[Finding] = []
        self.places: dict[FieldPath, Place] = {}
        self.texts: list[Text] = []
        self.respelt: list[tuple[ScalarNode, str]] = []
        # These findings are no faults: a long table may await translation whole.
        self._awaited = 0

    def convert(self, hint: Any, node: Node, path: FieldPath = ()) -> Any:
        """The value of `node`, or `INVALID` once the reason is in `findings`."""
        self.places[path] = node.place
        if len(self.findings) - self._awaited >= MOST_FINDINGS:
            return INVALID
        if isinstance(node, ScalarNode) and node.comment and node.empty:
            return self._comment_alone(hint, node)
        origin, args = _shape(hint)
        if origin is Annotated:
            return self._bounded(self.convert(args[0], node, path), args[1], node)
        if origin in (Union, UnionType):
            return self._union(args, node, path)
        if origin is tuple:
            return self._list(args[0], node, path)
        if hint is object:
            return self._tree(node, path)
        if not takes_fields(hint):
            return self._scalar(hint, node, path)
        if isinstance(node, ScalarNode) and (only := getattr(hint, ONLY_FIELD, None)):
            node = MapNode(node.place, ((ScalarNode(node.place, only, True), node),), True)
        if not isinstance(node, MapNode):
            return self._without_fields(hint, node)
        if hint is Text:
            return self._text(node, path)
        if origin is None:
            return self._dataclass(hint, node, path)
        return self._mapping(args[0], args[1], node, path)

    def _report(self, code: str, place: Place, **params: object) -> Any:
        self.findings.append(Finding(code, place, params))
        return INVALID

    def _comment_alone(self, hint: Any, node: ScalarNode) -> Any:
        """`es: #1 del barrio` has lost its whole text; `access: #later` is just left out."""
        if NoneType in get_args(hint) and str not in get_args(hint):
            return None
        return self._report("needs-quotes", replace(node.place, column=node.place.column + 1))

    def _scalar(self, hint: Any, node: Node, path: FieldPath) -> Any:
        if not isinstance(node, ScalarNode):
            return self._report("expected-value", node.place)
        if hint is str:
            text = self._words(node)
            if _last(path) in FILE_NAMES:
                return self._id(text, node, {text: id_for(text)})
            return self._id(text, node, self.ids.get(_last(path), {})) if self.ids else text
        try:
            value = scalars.read(hint, node.text, self.words)
        except RefusalError as refusal:
            self.findings.append(refusal.problem.at(node.place))
            return INVALID
        if better := scalars.respelling(value, node.text, node.quoted):
            self.respelt.append((node, better))
        return value

    def _id(self, text: str, node: ScalarNode, known: Mapping[str, str]) -> str:
        """An unknown one is left for the dataset's own check."""
        key = known.get(text) or known.get(scalars.spelling(text), text)
        if key != text:
            self.respelt.append((node, key))
        return key

    def _words(self, node: ScalarNode) -> str:
        if node.split:
            self._report("split-at-comma", node.place, text=node.text, rest=node.split)
        elif node.comment and node.end:
            place, params = replace(node.end, column=node.end.column + 1), {"text": node.comment}
            self.findings.append(Finding("became-comment", place, params, Severity.WARNING))
        return node.text.strip()

    def _bounded(self, value: Any, bounds: Between | Bounds, node: Node) -> Any:
        low, high = bounds.low, bounds.high
        if value is INVALID or value is None:
            return value
        if (low is None or low <= value) and (high is None or value <= high):
            return value
        params = {"value": value, "low": low, "high": high}
        if low is None or high is None:
            params["fix"] = Phrase("fix.at-most" if low is None else "fix.at-least", {**params})
        return self._report("out-of-range", node.place, **params)

    def _union(self, options: tuple[Any, ...], node: Node, path: FieldPath) -> Any:
        """The first alternative that fits; if none does, the faults of the likeliest."""
        fitting = hints = [each for each in options if each is not NoneType]
        if len(hints) > 1:
            fitting = [each for each in hints if takes_fields(each) == isinstance(node, MapNode)]
        logs: tuple[list[Any], ...] = (self.findings, self.texts, self.respelt)
        starts = [len(log) for log in logs]
        attempts = []
        for hint in fitting or hints:
            if (value := self.convert(hint, node, path)) is not INVALID:
                return value
            attempts.append(self.findings[starts[0] :])
            for log, start in zip(logs, starts, strict=True):
                del log[start:]
        if NoneType in options and isinstance(node, ScalarNode) and node.text.lower() == "null":
            return None
        self.findings += max(attempts, key=_has_near_miss)
        return INVALID

    def _list(self, hint: Any, node: Node, path: FieldPath) -> Any:
        """A lone value is a list of one."""
        if isinstance(node, ScalarNode) and not node.quoted and "," in node.text:
            return self._report("needs-brackets", node.place, text=node.text)
        items = node.items if isinstance(node, ListNode) else (node,)
        values = tuple(self.convert(hint, each, (*path, n)) for n, each in enumerate(items))
        return INVALID if any(each is INVALID for each in values) else values

    def _tree(self, node: Node, path: FieldPath) -> Any:
        if isinstance(node, ListNode):
            return self._list(object, node, path)
        if isinstance(node, MapNode):
            return self._mapping(str, object, node, path)
        if re.fullmatch(r"[-+−–]?[0-9][0-9.,]*", node.text):
            return re.sub("^[−–]", "-", node.text)
        return self._words(node)

    def _mapping(self, key_hint: Any, hint: Any, node: MapNode, path: FieldPath) -> Any:
        values: dict[Any, Any] = {}
        seen: dict[Any, Place] = {}
        for name, value in node.pairs:
            key = INVALID
            if name.bare:
                self.findings.append(bare_key(name))
            else:
                key = self.convert(key_hint, name, path)
                self.places[path] = node.place
            if key in seen:
                key = self._report(
                    "duplicate-field", name.place, field=name.text, first=seen[key].line
                )
            if key is INVALID:
                values[key] = INVALID
                continue
            seen[key] = name.place
            step = key.value if isinstance(key, Enum) else key
            values[key] = self.convert(hint, value, (*path, step))
        return INVALID if any(each is INVALID for each in values.values()) else values

    def _read(self, fields: Fields, node: MapNode) -> Fields:
        if len(node.pairs) > (most := len(fields.hints) + MOST_FINDINGS):
            node = replace(node, pairs=node.pairs[:most])
        fields.in_file = self.in_file
        fields.read(node)
        self.findings += fields.findings
        self.respelt += fields.respelt
        return fields

    def _dataclass(self, schema: type, node: MapNode, path: FieldPath) -> Any:
        wanted = fields_of(schema)
        fields = self._read(Fields.of(schema, self.languages, self.words, not path), node)
        values = {}
        for name, value in fields.values.items():
            start = len(self.findings)
            values[name] = self.convert(wanted[name].hint, value, (*path, name))
            if values[name] is INVALID:
                self.findings[start:] = [fields.advised(name, it) for it in self.findings[start:]]
        for name, field in wanted.items():
            if field.required and name not in values:
                values[name] = INVALID
                if not fields.garbled:
                    fix = self._fix_missing(fields.names[name], field.hint)
                    self._report("missing-field", node.place, field=FieldName(name), fix=fix)
        if fields.doubtful or any(each is INVALID for each in values.values()):
            return INVALID
        return construct(schema, values)

    def _fix_missing(self, name: Text, hint: Any) -> Phrase:
        if isinstance(hint, EnumType) and len(hint) <= scalars.MOST_LISTED:
            kind: Any = hint
            options = list(scalars.choice_names(kind, self.words).values())
            return phrase("fix.add-choice", field=name, options=options)
        return phrase("finding.missing-field.fix", field=name)

    def _fix_fields(self, hint: Any) -> dict[str, Phrase]:
        if not is_dataclass(hint) or not isinstance(hint, type):
            return {}
        names = list(Fields.of(hint, self.languages, self.words).names.values())
        return {"fix": phrase("fix.write-fields", fields=names[: scalars.MOST_LISTED])}

    def _text(self, node: MapNode, path: FieldPath) -> Any:
        """A missing language is a warning, so long as the text has another of the book's."""
        if clean := self._clean_text(node):
            self.places |= {(*path, lang): place for lang, place in clean.places.items()}
            return self._kept(clean)
        hints = dict.fromkeys([*self.languages, *self._other_languages(node)], str)
        fields = self._read(Fields(hints, self.languages, self.words, not path), node)
        nodes = fields.values
        versions = {lang: self.convert(str, each, (*path, lang)) for lang, each in nodes.items()}
        split = any(isinstance(each, ScalarNode) and each.split for each in nodes.values())
        missing = tuple(lang for lang in self.languages if not versions.get(lang))
        awaited = missing if len(missing) < len(self.languages) else ()
        if not (fields.garbled or split):
            self._awaited += len(awaited)
            severity = Severity.WARNING if awaited else Severity.ERROR
            for lang in missing or ([] if versions else ["en"]):
                params = {"language": lang, "field": FieldName(_last(path))}
                self.findings.append(Finding("missing-language", node.place, params, severity))
        if not versions or any(each is INVALID for each in versions.values()):
            return INVALID
        written = {lang: each for lang, each in versions.items() if lang not in awaited}
        return self._kept(Text(written, {lang: nodes[lang].place for lang in written}, awaited))

    def _other_languages(self, node: MapNode) -> list[str]:
        """Once the book's are known, three letters are more likely a slip than a language."""
        code = rf"(?i)([a-z]{{2,{2 if self.languages else 3}}})((?:-[a-z0-9]{{2,8}})*)"
        found = filter(None, (re.fullmatch(code, key.text) for key, _ in node.pairs))
        own = {lang.lower() for lang in self.languages}
        return [each[1].lower() + each[2] for each in found if each[0].lower() not in own]

    def _clean_text(self, node: MapNode) -> Text | None:
        """The short way for most of a book: each language once, in order, with nothing amiss."""
        versions, places = {}, {}
        for key, value in node.pairs:
            if key.bare or not isinstance(value, ScalarNode):
                return None
            if value.empty or value.split or value.comment or not value.text.strip():
                return None
            versions[key.text], places[key.text] = value.text.strip(), value.place
        whole = tuple(versions) == self.languages and len(versions) == len(node.pairs)
        return Text(versions, places) if whole else None

    def _kept(self, text: Text) -> Text:
        self.texts.append(text)
        return text

    def _without_fields(self, hint: Any, node: Node) -> Any:
        """With one language, or before the languages are known, a text may stand alone."""
        if isinstance(node, ScalarNode):
            if hint is Text and len(self.languages) < 2:
                lang = next(iter(self.languages), "")
                return self._kept(Text({lang: self._words(node)}, {lang: node.place}))
            if not node.quoted and re.match(r"[a-zà-ÿ_]+:[^\s/]", node.text):
                self.findings.append(bare_key(node))
                return INVALID
        if hint is not Text:
            return self._report("expected-fields", node.place, **self._fix_fields(hint))
        example = ", ".join(f"{lang}: …" for lang in self.languages or ("es", "en"))
        return self._report("expected-languages", node.place, example=f"{{{example}}}")


def _shape(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    if isinstance(hint, UnionType):
        return UnionType, hint.__args__
    return (None, ()) if isinstance(hint, type) else (get_origin(hint), get_args(hint))


def _has_near_miss(findings: list[Finding]) -> bool:
    fixes = (each.params.get("fix") for each in findings)
    return any(isinstance(fix, Phrase) and fix.key == "fix.did-you-mean" for fix in fixes)


def _last(path: FieldPath) -> str:
    return next((step for step in reversed(path) if isinstance(step, str)), "")
