"""One new file from a form's answers."""

from collections.abc import Iterable
from typing import Any

from rulebook.book.interface.forms import ID, Cells, Form
from rulebook.book.workspace import Workspace
from rulebook.contribute.drafts import Draft, DraftError, draft
from rulebook.contribute.trial_run import rehearse
from rulebook.core.findings import Problem, has_errors, stop_on_errors
from rulebook.source.saving import in_book, save_all
from rulebook.source.yaml.writer import to_yaml


def create(workspace: Workspace, form: Form[Any], cells: Cells) -> tuple[str, Iterable[Problem]]:
    """Write the file, if the book would pass its checks with it. Gives its name and warnings."""
    made = draft(form, cells, workspace.shelf, completing=True)
    return made.file, save_draft(workspace, form, made)


def save_draft(workspace: Workspace, form: Form[Any], made: Draft) -> list[Problem]:
    """The second half of `create`. Gives the file's warnings."""
    content, warnings = tried(workspace, form, made)
    save_all([in_book(workspace.root, made.file, content.encode(), was=None)])
    return warnings


def tried(workspace: Workspace, form: Form[Any], made: Draft) -> tuple[str, list[Problem]]:
    """The file's text and its warnings, if the book would pass its checks with it."""
    for file, key in workspace.shelf.files_of(form.dataset).items():
        if key == made.id:
            raise DraftError([Problem("id-taken", ID, {"id": made.id, "other": file})])
    content = to_yaml(form.as_written(made.value, workspace.shelf))
    by_file, elsewhere = rehearse(workspace, form.dataset, {made.file: content.encode()})
    problems = by_file.get(made.file, [])
    if has_errors(problems):
        raise DraftError(problems)
    stop_on_errors(elsewhere)
    return content, problems
