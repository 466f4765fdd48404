"""Gathers every game's changes, then lists whatever else differs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebook.book.assembly import assemble, parts_of
from rulebook.book.content import FOLDER, is_markdown
from rulebook.book.interface.changes import Change
from rulebook.book.interface.game import Part
from rulebook.book.settings import BOOK, settings_of
from rulebook.book.workspace import Workspace
from rulebook.checks.translations_lock import is_record
from rulebook.contribute.diff.git_revision import Revision, fork_point, unpack
from rulebook.contribute.diff.review.changed_files import ChangedFile, FileName, Repository
from rulebook.contribute.diff.review.code_files import Flag, flags_of
from rulebook.contribute.diff.review.data_files import data_changes
from rulebook.contribute.diff.review.details import SourceLine
from rulebook.contribute.diff.review.new_warnings import new_warnings
from rulebook.contribute.diff.review.page_files import Pages
from rulebook.contribute.diff.review.renamed_ids import renamed_ids
from rulebook.core.findings import Finding, FindingsError, errors_in
from rulebook.core.schema import ADDED
from rulebook.core.wording import phrase
from rulebook.source.files import MOST_BYTES, decoded, read_bytes, with_unix_ends
from rulebook.source.listing import files_under
from rulebook.source.shelf import Shelf, UnavailableError


@dataclass(frozen=True)
class Difference:
    """`errors` counts the branch's. `findings` has them, and the warnings that it brings.

    `until` is the later revision, if the files on disk are not what was compared.
    `flags` are the changed files that can run code.
    """

    commit: str
    changes: tuple[Change, ...]
    errors: int
    until: Revision | None = None
    flags: tuple[Flag, ...] = field(default=(), metadata=ADDED)
    findings: tuple[Finding, ...] = field(default=(), metadata=ADDED)


@dataclass(frozen=True)
class _Compared:
    """`read` has the files that were read on both sides, whether or not they differ."""

    changes: list[Change]
    read: set[str]


def difference(workspace: Workspace, ref: str) -> Difference:
    """The files as they are now, saved but perhaps not committed, against `ref`."""
    return difference_from(workspace.root, fork_point(workspace.root, ref), workspace)


def difference_from(
    root: Path, commit: str, workspace: Workspace | None, until: Revision | None = None
) -> Difference:
    """`workspace` against what the book in `root` was at `commit`.

    If it holds a revision, that is `until`. Of a book that cannot be opened, only the files
    are told.
    """
    repository = Repository(root, commit, until.commit if until else "")
    flags, findings = flags_of(repository), _findings(workspace) if workspace else ()
    found = _Compared([Change("unopened", phrase("diff.unopened.line"))], set())
    with suppress(FindingsError):
        found = _book_changes(repository, workspace) if workspace else found
    changes = [*found.changes, *_other_files(repository, found, flags)]
    errors = errors_in(findings)
    findings = (*errors, *new_warnings(repository, findings))
    return Difference(commit, tuple(changes), len(errors), until, flags, findings)


def _findings(workspace: Workspace) -> tuple[Finding, ...]:
    try:
        return assemble(workspace).findings
    except FindingsError as error:
        return error.findings


def _book_changes(repository: Repository, workspace: Workspace) -> _Compared:
    """Raises `FindingsError`, before anything is read, if a link leads where it may not."""
    folder = workspace.publication.folder
    with TemporaryDirectory(prefix="rulebook-") as copy:
        unpack(repository.root, repository.commit, "data", Path(copy, "data"))
        old, new, games = _opened(Workspace(Path(copy)), workspace)
        parts = [Part((BOOK, *map(settings_of, games)))]
        parts += [part for game in games for part in parts_of(game, workspace.game(game))]
        changes = list(games_changes(old, new, parts))
        told = {file for change in changes for file in change.files}
        datasets = [dataset for part in parts for dataset in part.datasets]
        renamed = renamed_ids(old, new, datasets)
        changes += data_changes(old, new, datasets, told, renamed)
        told = {file for change in changes for file in change.files}
        readable = {entry.file for dataset in datasets for entry in new.all(dataset).values()}
        faulty = {each.place.file for each in errors_in(new.findings)} - readable - told
        changes += (_unreadable(repository, it, it not in old.files) for it in sorted(faulty))
        pages = _page_changes(repository, workspace, folder, old.root, renamed)
        return _Compared(changes + pages.changes, readable.intersection(old.raw) | pages.read)


def _unreadable(repository: Repository, file: str, is_new: bool) -> Change:
    """A new file can have no card, so its text stands for one."""
    text = decoded(repository.versions(repository.from_top(file))[1]).text if is_new else ""
    lines = tuple(SourceLine(each) for each in text.splitlines() if each.strip())
    said = ChangedFile("", file).said if lines else FileName(file)
    return Change("unreadable", said, lines, (file,))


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


def _page_changes(
    repository: Repository, workspace: Workspace, folder: str, old: Path, renamed: Mapping[str, str]
) -> _Compared:
    """Pages that have only moved from `content/` to `docs_dir` are the same pages."""
    if not unpack(repository.root, repository.commit, folder, old / FOLDER):
        return _Compared([Change("pages", phrase("diff.outside", folder=folder))], set())
    has_moved = not (old / FOLDER).exists()
    if has_moved:
        unpack(repository.root, repository.commit, FOLDER, old / FOLDER)
    was, now = (
        {it: _content(top / each / it) for it in files_under(top, each) if is_markdown(it)}
        for top, each in ((old, FOLDER), (workspace.root, folder))
    )
    kept = [name for name in now if name in was]
    changes = Pages(was, now, folder, workspace.settings.languages, renamed).changes()
    if has_moved and kept:
        files = tuple(f"{each}/{name}" for name in kept for each in (FOLDER, folder))
        moved = ChangedFile(f"{FOLDER}/", f"{folder}/")
        changes.insert(0, Change("pages", moved.said, files=files))
    whole = (name for name in kept if len(now[name]) < MOST_BYTES)
    return _Compared(changes, {f"{folder}/{name}" for name in whole})


def _other_files(
    repository: Repository, found: _Compared, flags: Sequence[Flag]
) -> Iterator[Change]:
    """Each changed file that nothing else names, but for the record of translations."""
    told = {repository.from_top(file) for each in found.changes for file in each.files}
    told.update(name for each in flags for name in each.file.names)
    read = {repository.from_top(file) for file in found.read}
    book = repository.from_top("data").removesuffix("data")
    for file in repository.changed:
        is_recorded = (it.startswith(book) and is_record(it[len(book) :]) for it in file.names)
        if told.issuperset(file.names) or all(is_recorded):
            continue
        if not read.issuperset(file.names):
            yield Change("files", file.said)
        elif not repository.only_line_ends_differ(file):
            yield Change("layout", file.said)


def _content(path: Path) -> bytes:
    """As much as a chapter may hold."""
    with suppress(FindingsError):
        return with_unix_ends(read_bytes(path, path.name, 2 * MOST_BYTES))[:MOST_BYTES]
    return b""
