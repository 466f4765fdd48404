"""The closed list of skills (2.3), which here has names and nothing more."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from rulebook.core.findings import Problem
from rulebook.core.text import Text, slug
from rulebook.games.nogum.engine.variants import Discipline, Domain, Pyramid, Sphere

UNDESCRIBED = Text({})


@dataclass(frozen=True)
class Column:
    """A broad skill, with its specific skills by id."""

    name: Text
    specific: Mapping[str, Text]


@dataclass(frozen=True)
class Columns:
    """A Sphere, with its broad skills by id."""

    name: Text
    broad: Mapping[str, Column]


def pyramid_of(spheres: Mapping[str, Columns]) -> Pyramid:
    def domain(key: str, column: Column) -> Domain:
        named = column.specific.items()
        return Domain(key, column.name, tuple(Discipline(*each, UNDESCRIBED) for each in named))

    return Pyramid(
        {
            key: Sphere(each.name, UNDESCRIBED, tuple(domain(*it) for it in each.broad.items()))
            for key, each in spheres.items()
        }
    )


def skill_list_problems(spheres: Mapping[str, Columns]) -> Iterator[Problem]:
    """A sheet names a skill by its id alone, so no two may share one."""
    first: dict[str, tuple[str, ...]] = {}
    for path in _paths(spheres):
        key = path[-1]
        if key != slug(key):
            yield Problem("bad-id", path, {"id": key, "good": slug(key)})
        elif first.setdefault(key, path) != path:
            yield Problem("duplicate-id", path, {"id": key, "other": ".".join(first[key])})


def _paths(spheres: Mapping[str, Columns]) -> Iterator[tuple[str, ...]]:
    for sphere, columns in spheres.items():
        yield (sphere,)
        for broad, column in columns.broad.items():
            yield sphere, "broad", broad
            yield from ((sphere, "broad", broad, "specific", key) for key in column.specific)
