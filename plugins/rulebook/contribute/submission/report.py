"""What became of a submission, for a terminal, a program or a job's summary."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.checks.report import Reporter, as_text
from rulebook.contribute.diff.render import escape
from rulebook.contribute.submission.reading import Outcome
from rulebook.core.wording import Phrase, phrase

# GitHub finds mentions, issues' numbers and emoji after it has read the backslashes.
LINKING_SIGN = re.compile(r"[@#](?=\w)|:(?=[\w/+-])|(?<=www)\.", re.IGNORECASE)


@dataclass(frozen=True)
class Report:
    outcome: Outcome
    reporter: Reporter
    is_saved: bool

    def text(self) -> str:
        outcome = self.outcome
        findings = self.reporter.text(outcome.findings) if outcome.findings else ""
        parts = ((outcome.content or "").rstrip(), findings, "\n".join(self._closing()))
        return as_text("\n\n".join(filter(None, parts)))

    def json(self) -> str:
        outcome = self.outcome
        answer = {
            "language": outcome.lang,
            "file": outcome.file,
            "content": outcome.content,
            "saved": self.is_saved,
            **json.loads(self.reporter.json(outcome.findings)),
        }
        # GitHub's log obeys `##[order]` anywhere in a line.
        return json.dumps(answer, indent=2).replace("##[", "##\\u005b")

    def markdown(self) -> str:
        outcome, say = self.outcome, self.reporter.say
        lines = [f"## {say('submission.passed' if outcome.file else 'submission.failed')}", ""]
        for each in map(self.reporter.worded, outcome.findings):
            severity = say(f"report.{each.severity}").capitalize()
            lines.append(f"- **{severity}** · {_plain(each.message)}")
            lines += [f"  - {_plain(say('report.fix', fix=each.hint))}", ""]
        if outcome.content is None:
            lines.append(say("submission.how-to-edit"))
        else:
            fence = "`" * (1 + max(map(len, ["``", *re.findall("`+", outcome.content)])))
            lines += [f"`{outcome.file}`", "", f"{fence}yaml", outcome.content + fence, ""]
            lines += (f"{_plain(self.reporter.name(each))}\n" for each in self._notes())
        return as_text("\n".join(lines).rstrip())

    def _notes(self) -> Iterator[Phrase]:
        yield from self.outcome.notes
        if (content := self.outcome.content) and as_text(content) != content:
            yield phrase("submission.altered-copy")

    def _closing(self) -> Iterator[str]:
        yield from map(self.reporter.name, self._notes())
        if self.outcome.file:
            key = "new.done" if self.is_saved else "submission.dry-run"
            yield self.reporter.say(key, file=self.outcome.file)


def _plain(text: str) -> str:
    """On one line. A phrase's own backticks become a code span, in which nothing is markup."""
    pieces = re.split(r"(?<!`)(`[^`]+`)(?!`)", " ".join(text.split()))
    return "".join(
        piece if n % 2 else escape(LINKING_SIGN.sub("\\g<0>\N{WORD JOINER}", piece))
        for n, piece in enumerate(pieces)
    )
