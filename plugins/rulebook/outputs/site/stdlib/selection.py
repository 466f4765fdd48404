"""Which modules a book's engines need besides those that every book's Pyodide has."""

import json
import re
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from rulebook.outputs.site.stdlib.finder import FOLDER, LISTING

# A pattern, since the build's Python cannot parse Pyodide's. What it misses is fetched on demand.
STATEMENT = rb"(?:from +([\w.]+) +)?import +(\([^)]*|[\w., *]+)"
ANY_IMPORT = re.compile(rb"\n[ \t]*" + STATEMENT)
# The library's functions import much that no engine calls for, such as its tests.
OUTER_IMPORT = re.compile(rb"\n" + STATEMENT)


def library_files(rest: Path, sources: Iterable[bytes], is_foreign: bool) -> dict[str, bytes]:
    """What `engine.zip` gains: the modules of `rest` that `sources` import, and a list of them all.

    It gains nothing if the engines are our own and import none: then `rest` is not published.
    """
    with zipfile.ZipFile(rest) as archive:
        paths = {_module(path): path for path in archive.namelist() if path.endswith(".py")}
        wanted = [name for source in sources for name in _imported(ANY_IMPORT, source, "")]
        found: dict[str, bytes] = {}
        while wanted:
            if (path := paths.get(wanted.pop())) and path not in found:
                found[path] = archive.read(path)
                package = path.rpartition("/")[0].replace("/", ".")
                wanted += _imported(OUTER_IMPORT, found[path], package)
    if not (found or is_foreign):
        return {}
    files = {f"{FOLDER}/{path}": source for path, source in found.items()}
    return files | {LISTING: json.dumps(sorted(paths)).encode()}


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imported(pattern: re.Pattern[bytes], source: bytes, package: str) -> Iterator[str]:
    """Each name that may be a module, and the packages that hold it."""
    for origin, names in pattern.findall(b"\n" + source):
        base = origin.decode()
        if dots := len(base) - len(base.lstrip(".")):
            base = f"{package.rsplit('.', dots - 1)[0]}.{base[dots:]}"
        for name in re.findall(r"(?:^|,)[\s(]*([\w.*]+)", names.decode(errors="replace")):
            steps = [step for step in f"{base}.{name}".split(".") if step]
            yield from (".".join(steps[: n + 1]) for n in range(len(steps)))
