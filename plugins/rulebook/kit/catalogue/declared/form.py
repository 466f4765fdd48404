"""A declared catalogue's form, for `new`, `import` and `export`."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from rulebook.book.interface.forms import Form, Question
from rulebook.core.findings import FieldPath, RefusalError
from rulebook.core.notation import parse_notation
from rulebook.core.wording import phrase, suggestion
from rulebook.kit.catalogue.declared.shelving import Declared, library_of
from rulebook.kit.engine.catalogue.fields import Field, T
from rulebook.kit.engine.catalogue.finishing import finished
from rulebook.source.shelf import Shelf

FOLDER = "folder"
# `new` has flags of these names already. `--set` still reaches such a field.
TAKEN = ("set", "help", "game", "lang")


def form_of(catalogue: Declared) -> Form[Any]:
    kind = catalogue.kind
    questions = [Question("name", ("name",), True, label=phrase("field.name"))]
    questions += _questions(catalogue.game, kind.fields, (), True)
    if (pricing := kind.pricing) and not pricing.lines:
        questions += (
            Question(f"price-{it}", ("price", it), len(pricing.names) == 1, label=pricing.label(it))
            for it in pricing.names
        )
    derived = tuple(key for key, each in kind.fields.items() if each.formula)
    priced = ("price",) if kind.pricing and kind.pricing.lines else ()
    return Form(
        kind.id,
        catalogue.dataset,
        tuple(questions),
        FOLDER,
        # An exception keeps its price.
        computed=lambda value: (*derived, *(() if priced and value.exception else priced)),
        finish=partial(_finished, catalogue),
        unsaid=("price",) if kind.pricing else (),
        spreadsheet=True,
        title=catalogue.title,
        rare=(FOLDER, *_derived_names(kind.fields), "exception", "former_ids", "distinct_from"),
    )


def _questions(
    game: str, fields: Mapping[str, Field], path: FieldPath, is_needed: bool
) -> Iterator[Question]:
    """Of a list of texts or of groups, only the first item is asked for."""
    for key, field in fields.items():
        is_numbered = field.many and (field.fields or field.is_text)
        at, required = (*path, key, *([0] if is_numbered else [])), is_needed and field.required
        if field.fields:
            yield from _questions(game, field.fields, at, required)
        elif not field.formula:
            name = "-".join(each for each in at if isinstance(each, str)).replace("_", "-").lower()
            has_flag = name not in TAKEN and not re.fullmatch("name-[a-z]{2}", name)
            check = partial(_check_answer, game, field)
            yield Question(name, at, required, has_flag=has_flag, label=field.label, check=check)


def _check_answer(game: str, field: Field, answer: Any, shelf: Shelf) -> None:
    if field.type is T.DICE:
        parse_notation(answer)
    elif field.target and not (library := library_of(shelf, game)).find(field.target, answer):
        fix = suggestion(answer, library.records.get(field.target, ()))
        raise RefusalError("dead-reference", target=answer, fix=fix)


def _derived_names(fields: Mapping[str, Field]) -> Iterator[str]:
    for key, field in fields.items():
        yield from (
            [key] if field.formula else (f"{key}.{it}" for it in _derived_names(field.fields))
        )


def _finished(catalogue: Declared, value: Any, shelf: Shelf) -> Any:
    return finished(library_of(shelf, catalogue.game), catalogue.kind, value)
