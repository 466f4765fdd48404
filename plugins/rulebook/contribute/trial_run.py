"""Edits are tried on a copy of the book before they are made."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rulebook.book.assembly import assemble
from rulebook.book.mkdocs_config import SiteSettings
from rulebook.book.workspace import Workspace
from rulebook.contribute.drafts import as_problem
from rulebook.core.findings import FieldPath, Finding, Place, Problem, errors_in
from rulebook.source.entry import Entry
from rulebook.source.saving import in_book, save_all
from rulebook.source.shelf import Dataset

# The new bytes of each file; none for a file that goes.
Edits = Mapping[str, bytes | None]


@contextmanager
def book_copy(workspace: Workspace, edits: Edits) -> Iterator[Workspace]:
    """The book with those edits made, in a temporary folder."""
    with TemporaryDirectory(prefix="rulebook-") as folder:
        # Deep enough for a `docs_dir` outside the book to fall within the temporary folder.
        docs_dir = workspace.content.folder
        root = Path(folder, *["_"] * docs_dir.split("/").count(".."))
        root.mkdir(parents=True, exist_ok=True)
        for file in (*workspace.shelf.files, *workspace.content.files):
            (root / file).parent.mkdir(parents=True, exist_ok=True)
            # What cannot be read is for `check` to report.
            with suppress(PermissionError, FileNotFoundError, shutil.SpecialFileError):
                shutil.copyfile(workspace.root / file, root / file)
        save_all([in_book(root, file, content) for file, content in edits.items()])
        staged = Workspace(root, workspace.lang, site=SiteSettings(docs_dir=docs_dir))
        staged.content = workspace.content
        yield staged


def rehearse(
    workspace: Workspace, dataset: Dataset[Any], edits: Edits
) -> tuple[dict[str, list[Problem]], list[Finding]]:
    """The problems of each edited file, and the errors that the edits would cause elsewhere."""
    with book_copy(workspace, edits) as staged:
        findings = assemble(staged).findings
        entries = {entry.file: entry for entry in staged.shelf.all(dataset).values()}
    problems: dict[str, list[Problem]] = {}
    for finding in findings:
        if (file := finding.place.file) in edits:
            path = _path_at(finding.place, entries[file]) if file in entries else ()
            problems.setdefault(file, []).append(as_problem(finding, path))
    elsewhere = [each for each in errors_in(findings) if each.place.file not in edits]
    if elsewhere:
        known = {(each.place, each.code) for each in assemble(workspace).findings}
        elsewhere = [each for each in elsewhere if (each.place, each.code) not in known]
    return problems, elsewhere


def _path_at(place: Place, entry: Entry[Any]) -> FieldPath:
    """The field whose value starts at `place` or, for a spot within a text, last before it."""
    started = {path: start for path, start in entry.places.items() if start <= place}
    if not started or place == Place(entry.file):
        return ()
    return max(started, key=started.__getitem__)
