"""A submitted issue's text, cut at its headings. GitHub writes `### LABEL` above each answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rulebook.contribute.submission.issue_form import IssueForm
from rulebook.core.findings import Finding, Place

# Also within a fence or a comment: otherwise an answer could open one, and hide those after it.
HEADING = re.compile(r"###[ \t](.*)")
NO_RESPONSE = "_No response_"
# What GitHub puts round the answer to a field that has `render`.
FENCED = re.compile(r"```[\w+-]*\n(.*?)\n?```", re.DOTALL)
MOST_FAULTS = 20


@dataclass(frozen=True)
class Section:
    """`place` is its heading's. What comes before the first heading has no `label`."""

    label: str | None
    place: Place
    answer: str


def sections_of(text: str, file: str) -> list[Section]:
    runs: list[tuple[str | None, int, list[str]]] = [(None, 1, [])]
    for number, line in enumerate(text.split("\n"), 1):
        if heading := HEADING.fullmatch(line):
            runs.append((" ".join(heading[1].split()), number, []))
        else:
            runs[-1][2].append(line.rstrip())
    found = (Section(label, Place(file, number), _answer(lines)) for label, number, lines in runs)
    return [each for each in found if each.label is not None or each.answer]


def _answer(lines: list[str]) -> str:
    text = "\n".join(lines).strip()
    if (fenced := FENCED.fullmatch(text)) and "```" not in fenced[1]:
        return fenced[1].strip()
    return "" if text == NO_RESPONSE else text


def misplaced(sections: list[Section], issue: IssueForm) -> Iterator[Finding]:
    """Whatever is not one of the form's headings, once and in its place. Some may be missing."""
    order = {label: n for n, label in enumerate(issue.headings)}
    seen: dict[str, Place] = {}
    last = ""
    for each in sections:
        if each.label is None:
            yield Finding("text-outside-form", each.place, {"text": each.answer})
        elif each.label not in order:
            yield Finding("unknown-section", each.place, {"text": each.label})
        elif each.label in seen:
            first = seen[each.label].line
            yield Finding("repeated-section", each.place, {"text": each.label, "first": first})
        else:
            if last and order[each.label] < order[last]:
                yield Finding("misplaced-section", each.place, {"text": each.label, "name": last})
            seen[each.label], last = each.place, each.label
