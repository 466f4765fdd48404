"""A difference in words, for a terminal or as GitHub's Markdown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.book.interface.changes import Change
from rulebook.checks.excerpt import visible
from rulebook.checks.report import as_text
from rulebook.contribute.diff.compare import Difference
from rulebook.core.wording import Words, phrase

# Whatever Markdown or GitHub could take for styling, HTML, maths, an emoji or a bare link.
SIGNS = re.compile(r"[\\`*_\[\]<>&|~$#@]|:(?=[\w/])|(?<=www)\.|^[-+=]", re.IGNORECASE)
LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# Those of every game come after the games' own.
LAST_TOPICS = ("cases-illegal", "odds", "data", "pages", "unreadable")


@dataclass(frozen=True)
class Renderer:
    words: Words
    lang: str

    def text(self, difference: Difference, ref: str) -> str:
        lines = [self._title(difference, ref)]
        for heading, changes in self._sections(difference):
            lines += ["", heading]
            for change in changes:
                lines.append(f"  {self._say(change.summary)}")
                lines += [f"    {self._say(each)}" for each in change.details]
        return as_text("\n".join([*lines, *self._closing(difference)]))

    def markdown(self, difference: Difference, ref: str) -> str:
        lines = [f"## {escape(self._title(difference, ref))}"]
        for heading, changes in self._sections(difference):
            lines += ["", f"### {escape(heading)}", ""]
            for change in changes:
                lines.append(f"- {escape(self._say(change.summary))}")
                lines += [f"  - {escape(self._say(each))}" for each in change.details]
        return visible("\n".join([*lines, *self._closing(difference)]))

    def _title(self, difference: Difference, ref: str) -> str:
        return self._say(phrase("diff.title", ref=ref, commit=difference.commit[:7]))

    def _sections(self, difference: Difference) -> Iterator[tuple[str, list[Change]]]:
        own = (each.topic for each in difference.changes if each.topic not in LAST_TOPICS)
        for topic in (*dict.fromkeys(own), *LAST_TOPICS):
            if changes := [each for each in difference.changes if each.topic == topic]:
                yield f"{self._say(phrase(f'diff.{topic}'))} ({len(changes)})", changes

    def _closing(self, difference: Difference) -> Iterator[str]:
        if not difference.changes:
            yield from ("", self._say(phrase("diff.nothing")))
        if difference.errors:
            yield from ("", self._say(phrase("diff.errors", errors=difference.errors)))

    def _say(self, value: object) -> str:
        """On one line, so that no text can start a block of its own."""
        first, *listed = self.words.say(value, self.lang).split("\n  ")
        text = f"{first} ({'; '.join(listed)})" if listed else first
        return re.sub(r"\s*[\r\n]\s*", " ", text).strip()


def escape(text: str) -> str:
    return LIST_NUMBER.sub(r"\1\\\2", SIGNS.sub(r"\\\g<0>", text))
