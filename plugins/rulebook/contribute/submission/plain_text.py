"""What a file must say for the book to show a submitted text as it was typed."""

import dataclasses

from rulebook.contribute.columns import hint_at
from rulebook.contribute.diff.editions.chapter_markdown import OPENING_SIGN, SIGNS
from rulebook.contribute.submission.issue_form import IssueForm
from rulebook.core.findings import FieldPath
from rulebook.core.text import escaped
from rulebook.kit.catalogue.declared.shelving import catalogues_of
from rulebook.kit.engine.catalogue.fields import T
from rulebook.source.shelf import Shelf


def as_typed(text: str, path: FieldPath, issue: IssueForm, shelf: Shelf) -> str:
    """`path` is that of a text's field."""
    if not issue.form.title:
        return escaped(text) if _is_marked(issue.form.dataset.schema, path) else text
    if path == ("name",):
        return text
    fields = catalogues_of(shelf, issue.game)[issue.form.kind].kind.fields
    for key in (step for step in path if isinstance(step, str)):
        fields, kind = fields[key].fields, fields[key].type
    return "\n".join(map(_in_markdown, text.split("\n"))) if kind is T.MARKDOWN else escaped(text)


def _is_marked(schema: type, path: FieldPath) -> bool:
    *owner, name = path[:-1] if isinstance(path[-1], int) else path
    fields = dataclasses.fields(hint_at(schema, tuple(owner)))
    return any(it.name.removesuffix("_") == name and "marked" in it.metadata for it in fields)


def _in_markdown(line: str) -> str:
    plain = SIGNS.sub(lambda sign: sign[1] or f"\\{sign[0]}", escaped(line.strip()))
    return OPENING_SIGN.sub(r"\1\\", plain)
