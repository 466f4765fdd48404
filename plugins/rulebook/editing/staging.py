"""Edits are tried on a copy of the book, then made all together or not at all."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rulebook.book.assemble import assemble
from rulebook.book.workspace import Workspace
from rulebook.core.findings import FieldPath, Finding, FindingsError, Place, Problem, has_errors
from rulebook.editing.drafts import as_problem
from rulebook.source.shelf import Dataset, Entry

# The new text of each file; none for a file that goes.
Edits = Mapping[str, str | None]


def rehearse(
    workspace: Workspace, dataset: Dataset[Any], edits: Edits
) -> tuple[dict[str, list[Problem]], list[Finding]]:
    """The problems of each edited file, and the errors that the edits would cause elsewhere."""
    with TemporaryDirectory(prefix="rulebook-") as folder:
        root = Path(folder)
        for name in ("data", "content"):
            # What cannot be copied cannot be read either, which is for `check` to report.
            with suppress(OSError):
                shutil.copytree(workspace.root / name, root / name, copy_function=shutil.copyfile)
        save_all(root, edits, replacing=set(edits))
        staged = Workspace(root, workspace.lang)
        findings = assemble(staged).findings
        entries = {entry.file: entry for entry in staged.shelf.all(dataset).values()}
    problems: dict[str, list[Problem]] = {}
    for finding in findings:
        if (file := finding.place.file) in edits:
            path = _path_at(finding.place, entries[file]) if file in entries else ()
            problems.setdefault(file, []).append(as_problem(finding, path))
    elsewhere = [each for each in findings if each.place.file not in edits and has_errors([each])]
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


def save_all(root: Path, edits: Edits, replacing: set[str]) -> None:
    """Only the files in `replacing` may exist already. A failure puts everything back."""
    made: list[Path] = []
    set_aside: dict[Path, Path] = {}
    file = ""
    try:
        for file, text in edits.items():
            path = root / file
            if file in replacing and path.exists():
                set_aside[path] = path.replace(path.with_name(f".{path.name}.{os.getpid()}"))
            if text is not None:
                path.parent.mkdir(parents=True, exist_ok=True)
                with path.open("xb") as stream:
                    made.append(path)
                    stream.write(text.encode())
    except BaseException as error:
        for path in made:
            path.unlink()
        for path, spare in set_aside.items():
            spare.replace(path)
        if isinstance(error, OSError):
            finding = Finding("unwritable-file", Place(file), {"reason": error.strerror})
            raise FindingsError([finding]) from error
        raise
    for spare in set_aside.values():
        spare.unlink()
