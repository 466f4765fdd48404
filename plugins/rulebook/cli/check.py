"""`rulebook check`."""

from collections.abc import Iterator, Sequence

import click

from rulebook.book.assembly import assemble
from rulebook.book.model import Book
from rulebook.book.workspace import Workspace
from rulebook.checks.autofix import fix_files
from rulebook.checks.report import as_text
from rulebook.cli.common import findings_format, print_findings
from rulebook.core.findings import Finding, FindingsError, has_errors, in_order
from rulebook.kit.commands import strict_option
from rulebook.outputs.print.editions.cover_files import unused_cover_files
from rulebook.outputs.print.own_pages import printed_games
from rulebook.outputs.print.setup import Setup, read_setup, setup_findings


@click.command()
@findings_format
@strict_option
@click.option("--fix", is_flag=True)
@click.pass_obj
def check(workspace: Workspace, form: str, strict: bool, fix: bool) -> None:
    try:
        book = assemble(workspace)
        if fix and _fixed(workspace, book.findings, aside=form != "text"):
            book = assemble(Workspace(workspace.root, workspace.chosen_lang))
        in_print = setup_findings(workspace) or _print_findings(book, read_setup(workspace))
        findings = in_order([*book.findings, *in_print])
    except FindingsError as error:
        findings = error.findings
    print_findings(findings, form, workspace)
    if has_errors(findings) or (strict and findings):
        raise SystemExit(1)


def _print_findings(book: Book, setup: Setup) -> Iterator[Finding]:
    """What would stop `build`'s printing. Typst is imported late: most commands never need it."""
    from rulebook.outputs.print.binding import Binder
    from rulebook.outputs.print.dry_run.findings import DryRun
    from rulebook.outputs.print.pdf.typeset import check_fonts

    if not setup.options.make:
        return
    yield from check_fonts(book.root, setup.theme)
    # A book with errors has gaps, so it cannot be bound.
    if has_errors(book.findings):
        return
    yield from unused_cover_files(book)
    for game in printed_games(book):
        run = DryRun(book.root, setup, game)
        for lang, edition in book.editions.items():
            for key in ("", *edition.supplements.get(game, ())):
                yield from run.findings(Binder(book, game, lang, setup.options, setup.site, key))


def _fixed(workspace: Workspace, findings: Sequence[Finding], aside: bool) -> bool:
    """Says each change as it is made: `aside`, on standard error, if a program reads the output."""
    changed = False
    for change in fix_files(workspace.shelf, findings):
        said = workspace.reporter.name(change.said)
        click.echo(as_text(f"{change.place}: {said}"), err=aside)
        changed = True
    return changed
