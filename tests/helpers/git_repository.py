"""A book in a git repository of its own."""

import os
import subprocess

# Whoever runs the tests may have hooks, signing or another default branch.
GIT_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    **{f"GIT_{who}_NAME": "Test" for who in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{who}_EMAIL": "test@example.invalid" for who in ("AUTHOR", "COMMITTER")},
}


def git(root, *arguments):
    environment = {**os.environ, **GIT_ENVIRONMENT}
    call = ["git", *map(str, arguments)]
    subprocess.run(call, cwd=root, env=environment, check=True, capture_output=True)


def commit_all(root):
    if not (root / ".git").exists():
        git(root, "init", "--initial-branch", "main")
    git(root, "add", "--all")
    git(root, "commit", "--message", "Change the book")
    return root
