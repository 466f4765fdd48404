"""A book as it was at some revision, unpacked into a temporary folder and opened."""

import os
import posixpath
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from rulebook.book.content import FOLDER
from rulebook.book.mkdocs_config import FILES
from rulebook.book.settings import BOOK
from rulebook.book.workspace import Workspace
from rulebook.contribute.diff.git_revision import Revision, book_folder, unpack
from rulebook.core.findings import FindingsError, RefusalError
from rulebook.core.wording import Phrase
from rulebook.source.files import read_text
from rulebook.source.shelf import Shelf


@contextmanager
def past_book(workspace: Workspace, revision: Revision) -> Iterator[Workspace]:
    """Its own `mkdocs.yml` says where its chapters were, and which of them were published."""
    with TemporaryDirectory(prefix="rulebook-") as folder:
        root = Path(folder).resolve() / book_folder(workspace.root)
        root.mkdir(parents=True, exist_ok=True)
        past = Workspace(root, workspace.chosen_lang)
        try:
            _fill(past, workspace, revision)
        except FindingsError as error:
            first = error.findings[0]
            reason = Phrase(f"finding.{first.code}", first.params)
            raise RefusalError(
                "unreadable-revision", ref=revision.ref, file=first.place, reason=reason
            ) from None
        yield past


def _fill(past: Workspace, workspace: Workspace, revision: Revision) -> None:
    def fetch(name: str) -> bool:
        target = Path(os.path.normpath(past.root / name))
        return unpack(workspace.root, revision.commit, name, target)

    fetch("data")
    if not Shelf(past.root, (), past.words).has(BOOK):
        raise RefusalError("no-book-then", ref=revision.ref)
    wanted = list(FILES)
    for name in wanted:
        if fetch(name) and (parent := _inherited(past.root, name)) and parent not in wanted:
            wanted.append(parent)
    docs_dir = past.mkdocs.site_settings().docs_dir
    if not all(map(fetch, {FOLDER, docs_dir})):
        raise RefusalError("chapters-outside", folder=docs_dir)
    _ = past.settings


def _inherited(root: Path, name: str) -> str:
    """The file that `INHERIT` names. Whatever is wrong with either is reported when it is read."""
    with suppress(FindingsError, yaml.YAMLError):
        settings = yaml.load(read_text(root / name, name, []), yaml.BaseLoader)
        if isinstance(settings, dict) and isinstance(parent := settings.get("INHERIT"), str):
            return posixpath.normpath(posixpath.join(posixpath.dirname(name), parent))
    return ""
