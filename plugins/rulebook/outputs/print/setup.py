"""A book's print options and theme, read and checked against its games."""

from dataclasses import dataclass

from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding, FindingsError, stop_on_errors
from rulebook.core.wording import suggestion
from rulebook.outputs.awaiting import edit_root
from rulebook.outputs.print.options import PrintOptions, read_options, site_address
from rulebook.outputs.print.printers.figures import read_printers
from rulebook.outputs.print.theme import Theme, read_theme
from rulebook.source.entry import Entry


@dataclass(frozen=True)
class Setup:
    options: PrintOptions
    theme: Entry[Theme]
    site: str
    edit_url: str = ""


def choices(workspace: Workspace, field: str) -> list[str]:
    """The ids that the option `settings` or `items` may name."""
    games = workspace.settings.games
    return [key for game in games for key in workspace.print_pages(game).ids(field)]


def read_setup(workspace: Workspace) -> Setup:
    """Raises `FindingsError`."""
    entry = read_options(workspace.mkdocs, workspace.words)
    findings = []
    for field, keys in (("settings", entry.value.settings), ("items", entry.value.items)):
        known = choices(workspace, field) if keys else []
        for n, key in enumerate(keys):
            if key not in known and key not in workspace.shelf.broken:
                params = {"target": key, "fix": suggestion(key, known)}
                findings.append(Finding("dead-reference", entry.place(field, n), params))
    stop_on_errors(findings)
    theme = read_theme(workspace.root, workspace.words, workspace.settings.games)
    return Setup(entry.value, theme, site_address(workspace.mkdocs), _edit_url(workspace))


def _edit_url(workspace: Workspace) -> str:
    repo, uri = (str(workspace.mkdocs.get(each) or "") for each in ("repo_url", "edit_uri"))
    folder = workspace.content.folder
    url = edit_root(repo, uri, folder if f"/{uri.rstrip('/')}".endswith(f"/{folder}") else "")
    return url if url.startswith(("https://", "http://")) else ""


def setup_findings(workspace: Workspace) -> tuple[Finding, ...]:
    try:
        read_setup(workspace)
        read_printers(workspace.root, workspace.words)
    except FindingsError as error:
        return error.findings
    return ()
