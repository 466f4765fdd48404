"""No output may land on the book's sources, by any name."""

import os
from pathlib import Path

from rulebook.book.mkdocs_config import FILES
from rulebook.book.publication import SOURCE_FOLDERS
from rulebook.book.workspace import Workspace
from rulebook.core.findings import FindingsError, Place

REPOSITORY = (".git", ".gitignore", ".gitattributes", ".github", ".vscode", "README.md")
SOURCES = (*SOURCE_FOLDERS, *FILES, "LICENSE-CONTENT.md", *REPOSITORY)


def refuse_source(workspace: Workspace, out: Path, replaced_whole: bool = False) -> None:
    """A folder that is `replaced_whole` may not hold a source either."""
    root, publication = workspace.root, workspace.publication
    linked = (each.target for each in publication.links() if each.target)
    names = (*SOURCES, publication.folder)
    for source in (*(root / name for name in names), *publication.settings.sources, *linked):
        if _is_within(out, source) or (replaced_whole and _is_within(source, out)):
            name = os.path.relpath(source, root).replace(os.sep, "/")
            raise FindingsError.of("output-on-source", Place(str(out)), other=name)


def _is_within(path: Path, other: Path) -> bool:
    """By identity too, since a file system may ignore case."""
    real = Path(os.path.realpath(path))
    if real.is_relative_to(os.path.realpath(other)):
        return True
    present = (each for each in (real, *real.parents) if os.path.exists(each))
    return os.path.exists(other) and any(each.samefile(other) for each in present)
