"""Options and steps that several commands share."""

from collections.abc import Sequence
from contextlib import suppress
from fnmatch import fnmatch

import click

from rulebook.book.assembly import assemble
from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.core.findings import Finding, FindingsError, stop_on_errors
from rulebook.kit.commands import formats

findings_format = formats("text", "json", "github", help="help.findings-format")


def print_findings(findings: Sequence[Finding], form: str, workspace: Workspace) -> None:
    reporter = workspace.reporter
    writers = {"text": reporter.text, "json": reporter.json, "github": reporter.github}
    click.echo(writers[form](findings))


def print_warnings(findings: Sequence[Finding], workspace: Workspace) -> None:
    if findings:
        click.echo(workspace.reporter.text(findings), err=True)


def checked_book(workspace: Workspace, strict: bool = False) -> Book:
    """The book, if it is fit to publish. Its warnings are printed."""
    book = assemble(workspace)
    stop_on_errors(book.findings, strict)
    print_warnings(book.findings, workspace)
    return book


def require_sound_declaration(workspace: Workspace, kind: str = "") -> None:
    """Stop with the errors of the declaration of `kind`, or of any, if it has some."""
    faults: list[Finding] = []
    with suppress(FindingsError):
        for game in workspace.settings.games:
            workspace.game(game)
        pattern = f"data/*/catalogues/{kind or '*'}.*"
        faults = [it for it in workspace.shelf.findings if fnmatch(it.place.file, pattern)]
    stop_on_errors(faults)


def require_game(workspace: Workspace, game: str) -> None:
    if game not in workspace.settings.games:
        raise click.UsageError(workspace.context("").say("new.no-game", game=game))
