"""The files in a folder of the book. No link is followed out of it."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

SPARE = re.compile(r"[.#].*|~\$.*|.*~|Thumbs\.db|desktop\.ini", re.DOTALL)
# The endings that MkDocs takes for Markdown.
MARKDOWN = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
# To one folder: a few folders that link to one another would make millions of paths.
MOST_LINKS = 50


@dataclass(frozen=True)
class Listed:
    """`file` is relative to the book. A link has a `target`, and is not followed if `refused`."""

    file: str
    is_folder: bool
    target: Path | None = None
    refused: bool = False


def list_files(root: Path, folder: str) -> list[str]:
    """The files under `root/folder`, relative to `root`, without editors' hidden and spare ones."""
    found = (each for each in walk(root, folder) if not (each.is_folder or each.refused))
    return sorted(each.file for each in found if not is_spare(each.file))


def theme_files(root: Path, folder: str) -> Iterator[Listed]:
    """Hidden ones too, since a template can read them. An editor's lock is a link to nothing."""
    return walk(root, folder, lambda file: "/." in file and not os.path.exists(root / file))


def files_under(root: Path, folder: str) -> list[str]:
    """As `list_files`, but relative to `folder`, which may be hidden or outside the book."""
    found = (each for each in walk_docs(root, folder) if not (each.is_folder or each.refused))
    names = (each.file[len(folder) + 1 :] for each in found)
    return sorted(name for name in names if name and not is_spare(name))


def walk_docs(root: Path, folder: str, hidden: bool = False) -> Iterator[Listed]:
    """A folder outside the book is the publisher's choice, and no link may lead out of it."""
    if not folder.startswith("../"):
        return walk(root, folder, lambda file: not hidden and "/." in file[len(folder) :])
    found = walk(Path(os.path.realpath(root / folder)), ".", lambda it: not hidden and "/." in it)
    return (replace(each, file=folder + each.file[1:]) for each in found)


def is_spare(file: str) -> bool:
    return "/." in file or bool(SPARE.fullmatch(file.rpartition("/")[2]))


def walk(
    root: Path, folder: str, skips: Callable[[str], bool] = lambda file: "/." in file
) -> Iterator[Listed]:
    """`folder` and all that is under it, but for what it `skips`. A folder is asked as `a/b/`."""
    entered: Counter[Path] = Counter()
    first = (folder, os.path.isdir(root / folder), os.path.islink(root / folder))
    # Each entry, with the targets of the links through which it was reached.
    pending: list[tuple[tuple[str, bool, bool], tuple[Path, ...]]] = [(first, ())]
    while pending:
        (file, is_folder, is_link), through = pending.pop()
        if skips(f"{file}/" if is_folder else file):
            continue
        target = Path(os.path.realpath(root / file)) if is_link else None
        refused = target is not None and (
            not is_inside(root, target)
            or target in through
            or entered[target] >= MOST_LINKS
            or Path(os.path.realpath((root / file).parent)).is_relative_to(target)
        )
        if is_folder or is_link or file != folder:
            yield Listed(file, is_folder, target, refused)
        if is_folder and not refused:
            followed = (target,) if target else ()
            entered.update(followed)
            pending += ((each, through + followed) for each in _entries(root, file))


def is_inside(root: Path, real: Path) -> bool:
    """Whether a resolved path is the book's own. A hidden one, such as `.git/config`, is not."""
    home = Path(os.path.realpath(root))
    return real.is_relative_to(home) and not any(
        step.startswith(".") for step in real.relative_to(home).parts
    )


def _entries(root: Path, folder: str) -> list[tuple[str, bool, bool]]:
    try:
        with os.scandir(root / folder) as entries:
            found = [(f"{folder}/{it.name}", _is_folder(it), it.is_symlink()) for it in entries]
    except OSError:
        return []
    return sorted(found, reverse=True)


def _is_folder(entry: os.DirEntry[str]) -> bool:
    return os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()
