"""From a submitted issue's bytes to its entry's file, or to findings that name its fields."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from rulebook.book.interface.forms import ID
from rulebook.book.workspace import Workspace
from rulebook.contribute.drafts import DraftError, draft, reworded
from rulebook.contribute.form_lookup import Forms
from rulebook.contribute.new_file import tried
from rulebook.contribute.submission.answers import Answers, has_consent
from rulebook.contribute.submission.issue_form import Field, IssueForm, issue_form
from rulebook.contribute.submission.sections import MOST_FAULTS, Section, misplaced, sections_of
from rulebook.core.findings import (
    Finding,
    FindingsError,
    Place,
    Problem,
    Severity,
    has_errors,
    in_order,
    stop_on_errors,
)
from rulebook.core.locales import name_in
from rulebook.core.wording import Phrase, phrase, suggestion
from rulebook.source.files import decode, decoded, tidy

# GitHub allows an issue 65,536 characters, and a character takes at most four bytes.
MOST_BYTES = 256 * 1024


@dataclass(frozen=True)
class Outcome:
    """`lang` is the form's, if one was recognised. With errors, there is no `file`.

    `notes` say what was added to the answers, and what the file still lacks.
    """

    lang: str | None
    findings: tuple[Finding, ...]
    file: str | None = None
    content: str | None = None
    notes: tuple[Phrase, ...] = ()


def read_submission(
    workspace: Workspace, forms: Forms, raw: bytes, name: str, key: str = ""
) -> Outcome:
    """Writes nothing. `name` is what findings call the text, and `key` is an id to give it."""
    lang = None
    findings: list[Finding] = []
    try:
        if len(raw) > MOST_BYTES:
            raise FindingsError.of("large-submission", Place(name), limit=MOST_BYTES // 1024)
        with workspace.needing():
            # Known before the text is vetted, so that its faults are told in the form's language.
            sections = sections_of(tidy(decoded(raw).text), name)
            issue = _recognised(workspace, forms, sections, name)
            lang = issue.lang
            decode(raw, name, findings)
            stop_on_errors(list(islice(misplaced(sections, issue), MOST_FAULTS)))
            made = _Submission(workspace, issue, sections).outcome(key)
    except FindingsError as error:
        made = Outcome(lang, error.findings)
    return replace(made, findings=in_order([*findings, *made.findings]))


def _recognised(
    workspace: Workspace, forms: Forms, sections: Sequence[Section], name: str
) -> IssueForm:
    """The form whose headings are most like the text's."""
    shelf, labels = workspace.shelf, {each.label for each in sections}
    every = (
        issue_form(game, form, shelf, lang)
        for (game, _), form in forms.items()
        for lang in shelf.languages
    )
    likeness = [
        ((shared, -len(each.headings)), each)
        for each in every
        if (shared := len(labels.intersection(each.headings))) > 1
    ]
    if not likeness:
        raise FindingsError.of("unknown-form", Place(name))
    most = max(score for score, _ in likeness)
    best = [each for score, each in likeness if score == most]
    if len({each.game for each in best}) > 1:
        raise FindingsError.of("ambiguous-form", Place(name), games=[it.game for it in best])
    return best[0]


class _Submission:
    def __init__(self, workspace: Workspace, issue: IssueForm, sections: list[Section]) -> None:
        self.workspace, self.issue = workspace, issue
        self.typed = {str(each.label): each.answer for each in sections}
        self.places = {each.label: each.place for each in sections}
        self.start = Place(sections[0].place.file)
        self.answers = Answers(issue, self.typed, workspace.shelf)

    def outcome(self, key: str) -> Outcome:
        issue, problems = self.issue, list(self.answers.problems)
        made = Outcome(issue.lang, ())
        try:
            if not has_errors(problems):
                made, warnings = self._tried(key)
                problems += warnings
        except DraftError as error:
            problems += error.problems
        # One language is all that the form asks for.
        awaited = [
            it
            for it in problems
            if (it.code, it.severity) == ("missing-language", Severity.WARNING)
        ]
        findings = [self._finding(each, key) for each in problems if each not in awaited]
        if not has_consent(self.typed.get(issue.licence, ""), issue):
            params = {"name": issue.licence, "line": f"- [x] {issue.consent}"}
            findings.append(
                Finding("no-consent", self.places.get(issue.licence, self.start), params)
            )
        if has_errors(findings):
            return Outcome(issue.lang, tuple(findings))
        return replace(made, findings=tuple(findings))

    def _tried(self, key: str) -> tuple[Outcome, Iterable[Problem]]:
        shelf, form = self.workspace.shelf, self.issue.form
        made = draft(form, {**self.answers.cells, ID: key}, shelf, completing=True)
        content, problems = tried(self.workspace, form, made)
        lang = self.issue.lang
        others = [name_in(each, lang) for each in shelf.languages if each != lang]
        awaited = [phrase("submission.awaited", languages=others)] if others else []
        return Outcome(lang, (), made.file, content, (*made.notes, *awaited)), problems

    def _finding(self, problem: Problem, key: str) -> Finding:
        fields = self._fields_at(problem)
        said = reworded(problem, "submission", self.workspace.words)
        if problem.code == "bad-value" and fields[0].choices:
            said["fix"] = _choose(str(problem.params["text"]), fields[0])
        elif problem.path == ID and problem.code == "missing-field":
            said = {"cause": phrase("submission.no-id"), "fix": phrase("submission.no-id.fix")}
        answered = [it for it in fields if it.path in self.answers.cells] or fields[:1]
        where = "--id" if key and problem.path == ID else [it.label for it in answered]
        place = self.places.get(answered[0].label, self.start)
        return Finding("bad-answer", place, {"where": where, **said}, problem.severity)

    def _fields_at(self, problem: Problem) -> list[Field]:
        """Those at its path or within it. A fault of the whole entry is put to its name."""
        for length in range(len(problem.path), 0, -1):
            start = problem.path[:length]
            if found := [it for at, it in self.answers.fields.items() if at[:length] == start]:
                return found
        return [self.issue.fields[0]]


def _choose(text: str, field: Field) -> Phrase:
    labels = [each.label for each in field.choices]
    guess = suggestion(text, labels)
    return phrase("fix.one-of", options=labels) if guess.key == "fix.check-spelling" else guess
