"""What a check has to say. Findings hold no words: `wording` supplies them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import TypeVar

FieldPath = tuple[str | int, ...]
BREAKS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def one_line(name: str) -> str:
    """A file's name may hold a line break, after which the rest would pass for a line of ours."""
    return BREAKS.sub(lambda found: ascii(found[0])[1:-1], name)


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"


@dataclass(frozen=True, order=True)
class Place:
    """A position in a file of the book. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{one_line(self.file)}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Repair:
    """What `check --fix` may write: these numbers, as the fields of the mapping at `path`."""

    path: tuple[str, ...]
    numbers: Mapping[str, int | Fraction]


@dataclass(frozen=True)
class Problem:
    """A fault in a value, as an engine sees it: a code and the path of the field."""

    code: str
    path: FieldPath = ()
    params: Mapping[str, object] = field(default_factory=dict)
    severity: Severity = Severity.ERROR
    repair: Repair | None = None

    def at(self, place: Place) -> "Finding":
        return Finding(self.code, place, self.params, self.severity, self.repair)


@dataclass(frozen=True)
class Finding:
    """A fault in a file. Its cause is the phrase `finding.CODE`, its fix `finding.CODE.fix`."""

    code: str
    place: Place
    params: Mapping[str, object] = field(default_factory=dict)
    severity: Severity = Severity.ERROR
    repair: Repair | None = None


Fault = TypeVar("Fault", Finding, Problem)


class RefusalError(Exception):
    """Stops one step that cannot go on. Whoever knows the place turns it into a finding."""

    def __init__(self, code: str, /, **params: object) -> None:
        super().__init__(code)
        self.problem = Problem(code, params=params)


class FindingsError(Exception):
    """Stops a command whose input has errors."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__(", ".join(f"{each.place}: {each.code}" for each in self.findings))

    @classmethod
    def of(cls, code: str, place: Place, /, **params: object) -> "FindingsError":
        """For a single error."""
        return cls([Finding(code, place, params)])


def has_errors(findings: Iterable[Finding | Problem]) -> bool:
    return any(each.severity is Severity.ERROR for each in findings)


def errors_in(findings: Iterable[Fault]) -> list[Fault]:
    return [each for each in findings if each.severity is Severity.ERROR]


def stop_on_errors(findings: Sequence[Finding], strict: bool = False) -> None:
    """Raise all the findings if one is an error. With `strict`, a warning is enough."""
    if has_errors(findings) or (strict and findings):
        raise FindingsError(findings)


def in_order(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Sort by place, and drop repeats: a fault in shared data is met once per language."""
    unique = {(each.place, each.code, repr(each.params)): each for each in findings}
    return tuple(sorted(unique.values(), key=lambda each: each.place))
