"""The one module that writes the user's files. Each is whole, old or new, at every instant."""

import os
import shutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from rulebook.core.findings import Finding, FindingsError, Place, stop_on_errors
from rulebook.source.listing import is_inside


class Anything(Enum):
    ANYTHING = "anything"


ANYTHING = Anything.ANYTHING
# The bytes that a file must still hold; none if it must not exist.
Expected = bytes | None | Anything


@dataclass(frozen=True)
class Write:
    """Gives `path`, known to the user as `file`, this `content`; with none, removes it.

    It keeps its permissions or, if it has moved, takes those of the file that it is `like`.
    """

    path: Path
    file: str
    content: bytes | None
    was: Expected = ANYTHING
    like: Path | None = None


def in_book(
    root: Path, file: str, content: bytes | None, was: Expected = ANYTHING, like: str = ""
) -> Write:
    """A write to a file of the book, through any link that stays within it."""
    path = root / file
    real = Path(os.path.realpath(path))
    if real != Path(os.path.realpath(root), file) and not is_inside(root, real):
        raise FindingsError.of("outside-link", Place(file))
    return Write(
        path if content is None else real, file, content, was, root / like if like else None
    )


def present(path: Path) -> bytes | None:
    """What a file holds now, for a later `Write.was`."""
    return path.read_bytes() if os.path.isfile(path) else None


def save_output(path: Path, content: bytes) -> None:
    """To a place that the user named. A pipe or a device is written to, not replaced."""
    if os.path.exists(path) and not os.path.isfile(path):
        with _reporting(str(path)):
            path.write_bytes(content)
    else:
        save_all([Write(Path(os.path.realpath(path)), str(path), content)])


def save_all(writes: Sequence[Write]) -> None:
    """All of them, or none. Raises `FindingsError`.

    Every new content is first written beside its file. Files are then swapped one at a time, and
    removed last, so that even a killed command leaves a moved file in at least one place. One whose
    name only changes case is removed first: on Windows and macOS the two names are one file.
    """
    kept = {str(each.path).casefold() for each in writes if each.content is not None}

    def turn(write: Write) -> int:
        return 1 if write.content is not None else 0 if str(write.path).casefold() in kept else 2

    with ExitStack() as undo, ExitStack() as tidy_up:
        spares = {each.path: _spare(each, undo, tidy_up) for each in writes}
        _refuse_changed(writes)
        for each in sorted(writes, key=turn):
            _refuse_changed([each])
            with _reporting(each.file):
                backup = _backup(each.path, tidy_up)
                if spare := spares[each.path]:
                    os.replace(spare, each.path)
                else:
                    each.path.unlink(missing_ok=True)
            tidy_up.push(_restorer(each.path, backup))
        undo.pop_all()


def create_all(folder: Path, parts: Mapping[str, Path | bytes]) -> None:
    """Copy files and folders into `folder`, which has none of their names. Raises `OSError`."""
    with ExitStack() as undo:
        _make_folders(folder, undo)
        aside = _beside(folder / "any")
        aside.mkdir()
        undo.callback(shutil.rmtree, aside, ignore_errors=True)
        for name, part in parts.items():
            _copy(part, aside / name)
        for name in parts:
            (aside / name).rename(folder / name)
            undo.callback(_quietly, (folder / name).rename, aside / name)
        aside.rmdir()
        undo.pop_all()


def _copy(part: Path | bytes, target: Path) -> None:
    """Unlike `shutil.copytree`, it stops at the first error and gives its reason."""
    if isinstance(part, Path) and part.is_dir():
        target.mkdir()
        for each in part.iterdir():
            _copy(each, target / each.name)
    else:
        target.write_bytes(part.read_bytes() if isinstance(part, Path) else part)


def _spare(write: Write, undo: ExitStack, tidy_up: ExitStack) -> Path | None:
    if write.content is None:
        return None
    spare, model = _beside(write.path), write.like or write.path
    with _reporting(write.file):
        _make_folders(spare.parent, undo)
        tidy_up.callback(_quietly, spare.unlink)
        with spare.open("xb") as stream:
            if model.is_file():
                _copy_rights(model, spare)
            stream.write(write.content)
            if model.is_file():  # A power cut must not swap a file for one that is still empty.
                stream.flush()
                os.fsync(stream.fileno())
    return spare


def _copy_rights(model: Path, target: Path) -> None:
    if hasattr(os, "chown"):
        status = model.stat()
        _quietly(os.chown, target, status.st_uid, status.st_gid)
    shutil.copymode(model, target)


def _backup(path: Path, tidy_up: ExitStack) -> Path | None:
    """A second name for the file, which takes no room, where the file system allows one."""
    if not os.path.lexists(path):
        return None
    backup = _beside(path)
    tidy_up.callback(_quietly, backup.unlink)
    try:
        os.link(path, backup, follow_symlinks=False)
    except (OSError, NotImplementedError):
        shutil.copy2(path, backup, follow_symlinks=False)
    return backup


def _restorer(path: Path, backup: Path | None) -> Callable[..., None]:
    def restore(failure: type[BaseException] | None, *_: object) -> None:
        if failure and backup:
            _quietly(os.replace, backup, path)
        elif failure:
            _quietly(path.unlink)

    return restore


def _refuse_changed(writes: Sequence[Write]) -> None:
    changed = []
    for each in writes:
        with _reporting(each.file):
            if each.was is not ANYTHING and present(each.path) != each.was:
                changed.append(Finding("changed-meanwhile", Place(each.file)))
    stop_on_errors(changed)


def _make_folders(folder: Path, undo: ExitStack) -> None:
    for each in reversed([it for it in (folder, *folder.parents) if not os.path.isdir(it)]):
        each.mkdir(exist_ok=True)
        undo.callback(_quietly, each.rmdir)


def _beside(path: Path) -> Path:
    """Hidden, so that one left by a killed command is no part of the book."""
    return path.with_name(f".rulebook-{os.urandom(6).hex()}.tmp")


def _quietly(step: Callable[..., object], *arguments: object) -> None:
    with suppress(OSError):
        step(*arguments)


@contextmanager
def _reporting(file: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or str(error)
        raise FindingsError.of("unwritable-file", Place(file), reason=reason) from error
