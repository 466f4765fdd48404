"""A kind of entry, made from its declaration."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulebook.core.findings import FieldPath, Problem, RefusalError
from rulebook.core.notation import parse_notation
from rulebook.core.problems import dead_reference
from rulebook.core.wording import Words
from rulebook.kit.engine.catalogue.declaration import Declaration
from rulebook.kit.engine.catalogue.fields import Field, FieldReader, T, every_field
from rulebook.kit.engine.catalogue.pricing import Pricing, pricing_of
from rulebook.kit.engine.catalogue.schema import SchemaBuilder, attribute
from rulebook.kit.engine.formulas.types import key_for

# Every entry has these, in its file or in a spreadsheet.
TAKEN = ("id", "name", "folder", "former_ids", "distinct_from")
USUAL_COLUMNS = 4


@dataclass(frozen=True, eq=False)
class Kind:
    """`schema` is its entries' dataclass. Lists show its `columns`, under each `group_by` value."""

    id: str
    declaration: Declaration
    fields: Mapping[str, Field]
    pricing: Pricing | None
    schema: type
    columns: tuple[Field, ...]
    group_by: Field | None

    @property
    def targets(self) -> list[str]:
        """The kinds that its entries refer to."""
        return list(dict.fromkeys(it.target for it in every_field(self.fields) if it.target))

    def has(self, *types: T) -> bool:
        return any(each.type in types for each in every_field(self.fields))


def make_kind(
    game: str, key: str, declaration: Declaration, languages: tuple[str, ...], words: Words
) -> tuple[Kind | None, list[Problem]]:
    """There is no kind if there are problems. Its formulas are checked later, among the others."""
    reader = FieldReader(words)
    problems = reader.problems
    priced = ("price", "exception") if declaration.price else ()
    fields = reader.fields(declaration.fields, ("fields",), (*TAKEN, *priced))
    price = declaration.price
    pricing = pricing_of(price, languages, words, problems) if price else None
    if problems:
        return None, problems
    schema = SchemaBuilder(f"{game}.{key}", languages, words, problems).entry(fields, pricing)
    short = {name: each for name, each in fields.items() if each.is_short}

    def named(name: str, among: Mapping[str, Field], *path: str | int) -> list[Field]:
        if found := key_for(name, among):
            return [among[found]]
        problems.append(dead_reference(name, among, path))
        return []

    if declaration.columns is None:
        ranked = sorted(short.values(), key=lambda it: not it.declared.filter)
        chosen = [it for it in ranked if it.declared.filter or it.type is not T.TEXT]
        columns = [each for each in short.values() if each in chosen[:USUAL_COLUMNS]]
    else:
        listed = enumerate(declaration.columns)
        always = dict.fromkeys(("name", *priced[:1]))  # A list shows these in any case.
        wanted = [(n, name) for n, name in listed if not key_for(name, always)]
        columns = [it for n, name in wanted for it in named(name, short, "columns", n)]
    single = {name: each for name, each in short.items() if not each.many}
    group_by = named(declaration.group_by, single, "group_by") if declaration.group_by else []
    problems += _default_dice_problems(fields)
    kind = Kind(
        key, declaration, fields, pricing, schema, tuple(columns), next(iter(group_by), None)
    )
    return None if problems else kind, problems


def stated(value: object, field: Field) -> Any:
    """What an entry's file, or one of its groups, gives for a field."""
    return getattr(value, attribute(field.key))


def leaves(
    value: object, fields: Mapping[str, Field], path: FieldPath = ()
) -> Iterator[tuple[Field, FieldPath, Any]]:
    """Each single value that an entry states, with its field and its path."""
    for field in fields.values():
        given, at = stated(value, field), (*path, field.key)
        for n, each in enumerate(given if field.many else [given]):
            own = (*at, n) if field.many else at
            if each is not None:
                yield from leaves(each, field.fields, own) if field.fields else [(field, own, each)]


def value_problems(value: object, fields: Mapping[str, Field]) -> Iterator[Problem]:
    """Dice that cannot be read, and an option that a formula would count twice."""
    chosen: set[tuple[FieldPath, str]] = set()
    for field, path, each in leaves(value, fields):
        if field.type is T.DICE:
            yield from _unreadable(each, path)
        elif field.is_set:
            if (path[:-1], each) in chosen:
                yield Problem("listed-twice", path, {"text": each.value})
            chosen.add((path[:-1], each))


def _default_dice_problems(fields: Mapping[str, Field]) -> Iterator[Problem]:
    for field in every_field(fields):
        if field.type is T.DICE and isinstance(field.default, str):
            yield from _unreadable(field.default, (*field.path, "default"))


def _unreadable(notation: str, path: FieldPath) -> Iterator[Problem]:
    try:
        parse_notation(notation)
    except RefusalError as refusal:
        yield Problem(refusal.problem.code, path, refusal.problem.params)
