"""Findings in words: for a terminal, for a program and for GitHub."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path

from rulebook.checks.excerpt import excerpt, lines_of, visible
from rulebook.checks.quoted_messages import translated
from rulebook.core.findings import Finding, errors_in, one_line
from rulebook.core.wording import Phrase, Speaker

MOST_QUOTED = 80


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
class Reporter(Speaker):
    """Given the book's `root`, its text shows each finding's line."""

    root: Path | None = None

    def worded(self, finding: Finding) -> Worded:
        """A finding's own `fix` parameter, if it has one, stands in for the code's usual fix."""
        key, place = f"finding.{finding.code}", finding.place
        params = {name: _short(name, value) for name, value in finding.params.items()}
        if type(reason := params.get("reason")) is str:
            params["reason"] = translated(reason, self)
        fix = params.get("fix") or Phrase(f"{key}.fix", params)
        message, hint = self.name(Phrase(key, params)), self.name(fix)
        return Worded(
            finding.code, finding.severity, place.file, place.line, place.column, message, hint
        )

    def text(self, findings: Sequence[Finding]) -> str:
        root = self.root
        read = lru_cache(maxsize=1)(lambda file: lines_of(root, file) if root else [])
        entries = (self._entry(each, read(each.place.file)) for each in findings)
        return as_text("\n\n".join([*entries, self.summary(findings)]))

    def _entry(self, finding: Finding, source: list[str]) -> str:
        said = self.worded(finding)
        cause, *working = said.message.split("\n")
        severity = self.say(f"report.{said.severity}")
        lines = [
            f"{finding.place}: {severity} [{said.code}]: {cause}",
            *excerpt(finding, source),
            *working,
            f"  {self.say('report.fix', fix=said.hint)}",
        ]
        return "\n".join(lines)

    def summary(self, findings: Sequence[Finding]) -> str:
        errors = len(errors_in(findings))
        key = "report.summary" if findings else "report.clean"
        summary = self.say(key, errors=errors, warnings=len(findings) - errors)
        if repairs := sum(each.repair is not None for each in findings):
            summary += " " + self.say("report.repairable", count=repairs)
        return summary

    def json(self, findings: Iterable[Finding]) -> str:
        return json.dumps({"findings": [asdict(self.worded(each)) for each in findings]}, indent=2)

    def github(self, findings: Iterable[Finding]) -> str:
        """Workflow commands, which GitHub shows on the lines of a pull request."""
        return "\n".join(
            f"::{each.severity} file={_escape(self._in_checkout(each.file), ':,')},"
            f"line={each.line},col={each.column},title={each.code}::"
            + _escape(visible(f"{each.message}\n{each.hint}"))
            for each in map(self.worded, findings)
        )

    def _in_checkout(self, file: str) -> str:
        """GitHub wants paths from the top of the repository, where a workflow's steps run."""
        if self.root and self.root.is_relative_to(here := Path.cwd().resolve()):
            return (self.root.relative_to(here) / file).as_posix()
        return file


def as_text(said: str) -> str:
    """Safe for a terminal and for GitHub's log, which obeys `::order` and `##[order]`."""
    return re.sub(r"(?m)^([^\S\n]*)(?=::)", r"\1- ", visible(said)).replace("##[", "## [")


def _short(name: str, value: object) -> object:
    """What a finding quotes from a file may be a whole page of it."""
    if type(value) is not str or name in ("reason", "detail"):
        return value
    if name not in ("text", "field", "target", "name", "id"):
        return one_line(value)
    value = one_line(value if name == "id" else value.replace("\n", " "))
    return value if len(value) <= MOST_QUOTED else value[: MOST_QUOTED - 1] + "…"


def _escape(text: str, also: str = "") -> str:
    """GitHub decodes only these. Any other control character is shown as its escape."""
    return "".join(f"%{ord(it):02X}" if it in "%\r\n" + also else one_line(it) for it in text)
