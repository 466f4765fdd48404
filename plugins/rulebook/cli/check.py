"""`rulebook check`."""

from collections.abc import Sequence

import click

from rulebook.book.assembly import assemble
from rulebook.book.workspace import Workspace
from rulebook.checks.autofix import fix_files
from rulebook.checks.report import as_text
from rulebook.cli.common import findings_format, print_findings
from rulebook.core.findings import Finding, FindingsError, has_errors, in_order
from rulebook.kit.commands import strict_option
from rulebook.outputs.print.setup import setup_findings


@click.command()
@findings_format
@strict_option
@click.option("--fix", is_flag=True, help="Correct wrong prices and spellings in place first.")
@click.pass_obj
def check(workspace: Workspace, form: str, strict: bool, fix: bool) -> None:
    """Check every file, price and reference."""
    try:
        findings = assemble(workspace).findings
        if fix and _fixed(workspace, findings, aside=form != "text"):
            findings = assemble(Workspace(workspace.root, workspace.chosen_lang)).findings
        findings = in_order([*findings, *setup_findings(workspace)])
    except FindingsError as error:
        findings = error.findings
    print_findings(findings, form, workspace)
    if has_errors(findings) or (strict and findings):
        raise SystemExit(1)


def _fixed(workspace: Workspace, findings: Sequence[Finding], aside: bool) -> bool:
    """Says each change as it is made: `aside`, on standard error, if a program reads the output."""
    changed = False
    for change in fix_files(workspace.shelf, findings):
        said = workspace.reporter.name(change.said)
        click.echo(as_text(f"{change.place}: {said}"), err=aside)
        changed = True
    return changed
