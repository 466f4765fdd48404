"""Every file of the repository that differs, whatever it is to the book."""

import os
import posixpath
import stat
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rulebook.contribute.diff.git_revision import book_folder, listed, stored, top_folder
from rulebook.core.findings import FindingsError
from rulebook.core.wording import Phrase, phrase
from rulebook.source.files import MOST_BYTES, read_bytes, with_unix_ends

# The modes that git gives a file.
PLAIN, PROGRAM, LINK, SUBMODULE = "100644", "100755", "120000", "160000"


class FileName(str):
    """A phrase's parameter that the summary sets as a file's name."""

    __slots__ = ()


@dataclass(frozen=True)
class ChangedFile:
    """It is new without `old`, and removed without `new`. Both are from the repository's top."""

    old: str
    new: str
    modes: tuple[str, ...] = ()

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.old, self.new))))

    @property
    def said(self) -> Phrase:
        if len(self.names) > 1:
            return phrase("diff.file.moved", before=FileName(self.old), file=FileName(self.new))
        case = "changed" if self.old and self.new else "added" if self.new else "removed"
        return phrase(f"diff.file.{case}", file=FileName(self.new or self.old))


@dataclass(frozen=True)
class Repository:
    """That of the book in `root`, at `commit` and at `until`, or else as it is on disk."""

    root: Path
    commit: str
    until: str = ""

    @cached_property
    def top(self) -> Path:
        return top_folder(self.root)

    @cached_property
    def _book(self) -> str:
        return book_folder(self.root)

    def from_top(self, file: str) -> str:
        """A path that the book gives, as the repository has it."""
        if os.path.isabs(file):
            return Path(os.path.relpath(file, self.top)).as_posix()
        return posixpath.normpath(self._book + file.replace("\\", "/"))

    def versions(self, file: str) -> tuple[bytes, bytes]:
        """As it was and as it is; empty on a side that lacks it."""
        now = stored(self.top, self.until, file) if self.until else self._on_disk(file)
        return stored(self.top, self.commit, file), now

    @cached_property
    def changed(self) -> list[ChangedFile]:
        """With the files that git does not track yet, unless it ignores them."""
        found = {each.new or each.old: each for each in self._tracked()}
        others = ("ls-files", "-z", "--others", "--exclude-standard")
        for listing in () if self.until else listed(self.top, *others):
            name = listing.removesuffix("/")
            found[name] = ChangedFile(name if name in found else "", name, (self._mode(name),))
        return [found[name] for name in sorted(found)]

    def only_line_ends_differ(self, file: ChangedFile) -> bool:
        if file.old != file.new:
            return False
        was, now = map(with_unix_ends, self.versions(file.new))
        return bool(now) and was == now

    def _tracked(self) -> Iterator[ChangedFile]:
        # No setting of the repository's may run a program, or hide a submodule.
        options = ("--no-ext-diff", "--no-textconv", "--ignore-submodules=dirty", "--find-renames")
        sides = filter(None, (self.commit, self.until))
        fields = iter(listed(self.top, "diff", "--raw", "-z", *options, *sides, "--"))
        for head in fields:
            was, now, _, _, status = head.removeprefix(":").split()
            old = next(fields)
            new = next(fields) if status[0] in "RC" else old
            yield ChangedFile(old * (status[0] not in "AC"), new * (status != "D"), (was, now))

    def _mode(self, name: str) -> str:
        mode = os.lstat(self.top / name).st_mode
        if stat.S_ISREG(mode):
            return PROGRAM if mode & stat.S_IXUSR else PLAIN
        return SUBMODULE if stat.S_ISDIR(mode) else LINK

    def _on_disk(self, file: str) -> bytes:
        """No link is followed out of the repository."""
        path = Path(os.path.realpath(self.top / file))
        with suppress(FindingsError):
            if path.is_relative_to(self.top.resolve()) and os.path.isfile(path):
                return read_bytes(path, file, 16 * MOST_BYTES)
        return b""
