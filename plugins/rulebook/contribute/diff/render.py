"""A difference in words, for a terminal or as GitHub's Markdown."""

import re
from collections.abc import Iterator

from rulebook.book.interface.changes import Change
from rulebook.checks.excerpt import visible
from rulebook.checks.report import as_text
from rulebook.contribute.diff.compare import Difference
from rulebook.core.wording import Speaker

# Whatever Markdown or GitHub could take for styling, HTML, maths, an emoji or a bare link.
SIGNS = re.compile(r"[\\`*_\[\]<>&|~$#@]|:(?=[\w/])|(?<=www)\.|^[-+=]", re.IGNORECASE)
LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# Those of every game come after the games' own.
LAST_TOPICS = ("cases-illegal", "odds", "data", "pages", "unreadable")


class Renderer(Speaker):
    def text(self, difference: Difference, ref: str) -> str:
        lines = [self._title(difference, ref)]
        for heading, changes in self._sections(difference):
            lines += ["", heading]
            for change in changes:
                lines.append(f"  {self.name(change.summary)}")
                lines += [f"    {self.name(each)}" for each in change.details]
        return as_text("\n".join([*lines, *self._closing(difference)]))

    def markdown(self, difference: Difference, ref: str) -> str:
        lines = [f"## {escape(self._title(difference, ref))}"]
        for heading, changes in self._sections(difference):
            lines += ["", f"### {escape(heading)}", ""]
            for change in changes:
                lines.append(f"- {escape(self.name(change.summary))}")
                lines += [f"  - {escape(self.name(each))}" for each in change.details]
        return visible("\n".join([*lines, *self._closing(difference)]))

    def _title(self, difference: Difference, ref: str) -> str:
        since = {"ref": ref, "commit": difference.commit[:7]}
        if until := difference.until:
            return self.say("diff.between", new=until.ref, new_commit=until.commit[:7], **since)
        return self.say("diff.title", **since)

    def _sections(self, difference: Difference) -> Iterator[tuple[str, list[Change]]]:
        own = ((it.about, it.topic) for it in difference.changes if it.topic not in LAST_TOPICS)
        for about, topic in (*dict.fromkeys(own), *((None, each) for each in LAST_TOPICS)):
            if changes := [
                it for it in difference.changes if (it.about, it.topic) == (about, topic)
            ]:
                heading = f"{self.say(f'diff.{topic}')} ({len(changes)})"
                yield f"{self.name(about)} · {heading}" if about else heading, changes

    def _closing(self, difference: Difference) -> Iterator[str]:
        if not difference.changes:
            yield from ("", self.say("diff.nothing"))
        if difference.errors:
            yield from ("", self.say("diff.errors", errors=difference.errors))

    def name(self, value: object) -> str:
        """On one line, so that no text can start a block of its own."""
        first, *listed = super().name(value).split("\n  ")
        text = f"{first} ({'; '.join(listed)})" if listed else first
        return re.sub(r"\s*[\r\n]\s*", " ", text).strip()


def escape(text: str) -> str:
    return LIST_NUMBER.sub(r"\1\\\2", SIGNS.sub(r"\\\g<0>", text))
