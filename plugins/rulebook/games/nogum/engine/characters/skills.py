"""The pyramid of skills: Spheres, Domains, Disciplines and example Signatures (2.2, 9.2)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from rulebook.core.text import Text

ARCANE = "arcane"


@dataclass(frozen=True)
class ExampleSignature:
    name: Text
    covers: Text


@dataclass(frozen=True)
class Discipline:
    id: str
    name: Text
    covers: Text
    signatures: tuple[ExampleSignature, ...] = ()


@dataclass(frozen=True)
class Domain:
    id: str
    name: Text
    disciplines: tuple[Discipline, ...]
    covers: Text | None = None


@dataclass(frozen=True)
class Sphere:
    """Its id is its file's name."""

    name: Text
    covers: Text
    domains: tuple[Domain, ...]
    order: int = 99


@dataclass(frozen=True)
class Skill:
    """A Domain or a Discipline, with its place in the pyramid. A Domain's `domain` is itself."""

    id: str
    name: Text
    sphere: str
    domain: str

    @property
    def is_domain(self) -> bool:
        return self.id == self.domain


@dataclass(frozen=True)
class Pyramid:
    spheres: Mapping[str, Sphere]

    @cached_property
    def order(self) -> tuple[str, ...]:
        return tuple(sorted(self.spheres, key=lambda key: self.spheres[key].order))

    @cached_property
    def skills(self) -> Mapping[str, Skill]:
        """Each Domain followed by its Disciplines, by id, in the book's order."""
        return {skill.id: skill for skill in self._walk()}

    @cached_property
    def disciplines(self) -> Mapping[str, Skill]:
        return {key: skill for key, skill in self.skills.items() if not skill.is_domain}

    def _walk(self) -> Iterator[Skill]:
        for sphere in self.order:
            for domain in self.spheres[sphere].domains:
                yield Skill(domain.id, domain.name, sphere, domain.id)
                for each in domain.disciplines:
                    yield Skill(each.id, each.name, sphere, domain.id)
