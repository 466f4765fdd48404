"""The warnings that a book has and did not have before the change."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.contribute.diff.git_revision import revision
from rulebook.contribute.diff.past_book import past_book
from rulebook.contribute.diff.review.changed_files import Repository
from rulebook.core.findings import Finding, FindingsError, RefusalError, Severity


def new_warnings(repository: Repository, findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """One whose line has moved, or whose file was renamed, is not new."""
    warnings = [each for each in findings if each.severity is Severity.WARNING]
    renamed = {each.old: each.new for each in repository.changed}

    def gist(finding: Finding, file: str) -> tuple[str, ...]:
        params = (it for key, it in finding.params.items() if key != "fix")
        return file, finding.code, *(repr(getattr(each, "file", each)) for each in params)

    known: Counter[tuple[str, ...]] = Counter()
    for each in _findings_then(repository) if warnings else ():
        file = repository.from_top(each.place.file)
        known[gist(each, renamed.get(file) or file)] += 1
    fresh = []
    for each in warnings:
        key = gist(each, repository.from_top(each.place.file))
        known[key] -= 1
        fresh += [each] if known[key] < 0 else []
    return tuple(fresh)


def _findings_then(repository: Repository) -> Sequence[Finding]:
    """None if there was no book that could be opened."""
    then = revision(repository.root, repository.commit)
    with suppress(RefusalError, FindingsError), past_book(Workspace(repository.root), then) as past:
        return assemble(past).findings
    return ()
