"""Writes a site beside its folder, and puts it in place only once it is whole."""

import ctypes
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

from rulebook.core.findings import FindingsError, Place

MARKER = ".rulebook-site"
# Under these lines, the marker lists in JSON the hidden files that the build made.
MARKER_HEAD = "Built by mkdocs-rulebook, which replaces this folder.\nformat 1\n"
AT_FDCWD, RENAME_EXCHANGE = -100, 2


class Staging:
    """`folder` takes the new site; `commit` makes it the one at `out`."""

    def __init__(self, out: Path) -> None:
        self.out = out = out.resolve()
        refuse_foreign(out)
        out.parent.mkdir(parents=True, exist_ok=True)
        self._made = _recorded(out)
        # A folder that holds `.git`, is a mount point or is the shell's own must stay where it is.
        self.in_place = out.is_dir() and (
            any(name not in self._made for name in _hidden(out))
            or os.path.ismount(out)
            or Path.cwd() == out
            or not os.access(out.parent, os.W_OK)
        )
        home, prefix = (
            (out, f"{MARKER}-") if self.in_place else (out.parent, f".{out.name}{MARKER}-")
        )
        for left in home.iterdir():
            if left.name.startswith(prefix) and _is_abandoned(left.name.removeprefix(prefix)):
                shutil.rmtree(left, ignore_errors=True)
        self.scratch = Path(tempfile.mkdtemp(prefix=f"{prefix}{os.getpid()}-", dir=home))
        self.folder = self.scratch / "new"
        self.folder.mkdir()

    def commit(self) -> None:
        hidden = sorted(_hidden(self.folder))
        mark(self.folder, hidden)
        if self.in_place:
            self._swap_entries(hidden)
        else:
            _swap(self.folder, self.out)
        self.discard()

    def discard(self) -> None:
        shutil.rmtree(self.scratch, ignore_errors=True)

    def _swap_entries(self, hidden: list[str]) -> None:
        """Hidden files go one by one, since their folder may hold some that are not ours."""
        stale = [name for name in _hidden(self.out) if name in self._made] if self._made else []
        visible = (path.name for path in (*_visible(self.folder), *_visible(self.out)))
        with ExitStack() as undo:
            for name in dict.fromkeys([MARKER, *hidden, *stale, *visible]):
                new, old = self.folder / name, self.out / name
                for each in (new, old):
                    each.parent.mkdir(parents=True, exist_ok=True)
                _swap(new, old)
                undo.callback(_swap, new, old)
            undo.pop_all()
        for name in set(stale).difference(hidden):
            with suppress(OSError):
                os.removedirs((self.out / name).parent)


def _swap(one: Path, other: Path) -> None:
    """Either may not exist. If it fails, both are as they were."""
    if not os.path.lexists(other):
        one.rename(other)
    elif not os.path.lexists(one):
        other.rename(one)
    elif not _exchange(one, other):
        aside = other.rename(one.with_name(f"{MARKER}-old"))
        try:
            one.rename(other)
        except OSError:
            aside.rename(other)
            raise
        aside.rename(one)


def _hidden(folder: Path) -> Iterator[str]:
    """The files in or at the folder's hidden entries. An empty folder counts as one."""
    pending = [path for path in folder.glob(".*") if not path.name.startswith(MARKER)]
    while pending:
        path = pending.pop()
        inner = list(path.iterdir()) if path.is_dir() and not path.is_symlink() else []
        pending += inner
        if not inner:
            yield path.relative_to(folder).as_posix()


def _recorded(out: Path) -> set[str]:
    try:
        return set(json.loads((out / MARKER).read_text().removeprefix(MARKER_HEAD)))
    except (OSError, TypeError, ValueError):
        return set()


def mark(folder: Path, hidden: list[str]) -> None:
    """Record that a build made `folder`, and the `hidden` files in it."""
    (folder / MARKER).write_text(f"{MARKER_HEAD}{json.dumps(hidden)}\n")


def unmark(folder: Path) -> None:
    """MkDocs empties a folder but for its hidden files. Those that a build made go now."""
    for name in _recorded(folder).intersection(_hidden(folder)):
        if not (folder / name).is_dir():
            (folder / name).unlink()


def refuse_foreign(out: Path) -> None:
    """MkDocs writes a packed sitemap into every site, so a site from before the book may go."""
    is_built = (out / MARKER).exists() or (out / "sitemap.xml.gz").exists()
    if out.is_file() or (_visible(out) and not is_built):
        raise FindingsError.of("foreign-output", Place(str(out)))


def write_all(folder: Path, files: Iterable[tuple[str, bytes | Path]]) -> None:
    made: set[str] = set()
    for name, content in files:
        path = f"{folder}/{name}"
        if (parent := path.rpartition("/")[0]) not in made:
            os.makedirs(parent, exist_ok=True)
            made.add(parent)
        if isinstance(content, Path):
            shutil.copyfile(content, path)
        else:
            with open(path, "wb") as stream:
                stream.write(content)


def _visible(folder: Path) -> list[Path]:
    return [path for path in folder.iterdir() if path.name[0] != "."] if folder.is_dir() else []


def _is_abandoned(suffix: str) -> bool:
    """Whether the build that made a scratch folder was killed. Windows cannot be asked."""
    pid = suffix.partition("-")[0]
    if os.name == "posix" and pid.isdecimal():
        try:
            os.kill(int(pid), 0)
        except (OSError, OverflowError) as error:
            return isinstance(error, ProcessLookupError)
    return False


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders in one step, where the system can: no instant is then without a site."""
    swap = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    names = (AT_FDCWD, os.fsencode(one), AT_FDCWD, os.fsencode(other))
    return swap is not None and swap(*names, RENAME_EXCHANGE) == 0
