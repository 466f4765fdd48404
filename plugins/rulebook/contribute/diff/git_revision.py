"""A book's files as git has them at some commit."""

import io
import os
import posixpath
import subprocess
from pathlib import Path, PurePosixPath

from rulebook.core.findings import RefusalError


def fork_point(root: Path, ref: str) -> str:
    """Where this branch left `ref`: what `ref` has gained since is not the branch's doing."""
    if _git(root, "rev-parse", "--git-dir") is None:
        raise RefusalError("no-history")
    named = _git(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    if named is None:
        raise RefusalError("unknown-ref", ref=ref)
    commit = named.decode().strip()
    return (_git(root, "merge-base", commit, "HEAD") or named).decode().strip()


def unpack(root: Path, commit: str, folder: str, target: Path) -> bool:
    """Write what `root/folder` held into `target`; false if it is outside the repository.

    The book may be a folder of a repository.
    """
    prefix = os.fsdecode(_git(root, "rev-parse", "--show-prefix") or b"").removesuffix("\n")
    inside = PurePosixPath(posixpath.normpath(prefix + folder))
    if ".." in inside.parts:
        return False
    call = ("--literal-pathspecs", "ls-tree", "--full-tree", "-r", "-z", commit, "--", f"{inside}/")
    blobs = {}
    for line in filter(None, (_git(root, *call) or b"").split(b"\0")):
        head, _, name = line.partition(b"\t")
        mode, _, blob = head.split()
        path = PurePosixPath(os.fsdecode(name))
        if mode.startswith(b"100") and ".." not in path.parts:
            blobs[target / path.relative_to(inside)] = blob
    wanted = b"".join(blob + b"\n" for blob in blobs.values())
    answer = io.BytesIO(_git(root, "cat-file", "--batch", given=wanted) or b"")
    for file in blobs:
        header = answer.readline().split()
        if header[1:2] != [b"blob"]:
            raise RefusalError("unknown-ref", ref=commit)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(answer.read(int(header[2])))
        answer.readline()
    return True


def _git(root: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    """What git prints; nothing if it fails."""
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=given, capture_output=True)
    except FileNotFoundError:
        raise RefusalError("no-git") from None
    return None if done.returncode else done.stdout
