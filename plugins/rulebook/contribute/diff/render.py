"""A difference in words, for a terminal or as GitHub's Markdown."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from rulebook.book.interface.changes import Change
from rulebook.checks.awaiting import CHAPTER, TEXT
from rulebook.checks.report import Reporter
from rulebook.contribute.diff.compare import Difference
from rulebook.contribute.diff.review.changed_files import FileName
from rulebook.contribute.diff.review.data_files import RULES
from rulebook.contribute.diff.review.flag_list import flag_parts
from rulebook.contribute.diff.review.github_markdown import MarkdownWriter
from rulebook.contribute.diff.review.github_text import escape
from rulebook.contribute.diff.review.outline import Part, Point, Style, plain
from rulebook.contribute.diff.review.plain_text import plain_text
from rulebook.contribute.diff.review.points import Points
from rulebook.core.findings import Finding, Severity, errors_in
from rulebook.core.text import Text
from rulebook.core.wording import Phrase

__all__ = ["Renderer", "escape"]

# These come after the games' own topics, and after the effects of those.
LAST_TOPICS = ("pages", "unreadable", "files", "layout")
# Longer lists of files and findings are folded.
FEW = 8
# The names of flagged files take at most about this much, or their folders stand for them.
MOST_FLAG_BYTES = 120_000
# A heading's catalogue and topic, and whether its changes are effects.
Heading = tuple[Text | None, str, bool]


class Renderer(Points):
    def text(self, difference: Difference, ref: str) -> str:
        parts = [*flag_parts(difference.flags, self.lang), *self._parts(difference)]
        return plain_text(self._title(difference, ref), parts)

    def markdown(self, difference: Difference, ref: str) -> str:
        flags = [*flag_parts(difference.flags, self.lang, MOST_FLAG_BYTES)]
        writer = MarkdownWriter(self.words, self.lang)
        return writer.summary(self._title(difference, ref), flags, [*self._parts(difference)])

    def _title(self, difference: Difference, ref: str) -> str:
        since = {"ref": ref, "commit": difference.commit[:7]}
        if until := difference.until:
            return self.say("diff.between", new=until.ref, new_commit=until.commit[:7], **since)
        return self.say("diff.title", **since)

    def _parts(self, difference: Difference) -> Iterator[Part]:
        by_heading: dict[Heading, list[Change]] = defaultdict(list)
        for each in difference.changes:
            by_heading[each.about, each.topic, each.is_effect].append(each)
        data = by_heading.get((None, "data", False), ())
        has_new_rules = any(RULES.match(file) for each in data for file in each.files)
        # After a new rule, the errors are among its effects.
        yield from () if has_new_rules else self._errors(difference)
        for heading in sorted(by_heading, key=lambda it: _rank(it, has_new_rules)):
            has_effects = (*heading[:2], True) in by_heading
            yield self._part(heading, by_heading[heading], has_effects)
        if all(each.topic in ("files", "layout") for each in difference.changes):
            has_others = difference.flags or (None, "files", False) in by_heading
            key = "diff.nothing-else" if has_others else "diff.nothing"
            yield Part(plain(self.say(key)), is_remark=True)
        yield from self._errors(difference) if has_new_rules else ()
        yield from self._warnings(difference)

    def _part(self, heading: Heading, changes: Sequence[Change], has_effects: bool) -> Part:
        about, topic, is_effect = heading
        title, count = self.say(f"diff.{topic}"), len(changes)
        if has_effects and not is_effect:
            title = self.say("diff.own", heading=title)
        title = fold = f"{title} ({count})"
        if f"diff.{topic}.count" in self.words.texts:
            fold = self.say(f"diff.{topic}.count", count=count)
        if about:
            title, fold = (f"{self.name(about)} · {each}" for each in (title, fold))
        is_folded = is_effect or (topic in ("files", "layout") and count > FEW)
        return Part(plain(title), tuple(map(self.change, changes)), fold * is_folded)

    def _warnings(self, difference: Difference) -> Iterator[Part]:
        if warnings := [it for it in difference.findings if it.severity is Severity.WARNING]:
            title = f"{self.say('diff.warnings')} ({len(warnings)})"
            yield Part(plain(title), self._findings(warnings))

    def _errors(self, difference: Difference) -> Iterator[Part]:
        if difference.errors:
            errors = errors_in(difference.findings)
            in_data = all(each.place.file.startswith("data/") for each in errors)
            said = self.say(
                "diff.errors" if in_data else "diff.book-errors", errors=difference.errors
            )
            yield Part(self.quoting(said), self._findings(errors), is_remark=True)

    def _findings(self, findings: Sequence[Finding]) -> tuple[Point, ...]:
        """A line for each file and code. A code that many files have is folded.

        Of the fixes, only that of a file renamed by hand is given: nothing else says that a
        removed entry and a new one are the same.
        """
        reporter, points = Reporter(self.words, self.lang), []
        messages: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        fixes = []
        for each in findings:
            worded, fix = reporter.worded(each), each.params.get("fix")
            code = TEXT if each.code in (TEXT, CHAPTER) else each.code
            messages[code][each.place.file].append(worded.message.split("\n")[0])
            if isinstance(fix, Phrase) and fix.key == "fix.renamed":
                fixes.append(worded.hint)
        for code, files in messages.items():
            own = [
                Point((*self.spans(FileName(file)), *self.quoting(_joined(causes))))
                for file, causes in files.items()
            ]
            if code == TEXT:  # The cards and pages above say already what awaits.
                said = plain(self.say("diff.awaiting", count=len(own)))
                own = [Point(said, tuple(own), is_folded=True)]
            elif len(own) > FEW:
                said = plain(f": {self.say('diff.in-files', count=len(own))}")
                own = [Point(((Style.CODE, code), *said), tuple(own), is_folded=True)]
            points += own
        return (*points, *(Point(self.quoting(each)) for each in dict.fromkeys(fixes)))


def _joined(causes: Sequence[str]) -> str:
    counted = Counter(causes).items()
    return ": " + " ".join(f"{cause} (×{n})" if n > 1 else cause for cause, n in counted)


def _rank(heading: Heading, has_new_rules: bool) -> tuple[int, bool]:
    """Effects follow their cause: the rules if they have changed, or else the entries."""
    _, topic, is_effect = heading
    if topic in LAST_TOPICS:
        return 5 + LAST_TOPICS.index(topic), False
    if topic == "unopened" or (topic == "data" and has_new_rules):
        return 0, False
    if is_effect:
        return 1 if has_new_rules and topic != "references" else 4, topic == "odds"
    return 3 if topic == "data" else 2, False
