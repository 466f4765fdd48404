"""Writes a site beside its folder, and puts it in place only once it is whole."""

import ctypes
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from rulebook.core.findings import Finding, FindingsError, Place

MARKER = ".rulebook-site"
AT_FDCWD, RENAME_EXCHANGE = -100, 2


class Staging:
    """`folder` takes the new site; `commit` makes it the one at `out`."""

    def __init__(self, out: Path) -> None:
        self.out = out = out.resolve()
        refuse_foreign(out)
        out.parent.mkdir(parents=True, exist_ok=True)
        hidden = {path.name for path in out.glob(".*") if not path.name.startswith(MARKER)}
        # A folder that holds `.git`, is a mount point or is the shell's own must stay where it is.
        self.in_place = out.is_dir() and (
            bool(hidden)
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
        (self.folder / MARKER).write_text("Built by mkdocs-rulebook, which replaces this folder.\n")
        old = self.scratch / "old"
        if self.in_place:
            old.mkdir()
            (self.folder / MARKER).replace(self.out / MARKER)
            for path in _visible(self.out):
                path.rename(old / path.name)
            for path in list(self.folder.iterdir()):
                path.replace(self.out / path.name)
        elif not self.out.exists():
            self.folder.rename(self.out)
        elif not _exchange(self.folder, self.out):
            self.out.rename(old)
            try:
                self.folder.rename(self.out)
            except OSError:
                old.rename(self.out)
                raise
        self.discard()

    def discard(self) -> None:
        shutil.rmtree(self.scratch, ignore_errors=True)


def refuse_foreign(out: Path) -> None:
    if out.is_file() or (_visible(out) and not (out / MARKER).exists()):
        raise FindingsError([Finding("foreign-output", Place(str(out)))])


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
    if os.name == "posix" and pid.isdigit():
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
