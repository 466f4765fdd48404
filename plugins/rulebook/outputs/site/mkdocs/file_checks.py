"""A last look at what MkDocs is about to publish, whichever folders it was pointed at."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from pathspec import GitIgnoreSpec

from rulebook.book.model import Book
from rulebook.checks.active_content import script_findings
from rulebook.core.findings import Finding, Place
from rulebook.source.listing import is_inside, theme_files


def theme_link_findings(root: Path, config: MkDocsConfig) -> list[Finding]:
    """The links that lead out of the book from a `custom_dir` within it."""
    folder = Path(config.theme.custom_dir or root)
    if folder == root or not folder.is_relative_to(root):
        return []
    listed = theme_files(root, folder.relative_to(root).as_posix())
    return [Finding("outside-link", Place(each.file)) for each in listed if each.refused]


def foreign_scripts(
    book: Book, config: MkDocsConfig, files: Iterable[File], allowed: GitIgnoreSpec | None
) -> list[Finding]:
    """What can run code in a `docs_dir` other than the chapters', which the book has checked."""
    folder = Path(os.path.relpath(config.docs_dir, book.root)).as_posix()
    copied = (it for it in files if it.src_dir == config.docs_dir and it.inclusion.is_in_serve())
    names = (each.src_uri for each in copied)
    return [] if folder == book.folder else list(script_findings(book.root, folder, names, allowed))


def leaks(root: Path, files: Files, config: MkDocsConfig, book: Book | None) -> Iterator[Finding]:
    """Files that links bring in from outside, and pages of `book` that MkDocs would leave out.

    There is no `book` under `serve`, which shows drafts.
    """
    docs = Path(config.docs_dir)
    withheld = (InclusionLevel.EXCLUDED, *([InclusionLevel.DRAFT] if book else []))
    editions = book.editions.values() if book else ()
    sources = {root / page.source for edition in editions for page in edition.pages}
    for each in files:
        if each.src_dir != config.docs_dir:
            continue
        path = docs / each.src_uri
        place = Place(Path(os.path.relpath(path, root)).as_posix())
        if each.inclusion in withheld and path in sources:
            yield Finding("withheld-late", place)
        elif each.inclusion not in withheld:
            real = Path(os.path.realpath(path))
            if real != _unlinked(root, docs) / each.src_uri and not is_inside(root, real):
                yield Finding("outside-link", place)


def _unlinked(root: Path, docs: Path) -> Path:
    """Where `docs_dir` would be without links. One outside the book is the publisher's choice."""
    return docs if docs.is_relative_to(root) else Path(os.path.realpath(docs))
