"""Findings in words: for a terminal, for a program and for GitHub."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass

from rulebook.core.findings import Finding, Severity
from rulebook.core.wording import Phrase, Words, phrase


@dataclass(frozen=True)
class Worded:
    code: str
    severity: str
    file: str
    line: int
    column: int
    message: str
    hint: str


@dataclass(frozen=True)
class Reporter:
    words: Words
    lang: str

    def worded(self, finding: Finding) -> Worded:
        """A finding's own `fix` parameter, if it has one, stands in for the code's usual fix."""
        key, place = f"finding.{finding.code}", finding.place
        fix = finding.params.get("fix") or Phrase(f"{key}.fix", finding.params)
        message, hint = self._say(Phrase(key, finding.params)), self._say(fix)
        return Worded(
            finding.code, finding.severity, place.file, place.line, place.column, message, hint
        )

    def text(self, findings: Sequence[Finding]) -> str:
        entries = [
            f"{finding.place}: {self._say(phrase(f'report.{each.severity}'))} [{each.code}]: "
            f"{each.message}\n  {self._say(phrase('report.fix', fix=each.hint))}"
            for finding, each in zip(findings, map(self.worded, findings), strict=True)
        ]
        return "\n\n".join([*entries, self.summary(findings)])

    def summary(self, findings: Sequence[Finding]) -> str:
        errors = sum(each.severity is Severity.ERROR for each in findings)
        key = "report.summary" if findings else "report.clean"
        return self._say(phrase(key, errors=errors, warnings=len(findings) - errors))

    def json(self, findings: Iterable[Finding]) -> str:
        return json.dumps({"findings": [asdict(self.worded(each)) for each in findings]}, indent=2)

    def github(self, findings: Iterable[Finding]) -> str:
        """Workflow commands, which GitHub shows on the lines of a pull request."""
        return "\n".join(
            f"::{each.severity} file={_escape(each.file, ':,')},line={each.line},"
            f"col={each.column},title={each.code}::{_escape(each.message + chr(10) + each.hint)}"
            for each in map(self.worded, findings)
        )

    def _say(self, value: object) -> str:
        return self.words.say(value, self.lang)


def _escape(text: str, also: str = "") -> str:
    return "".join(f"%{ord(each):02X}" if each in "%\r\n" + also else each for each in text)
