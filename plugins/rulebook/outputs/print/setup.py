"""A book's print options and theme, read and checked against its games."""

from dataclasses import dataclass

from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding, FindingsError
from rulebook.core.wording import suggestion
from rulebook.outputs.print.binding import known_ids
from rulebook.outputs.print.options import PrintOptions, read_options
from rulebook.outputs.print.theme import Theme, read_theme
from rulebook.source.shelf import Entry


@dataclass(frozen=True)
class Setup:
    options: PrintOptions
    theme: Entry[Theme]
    site: str


def choices(workspace: Workspace, field: str) -> list[str]:
    """The ids that the option `settings` or `items` may name."""
    contexts = map(workspace.context, workspace.settings.games)
    return [key for context in contexts for key in known_ids(context, field)]


def read_setup(workspace: Workspace) -> Setup:
    """Raises `FindingsError`."""
    entry, site = read_options(workspace.root, workspace.words)
    findings = []
    for field, keys in (("settings", entry.value.settings), ("items", entry.value.items)):
        known = choices(workspace, field) if keys else []
        for n, key in enumerate(keys):
            if key not in known and key not in workspace.shelf.broken:
                params = {"target": key, "fix": suggestion(key, known)}
                findings.append(Finding("dead-reference", entry.place(field, n), params))
    if findings:
        raise FindingsError(findings)
    return Setup(entry.value, read_theme(workspace.root, workspace.words), site)


def setup_findings(workspace: Workspace) -> tuple[Finding, ...]:
    try:
        read_setup(workspace)
    except FindingsError as error:
        return error.findings
    return ()
