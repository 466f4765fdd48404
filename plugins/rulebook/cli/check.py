"""`rulebook check`."""

import click

from rulebook.book.assemble import assemble
from rulebook.book.printing.setup import setup_findings
from rulebook.book.report import Reporter
from rulebook.book.workspace import Workspace
from rulebook.core.findings import FindingsError, has_errors, in_order


@click.command()
@click.option("--format", "form", type=click.Choice(["text", "json", "github"]), default="text")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.pass_obj
def check(workspace: Workspace, form: str, strict: bool) -> None:
    """Check every file, price and reference."""
    try:
        findings = in_order([*assemble(workspace).findings, *setup_findings(workspace)])
    except FindingsError as error:
        findings = error.findings
    reporter = Reporter(workspace.words, workspace.lang)
    writers = {"text": reporter.text, "json": reporter.json, "github": reporter.github}
    click.echo(writers[form](findings))
    if has_errors(findings) or (strict and findings):
        raise SystemExit(1)
