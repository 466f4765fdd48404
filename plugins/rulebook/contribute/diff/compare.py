"""Gathers every game's changes, then lists whatever else differs."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebook.book.assembly import parts_of
from rulebook.book.content import FOLDER
from rulebook.book.interface.changes import Change, field_changes, paired
from rulebook.book.interface.game import Part
from rulebook.book.settings import BOOK, settings_of
from rulebook.book.workspace import Workspace
from rulebook.contribute.diff.git_revision import Revision, fork_point, unpack
from rulebook.core.findings import Finding, FindingsError, errors_in, in_order
from rulebook.core.wording import phrase
from rulebook.source.listing import files_under
from rulebook.source.shelf import Shelf, UnavailableError

MOST_FIELDS_LISTED = 12


@dataclass(frozen=True)
class Difference:
    """`errors` counts those in the branch's data. Its prose is not checked.

    `until` is the later revision, if the files on disk are not what was compared.
    """

    commit: str
    changes: tuple[Change, ...]
    errors: int
    until: Revision | None = None


def difference(workspace: Workspace, ref: str) -> Difference:
    """The files as they are now, saved but perhaps not committed, against `ref`."""
    root = workspace.publication.root
    return difference_from(root, fork_point(root, ref), workspace)


def difference_from(root: Path, commit: str, workspace: Workspace) -> Difference:
    """`workspace` against what the book in `root` was at `commit`."""
    with TemporaryDirectory(prefix="rulebook-") as folder:
        unpack(root, commit, "data", Path(folder, "data"))
        old, new, games = _opened(Workspace(Path(folder)), workspace)
        parts = [Part((BOOK, *map(settings_of, games)))]
        parts += [part for game in games for part in parts_of(game, workspace.game(game))]
        changes = list(games_changes(old, new, parts))
        told = {file for change in changes for file in change.files}
        changes += _data_changes(old, new, parts, told)
        changes += _prose_changes(workspace, root, commit, old.root)
    return Difference(commit, tuple(changes), _count_errors(new, parts))


def _opened(old: Workspace, new: Workspace) -> tuple[Shelf, Shelf, tuple[str, ...]]:
    """A version whose `book.yml` is missing or broken borrows the other's."""
    usable = []
    for workspace in (old, new):
        with suppress(FindingsError):
            usable.append((workspace, workspace.settings))
    settings = dict(usable) or {new: new.settings}
    for workspace in (old, new):
        workspace.settings = settings.get(workspace) or next(iter(settings.values()))
    return old.shelf, new.shelf, tuple(dict.fromkeys(new.settings.games + old.settings.games))


def games_changes(old: Shelf, new: Shelf, parts: Iterable[Part]) -> Iterator[Change]:
    for compare in (each for part in parts for each in part.changes):
        with suppress(UnavailableError):
            yield from compare(old, new)


def _data_changes(old: Shelf, new: Shelf, parts: list[Part], told: set[str]) -> list[Change]:
    """By value, so that a change of layout or comments is none."""
    datasets = [dataset for part in parts for dataset in part.datasets]
    changes = {}
    # A rule file is read twice: typed by its game, and as text, which has fields of its own.
    for dataset in sorted(datasets, key=lambda each: each.schema is object):
        for before, after in paired(old, new, dataset):
            entry = after or before
            if entry is None or entry.file in told or entry.file in changes:
                continue
            fields = field_changes(before.value, after.value) if before and after else []
            if fields or not (before and after):
                if len(fields) > MOST_FIELDS_LISTED:
                    more = phrase("diff.more", count=len(fields) - MOST_FIELDS_LISTED)
                    fields = [*fields[:MOST_FIELDS_LISTED], more]
                summary = _file_phrase(entry.file, entry.file in old.files, after is not None)
                changes[entry.file] = Change("data", summary, tuple(fields))
    readable = {entry.file for dataset in datasets for entry in new.all(dataset).values()}
    faulty = {each.place.file for each in errors_in(new.findings)}
    unreadable = [Change("unreadable", file) for file in sorted(faulty - readable - told)]
    return [changes[file] for file in sorted(changes)] + unreadable


def _prose_changes(workspace: Workspace, root: Path, commit: str, old: Path) -> Iterator[Change]:
    """Pages that have only moved from `content/` to `docs_dir` are the same pages."""
    folder = workspace.publication.folder
    if not unpack(root, commit, folder, old / FOLDER):
        yield Change("pages", phrase("diff.outside", folder=folder))
        return
    if not (old / FOLDER).exists():
        unpack(root, commit, FOLDER, old / FOLDER)
    was, now = (
        {name: _content(top / each / name) for name in files_under(top, each)}
        for top, each in ((old, FOLDER), (workspace.root, folder))
    )
    for name in sorted({*was, *now}):
        if was.get(name) != now.get(name):
            yield Change("pages", _file_phrase(f"{folder}/{name}", name in was, name in now))


def _content(path: Path) -> bytes:
    """On Windows, git changes line ends as it checks files out."""
    with suppress(OSError):
        return path.read_bytes().replace(b"\r\n", b"\n")
    return b""


def _file_phrase(file: str, existed: bool, exists: bool) -> object:
    case = "changed" if existed and exists else "added" if exists else "removed"
    return phrase(f"diff.file.{case}", file=file)


def _count_errors(shelf: Shelf, parts: Iterable[Part]) -> int:
    findings: list[Finding] = []
    for check in (each for part in parts for each in part.checks):
        with suppress(UnavailableError):
            findings += check(shelf)
    return len(errors_in(in_order(findings + shelf.findings)))
