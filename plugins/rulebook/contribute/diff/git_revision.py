"""A book's files as git has them at some commit."""

import io
import os
import posixpath
import subprocess
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import Path, PurePosixPath

from rulebook.core.findings import RefusalError

LINK = b"120000"
# Links may lead round in a circle.
MOST_LINKS_FOLLOWED = 4


@dataclass(frozen=True)
class Revision:
    """`ref` is what the user typed, and `day` is when its commit was made."""

    ref: str
    commit: str
    day: date
    is_tag: bool


def revision(root: Path, ref: str) -> Revision:
    if _git(root, "rev-parse", "--git-dir") is None:
        raise RefusalError("no-history")
    verify = ("rev-parse", "--verify", "--end-of-options")
    named = _git(root, *verify, f"{ref}^{{commit}}")
    # git takes `^main` for a revision too.
    if named is None or named.startswith(b"^"):
        is_shallow = _said(root, "rev-parse", "--is-shallow-repository") == "true"
        raise RefusalError("shallow-history" if is_shallow else "unknown-ref", ref=ref)
    commit = named.decode().strip()
    day = _said(root, "rev-list", "-1", "--date=short", "--format=%cd", commit, "--").split()[-1]
    is_tag = _git(root, "show-ref", "--verify", f"refs/tags/{ref}") is not None
    return Revision(ref, commit, date.fromisoformat(day), is_tag)


def fork_point(root: Path, ref: str) -> str:
    """Where this branch left `ref`: what `ref` has gained since is not the branch's doing."""
    commit = revision(root, ref).commit
    return _said(root, "merge-base", commit, "HEAD") or commit


def book_folder(root: Path) -> str:
    """Where the book is in its repository: `books/first/`, or nothing at the top."""
    return _said(root, "rev-parse", "--show-prefix")


def top_folder(root: Path) -> Path:
    """The repository's own."""
    return Path(_said(root, "rev-parse", "--show-toplevel"))


def stored(root: Path, commit: str, file: str) -> bytes:
    """What `file`, named from the top of the repository, held; nothing if it was not there."""
    return _git(root, "cat-file", "blob", f"{commit}:{file}") or b""


def listed(root: Path, *arguments: str) -> list[str]:
    """The fields that a command prints when given `-z`. A failure must not pass for no files."""
    if (said := _git(root, *arguments)) is None:
        raise RefusalError("no-history")
    return [os.fsdecode(each) for each in said.split(b"\0") if each]


def unpack(root: Path, commit: str, folder: str, target: Path) -> bool:
    """Write what `root/folder` held into `target`; false if it is outside the repository.

    The book may be a folder of a repository. A link becomes a copy of what it led to.
    """
    inside = PurePosixPath(posixpath.normpath(book_folder(root) + folder))
    if ".." in inside.parts or posixpath.isabs(folder):
        return False
    _write(root, commit, dict(_blobs(root, commit, inside, target, MOST_LINKS_FOLLOWED)))
    return True


def _blobs(
    root: Path, commit: str, inside: PurePosixPath, target: Path, links: int
) -> Iterator[tuple[Path, bytes]]:
    call = ("--literal-pathspecs", "ls-tree", "--full-tree", "-r", "-z", commit, "--", str(inside))
    for line in filter(None, (_git(root, *call) or b"").split(b"\0")):
        head, _, name = line.partition(b"\t")
        mode, _, blob = head.split()
        path = PurePosixPath(os.fsdecode(name))
        if ".." in path.parts:
            continue
        file = target / path.relative_to(inside)
        if mode.startswith(b"100"):
            yield file, blob
        elif mode == LINK and links:
            leads_to = _said(root, "cat-file", "blob", blob.decode())
            end = PurePosixPath(posixpath.normpath(path.parent / leads_to))
            if not (end.is_absolute() or ".." in end.parts or path.is_relative_to(end)):
                yield from _blobs(root, commit, end, file, links - 1)


def _write(root: Path, commit: str, blobs: Mapping[Path, bytes]) -> None:
    wanted = b"".join(blob + b"\n" for blob in blobs.values())
    answer = io.BytesIO(_git(root, "cat-file", "--batch", given=wanted) or b"")
    for file in blobs:
        header = answer.readline().split()
        if header[1:2] != [b"blob"]:
            raise RefusalError("unknown-ref", ref=commit)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(answer.read(int(header[2])))
        answer.readline()


def _said(root: Path, *arguments: str) -> str:
    return os.fsdecode(_git(root, *arguments) or b"").removesuffix("\n")


def _git(root: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    """What git prints; nothing if it fails."""
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=given, capture_output=True)
    except FileNotFoundError:
        raise RefusalError("no-git") from None
    return None if done.returncode else done.stdout
