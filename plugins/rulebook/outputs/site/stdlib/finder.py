"""Runs in the browser, and finds the modules that Pyodide was shipped without."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec
from zipimport import zipimporter

ENGINES = "/engine.zip"
# Within `ENGINES`.
FOLDER = "stdlib"
LISTING = f"{FOLDER}/modules.json"


class Finder:
    """An import hook, asked only for what nothing else provides."""

    def __init__(self, modules: frozenset[str], fetch_rest: Callable[[], str]) -> None:
        self.modules = modules
        self.fetch_rest = cache(fetch_rest)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self.modules:
            return None
        return _spec(f"{ENGINES}/{FOLDER}", name) or _spec(self.fetch_rest(), name)


def _spec(root: str, name: str) -> ModuleSpec | None:
    """A package's modules may lie in different archives, so its own path is of no use."""
    return zipimporter("/".join([root, *name.split(".")[:-1]])).find_spec(name)


def install(fetch_rest: Callable[[], str]) -> None:
    """`fetch_rest` downloads the archive of all those modules, and gives its path."""
    with suppress(OSError):  # Without a list, no engine needs them.
        modules = frozenset(json.loads(zipimporter(ENGINES).get_data(LISTING)))
        sys.meta_path.append(Finder(modules, fetch_rest))
