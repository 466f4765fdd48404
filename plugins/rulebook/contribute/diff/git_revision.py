"""A book's files as git has them at some commit."""

import io
import os
import subprocess
from pathlib import Path, PurePosixPath

from rulebook.core.findings import RefusalError

FOLDERS = ("data", "content")


def fork_point(root: Path, ref: str) -> str:
    """Where this branch left `ref`: what `ref` has gained since is not the branch's doing."""
    if _git(root, "rev-parse", "--git-dir") is None:
        raise RefusalError("no-history")
    named = _git(root, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}")
    if named is None:
        raise RefusalError("unknown-ref", ref=ref)
    commit = named.decode().strip()
    return (_git(root, "merge-base", commit, "HEAD") or named).decode().strip()


def unpack(root: Path, commit: str, target: Path) -> None:
    """Write the book's data and prose under `target`. The book may be a folder of a repository."""
    listing = _git(root, "ls-tree", "-r", "-z", commit, "--", *FOLDERS) or b""
    blobs = {}
    for line in filter(None, listing.split(b"\0")):
        head, _, name = line.partition(b"\t")
        mode, _, blob = head.split()
        path = PurePosixPath(os.fsdecode(name))
        if mode.startswith(b"100") and ".." not in path.parts:
            blobs[target / path] = blob
    wanted = b"".join(blob + b"\n" for blob in blobs.values())
    answer = io.BytesIO(_git(root, "cat-file", "--batch", given=wanted) or b"")
    for file in blobs:
        header = answer.readline().split()
        if header[1:2] != [b"blob"]:
            raise RefusalError("unknown-ref", ref=commit)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(answer.read(int(header[2])))
        answer.readline()


def _git(root: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    """What git prints; nothing if it fails."""
    try:
        done = subprocess.run(["git", *arguments], cwd=root, input=given, capture_output=True)
    except FileNotFoundError:
        raise RefusalError("no-git") from None
    return None if done.returncode else done.stdout
