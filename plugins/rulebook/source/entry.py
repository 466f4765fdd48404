"""One data file's value, and where each of its fields is written."""

import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from rulebook.core.findings import FieldPath, Finding, Place, Problem
from rulebook.core.ids import id_for

T = TypeVar("T")


@dataclass(frozen=True)
class Entry(Generic[T]):
    """One file's value. Its id is the file's name, in lower-case ASCII."""

    file: str
    value: T
    places: Mapping[FieldPath, Place]

    @cached_property
    def id(self) -> str:
        return id_of(self.file)

    @cached_property
    def folder(self) -> str:
        return posixpath.basename(posixpath.dirname(self.file))

    def place(self, *path: str | int) -> Place:
        """Where the field at `path` is written or, if it is left out, the one around it."""
        while path and path not in self.places:
            path = path[:-1]
        return self.places[path] if path else Place(self.file)

    def locate(self, problems: Iterable[Problem]) -> list[Finding]:
        return [problem.at(self.place(*problem.path)) for problem in problems]


def id_of(file: str) -> str:
    return id_for(posixpath.splitext(posixpath.basename(file))[0])
