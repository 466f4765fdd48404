"""The best applicable bonus: Null, Clumsy, the pyramid's steps and the accordion (2.2, 2.4)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from rulebook.core.findings import FieldPath, Problem
from rulebook.core.text import nearest
from rulebook.core.wording import phrase, suggestion
from rulebook.games.nogum.engine.characters.skills import Pyramid, Skill


class Step(StrEnum):
    """Where a bonus comes from. `FOLDED` is a Signature's bonus, spread by the accordion."""

    EMPTY = "empty"
    CLUMSY = "clumsy"
    DOMAIN = "domain"
    DISCIPLINE = "discipline"
    SIGNATURE = "signature"
    FOLDED = "folded"


@dataclass(frozen=True)
class Steps:
    """`empty` is Null."""

    empty: int
    clumsy: int
    domain: int
    discipline: int
    signature: int

    def of(self, step: Step) -> int:
        value: int = getattr(self, Step.SIGNATURE if step is Step.FOLDED else step)
        return value


@dataclass(frozen=True)
class Training:
    """The Domains and Disciplines bought, and the Discipline of each Signature."""

    skills: tuple[str, ...] = ()
    signatures: tuple[str, ...] = ()


@dataclass(frozen=True)
class Bonus:
    value: int
    step: Step


def bonuses(
    pyramid: Pyramid, steps: Steps, training: Training, accordion: int | None = None
) -> dict[str, Bonus]:
    """The bonus in each Domain and Discipline, outside any Signature. Steps never add up.

    A ruleset without an `accordion` folds nothing.
    """
    owned = {key for key in training.skills if key in pyramid.skills}
    touched = {pyramid.skills[key].sphere for key in owned}
    spread = folded(pyramid, training, accordion) if accordion else set()

    def step_of(skill: Skill) -> Step:
        if skill.id in spread or skill.domain in spread:
            return Step.FOLDED
        if skill.id in owned and not skill.is_domain:
            return Step.DISCIPLINE
        if skill.domain in owned:
            return Step.DOMAIN
        return Step.CLUMSY if skill.sphere in touched else Step.EMPTY

    found = {key: step_of(skill) for key, skill in pyramid.skills.items()}
    return {key: Bonus(steps.of(step), step) for key, step in found.items()}


def folded(pyramid: Pyramid, training: Training, accordion: int) -> set[str]:
    """The folded Disciplines and Domains. With both its Domains, a Sphere is folded too."""
    counts = Counter(key for key in training.signatures if key in pyramid.disciplines)
    disciplines = {key for key, count in counts.items() if count >= accordion}
    domains = Counter(pyramid.skills[key].domain for key in disciplines)
    return disciplines | {key for key, count in domains.items() if count >= accordion}


def best_bonus(
    pyramid: Pyramid, steps: Steps, training: Training, skill: str, accordion: int | None = None
) -> Bonus:
    """The bonus for a task that a Signature of `skill` covers, if the sheet has one."""
    if skill in training.signatures:
        return Bonus(steps.signature, Step.SIGNATURE)
    return bonuses(pyramid, steps, training, accordion)[skill]


def skill_problems(
    pyramid: Pyramid,
    skills: Iterable[str],
    path: FieldPath,
    besides: Iterable[str] = (),
    support: Iterable[str] = (),
) -> Iterator[Problem]:
    """Each skill exists, is new, and has its Domain here, in `besides` or in `support`."""
    listed, seen = list(skills), set(besides)
    owned = {*seen, *listed, *support}
    for index, key in enumerate(listed):
        if key not in pyramid.skills:
            yield unknown_skill(pyramid, key, (*path, index))
            continue
        skill = pyramid.skills[key]
        if key in seen:
            yield Problem("bought-twice", (*path, index), {"name": skill.name})
        elif skill.domain not in owned:
            yield _unsupported(skill.name, pyramid.skills[skill.domain], (*path, index))
        seen.add(key)


def discipline_problems(pyramid: Pyramid, key: str, path: FieldPath) -> Iterator[Problem]:
    if key not in pyramid.skills:
        yield unknown_skill(pyramid, key, path)
    elif pyramid.skills[key].is_domain:
        options = [each.id for each in pyramid.disciplines.values() if each.domain == key]
        params = {"name": pyramid.skills[key].name, "fix": phrase("fix.one-of", options=options)}
        yield Problem("not-a-discipline", path, params)


def signature_problems(
    pyramid: Pyramid, name: object, discipline: str, skills: Iterable[str], path: FieldPath
) -> Iterator[Problem]:
    """A Signature hangs from a Discipline among `skills`."""
    yield from discipline_problems(pyramid, discipline, path)
    if discipline in pyramid.disciplines and discipline not in skills:
        yield _unsupported(name, pyramid.skills[discipline], path)


def unknown_skill(pyramid: Pyramid, key: str, path: FieldPath) -> Problem:
    """Someone who writes a skill's name, in any language, is told its id."""
    ids = {name: each.id for each in pyramid.skills.values() for name in each.name.values()}
    near = nearest(key, ids)
    fix = phrase("fix.did-you-mean", name=ids[near]) if near else suggestion(key, pyramid.skills)
    return Problem("unknown-skill", path, {"skill": key, "fix": fix})


def _unsupported(name: object, needed: Skill, path: FieldPath) -> Problem:
    params = {"name": name, "needed": needed.name, "id": needed.id}
    return Problem("missing-prerequisite", path, params)
