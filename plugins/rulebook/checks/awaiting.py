"""The findings that say what awaits translation."""

from collections.abc import Iterable
from dataclasses import replace

from rulebook.core.findings import Finding, Severity

TEXT, CHAPTER = "missing-language", "missing-translation"


def awaiting(findings: Iterable[Finding]) -> list[Finding]:
    return [each for each in findings if each.code in (TEXT, CHAPTER)]


def required(findings: Iterable[Finding]) -> list[Finding]:
    """As a book with `require_translations` has them."""
    return [
        replace(each, severity=Severity.ERROR) if each.code in (TEXT, CHAPTER) else each
        for each in findings
    ]
