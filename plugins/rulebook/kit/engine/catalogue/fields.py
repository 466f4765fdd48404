"""A declaration's fields, checked and put in one shape."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from rulebook.core.findings import FieldPath, Problem, RefusalError
from rulebook.core.schema import Bounds, Illustration, fields_of
from rulebook.core.text import Text
from rulebook.core.wording import Words, phrase
from rulebook.kit.engine.catalogue.declaration import DeclaredField, FieldType
from rulebook.kit.engine.formulas.syntax import KEYWORDS, TRUTHS
from rulebook.source.scalars import read_member, spelling

T = FieldType
NUMBERS = (T.NUMBER, T.FRACTION)
# The types for which each setting means something.
SETTINGS = {
    "of": (T.CHOICE, T.REFERENCE),
    "fields": (T.GROUP,),
    **dict.fromkeys(("min", "max", "unit", "signed"), NUMBERS),
    "formula": (*NUMBERS, T.BOOLEAN, T.TEXT, T.CHOICE),
    "filter": (*NUMBERS, T.BOOLEAN, T.TEXT, T.CHOICE, T.DICE, T.REFERENCE),
}
NO_VALUE = ("", "null", "~")
MOST_FIELDS = 200


@dataclass(frozen=True, eq=False)
class Field:
    """A list is a field of its items' `type` that has `many`. `path` is where it is declared.

    `default` is as written. `target` is the kind that a reference names.
    """

    key: str
    type: FieldType
    label: Text
    path: FieldPath
    declared: DeclaredField
    many: bool = False
    options: Mapping[str, Text] = field(default_factory=dict)
    target: str = ""
    fields: Mapping[str, "Field"] = field(default_factory=dict)
    # `choices` has each option at most once. A `list` of options may repeat one.
    is_set: bool = False
    # An illustration is a group with set fields. Its credit is a text that has no language.
    is_illustration: bool = False
    is_plain: bool = False

    @property
    def formula(self) -> str | None:
        return self.declared.formula

    @property
    def bounds(self) -> Bounds:
        return Bounds(self.declared.min, self.declared.max)

    @property
    def default(self) -> object:
        return None if self.declared.default in NO_VALUE else self.declared.default

    @property
    def required(self) -> bool:
        own = self.declared
        return own.default is None and own.formula is None and not own.optional

    @property
    def is_text(self) -> bool:
        """Whether it is given in each language."""
        return self.type in (T.TEXT, T.MARKDOWN) and not self.is_plain

    @property
    def is_short(self) -> bool:
        """Whether its value suits a table's cell."""
        return self.type not in (T.MARKDOWN, T.IMAGE, T.GROUP)


def every_field(fields: Mapping[str, Field]) -> Iterator[Field]:
    for each in fields.values():
        yield each
        yield from every_field(each.fields)


def key_of(name: str) -> str:
    """A formula cannot hold a name with spaces or hyphens."""
    return re.sub(r"[\s-]+", "_", name)


def plain_label(name: str) -> Text:
    """What a name reads as, in any language, when the book gives it no other."""
    words = re.sub(r"(?<=\w)[_-](?=\w)", " ", name) if name.islower() else name
    return Text({"": words[:1].upper() + words[1:]})


def name_problems(names: Mapping[str, FieldPath], taken: tuple[str, ...]) -> Iterator[Problem]:
    """Those of fields or of currencies. A file may spell one in any case."""
    seen: set[str] = set()
    for name, path in names.items():
        key = key_of(name)
        if not re.fullmatch(r"[^\W\d_](\w*[^\W_])?", key) or not key.isidentifier():
            yield Problem("bad-field-name", path, {"name": name})
        elif spelling(key) in map(spelling, (*taken, *KEYWORDS, *TRUTHS)):
            own = {"fix": phrase("fix.has-already")} if spelling(key) in ("id", "name") else {}
            yield Problem("reserved-name", path, {"name": name, **own})
        elif spelling(key) in seen:
            yield Problem("listed-twice", path, {"text": name})
        seen.add(spelling(key))


@dataclass
class FieldReader:
    """Gathers every fault in `problems`."""

    words: Words
    problems: list[Problem] = field(default_factory=list)

    def fields(
        self, declared: Mapping[str, DeclaredField], path: FieldPath, taken: tuple[str, ...] = ()
    ) -> dict[str, Field]:
        if len(declared) > MOST_FIELDS:
            self.problems.append(Problem("too-many-fields", path, {"limit": MOST_FIELDS}))
            return {}
        self.problems += name_problems({name: (*path, name) for name in declared}, taken)
        return {
            key_of(name): self._field(name, each, (*path, name)) for name, each in declared.items()
        }

    def _field(self, name: str, declared: DeclaredField, path: FieldPath) -> Field:
        if isinstance(declared.of, str):
            declared = replace(declared, of=tuple(it.strip() for it in declared.of.split(",")))
        many, inner = declared.type in (T.LIST, T.CHOICES), path
        if is_set := declared.type is T.CHOICES:
            declared = replace(declared, type=T.CHOICE)
        elif declared.type is T.LIST:
            inner = (*path, "of") if isinstance(declared.of, DeclaredField) else path
            declared = self._item(declared, path)
        self._check_settings(declared, path, many)
        label = declared.name or plain_label(name)
        made = Field(key_of(name), declared.type, label, path, declared, many, is_set=is_set)
        if declared.type is T.CHOICE:
            return replace(made, options=self._options(declared, inner))
        if declared.type is T.ILLUSTRATION:
            return replace(made, type=T.GROUP, fields=self._parts(inner), is_illustration=True)
        if declared.type is T.GROUP and declared.fields:
            return replace(made, fields=self.fields(declared.fields, (*inner, "fields")))
        if declared.type is T.GROUP:
            self.problems.append(Problem("missing-field", inner, {"field": "fields"}))
        if declared.type is T.REFERENCE:
            if isinstance(declared.of, tuple) and len(declared.of) == 1:
                return replace(made, target=declared.of[0])
            self._needs("reference", inner)
        return made

    def _parts(self, path: FieldPath) -> dict[str, Field]:
        """An illustration's fields."""
        parts = {}
        for key in fields_of(Illustration):
            own = DeclaredField(T.IMAGE) if key == "file" else DeclaredField(T.TEXT, optional=True)
            label, is_plain = self.words.texts[f"field.{key}"], key == "credit"
            parts[key] = Field(key, own.type, label, (*path, "fields", key), own, is_plain=is_plain)
        return parts

    def _item(self, declared: DeclaredField, path: FieldPath) -> DeclaredField:
        """A list's settings, as those of one of its items."""
        item, bare = declared.of, DeclaredField(T.LIST)
        if isinstance(item, DeclaredField):
            given = {key: each for key, each in vars(item).items() if each != getattr(bare, key)}
            made = replace(replace(declared, of=None), **given)
        elif item is None and declared.fields:
            made = replace(declared, type=T.GROUP)
        elif isinstance(item, tuple) and len(item) == 1:
            made = replace(declared, type=T.REFERENCE)
            with suppress(RefusalError):
                made = replace(declared, type=read_member(T, item[0], self.words), of=None)
        else:
            made = replace(declared, type=T.CHOICE if item else T.LIST)
        if made.type in (T.LIST, T.CHOICES):
            self._needs("list", path)
        return made

    def _check_settings(self, declared: DeclaredField, path: FieldPath, many: bool) -> None:
        bare = DeclaredField(declared.type)
        given = [name for name, each in vars(declared).items() if each != getattr(bare, name)]
        idle = [name for name in given if declared.type not in SETTINGS.get(name, T)]
        idle += ["filter"] if declared.filter == "at-most" and declared.type not in NUMBERS else []
        idle += ["filter"] if declared.filter and len(path) > 2 else []
        idle += (
            ["optional"] if declared.optional and declared.default not in (None, *NO_VALUE) else []
        )
        if declared.formula:
            idle += (name for name in given if name in ("default", "optional"))
            idle += ["formula"] if many else []
        for name in dict.fromkeys(idle) if declared.type is not T.LIST else ():
            self.problems.append(Problem("idle-setting", (*path, name), {"setting": name}))
        if declared.min is not None and declared.max is not None and declared.min > declared.max:
            fix = phrase("fix.at-least", low=declared.min)
            params = {"value": declared.max, "fix": fix}
            self.problems.append(Problem("out-of-range", (*path, "max"), params))

    def _options(self, declared: DeclaredField, path: FieldPath) -> dict[str, Text]:
        given = declared.of
        if not given or isinstance(given, DeclaredField | str):
            self._needs("choice", path)
            return {}
        seen: set[str] = set()
        for index, option in enumerate(given):
            at = (*path, "of", index if isinstance(given, tuple) else option)
            if not option or re.search("[,;|\n]", option):
                self.problems.append(Problem("bad-option", at, {"text": option}))
            elif token(option) in seen:
                self.problems.append(Problem("listed-twice", at, {"text": option}))
            seen.add(token(option))
        return {it: plain_label(it) for it in given} if isinstance(given, tuple) else dict(given)

    def _needs(self, what: str, path: FieldPath) -> None:
        self.problems.append(Problem("needs-of", (*path, "of"), {"fix": phrase(f"fix.of.{what}")}))


def token(value: str) -> str:
    """A value as one word, for a filter's address."""
    return re.sub(r"[\s,]+", "-", value.strip()).lower()
