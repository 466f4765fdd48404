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
    for file, key in workspace.shelf.files_of(form.dataset).items():
        if key == made.id:
            raise DraftError([Problem("id-taken", ID, {"id": made.id, "other": file})])
    edits = {made.file: to_yaml(form.as_written(made.value, workspace.shelf)).encode()}
    by_file, elsewhere = rehearse(workspace, form.dataset, edits)
    problems = by_file.get(made.file, [])
    if has_errors(problems):
        raise DraftError(problems)
    stop_on_errors(elsewhere)
    save_all([in_book(workspace.root, made.file, edits[made.file], was=None)])
    return problems
